"""An open campaign in the window: the sidebar, the screen that is showing, the open question and the strip."""

import importlib
from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QObject
from PySide6.QtGui import QFocusEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from zcampaign.reports.overview import undo_and_redo
from zcampaign.service import Changes
from zcampaign_ui.desktop import sockets
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.frame.question_panel import QuestionPanel
from zcampaign_ui.desktop.frame.sidebar import Sidebar
from zcampaign_ui.desktop.frame.strip import Strip
from zcampaign_ui.desktop.screen import Pages, Screen
from zcampaign_ui.desktop.sockets import SidebarScreen
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.form import confirm
from zcampaign_ui.desktop.widgets.keyboard import as_on_qwerty
from zcampaign_ui.desktop.widgets.layout import box, column, lay_out, row, scrolling, set_visible
from zcampaign_ui.desktop.widgets.menu import take_typing
from zcampaign_ui.desktop.widgets.scaling import inherit_scale, scale_to_fill, set_scale
from zcampaign_ui.desktop.widgets.tabbing import tab_on, tab_stops

# Each is imported on its first visit, so that launch pays for one screen only.
SCREENS = {
    screen.name: screen
    for screen in (
        SidebarScreen("Convoy", "convoy.screen.ConvoyScreen", "truck", "convoy.md"),
        SidebarScreen("Gangs", "gangs.screen.GangsScreen", "account-group", "gangs.md"),
        SidebarScreen("Upkeep", "upkeep.screen.UpkeepScreen", "campfire", "running-a-night.md#before-the-game-upkeep"),
        SidebarScreen("Table", "table.screen.TableScreen", "dice-d10", "running-a-night.md#at-the-table"),
        SidebarScreen("Journal", "journal.screen.JournalScreen", "notebook", "running-a-night.md#the-journal"),
        SidebarScreen("Print", "printing.screen.PrintScreen", "printer", "printing.md"),
        SidebarScreen("Rules", "rules.screen.RulesScreen", "book-open-variant", "packs.md"),
        SidebarScreen("Gazette", "gazette.screen.GazetteScreen", "newspaper-variant-outline", "gazette.md"),
    )
}
_ROAD = SidebarScreen("Road", "road.screen.RoadScreen", "road-variant", "companions.md#the-road")
_ROAD_WITH_MAP = _ROAD._replace(manual="season.md#the-road-screen")
_FRAME_GROWTH = 1.25  # the most by which the sidebar, the strip and a docked question grow


