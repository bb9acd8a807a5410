"""The base class of screens, and the stack that shows one of them at a time."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QStackedLayout, QWidget

from zcampaign.service import EVERYTHING, Changes
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.frame.question_panel import QuestionPanel
from zcampaign_ui.desktop.widgets.layout import lay_out
from zcampaign_ui.desktop.widgets.scaling import inherit_scale, scale_to_fill, set_scale


class Screen(QWidget):
    grows_from = 0  # the window height beyond which it is scaled up; with 0 it never is
    place: Any = None  # the gang or the tab that is showing, which outlasts a change of theme or text size

    def __init__(self, client: Client) -> None:
        super().__init__()
        self.client = client

    def refresh(self, changes: Changes) -> None:
        """Reads again the reports that the changes affect."""

    def reread(self) -> None:
        with self.client.reading():
            self.refresh(EVERYTHING)
        self.fill_window()
        lay_out()

    def fill_window(self) -> None:
        if self.grows_from:
            set_scale(self, scale_to_fill(self.window(), self.grows_from))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fill_window()

    def host_question(self, panel: QuestionPanel | None) -> bool:
        """A screen with its own place for the open question takes the panel and says so; None means that it closed."""
        return False


class Pages(QStackedLayout):
    """Shows one screen of several. Each is made on its first visit, and hears of changes only when it is shown."""

    def __init__(self, make: Callable[[str], Screen]) -> None:
        super().__init__()
        self._make = make
        self._screens: dict[str, Screen] = {}
        self._missed: dict[str, Changes] = {}
        self.showing: Screen
        self.earlier_places: dict[str, Any] = {}

    def places(self) -> dict[str, Any]:
        return self.earlier_places | {name: screen.place for name, screen in self._screens.items()}

    def refresh(self, name: str, changes: Changes) -> None:
        if name not in self._screens:
            self._screens[name], self._missed[name] = self._make(name), EVERYTHING
            self.addWidget(self._screens[name])
            inherit_scale(self._screens[name])
            if name in self.earlier_places:
                self._screens[name].place = self.earlier_places[name]
        self._missed = {each: missed.plus(changes) for each, missed in self._missed.items()}
        missed, self._missed[name] = self._missed[name], Changes()
        self.showing = self._screens[name]
        if missed:
            self.showing.refresh(missed)
            self.showing.fill_window()
        was, focus, parent = self.currentWidget(), QApplication.focusWidget(), self.parentWidget()
        if was and was is not self.showing and focus and parent and was.isAncestorOf(focus):
            parent.setFocus()  # Qt would hand it to the first button, which Space would then press
        self.setCurrentWidget(self.showing)

    def minimumSize(self) -> QSize:
        """Qt would keep room for the largest page, and so put a scroll bar round one that fits."""
        return shown.minimumSizeHint() if (shown := self.currentWidget()) else QSize(0, 0)

    def heightForWidth(self, width: int) -> int:
        return shown.heightForWidth(width) if (shown := self.currentWidget()) else 0
