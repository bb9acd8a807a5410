"""Looks after the open campaign's file: backs it up, and notices when it is behind, replaced or gone."""

import time
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication

from zcampaign.campaign.storage.backups import automatic, later_play
from zcampaign.campaign.storage.backups.later_play import LaterPlay
from zcampaign.campaign.storage.diagnosis import blaming_damage
from zcampaign.campaign.storage.guard import FileGone, FileReplaced, Stamp, stamp_of
from zcampaign.campaign.storage.versions import Version
from zcampaign.errors import Refusal
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.files import opening, restoring
from zcampaign_ui.desktop.files.banner import Banner, Choice
from zcampaign_ui.desktop.jobs import JobRunner

if TYPE_CHECKING:
    from zcampaign_ui.desktop.window import Window

BACK_UP_EVERY = 20 * 60  # seconds
_PAUSE_MS = 100  # after an action, so that copying the campaign does not delay showing it


class FileWatcher(QObject):
    """Backs up on opening and closing, when a game or a day ends, and every so often. It copies on a second thread."""

    _failed = Signal(str)
    _compared = Signal(object, int)  # the LaterPlay or None, and how many outside changes there had been

    def __init__(self, window: "Window", client: Client, was: Version | None = None) -> None:
        """`was` is the version that the window had open, if this file has taken its place."""
        super().__init__(client)
        self._window, self._client, self._path, self._was = window, client, client.file.path, was
        self._thread = ThreadPoolExecutor(1, "keeper")
        self._jobs: list[Future[None]] = []
        self._backed_up: tuple[int, bool] | None = None  # the day, and whether its game was over
        self._backed_up_at = 0.0
        self._remembered: Version | None = None
        self._rescued = False
        self._compared_at: int | None = None
        self._unusable: Stamp | None = None
        self._banner: Banner | None = None
        self._notice: tuple[str, str] | None = None
        self._pause = QTimer(self)
        self._pause.setSingleShot(True)
        self._pause.timeout.connect(self._remember)
        self._failed.connect(self._tell)
        self._compared.connect(self._offer)
        client.changed.connect(self._wait_for_pause)

    def keep_up(self) -> None:
        """Called every moment or so."""
        self._reap()
        try:
            self._client.service.catch_up()
            self._client.file.check_in_place()
        except FileGone:
            self._rescue()
            self._say_gone()
        except FileReplaced:
            self._rescue()
            self._open_again()
        except Refusal:
            pass  # a busy file is reported by the next action, which needs it
        else:
            self._rescued = False
            self._remember()
            if self._compared_at != self._client.file.outside_changes:
                self._look_for_later_play()
            now = self._client.overview.day, self._client.overview.game_over
            if now != self._backed_up or time.monotonic() - self._backed_up_at > BACK_UP_EVERY:
                self._backed_up, self._backed_up_at = now, time.monotonic()
                self._start(self._back_up)

    def finish(self) -> None:
        """Keeps the campaign as it was left, before its file is closed."""
        self._pause.stop()
        self._rescue()
        self._remember()
        with suppress(Refusal):
            self._client.file.check_in_place()
            self._start(self._back_up)
        self._thread.shutdown()
        self._hide_banner()

    def change_look(self) -> None:
        """The banner is made again at the next look at the file."""
        self._hide_banner()
        self._compared_at = self._unusable = None

    def _start(self, job: Callable[[], None]) -> None:
        self._jobs.append(self._thread.submit(job))

    def _reap(self) -> None:
        """A fault in the program is raised here, on the window's thread."""
        for job in [job for job in self._jobs if job.done()]:
            self._jobs.remove(job)
            job.result()

    def _wait_for_pause(self) -> None:
        if self._window.watcher is self:
            self._pause.start(_PAUSE_MS)

    def _remember(self) -> None:
        if self._client.file.version != self._remembered:
            self._remembered = self._client.file.version
            self._start(self._copy_last_seen)

    def _rescue(self) -> None:
        if not self._rescued:
            self._rescued = True
            with suppress(Refusal):
                self._client.file.remember_if_unlinked()

    def _copy_last_seen(self) -> None:
        with suppress(Refusal):  # what stops this copy stops the next backup too, which says so
            later_play.remember(self._path)

    def _back_up(self) -> None:
        try:
            automatic.back_up(self._path)
        except Refusal as refusal:
            self._failed.emit(str(refusal))

    def _tell(self, trouble: str) -> None:
        self._client.said.emit(trouble, "bad")

    def _look_for_later_play(self) -> None:
        self._compared_at = self._client.file.outside_changes
        self._start(partial(self._compare, self._compared_at))

    def _compare(self, changes: int) -> None:
        with suppress(Refusal):
            self._compared.emit(later_play.missing_from(self._path, self._was), changes)

    def _offer(self, later: LaterPlay | None, changes: int) -> None:
        if self._window.watcher is not self or changes != self._compared_at:
            return
        if not later:
            self._hide_banner()
            return
        restore = partial(restoring.open_restored, self._window, self._path, later.backup)
        self._show_banner(
            later.headline,
            later.detail,
            ("Get it back", "Ctrl+Shift+B", partial(self._attempt, restore)),
            ("Keep this version", "Ctrl+Shift+K", partial(self._attempt, partial(self._dismiss, later))),
        )

    def _attempt(self, callback: Callable[[], None]) -> None:
        try:
            callback()
        except Refusal as refusal:
            self._tell(str(refusal))

    def _dismiss(self, later: LaterPlay) -> None:
        later_play.dismiss(self._path, later)
        self._hide_banner()
        self._client.said.emit("This version is kept. The other is still under File › Restore a backup.", "plain")
        self._compared_at = None  # there may be another, and a comparison under way is out of date

    def _say_gone(self) -> None:
        self._compared_at = None  # so that the banner goes if the file comes back
        self._show_banner(
            f"{self._path.name} has been moved or deleted.",
            "Nothing more can be saved to it. All that was played is still here.",
            ("Play on in a copy…", "Ctrl+Shift+B", partial(opening.save_copy, self._window, then_open=True)),
        )

    def _open_again(self) -> None:
        """An open form may hold typing, and a job must say how it ended, so both are waited for."""
        self._compared_at, stamp = None, stamp_of(self._path)
        presses: Iterable[JobRunner] = self._window.findChildren(JobRunner)
        in_use = QApplication.activeModalWidget() or QApplication.activePopupWidget() or any(p.busy for p in presses)
        if in_use or stamp == self._unusable:
            return
        try:
            with blaming_damage(self._path):
                self._window.open_again()
        except Refusal as refusal:
            self._unusable = stamp  # it may be only half copied, and is tried again when it changes
            restore = partial(restoring.offer_backups, self._window, self._path)
            headline = f"{self._path.name} has been replaced by a file that cannot be opened."
            self._show_banner(headline, str(refusal), ("Restore a backup…", "Ctrl+Shift+B", restore))

    def _show_banner(self, headline: str, detail: str, *choices: Choice) -> None:
        if self._notice != (headline, detail):
            self._hide_banner()
            self._notice, self._banner = (headline, detail), Banner(headline, detail, choices)
            self._window.addToolBar(self._banner)

    def _hide_banner(self) -> None:
        if self._banner:
            self._window.removeToolBar(self._banner)
            self._banner.deleteLater()
        self._notice = self._banner = None
