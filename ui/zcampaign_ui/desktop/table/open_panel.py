"""The place of the buildings, while the gangers or a plug-in's panel is open in it."""

from PySide6.QtWidgets import QWidget

from zcampaign.service import Changes
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.screen import Screen
from zcampaign_ui.desktop.sockets import Panel
from zcampaign_ui.desktop.table.panel import TablePanel
from zcampaign_ui.desktop.widgets.holders import Slot
from zcampaign_ui.desktop.widgets.menu import Callback


class OpenPanel(Slot[tuple[Panel, int] | None]):
    """It follows the picked gang. It calls `on_change` when it has opened or closed."""

    def __init__(self, client: Client, on_change: Callback) -> None:
        super().__init__(self._open)
        self._client, self._on_change = client, on_change
        self.panel: Panel | None = None
        self._screen: Screen | None = None

    def turn_to(self, panel: Panel | None, gang_id: int | None) -> None:
        self.panel, self._screen = (panel, self._screen) if panel and gang_id else (None, None)
        self.present((panel, gang_id) if panel and gang_id else None)
        self._on_change()

    def turn_to_ganger(self, panel: Panel, gang_id: int, member_id: int) -> None:
        self.turn_to(panel, gang_id)
        if isinstance(self._screen, TablePanel):
            self._screen.pick_ganger(member_id)

    def refresh(self, changes: Changes) -> None:
        if self._screen:
            self._screen.refresh(changes)

    def _open(self, wanted: tuple[Panel, int] | None) -> QWidget | None:
        if wanted:
            panel, gang_id = wanted
            self._screen = panel.make(self._client, gang_id, lambda: self.turn_to(None, None))
            self._screen.reread()
        return self._screen
