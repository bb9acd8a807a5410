"""An open campaign in the window: the sidebar, the screen that is showing, the open question and the strip."""

import importlib
from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QObject
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from zcampaign.campaign.recording import Touched
from zcampaign.campaign.state import State
from zcampaign.reports.overview import undo_and_redo
from zcampaign_ui.companions import offers
from zcampaign_ui.desk import Desk
from zcampaign_ui.frame import Sidebar, Strip
from zcampaign_ui.screens.base import Pages, Screen
from zcampaign_ui.theme import px
from zcampaign_ui.widgets.button import Button
from zcampaign_ui.widgets.form import confirm
from zcampaign_ui.widgets.keyboard import as_on_qwerty
from zcampaign_ui.widgets.layout import box, column, lay_out, row, scrolling
from zcampaign_ui.widgets.menu import take_typing
from zcampaign_ui.widgets.question import QuestionPanel
from zcampaign_ui.widgets.tabbing import tab_on, tab_stops

# Each is imported on its first visit, so that launch pays for one screen only.
SCREENS = {
    "Convoy": "convoy.screen.ConvoyScreen",
    "Gangs": "gangs.screen.GangsScreen",
    "Upkeep": "upkeep.screen.UpkeepScreen",
    "Table": "table.screen.TableScreen",
    "Journal": "journal.JournalScreen",
    "Print": "printing.screen.PrintScreen",
    "Rules": "rules.screen.RulesScreen",
}


class Workspace(QWidget):
    def __init__(self, window: QWidget, desk: Desk, first_screen: str, places: dict[str, Any]) -> None:
        super().__init__(window)
        self._desk = desk
        self.showing = first_screen
        self._offered: dict[str, str] = {}
        self._screens = Pages(self._make)
        self._screens.earlier_places = places
        self._panel: QuestionPanel | None = None
        self._asker: QWidget = self  # the button that had the focus before the question, and has it back afterwards
        self._dock_layout = column()
        self._dock_layout.setContentsMargins(px(16), 0, px(16), px(6))
        self._dock = box(self._dock_layout)
        self._dock.setFixedHeight(px(266))
        self._dock.hide()
        self._sidebar = Sidebar(SCREENS, self.go, lambda: self.print_sheets(None, None))
        self._strip = Strip(self.undo, self.redo)
        # With large text in a small window, the screen scrolls rather than being cut off.
        self.setLayout(
            row(self._sidebar, (column((scrolling(self._screens), 1), self._dock, self._strip, gap=0), 1), gap=0)
        )
        self._connections = [
            desk.changed.connect(self._refresh),
            desk.said.connect(self._strip.say),
            desk.screen_wanted.connect(self.go),
            desk.print_wanted.connect(self.print_sheets),
        ]
        self.go(first_screen)

    def go(self, name: str) -> Screen:
        self.showing = name
        self._desk.read(self._refresh, Touched())
        if self._desk.runner.waiting:
            self.take_focus()
        return self._screens.showing

    def places(self) -> dict[str, Any]:
        return self._screens.places()

    def take_focus(self) -> None:
        """An open question has the keys, since its digits would otherwise pick a gang."""
        (self._panel if self._panel and self._desk.runner.waiting else self).setFocus()

    def leave(self) -> None:
        """Stops listening at once; Qt deletes the widgets a moment later. What is being typed is taken first."""
        take_typing()
        for connection in self._connections:
            QObject.disconnect(connection)
        self.hide()

    def print_sheets(self, sheets: Sequence[str] | None, gang_ids: Sequence[int] | None) -> None:
        self.go("Print").choose(sheets, gang_ids)  # type: ignore[attr-defined]

    def undo(self) -> None:
        desk = self._desk
        step, _ = desk.read(undo_and_redo)
        if step and step.milestone and not desk.runner.waiting:
            text = f"This undoes the {step.label}. Undoing further goes back into the upkeep before it."
            confirm(self, "Undo the start of the game?", text, "Undo it", lambda: desk.announce(desk.runner.undo()))
        else:
            desk.attempt(desk.runner.undo)

    def redo(self) -> None:
        self._desk.attempt(self._desk.runner.redo)

    def focusNextPrevChild(self, forward: bool) -> bool:
        return tab_on(forward, self._screens.showing, self._dock, self._strip, self._sidebar)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Only a key that no shortcut or field has taken gets here. It has a second try as a digit or Latin letter."""
        if meant := as_on_qwerty(event):
            QApplication.sendEvent(self.focusWidget() or self, meant)
        else:
            event.ignore()

    def focusInEvent(self, event: QFocusEvent) -> None:
        """It holds the focus only so that no button does. Qt would repaint all of it, each way."""

    focusOutEvent = focusInEvent

    def _make(self, name: str) -> Screen:
        module, _, kind = (f"screens.{SCREENS[name]}" if name in SCREENS else self._offered[name]).rpartition(".")
        screen: Screen = getattr(importlib.import_module(f"zcampaign_ui.{module}"), kind)(self._desk)
        return screen

    def _refresh(self, state: State, touched: Touched) -> None:
        self._offered = dict(offers(state.rules).screens)
        if self.showing not in SCREENS and self.showing not in self._offered:
            self.showing = "Rules"  # its companion has been switched off
        self._screens.refresh(self.showing, state, touched)
        self._sidebar.present(self._desk.overview, self.showing, self._offered)
        self._strip.present(*undo_and_redo(state), waiting=self._desk.runner.waiting)
        self._place_question()
        lay_out()

    def _place_question(self) -> None:
        screen, waiting = self._screens.showing, self._desk.runner.waiting
        if waiting is None:
            if self._panel and not self._panel.isHidden():
                stays = self._asker is not self and self._asker in tab_stops(screen) and self._asker.isVisible()
                (self._asker if stays else self).setFocus()
                self._panel.hide()
                self._dock_layout.addWidget(self._panel)  # or it would be deleted with the place that hosted it
            screen.host_question(None)
            self._dock.hide()
            return
        if not self._panel or self._panel.isHidden():
            self._asker = focus if isinstance(focus := self.focusWidget(), Button) else self
        self._panel = self._panel or QuestionPanel(self._desk)
        hosted = screen.host_question(self._panel)
        if not hosted and self._panel.parentWidget() is not self._dock:
            self._dock_layout.addWidget(self._panel)
            self._panel.grow(1)
        self._dock.setVisible(not hosted)
        self._panel.present(waiting)
