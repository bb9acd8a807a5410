"""A second window for a TV or projector. It only shows, and it reads no report that holds a secret."""

from PySide6.QtCore import QObject, QPauseAnimation, QPoint, QRect, QSize, Qt
from PySide6.QtGui import QCloseEvent, QGuiApplication, QKeyEvent, QMouseEvent, QResizeEvent, QScreen
from PySide6.QtWidgets import QWidget

from zcampaign.reports.table import game
from zcampaign.service import EVERYTHING, Changes
from zcampaign_ui.desktop import sockets, theme
from zcampaign_ui.desktop.campaign_window import CampaignWindow
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.screen import Screen
from zcampaign_ui.desktop.table.tv.board import Board, Fit
from zcampaign_ui.desktop.table.tv.line_up import LineUpBoard
from zcampaign_ui.desktop.table.tv.moment import MomentBanner
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.holders import Slot
from zcampaign_ui.desktop.widgets.layout import column
from zcampaign_ui.desktop.widgets.scaling import set_scale

_ROAD_TIME, _LINE_UP_TIME = 40_000, 20_000  # milliseconds for which each shows before a game


def toggle_tv(window: CampaignWindow, client: Client) -> None:
    open_ones = [tv for tv in window.children() if isinstance(tv, TvWindow) and tv.isVisible()]
    for tv in open_ones:
        tv.close()
    if not open_ones:
        TvWindow(window, client).open_on_best_screen()


class TvWindow(QWidget):
    def __init__(self, window: CampaignWindow, client: Client) -> None:
        # The keys stay with the laptop, even when this window is clicked.
        super().__init__(window, Qt.WindowType.Window | Qt.WindowType.WindowDoesNotAcceptFocus)
        self._client, self._main_window = client, window
        self._board: Board | LineUpBoard | Screen | None = None
        self._buildings: tuple[game.BuildingView, ...] = ()
        self._on: QScreen | None = None
        self._slot: Slot[tuple[Fit | None, bool, object]] = Slot(lambda wanted: self._make(*wanted[:2]))
        self._line_ups_turn = False
        self.clock = QPauseAnimation(_ROAD_TIME, self)
        self.clock.finished.connect(self._take_turns)
        self.setLayout(column(self._slot))
        self._banner = MomentBanner(self, client, self._tracks_end)
        self.setMinimumSize(480, 270)
        self.setWindowTitle("zcampaign TV")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        self._connections = [
            client.changed.connect(self._refresh),
            client.closing.connect(self.close),
            window.laid_out.connect(self._start_afresh),
            app.screenRemoved.connect(self.screen_gone),
        ]

    def open_on_best_screen(self) -> None:
        """Full screen on another monitor if there is one; otherwise a window to be dragged into place."""
        others = [screen for screen in QGuiApplication.screens() if screen is not self._main_window.screen()]
        if others:
            self._on = others[0]
            self.setGeometry(others[0].geometry())
            self.setWindowState(Qt.WindowState.WindowFullScreen)  # showFullScreen would ask for the keyboard
            self.show()
        else:
            self._open_beside_laptop()
        self._start_afresh()

    def screen_gone(self, screen: QScreen) -> None:
        if screen in (self._on, self.screen()) or not QGuiApplication.screenAt(self.geometry().center()):
            self._open_beside_laptop()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fill_window()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """For Wayland, where the desktop alone decides which window has the keys."""
        if event.key() == Qt.Key.Key_F8:
            self.close()
        elif event.key() == Qt.Key.Key_F11 or (event.key() == Qt.Key.Key_Escape and self.isFullScreen()):
            self._toggle_full_screen()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._toggle_full_screen()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.clock.stop()
        while self._connections:
            QObject.disconnect(self._connections.pop())

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _open_beside_laptop(self) -> None:
        self._on = None
        room = self._main_window.screen().availableGeometry()
        self.showNormal()
        size = QSize(16, 9).scaled(room.size() * (2 / 3), Qt.AspectRatioMode.KeepAspectRatio)
        self.setGeometry(QRect(room.topLeft() + QPoint(40, 60), size))

    def _fill_window(self) -> None:
        """The board is laid out for 1280×720, and scaled in sixteenths."""
        room = min(self.width() / px(1280), self.height() / px(720))
        set_scale(self._slot, max(0.25, int(room * 16) / 16))
        self._banner.place()

    def _tracks_end(self) -> int:
        return self._board.tracks_end() if isinstance(self._board, Board) else 0

    def _start_afresh(self) -> None:
        """On opening, and after a change of theme or text size."""
        self._fill_window()
        with self._client.reading():
            self._refresh(EVERYTHING)

    def _refresh(self, changes: Changes) -> None:
        client, was = self._client, self._board
        if changes.affect(game.building_views) or not isinstance(was, Board):
            self._buildings = client.read(game.building_views, None)
        sounds = client.read(game.sounds)
        fit = Fit(len(sounds), len(self._buildings), client.rules) if client.overview.game_under_way else None
        journey = None if fit else client.overview.journey
        # The road stays up for as long as the vote is open.
        self._slot.present((fit, bool(journey and (journey.onward or not self._line_ups_turn)), theme.look()))
        if journey:
            self.clock.start()  # which does nothing if it is running
        if isinstance(self._board, Board):
            self._board.refresh(changes, sounds, self._buildings)
        elif self._board:
            self._board.refresh(changes if self._board is was else EVERYTHING)
        self._banner.refresh(changes)

    def _take_turns(self) -> None:
        self._line_ups_turn = not self._line_ups_turn
        self.clock.setDuration(_LINE_UP_TIME if self._line_ups_turn else _ROAD_TIME)
        with self._client.reading():
            self._refresh(Changes())

    def _make(self, fit: Fit | None, road: bool) -> QWidget:
        between_games = (sockets.tv_board(self._client.rules) if road else None) or LineUpBoard
        self._board = Board(self._client, fit) if fit else between_games(self._client)
        return self._board
