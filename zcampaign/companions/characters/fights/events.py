"""What the campaign's story can use from a fight, in any role-play system."""

from zcampaign import words
from zcampaign.campaign.state import State
from zcampaign.companions.characters.events import CharacterEvent
from zcampaign.engine.events import Event


class CreatureKilled(CharacterEvent, frozen=True, tag="characters.creature-killed"):
    """It has no line of its own, because the damage has one."""

    system: str
    kind: str


class FightEnded(Event, frozen=True, tag="characters.fight-ended"):
    system: str
    rounds: int
    defeated: int

    def line(self, state: State) -> str:
        lasted = f" after {words.counted(self.rounds, 'round')}" if self.rounds else ""
        return f"The fight ends{lasted}, with {words.counted(self.defeated, 'creature')} defeated"
