"""Keeps the fresh copy of the club's page up to date, at moments when nobody is waiting for the laptop."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QFileDialog

from zcampaign.errors import Refusal
from zcampaign.progress import Progress, unheard
from zcampaign.service import JOURNAL_ONLY, Changes, Service
from zcampaign.service.fresh_page import is_own_page, refresh_page
from zcampaign.writing import explained_writing, free_path, safe_name
from zcampaign_ui.desktop.campaign_window import CampaignWindow
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.club_page.fresh_copy import FreshCopy
from zcampaign_ui.desktop.files.banner import Banner
from zcampaign_ui.desktop.jobs import JobRunner
from zcampaign_ui.desktop.settings import usual_folder

# How long the window must be left alone: once the night's game is over, and at any other time outside a game.
AFTER_GAME_MS, OTHERWISE_MS = 5_000, 60_000
_TOUCHES = (QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress)


class PageKeeper(QObject):
    """It never works during a game, and a key, a click or a change stops it until the next lull."""

    def __init__(self, window: CampaignWindow, client: Client) -> None:
        super().__init__(client)
        self._window, self._client = window, client
        self.copy = FreshCopy(client.service.path)
        self.trouble = ""
        self._banner: Banner | None = None
        self._jobs = JobRunner(client, self)
        self._jobs.refused.connect(self._show_trouble)
        self._lull = QTimer(self)
        self._lull.setSingleShot(True)
        self._lull.timeout.connect(self.refresh)
        client.changed.connect(self._hear)
        client.closing.connect(self._finish)
        window.laid_out.connect(self._make_banner)
        self._wait_for_lull()

    def choose_folder(self) -> None:
        """The copy takes a name that nothing in the folder has, unless it is there already."""
        now = self.copy.path
        start = now.parent if now and now.parent.is_dir() else usual_folder()
        if name := QFileDialog.getExistingDirectory(self._window, "A folder for the club’s page", str(start)):
            if not (now and now.parent == Path(name) and is_own_page(now, self.copy.token)):
                with explained_writing(Path(name)):
                    self.copy.start(free_path(Path(name), safe_name(self._client.overview.name), ".html"))
            self.refresh()

    def stop(self) -> None:
        """The file stays where it is."""
        self._pause()
        self.copy.stop()
        self._show_trouble("")
        self._client.said.emit("The club’s page is no longer kept fresh.", "plain")

    def refresh(self) -> None:
        self._pause()
        if handle := self._window.windowHandle():
            handle.installEventFilter(self)
        self._jobs.start("Refreshing the club’s page", self._jobs.aside(self._write), self._written)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _TOUCHES:
            self._wait_for_lull()
        return False

    def _write(self, service: Service, progress: Progress = unheard) -> None:
        if path := self.copy.path:
            refresh_page(service, path, self.copy.token, progress)

    def _written(self, _: None) -> None:
        self.copy.mark(stale=False)
        self._show_trouble("")
        self._client.said.emit(f"The club’s page is up to date: {self.copy.path}", "plain")

    def _hear(self, changes: Changes) -> None:
        if self.copy.path and changes.tables - JOURNAL_ONLY.tables:
            self.copy.mark(stale=True)
            self._wait_for_lull()

    def _wait_for_lull(self) -> None:
        self._pause()
        if self._is_due():
            today = self._client.overview
            self._lull.start(AFTER_GAME_MS if today.game_over or today.finished or today.ended else OTHERWISE_MS)

    def _is_due(self) -> bool:
        return bool(self.copy.path and self.copy.stale and not self._client.overview.game_under_way)

    def _pause(self) -> None:
        self._lull.stop()
        if self._jobs.busy:
            self._jobs.cancel()
        self._stop_watching()

    def _stop_watching(self) -> None:
        if handle := self._window.windowHandle():
            handle.removeEventFilter(self)

    def _finish(self) -> None:
        """If this fails, the copy stays stale, and the next opening tries again and says why not."""
        self._pause()
        self._jobs.stop()
        self._show_trouble("")
        if self._is_due():
            with suppress(Refusal):
                self._write(self._client.service)
                self.copy.mark(stale=False)

    def _show_trouble(self, trouble: str) -> None:
        """After each attempt; empty when all is well."""
        self._stop_watching()
        self._jobs.let_go()
        if trouble != self.trouble:
            self.trouble = trouble
            self._make_banner()

    def _make_banner(self) -> None:
        self._hide_banner()
        if self.trouble:
            choices = [
                ("Choose a folder…", "Ctrl+Shift+F", lambda: self._client.attempt(self.choose_folder)),
                ("Not now", "Ctrl+Shift+H", self._hide_banner),
            ]
            self._banner = Banner("The club’s page is out of date", self.trouble, choices)
            self._window.addToolBarBreak(Qt.ToolBarArea.TopToolBarArea)
            self._window.addToolBar(self._banner)

    def _hide_banner(self) -> None:
        if self._banner:
            self._window.removeToolBarBreak(self._banner)
            self._window.removeToolBar(self._banner)
            self._banner.deleteLater()
            self._banner = None


def keeper_of(window: CampaignWindow, client: Client) -> PageKeeper:
    keeper: PageKeeper | None = client.findChild(PageKeeper)
    return keeper or PageKeeper(window, client)
