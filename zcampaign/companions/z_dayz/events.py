"""What the campaign's story can use from a Z-Dayz night."""

from zcampaign.campaign.state import State
from zcampaign.companions.characters.events import CharacterEvent
from zcampaign.companions.z_dayz.character import SHEETS
from zcampaign.companions.z_dayz.lists import lists_of


class CharacterMade(CharacterEvent, frozen=True, tag="z-dayz.made"):
    def line(self, state: State) -> str:
        lists, sheet = lists_of(state.rules), SHEETS.of(state, self.member_id)
        picked = lists.lifestyles[sheet.lifestyle], lists.skills[sheet.skill], lists.weapons[sheet.defence]
        return f"{self.name(state)} has a Z-Dayz sheet: {', '.join(each.name for each in picked)}, {sheet.hp.most} HP"


class Bitten(CharacterEvent, frozen=True, tag="z-dayz.bitten"):
    """Every bite infects."""

    place: str

    def line(self, state: State) -> str:
        place = lists_of(state.rules).places[self.place]
        return f"{self.name(state)} is bitten on the {place}, and infected. The clock is running."


class Cured(CharacterEvent, frozen=True, tag="z-dayz.cured"):
    def line(self, state: State) -> str:
        return f"{self.name(state)} is clear of the infection"


class Died(CharacterEvent, frozen=True, tag="z-dayz.died"):
    """It has no line of its own, because the roster's loss has one."""


class Turned(CharacterEvent, frozen=True, tag="z-dayz.turned"):
    def line(self, state: State) -> str:
        return f"{self.name(state)} turns, and is played as a Zed"


class TurnedBack(CharacterEvent, frozen=True, tag="z-dayz.turned-back"):
    def line(self, state: State) -> str:
        return f"{self.name(state)} is one of the living again"


class ZedKilled(CharacterEvent, frozen=True, tag="z-dayz.zed-killed"):
    """It has no line of its own, because the attack's line tells of it."""

    profile: str
    played_by: int | None  # the ganger who was that Zed
