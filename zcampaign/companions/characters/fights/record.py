"""A fight as it is saved: its creatures, who has hold of whom, and the order of turns.

Everyone in it has a key. A character's is their ganger's id, and a creature's is minus its number.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Struct

from zcampaign.campaign.records import RecordStore
from zcampaign.campaign.state import State
from zcampaign.companions.characters.hit_points import HitPoints
from zcampaign.companions.characters.scores import Scores
from zcampaign.engine.calls import Play
from zcampaign.errors import Refusal
from zcampaign.rulebook.pack import Named


class Kind(Named, frozen=True, kw_only=True):
    """What the tracker needs of an entry in a bestiary. Each system adds its attacks."""

    ac: int
    hit_points: int  # none for something that cannot be hurt
    scores: Scores
    xp: int = 0
    counts: tuple[int, ...] = ()  # the initiative counts on which it acts, if it rolls for none
    icon: str = "zombie"


class HandMade(Struct, frozen=True):
    """A creature that the referee types in."""

    name: str
    ac: int
    hit_points: int
    to_hit: int
    damage: str
    damage_type: str = ""
    xp: int = 0


class Creature(Struct):
    kind: str  # its id in the bestiary, unless it is hand-made
    hp: HitPoints
    made: HandMade | None = None


class Hold(Struct):
    victim: int
    contact: str = ""  # as the system's table words it
    place: str = ""


class Mark(Struct, frozen=True):
    """Something that is true of a fighter for a while, such as being prone."""

    name: str
    by: int = 0  # the key of whoever caused it
    until_turn_of: int = 0  # it ends as a turn of the fighter with this key starts…
    not_before_round: int = 0  # …in this round or a later one


class Turn(Struct, frozen=True):
    key: int
    initiative: int

    @property
    def count(self) -> str:
        return str(self.initiative).replace("-", "−")


class Fight(Struct):
    creatures: dict[int, Creature] = {}  # those still fighting
    holds: dict[int, Hold] = {}  # by the holder's key
    marks: dict[int, list[Mark]] = {}
    targets: dict[int, int] = {}  # whom each fighter last attacked
    order: list[Turn] = []  # it keeps the places of those who have gone, so that `at` stays true
    at: int = 0
    round: int = 0  # none until initiative is rolled
    defeated: int = 0
    xp: int = 0  # for those defeated

    @property
    def turn(self) -> Turn | None:
        return self.order[self.at] if self.order else None

    @property
    def characters(self) -> list[int]:
        """Those who have a place in the order."""
        return [turn.key for turn in self.order if turn.key > 0]

    def creature(self, key: int) -> Creature:
        if key not in self.creatures:
            raise Refusal("That creature is no longer here.")
        return self.creatures[key]

    def add(self, creature: Creature) -> int:
        """Returns its key. No number is used again while it has a place in the order."""
        key = min([0, *self.creatures, *(turn.key for turn in self.order)]) - 1
        self.creatures[key] = creature
        return key

    def remove(self, key: int) -> None:
        self.creatures.pop(key, None)
        self.marks.pop(key, None)
        self.targets = {one: other for one, other in self.targets.items() if key not in (one, other)}
        self.let_go(key)

    def defeat(self, key: int, xp: int) -> None:
        self.defeated, self.xp = self.defeated + 1, self.xp + xp
        self.remove(key)

    def let_go(self, key: int) -> None:
        """Ends any hold by this fighter or on them."""
        self.holds = {holder: hold for holder, hold in self.holds.items() if key not in (holder, hold.victim)}

    def holders_of(self, key: int) -> list[int]:
        return [holder for holder, hold in self.holds.items() if hold.victim == key]

    def has(self, key: int, name: str, by: int | None = None) -> bool:
        return any(mark.name == name and by in (None, mark.by) for mark in self.marks.get(key, ()))

    def mark(self, key: int, mark: Mark) -> None:
        self.unmark(key, mark.name, mark.by)
        self.marks.setdefault(key, []).append(mark)

    def unmark(self, key: int, name: str, by: int | None = None) -> None:
        self.drop_marks(lambda on, mark: on == key and mark.name == name and by in (None, mark.by))

    def drop_marks(self, ended: Callable[[int, Mark], bool]) -> None:
        kept = {key: [mark for mark in marks if not ended(key, mark)] for key, marks in self.marks.items()}
        self.marks = {key: marks for key, marks in kept.items() if marks}

    def place(self, turn: Turn) -> None:
        """Puts a turn in the order. On a tie characters go first, and then whoever was there first."""
        rank = turn.initiative, turn.key > 0
        at = sum((each.initiative, each.key > 0) >= rank for each in self.order)
        self.at += bool(self.round and self.order and at <= self.at)
        self.order.insert(at, turn)

    def clear(self) -> None:
        for field in msgspec.structs.fields(Fight):
            setattr(self, field.name, getattr(Fight(), field.name))


F = TypeVar("F", bound=Fight)


class FightStore(Generic[F]):
    """A system's one fight, which the characters of every gang share."""

    def __init__(self, kind: str, shape: type[F], upgrades: tuple[Callable[[Any], Any], ...] = ()) -> None:
        self.records = RecordStore(kind, shape, upgrades)

    def of(self, state: State) -> F:
        return self.records.get(state) or self.records.shape()

    @contextmanager
    def open(self, play: Play) -> Iterator[F]:
        """What the block does to the fight is saved at its end, so never open it twice at once."""
        fight = self.of(play)
        before = msgspec.json.encode(fight)
        yield fight
        if msgspec.json.encode(fight) != before:
            self.records.put(play, 0, fight)


def creature_name(kind: Kind, key: int) -> str:
    """Its number tells it from the others, and can be written on its miniature's base."""
    return f"{kind.name} {-key}" if kind.hit_points else kind.name
