"""Runs long jobs so that the window stays alive, with progress and a way to cancel."""

import time
from collections.abc import Callable, Generator
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from zcampaign.campaign.file import CampaignFile
from zcampaign.errors import Refusal
from zcampaign.progress import Progress

T = TypeVar("T")
Steps = Generator[float, None, T]  # yields how much is done, and is closed to cancel it

_TICK_MS = 2
_PATIENCE = 0.2  # seconds; a bar for anything shorter would only flicker


class Press(QObject):
    """Jobs are stepped on the window's thread. PDFs and spreadsheets are made on a second one, which never meets Qt."""

    progressed = Signal(str, float)  # what is being done, and how far it is; no text when all is quiet
    refused = Signal(str)

    def __init__(self, path: Path, parent: QObject) -> None:
        super().__init__(parent)
        self._reader = _Reader(path)
        self._thread = ThreadPoolExecutor(1, "press")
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

        future: Future[T] = self._thread.submit(lambda: work(self._reader.file(), progress))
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

    def let_go(self) -> Future[None]:
        """Closes the second thread's way into the campaign, once its work is over. The next job opens it again."""
        return self._thread.submit(self._reader.close)

    def stop(self) -> None:
        self.cancel()
        self.let_go().result()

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
    """The second thread's own SQLite connection. It stays open between jobs, to keep its compiled queries."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._file: CampaignFile | None = None

    def file(self) -> CampaignFile:
        self._file = self._file or CampaignFile.open(self._path)
        return self._file

    def close(self) -> None:
        if self._file:
            self._file.close()
        self._file = None
