"""Rules: what one works with, how it is registered with its check, and how a call to it is saved."""

import importlib
import inspect
import pkgutil
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from functools import cache, wraps
from types import CodeType
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar, get_type_hints

import msgspec
import sqlalchemy
from sqlalchemy.orm import Session

from zcampaign.campaign.models import Gang, Record
from zcampaign.campaign.state import State
from zcampaign.campaign.storage.undo.actions import NewEvent, Note
from zcampaign.dice.ask import Ask, Source
from zcampaign.engine import plug_ins
from zcampaign.engine.events import Event, tag_of
from zcampaign.errors import FileTrouble, Refusal

P = ParamSpec("P")
T = TypeVar("T")
R = TypeVar("R", bound=Record)

_LAST_ID = sqlalchemy.text("SELECT seq FROM sqlite_sequence WHERE name = :table")


class Play(State):
    """The campaign during one action."""

    shows_questions = True  # False for an automatic player, which needs no hints or previews

    def __init__(self, session: Session, source: Source) -> None:
        super().__init__(session)
        self.ask = Ask(source, by_hand=self.campaign.real_dice)
        self.notes: list[Note] = []
        self.events: list[NewEvent] = []
        self.recorded: list[Event] = []  # those that no plug-in has yet followed up
        self.reminders: list[str] = []
        self._reserved: dict[type[Record], int] = {}
        self.milestone = False
        self.then: Call | None = None  # to be started next, as an action of its own

    def ask_of(self, gang: Gang | None) -> Ask:
        """Asks with that gang's kind of dice, or with the table's if there is no gang."""
        return self.ask.with_dice(by_hand=gang.real_dice) if gang else self.ask

    def record(self, event: Event, *, remind: bool = False) -> None:
        """Saves the event and writes its line in the journal. With `remind`, the players must act on that line."""
        facts = msgspec.json.encode(event).decode()
        self.events.append(NewEvent(self.day, self._turn, tag_of(type(event)), facts))
        self.recorded.append(event)
        if self.has_readers and (text := event.line(self)):
            self.notes.append(
                Note(self.day, self._turn, event.gang_id, text, self.ask.take_notes(), tag_of(type(event)))
            )
            if remind:
                self.reminders.append(text)

    def note(self, text: str, gang: Gang | None = None) -> None:
        """A journal line that tells of no event in the game. Like any line, it takes the dice rolled since the last."""
        self.notes.append(Note(self.day, self._turn, gang.id if gang else None, text, self.ask.take_notes()))

    def remind(self, text: str, gang: Gang | None = None) -> None:
        """A journal line that the players must act on."""
        self.note(text, gang)
        self.reminders.append(text)

    def add(self, record: R) -> R:
        """Adds a row and writes it at once, so that it has its id and defaults."""
        self.session.add(record)
        if self.session.autoflush:
            self.session.flush()
        return record

    def adding_later(self) -> AbstractContextManager[Session]:
        """Inside it, new rows wait to be written together, which is much quicker. Until then no query sees them."""
        return self.session.no_autoflush

    def reserve_id(self, model: type[Record]) -> int:
        """An id for a new row that is needed before the row is written. Get all of that model's new ids here."""
        if model not in self._reserved:
            self._reserved[model] = self.session.scalar(_LAST_ID, {"table": model.__tablename__}) or 0
        self._reserved[model] += 1
        return self._reserved[model]

    def id_of(self, record: Record) -> int:
        """A row's id. A row that is waiting to be written is written first."""
        if record in self.session.new:
            self.session.flush()
        return record.id

    @property
    def _turn(self) -> int | None:
        return self.game_under_way.turn if self.game_under_way else None


# A rule returns the label of its undo step.
Rule = Callable[Concatenate[Play, P], str]
# A check returns why the rule cannot be run, or nothing if it can. It may raise the reason as a Refusal instead.
Check = Callable[..., str]


class Registration(NamedTuple):
    id: str
    argument_ids: dict[str, str]  # by their names in Python, in the order of the rule's signature
    defaults: dict[str, Any]
    why_not: Check | None


_RULES: dict[str, Rule[...]] = {}
_REGISTRATIONS: dict[Rule[...], Registration] = {}
_CAN_WAIT: set[Rule[...]] = set()


