"""The main window: it holds the Welcome screen, or one open campaign."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDragMoveEvent, QDropEvent, QGuiApplication
from PySide6.QtWidgets import QMainWindow

from zcampaign.campaign.file import CampaignFile
from zcampaign_ui import settings, theme
from zcampaign_ui.awake import Awake
from zcampaign_ui.desk import Desk
from zcampaign_ui.dropping import take_drop
from zcampaign_ui.menus import fill_menu_bar
from zcampaign_ui.spreadsheets.files import contents
from zcampaign_ui.workspace import Workspace

if TYPE_CHECKING:
    from zcampaign.campaign.versions import Version
    from zcampaign_ui.keeper import Keeper

_WATCH_MS = 500
_USUAL_SIZE = QSize(1366, 740)
_TITLE_BAR = 40


class Window(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.desk: Desk | None = None
        self.workspace: Workspace | None = None
        self.keeper: Keeper | None = None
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
        file = CampaignFile.open(path)
        try:
            desk = Desk(file, self)
        except BaseException:
            file.close()
            raise
        self._put_away()
        self.desk = desk
        settings.remember(path)
        settings.put("last", str(path.resolve()))
        desk.changed.connect(self._retitle)
        self._lay_out(screen or ("Table" if desk.overview.game_under_way else "Gangs"))

    def open_again(self) -> None:
        """For when another file has taken the open campaign's place."""
        assert self.desk and self.workspace
        path, was = self.desk.file.path, self.desk.file.version
        self.open_campaign(path, self.workspace.showing)
        self.desk.said.emit(f"{path.name} was replaced by another program, and has been opened again.", "reminder")
        self._start_keeper(self.desk, was).keep_up()

    def show_welcome(self) -> None:
        self._put_away()
        self._lay_out()

    def close_campaign(self) -> None:
        settings.put("last", "")
        self.show_welcome()

    def change_look(self) -> None:
        theme.apply()
        if self.keeper:
            self.keeper.change_look()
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
        if self.desk:
            self.workspace = Workspace(self, self.desk, screen, places)
            self.setCentralWidget(self.workspace)
            self.workspace.show()
            self.workspace.take_focus()
        else:
            from zcampaign_ui.screens.welcome import Welcome

            self.setCentralWidget(Welcome(self))
        fill_menu_bar(self)
        self._retitle()

    def _retitle(self) -> None:
        # Qt takes a lone [*] as the place for a “modified” mark.
        name = self.desk.overview.name.replace("[*]", "[*][*]") if self.desk else ""
        self.setWindowTitle(f"{name} – zcampaign" if name else "zcampaign")

    def _look_around(self) -> None:
        self._awake.keep(bool(self.desk and self.desk.overview.game_under_way))
        if self.desk:
            self._start_keeper(self.desk).keep_up()

    def _start_keeper(self, desk: Desk, was: "Version | None" = None) -> "Keeper":
        from zcampaign_ui.keeper import Keeper  # not before the first paint

        self.keeper = self.keeper or Keeper(self, desk, was)
        return self.keeper

    def _drop_workspace(self) -> None:
        if self.workspace:
            self.workspace.leave()
        self.workspace = None

    def _put_away(self) -> None:
        self._awake.keep(False)
        self._drop_workspace()
        if self.desk:
            self.desk.closing.emit()
            self._start_keeper(self.desk).finish()
            self.desk.file.close()
            self.desk.deleteLater()
        self.desk = self.keeper = None


def _accept_as_copy(event: QDropEvent) -> None:
    """After a move, the program that it came from would delete the cells or the file."""
    event.setDropAction(Qt.DropAction.CopyAction)
    event.accept()
