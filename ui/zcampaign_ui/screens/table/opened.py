"""The place of the buildings, while a companion's panel is open in it."""

from PySide6.QtWidgets import QWidget

from zcampaign.campaign.recording import Touched
from zcampaign.campaign.state import State
from zcampaign_ui.companions import Panel
from zcampaign_ui.desk import Desk
from zcampaign_ui.screens.base import Screen
from zcampaign_ui.widgets.menu import Deed
from zcampaign_ui.widgets.showing import Slot


class OpenedPanel(Slot[tuple[Panel, int, float] | None]):
    """It follows the picked gang. `moved` hears when it has opened or closed."""

    def __init__(self, desk: Desk, moved: Deed) -> None:
        super().__init__(self._open)
        self._desk, self._moved = desk, moved
        self.panel: Panel | None = None
        self.zoom = 1.0
        self._screen: Screen | None = None

    def turn_to(self, panel: Panel | None, gang_id: int | None) -> None:
        self.panel, self._screen = (panel, self._screen) if panel and gang_id else (None, None)
        self.present((panel, gang_id, self.zoom) if panel and gang_id else None)
        self._moved()

    def refresh(self, state: State, touched: Touched) -> None:
        if self._screen:
            self._screen.refresh(state, touched)

    def _open(self, wanted: tuple[Panel, int, float] | None) -> QWidget | None:
        if wanted:
            panel, gang_id, zoom = wanted
            self._screen = panel.make(self._desk, gang_id, zoom, lambda: self.turn_to(None, None))
            self._screen.reread()
        return self._screen