def rule(
    id: str, /, *, why_not: Check | None = None, can_wait: bool = False, **renamed: str
) -> Callable[[Rule[P]], Rule[P]]:
    """Marks a function as one that the runner may start, under the permanent id that campaigns save.

    `why_not` is run before the rule, and for each offer of it. It takes the state, and the arguments that it names.
    `can_wait` means that the rule stays owed when its question is closed, so its dice are kept for later.
    An argument's id is its name. To rename one, give its id here: `@rule("make_noise", side_id="track_id")`.
    """

    def register(function: Rule[P]) -> Rule[P]:
        assert id not in _RULES, f"two rules have the id {id}"
        names = _argument_names(function)

        @wraps(function)
        def checked(play: Play, /, *args: P.args, **kwargs: P.kwargs) -> str:
            if why_not and (
                reason := call_with(why_not, play, defaults | dict(zip(names, args, strict=False)) | kwargs)
            ):
                raise Refusal(reason)
            return function(play, *args, **kwargs)

        defaults = dict(zip(reversed(names), reversed(function.__defaults__ or ()), strict=False))
        argument_ids = {name: renamed.get(name, name) for name in names}
        _RULES[id], _REGISTRATIONS[checked] = checked, Registration(id, argument_ids, defaults, why_not)
        if can_wait:
            _CAN_WAIT.add(checked)
        return checked

    return register


def registration_of(rule: Rule[...]) -> Registration:
    return _REGISTRATIONS[rule]


def call_with(function: Callable[..., T], state: State, arguments: Mapping[str, Any]) -> T:
    """Calls a check or a form with the state, and with those of a rule's arguments that it names."""
    return function(state, **{name: arguments[name] for name in _argument_names(function) if name in arguments})


@cache
def _argument_names(function: Callable[..., object]) -> tuple[str, ...]:
    """All but the first, which is the state."""
    code: CodeType = inspect.unwrap(function).__code__
    return code.co_varnames[1 : code.co_argcount]


@cache
def _signature_and_types(rule: Rule[...]) -> tuple[inspect.Signature, dict[str, Any]]:
    return inspect.signature(rule), get_type_hints(rule)


class Call:
    """A rule with its arguments. Calls compare by value."""

    def __init__(self, rule: Rule[P], /, *args: P.args, **kwargs: P.kwargs) -> None:
        self.rule: Rule[...] = rule
        self.named: dict[str, Any] = dict(zip(_argument_names(rule), args, strict=False)) | kwargs

    def __call__(self, play: Play) -> str:
        return self.rule(play, **self.named)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Call) and (self.rule, self.named) == (other.rule, other.named)

    def __hash__(self) -> int:
        return hash(self.rule)

    def __repr__(self) -> str:
        return f"Call({self.registration.id}, {self.named})"

    @property
    def registration(self) -> Registration:
        return registration_of(self.rule)

    @property
    def can_wait(self) -> bool:
        return self.rule in _CAN_WAIT

    @classmethod
    def by_name(cls, rule: Rule[...], named: Mapping[str, Any]) -> "Call":
        """For arguments that the type checker cannot follow: those that were saved, or that a form will complete."""
        make: Callable[..., Call] = cls
        return make(rule, **named)

    def why_not(self, state: State) -> str:
        check = self.registration.why_not
        try:
            return call_with(check, state, self.registration.defaults | self.named) if check else ""
        except FileTrouble:
            raise
        except Refusal as refusal:
            return str(refusal)

    def arguments(self) -> dict[str, Any]:
        """The arguments, keyed by their permanent ids."""
        return {id: self.named[name] for name, id in self.registration.argument_ids.items() if name in self.named}

    def written(self) -> str:
        try:
            return msgspec.json.encode([self.registration.id, self.arguments()]).decode()
        except UnicodeEncodeError:
            raise Refusal("That holds a character that is not text.") from None

    @classmethod
    def read(cls, written: str, **updated: object) -> "Call":
        """Any of its arguments that are in `updated` take the value given there."""
        try:
            id, arguments = msgspec.json.decode(written, type=tuple[str, dict[str, Any]])
            rule = _RULES.get(id) or all_rules()[id]
            names = {id: name for name, id in registration_of(rule).argument_ids.items()}
            named = {names[id]: updated.get(id, value) for id, value in arguments.items()}
            signature, types = _signature_and_types(rule)
            signature.bind(None, **named)
            return cls.by_name(rule, {name: msgspec.convert(value, types[name]) for name, value in named.items()})
        except (msgspec.DecodeError, KeyError, TypeError):
            raise Refusal("This step was not saved in a way that can be read.") from None


def all_rules() -> dict[str, Rule[...]]:
    """Every rule by its id. A rule is registered only once its module has been imported."""
    for name in ("zcampaign.play", *plug_ins.rule_packages()):
        for module in pkgutil.walk_packages(importlib.import_module(name).__path__, f"{name}."):
            importlib.import_module(module.name)
    return dict(_RULES)
