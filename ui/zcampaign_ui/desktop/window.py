"""The main window: it holds the Welcome screen, or one open campaign."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDragMoveEvent, QDropEvent, QGuiApplication
from PySide6.QtWidgets import QMainWindow

from zcampaign.service import Service
from zcampaign_ui.desktop import settings, theme
from zcampaign_ui.desktop.awake import Awake
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.files.dropping import take_drop
from zcampaign_ui.desktop.menus import fill_menu_bar
from zcampaign_ui.desktop.spreadsheets.files import contents
from zcampaign_ui.desktop.workspace import Workspace

if TYPE_CHECKING:
    from zcampaign.campaign.storage.versions import Version
    from zcampaign_ui.desktop.files.watcher import FileWatcher

_WATCH_MS = 500
_USUAL_SIZE = QSize(1366, 740)
_TITLE_BAR = 40


class Window(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.client: Client | None = None
        self.workspace: Workspace | None = None
        self.watcher: FileWatcher | None = None
        self._awake = Awake()
        self._watch = QTimer(self)
        self._watch.timeout.connect(self._look_around)
        self._watch.start(_WATCH_MS)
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

    def open_campaign(self, path: Path, screen: str = "") -> None:
        """If it cannot be opened, the campaign that is open stays."""
        service = Service.open(path)
        try:
            client = Client(service, self)
        except BaseException:
            service.close()
            raise
        self._put_away()
        self.client = client
        settings.remember(path)
        settings.put("last", str(path.resolve()))
        client.changed.connect(self._retitle)
        self._lay_out(screen or ("Table" if client.overview.game_under_way else "Gangs"))

    def open_again(self) -> None:
        """For when another file has taken the open campaign's place."""
        assert self.client and self.workspace
        path, was = self.client.file.path, self.client.file.version
        self.open_campaign(path, self.workspace.showing)
        self.client.said.emit(f"{path.name} was replaced by another program, and has been opened again.", "reminder")
        self._start_keeper(self.client, was).keep_up()

    def show_welcome(self) -> None:
        self._put_away()
        self._lay_out()

    def close_campaign(self) -> None:
        settings.put("last", "")
        self.show_welcome()

    def change_look(self) -> None:
        theme.apply()
        if self.watcher:
            self.watcher.change_look()
        self._lay_out(self.workspace.showing if self.workspace else "")

    def closeEvent(self, event: QCloseEvent) -> None:
        settings.put("geometry", bytes(self.saveGeometry().toHex().data()).decode())
        self._watch.stop()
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

    def _lay_out(self, screen: str = "") -> None:
        places = self.workspace.places() if self.workspace else {}
        self._drop_workspace()
        if self.client:
            self.workspace = Workspace(self, self.client, screen, places)
            self.setCentralWidget(self.workspace)
            self.workspace.show()
            self.workspace.take_focus()
        else:
            from zcampaign_ui.desktop.files.welcome import Welcome

            self.setCentralWidget(Welcome(self))
        fill_menu_bar(self)
        self._retitle()

    def _retitle(self) -> None:
        # Qt takes a lone [*] as the place for a “modified” mark.
        name = self.client.overview.name.replace("[*]", "[*][*]") if self.client else ""
        self.setWindowTitle(f"{name} – zcampaign" if name else "zcampaign")

    def _look_around(self) -> None:
        self._awake.keep(bool(self.client and self.client.overview.game_under_way))
        if self.client:
            self._start_keeper(self.client).keep_up()

    def _start_keeper(self, client: Client, was: "Version | None" = None) -> "FileWatcher":
        from zcampaign_ui.desktop.files.watcher import FileWatcher  # not before the first paint

        self.watcher = self.watcher or FileWatcher(self, client, was)
        return self.watcher

    def _drop_workspace(self) -> None:
        if self.workspace:
            self.workspace.leave()
        self.workspace = None

    def _put_away(self) -> None:
        self._awake.keep(False)
        self._drop_workspace()
        if self.client:
            self.client.closing.emit()
            self._start_keeper(self.client).finish()
            self.client.service.close()
            self.client.deleteLater()
        self.client = self.watcher = None


def _accept_as_copy(event: QDropEvent) -> None:
    """After a move, the program that it came from would delete the cells or the file."""
    event.setDropAction(Qt.DropAction.CopyAction)
    event.accept()
