"""A second window for a TV or projector. It only shows, and it reads no report that holds a secret."""

from typing import NamedTuple

from PySide6.QtCore import QObject, QPoint, QRect, QSize, Qt
from PySide6.QtGui import QCloseEvent, QGuiApplication, QKeyEvent, QMouseEvent, QResizeEvent, QScreen
from PySide6.QtWidgets import QWidget

from zcampaign.campaign.state import State
from zcampaign.reports import table
from zcampaign.reports.table import BuildingView, SideView
from zcampaign.rulebook.rules import Rules
from zcampaign_ui.companions import offers
from zcampaign_ui.desk import EVERYTHING, Desk
from zcampaign_ui.screens.table.building_card import BuildingCard
from zcampaign_ui.screens.table.sound_card import Shape, SoundCard, across
from zcampaign_ui.screens.table.spawn_card import SpawnCard
from zcampaign_ui.theme import px
from zcampaign_ui.widgets.layout import box, column, row
from zcampaign_ui.widgets.showing import Grid, Slot
from zcampaign_ui.widgets.text import Line

_MOST_SIDES, _MOST_BUILDINGS = 10, 20


def toggle_tv(window: QWidget, desk: Desk) -> None:
    open_ones = [tv for tv in window.children() if isinstance(tv, TvWindow) and tv.isVisible()]
    for tv in open_ones:
        tv.close()
    if not open_ones:
        TvWindow(window, desk).open_on_best_screen()


class Fit(NamedTuple):
    """All that a board is laid out for."""

    zoom: float
    sides: int
    buildings: int
    rules: Rules


class Board(QWidget):
    def __init__(self, desk: Desk, fit: Fit) -> None:
        super().__init__()
        zoom, sides, buildings, rules = fit
        shape = Shape(False, zoom * (1.9 if sides <= 4 else 1.55 if sides == 5 else 1.1))
        self._columns = 3 if buildings <= 9 else 4
        small = zoom * (1.35 if buildings <= 9 and sides <= 5 else 1.1 if buildings <= 12 else 0.8)
        self._turn = Line(style="title", zoom=zoom * 1.9).whole()
        self._kind = Line(tone="muted", zoom=zoom * 1.6).filling()
        self._sides: Grid[SideView] = Grid(lambda side: SoundCard(side, None, shape, None), lambda side: side.track_id)
        self._buildings: Grid[BuildingView] = Grid(
            lambda each: BuildingCard(each, small, None), lambda each: each.number
        )
        self._spawn = SpawnCard(zoom * 1.6, None)
        self._spawn.setMaximumHeight(px(1000 * zoom))
        self._strips = [make(desk, zoom * 1.9, False) for make in offers(rules).under_spawn]
        right = box(column(self._spawn, *self._strips, gap=8 * zoom), 540 * zoom)
        lower = row((self._buildings, 1), right, gap=12 * zoom)
        head = row(self._turn, (self._kind, 1), gap=18 * zoom)
        self.setLayout(column(head, self._sides, (lower, 1), gap=12 * zoom, pad=16 * zoom))

    def refresh(
        self, state: State, turn: table.TurnView, sides: tuple[SideView, ...], buildings: tuple[BuildingView, ...]
    ) -> None:
        self._turn.say(f"Turn {turn.turn}")
        self._kind.say(turn.kind)
        self._sides.present(sides, across(len(sides)))
        self._buildings.present(buildings, self._columns)
        self._spawn.present(table.spawn_view(state))
        for strip in self._strips:
            strip.refresh(state, EVERYTHING)
        sounds = table.sounds(state)
        for card in self._sides.widgets():
            assert isinstance(card, SoundCard)
            card.meter.present(sounds[card.side.track_id])


class TvWindow(QWidget):
    def __init__(self, window: QWidget, desk: Desk) -> None:
        super().__init__(window, Qt.WindowType.Window)
        self._desk, self._home = desk, window
        self._board: Board | None = None
        self._on: QScreen | None = None
        self._slot: Slot[Fit | str] = Slot(self._make)
        self.setLayout(column(self._slot))
        self.setMinimumSize(480, 270)
        self.setWindowTitle("zcampaign TV")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)  # the keys stay with the laptop
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        self._connections = [
            desk.changed.connect(self._refresh),
            desk.closing.connect(self.close),
            app.screenRemoved.connect(self.screen_gone),
        ]

    def open_on_best_screen(self) -> None:
        """Full screen on another monitor if there is one; otherwise a window to be dragged into place."""
        others = [screen for screen in QGuiApplication.screens() if screen is not self._home.screen()]
        if others:
            self._on = others[0]
            self.setGeometry(others[0].geometry())
            self.showFullScreen()
        else:
            self._come_home()
        self._desk.read(self._refresh)

    def screen_gone(self, screen: QScreen) -> None:
        if screen in (self._on, self.screen()) or not QGuiApplication.screenAt(self.geometry().center()):
            self._come_home()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._connections:
            self._desk.read(self._refresh)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_F8:
            self.close()
        elif event.key() == Qt.Key.Key_F11 or (event.key() == Qt.Key.Key_Escape and self.isFullScreen()):
            self._toggle_full_screen()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._toggle_full_screen()

    def closeEvent(self, event: QCloseEvent) -> None:
        while self._connections:
            QObject.disconnect(self._connections.pop())

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _come_home(self) -> None:
        self._on = None
        room = self._home.screen().availableGeometry()
        self.showNormal()
        size = QSize(16, 9).scaled(room.size() * (2 / 3), Qt.AspectRatioMode.KeepAspectRatio)
        self.setGeometry(QRect(room.topLeft() + QPoint(40, 60), size))

    def _refresh(self, state: State, _: object = None) -> None:
        turn = table.turn_view(state)
        if turn is None:
            self._slot.present(f"{state.campaign.name} · Day {state.day}")
            return
        sides, buildings = table.sides(state, 0, _MOST_SIDES), table.building_views(state, None)[:_MOST_BUILDINGS]
        self._slot.present(Fit(self._zoom(), len(sides), len(buildings), state.rules))
        assert self._board
        self._board.refresh(state, turn, sides, buildings)

    def _zoom(self) -> float:
        return max(0.25, int(min(self.width() / px(1280), self.height() / px(720)) * 16) / 16)

    def _make(self, wanted: Fit | str) -> QWidget:
        if isinstance(wanted, str):
            title = Line(wanted, "huge", "muted", self._zoom() * 0.8)
            title.setAlignment(Qt.AlignmentFlag.AlignCenter)
            return box(column(title, pad=20))
        self._board = Board(self._desk, wanted)
        return self._board
