"""Runs long jobs so that the window stays alive, with progress and a way to cancel."""

import time
from collections.abc import Callable, Generator
from concurrent.futures import CancelledError
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from zcampaign.errors import Refusal
from zcampaign.progress import Progress
from zcampaign.service import Service
from zcampaign.service.background import Worker
from zcampaign_ui.desktop.client import Client

T = TypeVar("T")
Steps = Generator[float, None, T]  # yields how much is done, and is closed to cancel it

_TICK_MS = 2
_PROGRESS_AFTER = 0.2  # seconds; a progress bar for anything shorter would only flicker


class JobRunner(QObject):
    """Jobs are stepped on the window's thread. PDFs and spreadsheets are made on a second one, which never meets Qt."""

    progressed = Signal(str, float)  # what is being done, and how far it is; no text when all is quiet
    refused = Signal(str)

    def __init__(self, client: Client, parent: QObject) -> None:
        super().__init__(parent)
        self._worker = worker = Worker(client.service)
        # A change of theme deletes the parent, perhaps in the middle of a job.
        self.destroyed.connect(lambda: worker.close())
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

    def aside(self, work: Callable[[Service, Progress], T]) -> Steps[T]:
        """The steps of work that is done on the second thread, with that thread's own service."""
        done, cancelled = 0.0, False

        def progress(share: float) -> None:
            nonlocal done
            done = share
            if cancelled:
                raise CancelledError

        future = self._worker.submit(lambda service: work(service, progress))
        try:
            while not future.done():
                yield done
            return future.result()
        finally:
            cancelled = True

    def cancel(self, doing: str = "") -> None:
        """Cancels the jobs with this description, or else all."""
        for job in [job for job in self._jobs if doing in ("", job[0])]:
            self._jobs.remove(job)
            job[1].close()
        self._stop_if_idle()

    def let_go(self) -> None:
        """Closes the second thread's connection, once its work is over. The next job opens it again."""
        self._worker.close()

    def stop(self) -> None:
        self.cancel()
        self._worker.close()
        self._worker.wait_until_closed()

    def _step(self) -> None:
        job = doing, steps, then = self._jobs[0]
        try:
            done = next(steps)
        except Exception as end:
            self._jobs.remove(job)
            self._stop_if_idle()
            if isinstance(end, StopIteration):
                then(end.value)
            elif isinstance(end, Refusal):
                self.refused.emit(str(end))
            else:
                raise
        else:
            if time.monotonic() - self._since > _PROGRESS_AFTER:
                self.progressed.emit(doing, done)

    def _stop_if_idle(self) -> None:
        if not self._jobs:
            self._timer.stop()
            self.progressed.emit("", 0)
