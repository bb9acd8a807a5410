"""The road's part of the season's rules pack."""

from typing import Annotated

from msgspec import Meta

from zcampaign import limits
from zcampaign.rulebook.companions import data_of
from zcampaign.rulebook.locals import Locals
from zcampaign.rulebook.pack import Entry, Name, Named, Text
from zcampaign.rulebook.rules import Rules
from zcampaign.rulebook.scenario import FixedBuilding, Objective
from zcampaign.season import ID

HOME = "home"
MOST_THREAT = 5

Percent = Annotated[int, Meta(ge=10, le=500)]
Few = Annotated[int, Meta(ge=0, le=10)]
Threat = Annotated[int, Meta(ge=1, le=MOST_THREAT)]


class RoadNumbers(Entry, frozen=True):
    threat_each_act: Few
    zombies_each_threat: Few
    buildings_each_gang: Few
    three_ways_percent: Annotated[int, Meta(ge=0, le=100)]
    scouting_days: Annotated[int, Meta(ge=1, le=10)]
    act_1_percent: Percent
    act_2_percent: Percent
    act_3_percent: Percent
    food_percent: Percent
    fuel_percent: Percent
    ammo_percent: Percent
    other_percent: Percent
    percent_each_gang_over_4: Annotated[int, Meta(ge=-10, le=10)]
    percent_each_day_over_12: Annotated[int, Meta(ge=-10, le=10)]


class StopKind(Named, frozen=True):
    """It is one of the raids, or else an ordinary place with its own brief, buildings and objectives."""

    icon: Name
    summary: Name
    threat: Threat
    gives: tuple[Name, ...]  # the shortages that it answers, the chief one first; with none it is never drawn
    mix: dict[str, Annotated[int, Meta(ge=1, le=100)]]  # for each type of building, its faces of one die
    percent: Percent = 100
    raid: str = ""
    brief: Text = ""
    second_brief: Text = ""  # read out instead at every other such stop of a season
    buildings: tuple[FixedBuilding, ...] = ()
    other_buildings: Annotated[int, Meta(ge=0, le=limits.BUILDINGS)] = 6
    objectives: tuple[Objective, ...] = ()
    local_group: Locals | None = None
    retired: bool = False

    @property
    def is_drawn(self) -> bool:
        return bool(self.gives) and not self.retired


def numbers_of(rules: Rules) -> RoadNumbers:
    return data_of(rules, ID, "road-numbers", RoadNumbers)


def kinds_of(rules: Rules) -> dict[str, StopKind]:
    return data_of(rules, ID, "stops", dict[str, StopKind])


def places_of(rules: Rules) -> dict[str, Named]:
    return data_of(rules, ID, "places", dict[str, Named])
