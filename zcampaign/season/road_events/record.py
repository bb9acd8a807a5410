"""Road events as they are saved: who was in one, what came of it, and what the road remembers."""

from typing import Literal

from msgspec import Struct

from zcampaign.campaign.records import RecordStore
from zcampaign.campaign.state import State


class Role(Struct, frozen=True):
    """A gang's part in an event, with the ganger and the vehicle that stand for it."""

    gang_id: int
    member_id: int
    vehicle_id: int = 0
    vehicle_name: str = ""  # kept, because a vehicle that is lost has no row

    def on_foot(self) -> "Role":
        return Role(self.gang_id, self.member_id)


class Cast(Struct, frozen=True):
    subject: Role
    helper: Role  # the subject again, for an option that needs nobody


ChangeKind = Literal[
    "stores", "kit", "vehicle", "survivor", "hurt", "lost-vehicle", "broken", "threat", "scouted", "renown", "later"
]


class Change(Struct, frozen=True, omit_defaults=True):
    """One thing that an effect really did."""

    kind: ChangeKind
    gang_id: int = 0
    item: str = ""
    amount: int = 0  # for a broken vehicle, 1 if it had been fuelled
    row_id: int = 0  # of the member, the kit or the vehicle
    name: str = ""  # of the vehicle
    day: int = 0  # of the game whose threat changed, or on which a lost vehicle was next due fuel


class Result(Struct, frozen=True):
    option: str
    outcome: int | None  # its place among the option's outcomes, if there was a die
    roll: int | None  # none if the organiser chose the outcome
    cast: Cast
    changes: tuple[Change, ...]


class Meeting(Struct):
    """One day's event."""

    event: str
    subject: Role
    shuffle: int  # decides between gangs, and between gangers, that would do equally well
    result: Result | None = None
    dropped: bool = False  # by the organiser


class FollowUp(Struct, frozen=True):
    event: str
    day: int  # the first on which it can come
    member_id: int


class Memory(Struct):
    """It cannot outgrow the pack, however long the season is."""

    seen: list[str] = []
    chosen: list[str] = []  # each as "event.option"
    follow_ups: list[FollowUp] = []
    parts_played: dict[int, int] = {}  # by gang id


MEETINGS = RecordStore("season.road-event", Meeting)  # by day
MEMORY = RecordStore("season.road-memory", Memory)


def memory_of(state: State) -> Memory:
    return MEMORY.get(state) or Memory()
