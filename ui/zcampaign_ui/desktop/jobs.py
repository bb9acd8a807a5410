"""Runs long jobs so that the window stays alive, with progress and a way to cancel."""

import time
from collections.abc import Callable, Generator
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from pathlib import Path
from typing import Any, Protocol, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from zcampaign.campaign.storage.file import CampaignFile
from zcampaign.campaign.storage.versions import Version
from zcampaign.errors import Refusal
from zcampaign.progress import Progress
from zcampaign_ui.desktop.client import Client

T = TypeVar("T")
Steps = Generator[float, None, T]  # yields how much is done, and is closed to cancel it

_TICK_MS = 2
_PATIENCE = 0.2  # seconds; a bar for anything shorter would only flicker


class Owner(Protocol):
    """The widget that the jobs are for."""

    client: Client


class JobRunner(QObject):
    """Jobs are stepped on the window's thread. PDFs and spreadsheets are made on a second one, which never meets Qt."""

    progressed = Signal(str, float)  # what is being done, and how far it is; no text when all is quiet
    refused = Signal(str)

    def __init__(self, path: Path, owner: Owner) -> None:
        assert isinstance(owner, QObject)
        super().__init__(owner)
        self._open_file = owner.client.file
        self._reader = reader = _Reader(path)
        # A change of theme deletes the owner, perhaps in the middle of a job.
        self.destroyed.connect(lambda: reader.close())
        self._jobs: list[tuple[str, Steps[Any], Callable[[Any], object]]] = []
        self._since = 0.0
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._step)

    @property
    def busy(self) -> bool:
        return bool(self._jobs)

    def start(self, doing: str, steps: Steps[T], then: Callable[[T], object]) -> None:
        if not self._jobs:
            self._since = time.monotonic()
        self._jobs.append((doing, steps, then))
        self._timer.start(_TICK_MS)

    def aside(self, work: Callable[[CampaignFile, Progress], T]) -> Steps[T]:
        """The steps of work that is done on the second thread."""
        done, cancelled = 0.0, False

        def progress(share: float) -> None:
            nonlocal done
            done = share
            if cancelled:
                raise CancelledError

        self._open_file.check_in_place()
        future = self._reader.submit(lambda file: work(file, progress), self._open_file.version)
        try:
            while not future.done():
                yield done
            return future.result()
        finally:
            cancelled = True

    def cancel(self, doing: str = "") -> None:
        """The jobs that are doing this, or else all."""
        for job in [job for job in self._jobs if doing in ("", job[0])]:
            self._jobs.remove(job)
            job[1].close()
        self._rest()

    def let_go(self) -> None:
        """Closes the second thread's way into the campaign, once its work is over. The next job opens it again."""
        self._reader.close()

    def stop(self) -> None:
        self.cancel()
        self._reader.close()
        self._reader.wait()

    def _step(self) -> None:
        job = doing, steps, then = self._jobs[0]
        try:
            done = next(steps)
        except Exception as end:
            self._jobs.remove(job)
            self._rest()
            if isinstance(end, StopIteration):
                then(end.value)
            elif isinstance(end, Refusal):
                self.refused.emit(str(end))
            else:
                raise
        else:
            if time.monotonic() - self._since > _PATIENCE:
                self.progressed.emit(doing, done)

    def _rest(self) -> None:
        if not self._jobs:
            self._timer.stop()
            self.progressed.emit("", 0)


class _Reader:
    """The second thread and its own SQLite connection, which only that thread may use or close.

    The connection stays open between jobs, to keep its compiled queries.
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        self._thread = ThreadPoolExecutor(1, "press")
        self._file: CampaignFile | None = None
        self._used = False
        self._closing: Future[None] | None = None

    def submit(self, work: Callable[[CampaignFile], T], version: Version) -> Future[T]:
        """The work is refused unless the file is that version of the campaign, or a later one."""

        def job() -> T:
            self._file = self._file or CampaignFile.open(self._path)
            self._file.check_follows(version)
            return work(self._file)

        self._used = True
        return self._thread.submit(job)

    def close(self) -> None:
        if self._used:
            self._used, self._closing = False, self._thread.submit(self._close_file)

    def wait(self) -> None:
        """Until it has closed."""
        if self._closing:
            self._closing.result()

    def _close_file(self) -> None:
        if self._file:
            self._file.close()
        self._file = None
