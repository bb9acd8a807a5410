"""Shows what the service's FileWatch notices about the open campaign's file, and opens it again if it is replaced."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QApplication

from zcampaign.errors import Refusal
from zcampaign.service.file_watch import FileWatch, Notice
from zcampaign_ui.desktop.campaign_window import CampaignWindow
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.files import opening
from zcampaign_ui.desktop.files.banner import Banner, Choice
from zcampaign_ui.desktop.jobs import JobRunner

_PAUSE_MS = 100  # after an action, so that copying the campaign does not delay showing it


class FileWatcher(QObject):
    _woken = Signal()

    def __init__(self, window: CampaignWindow) -> None:
        super().__init__(window)
        self._window = window
        self._watch: FileWatch | None = None
        self._notice: Notice | None = None
        self._banner: Banner | None = None
        self._pause = QTimer(self)
        self._pause.setSingleShot(True)
        self._pause.timeout.connect(self._remember)
        self._woken.connect(self.keep_up, Qt.ConnectionType.QueuedConnection)
        window.opened.connect(self._start)
        window.about_to_close.connect(self._finish)
        window.laid_out.connect(self._make_banner)

    def keep_up(self) -> None:
        """Called every moment or so."""
        notice = self._watch.look() if self._watch else None
        if notice and notice.kind == "replaced":
            self._open_again()
        else:
            self._show(notice)

    def _start(self, client: Client) -> None:
        self._watch = FileWatch(client.service, self._warn, self._woken.emit)
        client.changed.connect(self._wait_for_pause)

    def _finish(self) -> None:
        watch, self._watch = self._watch, None
        assert watch
        watch.finish()
        self._show(None)

    def _wait_for_pause(self) -> None:
        self._pause.start(_PAUSE_MS)

    def _remember(self) -> None:
        if self._watch:
            self._watch.remember()

    def _open_again(self) -> None:
        """An open form may hold typing, and a job must say how it ended, so both are waited for."""
        window, earlier = self._window, self._watch
        runners: Iterable[JobRunner] = window.findChildren(JobRunner)
        if QApplication.activeModalWidget() or QApplication.activePopupWidget() or any(each.busy for each in runners):
            return
        assert earlier and window.client and window.workspace
        path = window.client.service.path
        with earlier.opening_again():
            window.open_campaign(path, window.workspace.showing)
            assert self._watch
            self._watch.take_over_from(earlier)
            window.client.said.emit(
                f"{path.name} was replaced by another program, and has been opened again.", "reminder"
            )
        self._woken.emit()

    def _show(self, notice: Notice | None) -> None:
        if notice != self._notice:
            self._notice = notice
            self._make_banner()

    def _make_banner(self) -> None:
        if self._banner:
            self._window.removeToolBar(self._banner)
            self._banner.deleteLater()
            self._banner = None
        if notice := self._notice:
            self._banner = Banner(notice.headline, notice.detail, self._choices(notice))
            self._window.addToolBar(self._banner)

    def _choices(self, notice: Notice) -> list[Choice]:
        window = self._window
        assert window.client
        path = window.client.service.path
        if notice.backup:
            restore = partial(opening.open_restored, window, path, notice.backup)
            return [
                ("Get it back", "Ctrl+Shift+B", partial(self._attempt, restore)),
                ("Keep this version", "Ctrl+Shift+K", partial(self._attempt, partial(self._keep_version, notice))),
            ]
        if notice.kind == "gone":
            return [("Play on in a copy…", "Ctrl+Shift+B", partial(opening.save_copy, window, then_open=True))]
        return [("Restore a backup…", "Ctrl+Shift+B", partial(opening.offer_backups, window, path))]

    def _keep_version(self, notice: Notice) -> None:
        assert self._watch and self._window.client
        self._watch.keep_this_version(notice)
        self._show(None)
        self._window.client.said.emit(
            "This version is kept. The other is still under File › Restore a backup.", "plain"
        )

    def _attempt(self, step: Callable[[], None]) -> None:
        try:
            step()
        except Refusal as refusal:
            self._warn(str(refusal))

    def _warn(self, trouble: str) -> None:
        if self._window.client:
            self._window.client.said.emit(trouble, "bad")
