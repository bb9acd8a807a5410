"""The button on Table that opens the objectives. A game with none, and with no secret fact, has no such button."""

from collections.abc import Callable

from zcampaign.reports.table.objectives import objectives_view
from zcampaign.service import Changes
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.frame.help import TABLE_KEYS
from zcampaign_ui.desktop.screen import Screen
from zcampaign_ui.desktop.sockets import Panel
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.layout import set_visible
from zcampaign_ui.desktop.widgets.menu import Callback, key_action


def _open(client: Client, gang_id: int, close: Callback) -> Screen:
    from zcampaign_ui.desktop.table.objectives.panel import ObjectivesPanel  # loaded on first use

    return ObjectivesPanel(client, gang_id, close)


_PANEL = Panel("Objectives", *TABLE_KEYS["objectives"], _open, "bullseye-arrow")


class ObjectivesButton(Button):
    def __init__(self, client: Client, toggle: Callable[[Panel], object]) -> None:
        super().__init__(_PANEL.text, lambda: toggle(_PANEL), icon=_PANEL.icon, key=_PANEL.key)
        self._client = client
        self.tip(_PANEL.about).squeezable(pictured=True)
        key_action(self, _PANEL.about, self.click, _PANEL.key)

    def refresh(self, changes: Changes) -> None:
        if changes.affect(objectives_view):
            set_visible(self, bool(self._client.read(objectives_view)))
