"""Long work, such as a PDF or an import, on a second thread with a connection of its own to the campaign."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

from zcampaign.service.campaign import Service

T = TypeVar("T")


class Worker:
    """Only its thread may use or close its connection, which stays open between jobs to keep its compiled queries."""

    def __init__(self, service: Service) -> None:
        self._main = service
        self._thread = ThreadPoolExecutor(1, "worker")
        self._own: Service | None = None
        self._used = False
        self._closing: Future[None] | None = None

    def submit(self, work: Callable[[Service], T]) -> Future[T]:
        """The work is refused unless the file is still the campaign that the main service has open."""
        self._main.file.check_in_place()
        path, version = self._main.path, self._main.file.version

        def job() -> T:
            self._own = self._own or Service.open(path)
            self._own.file.check_follows(version)
            self._own.catch_up()
            return work(self._own)

        self._used = True
        return self._thread.submit(job)

    def close(self) -> None:
        """Closes its connection once its work is over. The next job opens it again."""
        if self._used:
            self._used, self._closing = False, self._thread.submit(self._close_connection)

    def wait_until_closed(self) -> None:
        if self._closing:
            self._closing.result()

    def _close_connection(self) -> None:
        if self._own:
            self._own.close()
        self._own = None
