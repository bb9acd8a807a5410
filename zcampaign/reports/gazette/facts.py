"""What is known of a day before it is worded."""

from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any, Literal, NamedTuple

from msgspec import Struct, field

from zcampaign.reports.gazette.views import NextStop, Notice, RoadStop

Presence = Literal["played", "paper", "at-table", "resting", "absent", "idle"]


class Fact(NamedTuple):
    """One true thing. Its kind is a table in resources/zcampaign_data/gazette, whose phrasings its blanks fill."""

    kind: str
    gang_id: int | None
    blanks: Mapping[str, str] = {}  # an empty one rules out the phrasings that need it
    member_id: int | None = None  # whom it is about; it gives the blanks {name}, {he}, {him} and {his}
    bonus: int = 0  # on top of its kind's weight


class GameTotals(NamedTuple):
    title: str
    turns: int
    over: bool
    buildings: int
    zombies: int


class GangDay(Struct):
    id: int
    presence: Presence = "idle"
    haul: dict[str, int] = {}
    found_more: bool = False  # something that is in no haul: a reward, a survivor, or a find still to be chosen
    noise: int = 0
    drawn: int = 0  # zombies
    kills: Counter[int | None] = field(default_factory=Counter)  # by member, or by nobody in particular
    food: int = 0  # in store as the day ended
    fuel: int = 0
    fuel_bill: int | None = None  # none if no fuel was charged that day

    @property
    def items(self) -> int:
        return sum(self.haul.values())

    @property
    def has_played(self) -> bool:
        return self.presence in ("played", "paper")


class Day(Struct):
    number: int
    gangs: dict[int, GangDay]  # those on the road
    game: GameTotals | None = None
    facts: list[Fact] = []
    shared_objectives: dict[str, list[int]] = {}  # those that several gangs met, with the gangs' ids
    lost: list[int] = []  # members' ids

    @property
    def players(self) -> list[GangDay]:
        return [gang for gang in self.gangs.values() if gang.has_played]


class Columns(NamedTuple):
    """The parts of a gazette that a plug-in writes itself."""

    notices: tuple[Notice, ...] = ()
    next_title: str = ""
    next_stops: tuple[NextStop, ...] = ()
    road: tuple[RoadStop, ...] = ()


class Supplement(Struct):
    """What a plug-in knows of a day."""

    day_text: str = ""
    place: str = ""  # for the masthead
    where: str = ""  # the same, to follow “at”
    facts: list[Fact] = []
    wounds: dict[int, str] = {}  # the name of what each member was hurt by
    convalescing: set[int] = set()  # those who are laid up by their treatment, which is no injury
    renown: Mapping[int, int] | None = None  # by gang, as the day ended; none if gangs were not ranked by it
    renown_before: Mapping[int, int] = {}
    is_last: bool = False  # the season ended
    # Given the number of gangs on the road. It is called only for a day that is to be shown.
    columns: Callable[[int], Columns] | None = None


class Correspondent(NamedTuple):
    """A plug-in's part in the gazette."""

    first_day: int  # of its season
    seed: int  # so that two seasons do not open with the same words
    supplements: Callable[[Any, int, int], Mapping[int, Supplement]]  # by day, given the Roll, a first day and a last
