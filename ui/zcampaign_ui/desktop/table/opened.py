"""The place of the buildings, while a plug-in's panel is open in it."""

from PySide6.QtWidgets import QWidget

from zcampaign.service import Changes
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.screen import Screen
from zcampaign_ui.desktop.sockets import Panel
from zcampaign_ui.desktop.widgets.holders import Slot
from zcampaign_ui.desktop.widgets.menu import Callback


class OpenedPanel(Slot[tuple[Panel, int, float] | None]):
    """It follows the picked gang. `moved` hears when it has opened or closed."""

    def __init__(self, client: Client, moved: Callback) -> None:
        super().__init__(self._open)
        self._client, self._moved = client, moved
        self.panel: Panel | None = None
        self.zoom = 1.0
        self._screen: Screen | None = None

    def turn_to(self, panel: Panel | None, gang_id: int | None) -> None:
        self.panel, self._screen = (panel, self._screen) if panel and gang_id else (None, None)
        self.present((panel, gang_id, self.zoom) if panel and gang_id else None)
        self._moved()

    def refresh(self, changes: Changes) -> None:
        if self._screen:
            self._screen.refresh(changes)

    def _open(self, wanted: tuple[Panel, int, float] | None) -> QWidget | None:
        if wanted:
            panel, gang_id, zoom = wanted
            self._screen = panel.make(self._client, gang_id, zoom, lambda: self.turn_to(None, None))
            self._screen.reread()
        return self._screen
