"""What the campaign's story can use from a survivor's life."""

from typing import Literal

from zcampaign import words
from zcampaign.campaign.state import State
from zcampaign.companions.characters.events import CharacterEvent
from zcampaign.companions.characters.hit_points import HitPoints
from zcampaign.companions.dza.survivor.figures import summary
from zcampaign.companions.dza.survivor.record import SURVIVORS, Fate

Cause = Literal["wounds", "heart-attack", "rot", "exhaustion"]
_CAUSES: dict[Cause, str] = {
    "wounds": "their wounds",
    "heart-attack": "a heart attack",
    "rot": "zombie rot",
    "exhaustion": "exhaustion",
}


class SurvivorMade(CharacterEvent, frozen=True, tag="dza.made"):
    def line(self, state: State) -> str:
        return f"{self.name(state)} has a sheet: {summary(state, SURVIVORS.of(state, self.member_id))}"


class LevelReached(CharacterEvent, frozen=True, tag="dza.level-reached"):
    level: int
    hp: HitPoints

    def line(self, state: State) -> str:
        return f"{self.name(state)} reaches level {self.level}: {self.hp}"


class Bitten(CharacterEvent, frozen=True, tag="dza.bitten"):
    """It has no line of its own, because the damage has one."""

    damage: int


class Infected(CharacterEvent, frozen=True, tag="dza.infected"):
    def line(self, state: State) -> str:
        return f"{self.name(state)} has zombie rot: no healing, and fewer hit points each day."


class Died(CharacterEvent, frozen=True, tag="dza.died"):
    cause: Cause
    rises_in: int  # hours

    def line(self, state: State) -> str:
        hours = words.counted(self.rises_in, "hour")
        return f"{self.name(state)} dies of {_CAUSES[self.cause]}, and rises in {hours} unless laid to rest."


class Turned(CharacterEvent, frozen=True, tag="dza.turned"):
    def line(self, state: State) -> str:
        return f"{self.name(state)} rises as a zombie."


class FateCorrected(CharacterEvent, frozen=True, tag="dza.fate-corrected"):
    """The players changed by hand whether they are alive, or have zombie rot."""

    fate: Fate
    rot: bool
