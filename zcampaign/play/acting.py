"""What a rule works with, and how a call to a rule is written down to be made later."""

import importlib
import inspect
import pkgutil
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any, Concatenate, ParamSpec, TypeVar, get_type_hints

import msgspec
from sqlalchemy.orm import Session

from zcampaign.campaign.actions import Note
from zcampaign.campaign.models import Game, Gang, Record
from zcampaign.campaign.state import State
from zcampaign.dice.ask import Ask, Source
from zcampaign.errors import Refusal

P = ParamSpec("P")
R = TypeVar("R", bound=Record)


class Play(State):
    """The campaign during one action."""

    def __init__(self, session: Session, source: Source) -> None:
        super().__init__(session)
        self.ask = Ask(source, by_hand=self.campaign.real_dice)
        self.notes: list[Note] = []
        self.reminders: list[str] = []
        self.milestone = False
        self.then: Call | None = None  # to be started next, as an action of its own

    def ask_of(self, gang: Gang | None) -> Ask:
        """Asks with that gang's dice, or the table's."""
        return self.ask.with_dice(by_hand=gang.real_dice) if gang else self.ask

    def note(self, text: str, gang: Gang | None = None) -> None:
        """A journal line, with the dice rolled since the last one."""
        turn = self.game.turn if self.game and not self.game.over else None
        self.notes.append(Note(self.day, turn, gang.id if gang else None, text, self.ask.take_notes()))

    def remind(self, text: str, gang: Gang | None = None) -> None:
        """A journal line that the players must act on."""
        self.note(text, gang)
        self.reminders.append(text)

    def add(self, record: R) -> R:
        """Writes it at once, so that it has its id and defaults."""
        self.session.add(record)
        if self.session.autoflush:
            self.session.flush()
        return record

    def adding_later(self) -> AbstractContextManager[Session]:
        """Inside it, new rows wait to be written together, which is much quicker. Until then no query sees them."""
        return self.session.no_autoflush

    def id_of(self, record: Record) -> int:
        """Even of a row that is waiting to be written."""
        if record in self.session.new:
            self.session.flush()
        return record.id

    def table(self) -> Game:
        if not self.game_under_way:
            raise Refusal("No game is under way.")
        return self.game_under_way


# A rule returns the label of its undo step.
Rule = Callable[Concatenate[Play, P], str]
_RULES: dict[str, Rule[...]] = {}


def rule(function: Rule[P]) -> Rule[P]:
    """Marks a function as one that the runner may start. Its name and its arguments' names are saved in campaigns."""
    assert _RULES.setdefault(function.__name__, function) is function, f"two rules are called {function.__name__}"
    return function


class Call:
    """A rule with its arguments."""

    def __init__(self, rule: Rule[P], /, *args: P.args, **kwargs: P.kwargs) -> None:
        self.rule: Rule[...] = rule
        self._args, self._kwargs = args, kwargs

    def __call__(self, play: Play) -> str:
        return self.rule(play, *self._args, **self._kwargs)

    def arguments(self) -> dict[str, Any]:
        _, *bound = inspect.signature(self.rule).bind(None, *self._args, **self._kwargs).arguments.items()
        return dict(bound)

    def written(self) -> str:
        try:
            return msgspec.json.encode([self.rule.__name__, self.arguments()]).decode()
        except UnicodeEncodeError:
            raise Refusal("That holds a character that is not text.") from None

    @classmethod
    def read(cls, written: str) -> "Call":
        try:
            name, arguments = msgspec.json.decode(written, type=tuple[str, dict[str, Any]])
            rule = _RULES.get(name) or all_rules()[name]
            types = get_type_hints(rule)
            inspect.signature(rule).bind(None, **arguments)
            typed = {key: msgspec.convert(value, types[key]) for key, value in arguments.items()}
            make: Callable[..., Call] = cls  # the arguments were checked just now, not by the type checker
            return make(rule, **typed)
        except (msgspec.DecodeError, KeyError, TypeError):
            raise Refusal("This step was not saved in a way that can be read.") from None


def all_rules() -> dict[str, Rule[...]]:
    """By name. A rule is registered only once its module has been imported."""
    for name in ("zcampaign.play", "zcampaign.companions"):
        for module in pkgutil.walk_packages(importlib.import_module(name).__path__, f"{name}."):
            importlib.import_module(module.name)
    return dict(_RULES)
