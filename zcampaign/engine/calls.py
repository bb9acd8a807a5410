"""What a rule works with, and how a call to a rule is written down to be made later."""

import importlib
import inspect
import pkgutil
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar, get_type_hints

import msgspec
from sqlalchemy.orm import Session

from zcampaign.campaign.models import Game, Gang, Record
from zcampaign.campaign.state import State
from zcampaign.campaign.storage.undo.actions import Note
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


class Saved(NamedTuple):
    """How calls to one rule are written in a campaign."""

    id: str
    argument_ids: dict[str, str]  # by their names in Python
    can_wait: bool


_RULES: dict[str, Rule[...]] = {}
_SAVED: dict[Rule[...], Saved] = {}


def rule(id: str, /, *, can_wait: bool = False, **renamed: str) -> Callable[[Rule[P]], Rule[P]]:
    """Marks a function as one that the runner may start, under the permanent id that campaigns save.

    An argument's id is its name. To rename one, give its id here: `@rule("make_noise", side_id="track_id")`.
    """

    def register(function: Rule[P]) -> Rule[P]:
        assert id not in _RULES, f"two rules have the id {id}"
        names = function.__code__.co_varnames[1 : function.__code__.co_argcount]
        _RULES[id], _SAVED[function] = function, Saved(id, {name: renamed.get(name, name) for name in names}, can_wait)
        return function

    return register


def saved_as(rule: Rule[...]) -> Saved:
    return _SAVED[rule]


class Call:
    """A rule with its arguments."""

    def __init__(self, rule: Rule[P], /, *args: P.args, **kwargs: P.kwargs) -> None:
        self.rule: Rule[...] = rule
        self._args, self._kwargs = args, kwargs

    def __call__(self, play: Play) -> str:
        return self.rule(play, *self._args, **self._kwargs)

    def arguments(self) -> dict[str, Any]:
        """By their permanent ids."""
        _, *bound = inspect.signature(self.rule).bind(None, *self._args, **self._kwargs).arguments.items()
        return {saved_as(self.rule).argument_ids[name]: value for name, value in bound}

    def written(self) -> str:
        try:
            return msgspec.json.encode([saved_as(self.rule).id, self.arguments()]).decode()
        except UnicodeEncodeError:
            raise Refusal("That holds a character that is not text.") from None

    @classmethod
    def read(cls, written: str, **updated: object) -> "Call":
        """Any of its arguments that are in `updated` take the value given there."""
        try:
            id, arguments = msgspec.json.decode(written, type=tuple[str, dict[str, Any]])
            rule = _RULES.get(id) or all_rules()[id]
            names = {id: name for name, id in saved_as(rule).argument_ids.items()}
            named = {names[id]: updated.get(id, value) for id, value in arguments.items()}
            inspect.signature(rule).bind(None, **named)
            types = get_type_hints(rule)
            typed = {name: msgspec.convert(value, types[name]) for name, value in named.items()}
            make: Callable[..., Call] = cls  # the arguments were checked just now, not by the type checker
            return make(rule, **typed)
        except (msgspec.DecodeError, KeyError, TypeError):
            raise Refusal("This step was not saved in a way that can be read.") from None


def all_rules() -> dict[str, Rule[...]]:
    """By id. A rule is registered only once its module has been imported."""
    for name in ("zcampaign.play", "zcampaign.companions"):
        for module in pkgutil.walk_packages(importlib.import_module(name).__path__, f"{name}."):
            importlib.import_module(module.name)
    return dict(_RULES)
