"""Looking after a campaign that stays open: backing it up, and noticing when its file is behind, replaced or gone."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from typing import Literal, NamedTuple

from zcampaign.campaign.state import State
from zcampaign.campaign.storage.backups import later_play, make_and_restore
from zcampaign.campaign.storage.backups.folder import Backup
from zcampaign.campaign.storage.guard import FileGone, FileReplaced, Stamp, stamp_of
from zcampaign.campaign.storage.versions import Version
from zcampaign.errors import Refusal
from zcampaign.service.campaign import Service
from zcampaign.service.checking import blaming_damage

BACK_UP_EVERY = 20 * 60  # seconds


class Notice(NamedTuple):
    """Something wrong with the file. Unusable means replaced by one that cannot be opened."""

    kind: Literal["behind", "gone", "replaced", "unusable"]
    headline: str
    detail: str = ""
    backup: Backup | None = None  # holds the play that a file which is behind lacks


class FileWatch:
    """Backs up on opening and closing, when a game or a day ends, and every so often. It copies on a second thread."""

    def __init__(self, service: Service, warn: Callable[[str], object], wake: Callable[[], object]) -> None:
        """`warn` hears of a backup that failed. `wake` is called on the second thread, when `look` has news."""
        self._service, self._file, self._path = service, service.file, service.path
        self._warn, self._wake = warn, wake
        self._thread = ThreadPoolExecutor(1, "backups")
        self._copies: list[Future[str]] = []  # each gives a warning, or nothing
        self._notice: Notice | None = None
        self._backed_up: tuple[int, bool] | None = None  # the stage
        self._backed_up_at = 0.0
        self._remembered: Version | None = None
        self._file_lost = False
        self._replaced_version: Version | None = None  # what was open before this file took its place
        self._comparison: Future[Notice | None] | None = None
        self._compared_at: int | None = None  # how many outside changes there had been
        self._unusable: tuple[Stamp | None, Notice] | None = None

    def look(self) -> Notice | None:
        """Call it every moment or so. After a “replaced” notice, open the path again inside `opening_again`."""
        self._collect_copies()
        try:
            self._service.catch_up()
            self._file.check_in_place()
            if self._file_lost:
                self._file_lost, self._notice = False, None
            self.remember()
            self._compare()
            self._back_up_if_due()
        except FileGone:
            self._lose_file()
            detail = "Nothing more can be saved to it. All that was played is still here."
            self._notice = Notice("gone", f"{self._path.name} has been moved or deleted.", detail)
        except FileReplaced:
            self._lose_file()
            if self._unusable and self._unusable[0] == stamp_of(self._path):
                self._notice = self._unusable[1]
            else:
                self._notice = Notice("replaced", f"{self._path.name} was replaced by another program.")
        except Refusal:
            pass  # a busy file is reported by the next action, which needs it
        return self._notice

    def remember(self) -> None:
        """Keeps a copy of the campaign if it has changed. Call it soon after an action, for the least at risk."""
        if self._file.version != self._remembered:
            self._remembered = self._file.version
            self._copies.append(self._thread.submit(self._copy_last_seen))

    def keep_this_version(self, notice: Notice) -> None:
        """Stops offering the play that the file is behind. It can still be restored as a backup."""
        assert notice.backup
        later_play.dismiss(self._path, notice.backup)
        self._notice = self._compared_at = None  # there may be another, and a comparison under way is out of date

    @contextmanager
    def opening_again(self) -> Iterator[None]:
        """If the block is refused, the file is unusable until it next changes: it may be only half copied."""
        stamp = stamp_of(self._path)
        try:
            with blaming_damage(self._path):
                yield
        except Refusal as refusal:
            headline = f"{self._path.name} has been replaced by a file that cannot be opened."
            self._unusable = stamp, Notice("unusable", headline, str(refusal))

    def take_over_from(self, earlier: "FileWatch") -> None:
        """For the watch on a file that was opened again, so that it offers the play that the new file lacks."""
        self._replaced_version = earlier._file.version

    def finish(self) -> None:
        """Keeps the campaign as it was left. Call it before the service is closed."""
        self._lose_file()
        self.remember()
        with suppress(Refusal):
            self._file.check_in_place()
            self._thread.submit(self._back_up)
        self._thread.shutdown()

    def _collect_copies(self) -> None:
        """A fault in the program is raised here, on the service's thread."""
        for copy in [copy for copy in self._copies if copy.done()]:
            self._copies.remove(copy)
            if warning := copy.result():
                self._warn(warning)

    def _back_up_if_due(self) -> None:
        stage = self._service.read(_stage)
        if stage != self._backed_up or time.monotonic() - self._backed_up_at > BACK_UP_EVERY:
            self._backed_up, self._backed_up_at = stage, time.monotonic()
            self._copies.append(self._thread.submit(self._back_up))

    def _compare(self) -> None:
        """Looks for play that the file lacks, on opening and after each change from outside."""
        if self._compared_at != self._file.outside_changes:
            self._compared_at = self._file.outside_changes
            self._comparison = self._thread.submit(self._find_later_play)
            self._comparison.add_done_callback(lambda _: self._wake())
        elif (comparison := self._comparison) and comparison.done():
            self._comparison = None
            with suppress(Refusal):
                self._notice = comparison.result()

    def _lose_file(self) -> None:
        """A file that is deleted or renamed over can be read only while it is open, so its play is copied at once."""
        if not self._file_lost:
            self._file_lost, self._compared_at = True, None
            with suppress(Refusal):
                self._file.remember_if_unlinked()

    # These run on the second thread.

    def _copy_last_seen(self) -> str:
        with suppress(Refusal):  # what stops this copy stops the next backup too, which says so
            later_play.remember(self._path)
        return ""

    def _back_up(self) -> str:
        try:
            make_and_restore.back_up(self._path)
        except Refusal as refusal:
            return str(refusal)
        return ""

    def _find_later_play(self) -> Notice | None:
        later = later_play.missing_from(self._path, self._replaced_version)
        return Notice("behind", later.headline, later.detail, later.backup) if later else None


def _stage(state: State) -> tuple[int, bool]:
    """The day, and whether its game is over."""
    return state.day, bool(state.game and state.game.over)
