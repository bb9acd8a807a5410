"""The main window: a campaign or the Welcome screen, with the menus, the watch on its file, and drag and drop."""

from functools import partial

from PySide6.QtCore import QByteArray, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDragMoveEvent, QDropEvent, QGuiApplication

from zcampaign_ui.desktop import settings
from zcampaign_ui.desktop.awake import Awake
from zcampaign_ui.desktop.campaign_window import CampaignWindow
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.club_page.fresh_copy import FreshCopy
from zcampaign_ui.desktop.files.dropping import take_drop
from zcampaign_ui.desktop.files.watcher import FileWatcher
from zcampaign_ui.desktop.files.welcome import Welcome
from zcampaign_ui.desktop.menus import fill_menu_bar
from zcampaign_ui.desktop.spreadsheets.files import contents

_WATCH_MS = 500
_USUAL_SIZE = QSize(1366, 740)
_TITLE_BAR = 40


class Window(CampaignWindow):
    def __init__(self) -> None:
        super().__init__()
        self._watcher = FileWatcher(self)
        self._awake = Awake()
        self._watch = QTimer(self)
        self._watch.timeout.connect(self._keep_up)
        self._watch.start(_WATCH_MS)
        self.laid_out.connect(self._add_welcome_and_menus)
        self.opened.connect(self._keep_page_fresh)
        self.setAcceptDrops(True)
        self.resize(_USUAL_SIZE)
        self.restoreGeometry(QByteArray.fromHex(settings.get("geometry").encode()))
        QGuiApplication.styleHints().colorSchemeChanged.connect(self.change_look)

    def show_within_screen(self) -> None:
        room = self.screen().availableSize()
        if self.width() > room.width() or self.height() + _TITLE_BAR > room.height():
            self.resize(room.boundedTo(self.size()) - QSize(0, _TITLE_BAR))
            self.setWindowState(Qt.WindowState.WindowMaximized)
        self.show()

    def closeEvent(self, event: QCloseEvent) -> None:
        settings.put("geometry", bytes(self.saveGeometry().toHex().data()).decode())
        self._watch.stop()
        self._awake.keep(False)
        self.hide()  # at once, while the last backup is made
        self._put_away()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        paths, text = contents(event.mimeData())
        if (paths or text.strip()) and event.source() is None:  # not words dragged out of one of our own fields
            _accept_as_copy(event)

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        _accept_as_copy(event)

    def dropEvent(self, event: QDropEvent) -> None:
        _accept_as_copy(event)
        # The program that it came from waits until this returns.
        QTimer.singleShot(0, self, partial(take_drop, self, *contents(event.mimeData())))

    def _add_welcome_and_menus(self) -> None:
        if not self.client:
            self.setCentralWidget(Welcome(self))
        fill_menu_bar(self)

    def _keep_page_fresh(self, client: Client) -> None:
        if FreshCopy(client.service.path).path:
            from zcampaign_ui.desktop.club_page.keeper import keeper_of

            keeper_of(self, client)

    def _keep_up(self) -> None:
        self._awake.keep(bool(self.client and self.client.overview.game_under_way))
        self._watcher.keep_up()


def _accept_as_copy(event: QDropEvent) -> None:
    """After a move, the program that it came from would delete the cells or the file."""
    event.setDropAction(Qt.DropAction.CopyAction)
    event.accept()
