"""The window's one way into an open campaign: it starts rules, reads reports, and tells screens what changed."""

from collections.abc import Callable
from functools import partial
from typing import Concatenate, TypeVar

from PySide6.QtCore import QObject, Signal

from zcampaign import words
from zcampaign.campaign.state import State
from zcampaign.campaign.storage.file import CampaignFile
from zcampaign.campaign.storage.undo.recording import COLUMNS, Changes
from zcampaign.engine.calls import P, Rule
from zcampaign.engine.runner import Outcome, Runner
from zcampaign.errors import Refusal
from zcampaign.reports.overview import overview

T = TypeVar("T")
EVERYTHING = Changes(frozenset({*COLUMNS, "action", "line"}))


def concerns(changes: Changes, gang_id: int) -> bool:
    """Whether a view of that gang may have changed. The day, the rules and loans or lessons can concern anyone."""
    return gang_id in changes.gangs or not changes.tables.isdisjoint({"campaign", "loan", "lesson"})


class Client(QObject):
    changed = Signal(object, object)  # the State to read from, and what was Touched
    said = Signal(str, str)  # a text, and "plain", "bad" or "reminder"
    closing = Signal()
    screen_wanted = Signal(str)
    print_wanted = Signal(object, object)  # sheet names, and gang ids or None

    def __init__(self, file: CampaignFile, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.file = file
        self.runner = Runner(file)
        self._state: State | None = None
        self._after_read: list[Callable[[], Outcome]] = []
        with file.reading() as state:
            self.overview, self.rules = overview(state), state.rules

    def read(self, report: Callable[Concatenate[State, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """A read inside another shares its transaction."""
        if self._state:
            return report(self._state, *args, **kwargs)
        with self.file.reading() as self._state:
            try:
                result = report(self._state, *args, **kwargs)
            finally:
                self._state = None
        while self._after_read:
            self.attempt(self._after_read.pop(0))
        return result

    def run(self, rule: Rule[P], *args: P.args, **kwargs: P.kwargs) -> bool:
        """Starts a rule. A refusal is shown in the window's strip."""
        return self.attempt(partial(self.runner.run, rule, *args, **kwargs))

    def doing(self, rule: Rule[P], *args: P.args, **kwargs: P.kwargs) -> Callable[[], bool]:
        """What a button or a menu item does."""
        return partial(self.run, rule, *args, **kwargs)

    def submit(self, rule: Rule[P], *args: P.args, **kwargs: P.kwargs) -> None:
        """Starts a rule from a form, which shows a refusal itself."""
        if self._state:
            self.run(rule, *args, **kwargs)
        else:
            self.announce(self.runner.run(rule, *args, **kwargs))

    def attempt(self, step: Callable[[], Outcome]) -> bool:
        """A step that comes during a read waits for its end. A field saves itself when a refresh takes its focus."""
        if self._state:
            self._after_read.append(step)
            return True
        try:
            outcome = step()
        except Refusal as refusal:
            self.said.emit(str(refusal), "bad")
            return False
        self.announce(outcome)
        return True

    def announce(self, outcome: Outcome) -> None:
        if outcome.reminders:
            self.said.emit(" ".join(outcome.reminders), "reminder")
        else:
            first, rest = outcome.lines[:3], outcome.lines[3:]
            self.said.emit(words.dotted(*first, f"{len(rest)} more in the journal" if rest else ""), "plain")
        self.read(self._tell_screens, outcome.changes)

    def show_again(self) -> None:
        """For when a screen has changed what it wants to show, though the campaign has not changed."""
        self.announce(Outcome(Changes(frozenset({"line"}))))

    def catch_up(self) -> None:
        """Shows what another window or program has done to the file."""
        if not self._state and self.file.changed_elsewhere():
            self.runner.reload()
            self.announce(Outcome(EVERYTHING))

    def _tell_screens(self, state: State, changes: Changes) -> None:
        self.rules = state.rules
        if not changes.tables.isdisjoint({"campaign", "gang", "game"}):
            self.overview = overview(state)
        self.changed.emit(state, changes)
