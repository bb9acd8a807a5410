"""Renown's figures in the season's rules pack."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from zcampaign.errors import Refusal
from zcampaign.rulebook.companions import data_of
from zcampaign.rulebook.pack import Entry, Named, Small
from zcampaign.rulebook.rules import Rules
from zcampaign.season import ID

GangerMeasure = Literal["zombies", "finds", "objectives", "lives_saved", "doors", "lessons_given", "injuries"]
GangMeasure = Literal["favours", "clues", "taken_in", "missed_meals", "dry_days"]
Measure = Literal[GangerMeasure, GangMeasure]


class Numbers(Entry, frozen=True):
    first_act: Small
    second_act: Small
    third_act: Small
    kept_up_percent: Annotated[int, Meta(ge=0, le=100)]
    helps_an_act: Small
    searches_again: Small

    def worth_of_act(self, act: int) -> int:
        return (self.first_act, self.second_act, self.third_act)[act - 1]


class Cause(Named, frozen=True):
    icon: str
    points: Small
    by_act: bool = False
    deed: bool = False


class Award(Named, frozen=True):
    icon: str
    measure: Measure
    least: Small = 1

    @property
    def for_gang(self) -> bool:
        return self.measure in get_args(GangMeasure)


def numbers(rules: Rules) -> Numbers:
    return data_of(rules, ID, "renown-numbers", Numbers)


def causes(rules: Rules) -> dict[str, Cause]:
    return data_of(rules, ID, "renown-causes", dict[str, Cause])


def cause(rules: Rules, id: str) -> Cause:
    if id not in causes(rules):
        raise Refusal(f"The season’s rules have no cause of renown called “{id}”.")
    return causes(rules)[id]


def awards(rules: Rules) -> dict[str, Award]:
    return data_of(rules, ID, "awards", dict[str, Award])
