"""What a campaign keeps of its road. A stop is saved only once it is known, so there is no secret to leak."""

from msgspec import Struct

from zcampaign.campaign.records import RecordStore
from zcampaign.campaign.state import State


class Stop(Struct, frozen=True, omit_defaults=True):
    lane: int  # its place among its day's stops, from the top of the map
    place: str  # “Ashby”
    name: str  # “Ashby retail park”
    kind: str  # empty for one of the story's
    threat: int
    story_id: str = ""
    scenario_id: int | None = None  # the organiser's own, which is played in its place
    scouted: bool = False
    answers: str = ""  # the shortage for which it was offered


class Day(Struct, omit_defaults=True):
    """One day of the road."""

    stops: dict[int, Stop] = {}  # those that are known, by lane
    offered: tuple[int, ...] = ()  # the lanes that the convoy can choose from; empty until they are revealed
    votes: dict[int, int] = {}  # each gang's lane
    ordered: int | None = None  # the lane that the organiser chose
    reached: int | None = None
    threat_change: int = 0
    scenario_id: int | None = None  # the one made for the stop that was reached

    @property
    def stop(self) -> Stop | None:
        return None if self.reached is None else self.stops[self.reached]


class Road(Struct):
    seed: int  # the map and its place names follow from it
    recent_kinds: tuple[str, ...] = ()  # as they were revealed, the newest last


ROAD = RecordStore("season.road", Road)
DAYS = RecordStore("season.road-day", Day)


def day_of(state: State, day: int) -> Day:
    return DAYS.get(state, day) or Day()


def road_of(state: State) -> Road:
    """For a campaign that has a season."""
    road = ROAD.get(state)
    assert road
    return road


def stop_on(state: State, day: int) -> Stop | None:
    """Where the convoy was."""
    return day_of(state, day).stop
