"""The window's connection to the service: it acts as the laptop's seat, and turns what it hears into Qt signals."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import ParamSpec, TypeVar

from PySide6.QtCore import QObject, Signal

from zcampaign import words
from zcampaign.errors import Refusal
from zcampaign.reports.overview import overview, rules_in_force
from zcampaign.service import JOURNAL_ONLY, Offer, Outcome, Report, Seat, Service

P = ParamSpec("P")
T = TypeVar("T")
_LINES_IN_STRIP = 3


class Client(QObject):
    changed = Signal(object)  # the Changes; every slot's reads share one transaction
    said = Signal(str, str)  # a text, and "plain", "bad" or "reminder"
    closing = Signal()
    screen_wanted = Signal(str)
    rules_page_wanted = Signal(str)
    career_wanted = Signal(object)  # whose
    gazette_wanted = Signal(object, bool)  # the day or None for the latest, and whether as plain text
    gazette_print_wanted = Signal(int)  # the day
    print_wanted = Signal(object, object)  # sheet names, and gang ids or None

    def __init__(self, service: Service, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.service, self.seat = service, service.laptop
        self._reading = False
        self._after_reading: list[Callable[[], object]] = []
        with self.reading():
            self.overview, self.rules = self.read(overview), self.read(rules_in_force)
        service.listen(self._hear)

    def read(self, report: Report[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        return self.service.read(report, *args, **kwargs)

    @contextmanager
    def reading(self) -> Iterator[None]:
        """For a refresh. Its reads share one transaction, and any step that it sets off waits until it is over."""
        was, self._reading = self._reading, True
        try:
            with self.service.reading():
                yield
        finally:
            self._reading = was
        while self._after_reading and not was:
            self.attempt(self._after_reading.pop(0))

    def take(self, offer: Offer, /, **values: object) -> bool:
        """Whether it was taken. A refusal is shown in the window's strip."""
        return self.attempt(partial(self.seat.take, offer, **values))

    def attempt(self, step: Callable[[], object]) -> bool:
        # A field saves itself when it loses the focus, which a refresh can cause.
        if self._reading:
            self._after_reading.append(step)
            return True
        try:
            step()
        except Refusal as refusal:
            self.said.emit(str(refusal), "bad")
            return False
        return True

    def show_again(self) -> None:
        """For when a screen has changed what it wants to show, though the campaign has not changed."""
        self._hear(self.seat, Outcome(JOURNAL_ONLY))

    def _hear(self, _seat: Seat | None, outcome: Outcome) -> None:
        if outcome.reminders:
            self.said.emit(" ".join(outcome.reminders), "reminder")
        else:
            first, rest = outcome.lines[:_LINES_IN_STRIP], outcome.lines[_LINES_IN_STRIP:]
            self.said.emit(words.dotted(*first, f"{len(rest)} more in the journal" if rest else ""), "plain")
        with self.reading():
            self.rules = self.read(rules_in_force)
            if outcome.changes.affect(overview):
                self.overview = self.read(overview)
            self.changed.emit(outcome.changes)
