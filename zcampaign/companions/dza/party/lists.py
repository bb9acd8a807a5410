"""The shapes of the rules pack's data about a party."""

from typing import Annotated, Literal

from msgspec import Meta

from zcampaign.companions.characters.checks import Edge
from zcampaign.companions.characters.scores import Ability
from zcampaign.companions.dza.survivor.gear import Listed
from zcampaign.companions.dza.survivor.lists import DZA, read_listed
from zcampaign.rulebook.companions import data_of
from zcampaign.rulebook.pack import Entry, Named, Positive, Small
from zcampaign.rulebook.rules import Rules


class Difficulty(Named, frozen=True):
    dc: Small


class Pace(Named, frozen=True):
    tenths: Small
    miles: Small
    guide: Edge
    scout: Edge  # and hiding tracks
    forage: Edge | None = None  # None where there is no time for it


class Activity(Named, frozen=True):
    kind: Literal["dish", "show", "game", "repair", "craft", "relax"]
    ability: Ability
    skill: str = ""
    needs: tuple[str, ...] = ()
    or_gear: tuple[str, ...] = ()
    drink: bool = False
    makes: str = ""
    feeds: Positive = 1
    relief: Small = 0
    heals: str = ""
    hit_die: bool = False


class OpeningKind(Named, frozen=True):
    ac: Small
    hp: Small
    force: Small
    pick: Small = 0


class BaseLists(Entry, frozen=True):
    hours_a_day: Positive
    tools: str
    boarded: Small
    boards_hp: Small
    sizes: dict[str, Positive]  # the hours that each takes
    horde_stealth_dc: Small
    horde_proof: Small
    horror_dc: Small
    openings: dict[str, OpeningKind]


class PartyLists(Entry, frozen=True):
    miles_a_day: Positive
    lost_tenths: Small
    gallons_an_hour: Small
    forage: str
    helper_bonus: Small
    camp_abilities: Annotated[tuple[Ability, ...], Meta(min_length=1)]
    camps: Annotated[tuple[Difficulty, ...], Meta(min_length=1)]
    beds: tuple[str, ...]
    tents: dict[str, Positive]
    tearing: dict[str, str]
    alarms: tuple[str, ...]
    guidance: tuple[Difficulty, ...]
    foraging: tuple[Difficulty, ...]
    camping: tuple[Difficulty, ...]
    paces: dict[str, Pace]
    activities: dict[str, Activity]
    base: BaseLists


class Vehicle(Listed, frozen=True, kw_only=True):
    mph: float
    crew: Positive
    passengers: Small
    training: str = ""
    has_engine: bool = True

    @property
    def seats(self) -> int:
        """Without an engine everyone has their own, since a passenger would slow it."""
        return self.crew + self.passengers if self.has_engine else self.crew


def party_lists(rules: Rules) -> PartyLists:
    return data_of(rules, DZA, "party", PartyLists)


def vehicles(rules: Rules) -> dict[str, Vehicle]:
    return read_listed(rules, "vehicles", "vehicle-", Vehicle)