class Workspace(QWidget):
    def __init__(self, window: QWidget, client: Client, first_screen: str, places: dict[str, Any]) -> None:
        super().__init__(window)
        self._client = client
        self.showing = first_screen
        self._offered = SCREENS  # with those of the plug-ins that are on
        self._screens = Pages(self._make)
        self._screens.earlier_places = places
        self._panel: QuestionPanel | None = None
        self._asker: QWidget = self  # the button that had the focus before the question, and has it back afterwards
        self._dock_layout = column()
        self._dock_layout.setContentsMargins(px(16), 0, px(16), px(6))
        self._dock = box(self._dock_layout)
        self._dock.setFixedHeight(px(266))
        self._dock.hide()
        self._sidebar = Sidebar(self.go, lambda: self.print_sheets(None, None), self.open_manual)
        self._strip = Strip(self.undo, self.redo)
        # With large text in a small window, the screen scrolls rather than being cut off.
        self.setLayout(
            row(self._sidebar, (column((scrolling(self._screens), 1), self._dock, self._strip, gap=0), 1), gap=0)
        )
        self._connections = [
            client.changed.connect(self._refresh),
            client.said.connect(self._strip.say),
            client.screen_wanted.connect(self.go),
            client.rules_page_wanted.connect(self._open_rules),
            client.print_wanted.connect(self.print_sheets),
            client.gazette_wanted.connect(self._open_gazette),
            client.gazette_print_wanted.connect(self._print_gazette),
        ]
        self.go(first_screen)

    def go(self, name: str) -> Screen:
        self.showing = name
        with self._client.reading():
            self._refresh(Changes())
        if self._client.seat.question:
            self.take_focus()
        return self._screens.showing

    def offers(self, name: str) -> bool:
        return name in self._offered

    def go_if_offered(self, name: str) -> None:
        if self.offers(name):
            self.go(name)

    def places(self) -> dict[str, Any]:
        return self._screens.places()

    def take_focus(self) -> None:
        """An open question gets the focus, since its digits would otherwise pick a gang."""
        (self._panel if self._panel and self._client.seat.question else self).setFocus()

    def leave(self) -> None:
        """Stops listening at once; Qt deletes the widgets a moment later. What is being typed is taken first."""
        take_typing()
        for connection in self._connections:
            QObject.disconnect(connection)
        self.hide()

    def print_sheets(self, sheets: Sequence[str] | None, gang_ids: Sequence[int] | None) -> None:
        self.go("Print").choose(sheets, gang_ids)  # type: ignore[attr-defined]

    def _open_gazette(self, day: int | None, as_text: bool) -> None:
        self.go("Gazette").turn_to(day, as_text)  # type: ignore[attr-defined]

    def _print_gazette(self, day: int) -> None:
        self.go("Print").choose(["gazette"], None, day)  # type: ignore[attr-defined]

    def _open_rules(self, page: str) -> None:
        self.go("Rules").turn_to(page)  # type: ignore[attr-defined]

    def undo(self) -> None:
        client = self._client
        step, _ = client.read(undo_and_redo)
        if step and step.milestone and not client.seat.question:
            text = f"This undoes the {step.label}. Undoing further goes back into the upkeep before it."
            confirm(self, "Undo the start of the game?", text, "Undo it", client.seat.undo)
        else:
            client.attempt(client.seat.undo)

    def redo(self) -> None:
        self._client.attempt(self._client.seat.redo)

    def open_manual(self) -> None:
        from zcampaign_ui.desktop.frame.manual import show_manual  # Qt's rich text is slow to load

        show_manual(self, self._offered[self.showing].manual)

    def resizeEvent(self, event: QResizeEvent) -> None:
        for part in (self._sidebar, self._dock, self._strip):
            set_scale(part, min(scale_to_fill(self.window()), _FRAME_GROWTH))

    def focusNextPrevChild(self, forward: bool) -> bool:
        return tab_on(forward, self._screens.showing, self._dock, self._strip, self._sidebar)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Only a key that no shortcut or field has taken gets here. It has a second try as a digit or Latin letter."""
        if meant := as_on_qwerty(event):
            QApplication.sendEvent(self.focusWidget() or self, meant)
        else:
            event.ignore()

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Does nothing, where Qt would repaint the whole workspace. It takes the focus only to keep it off buttons."""

    focusOutEvent = focusInEvent

    def _make(self, name: str) -> Screen:
        module, _, kind = self._offered[name].path.rpartition(".")
        screen: Screen = getattr(importlib.import_module(f"zcampaign_ui.desktop.{module}"), kind)(self._client)
        return screen

    def _refresh(self, changes: Changes) -> None:
        self._offered = {screen.name: screen for screen in self._screens_on_offer()}
        if self.showing not in self._offered:
            self.showing = "Rules"  # its plug-in has been switched off
        self._screens.refresh(self.showing, changes)
        self._sidebar.present(self._client.overview, self.showing, self._offered.values())
        self._strip.present(*self._client.read(undo_and_redo), waiting=self._client.seat.question)
        self._place_question()
        lay_out()

    def _screens_on_offer(self) -> list[SidebarScreen]:
        rules = self._client.rules
        if self._client.overview.journey:
            return [_ROAD_WITH_MAP, *SCREENS.values(), *sockets.screens(rules)]
        road = [_ROAD] if any(not part.needs_journey for part in sockets.road_parts(rules)) else []
        return [*SCREENS.values(), *road, *sockets.screens(rules)]

    def _place_question(self) -> None:
        screen, waiting = self._screens.showing, self._client.seat.question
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
        self._panel = self._panel or QuestionPanel(self._client)
        hosted = screen.host_question(self._panel)
        if not hosted and self._panel.parentWidget() is not self._dock:
            self._dock_layout.addWidget(self._panel)
        set_visible(self._dock, not hosted)
        inherit_scale(self._panel)
        self._panel.present(waiting, beside_gangs=hosted and self.showing == "Table")
