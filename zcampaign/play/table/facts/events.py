"""Secret facts in play. Nothing here holds or shows what is still secret."""

from zcampaign import words
from zcampaign.campaign.models import Fact, Member
from zcampaign.campaign.state import State
from zcampaign.engine.events import GangEvent
from zcampaign.rulebook.rolling import Found, describe_found

_LONGEST_QUOTE = 400


def quoted(state: State, fact_id: int) -> str:
    text = state.get(Fact, fact_id).text
    return f"“{text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + '…'}”"


class FactPlayed(GangEvent, frozen=True, tag="fact_played"):
    fact_id: int
    paid: dict[str, int]

    def line(self, state: State) -> str:
        paid = f", paying {state.rules.amounts(self.paid, ', ')}" if self.paid else ""
        return f"{self.gang_name(state)} play a secret fact{paid}: {quoted(state, self.fact_id)}"


class FactLaidFaceDown(GangEvent, frozen=True, tag="fact_laid_face_down"):
    fact_id: int

    def line(self, state: State) -> str:
        return f"{self.gang_name(state)} lay a secret fact face down"


class TrapSprung(GangEvent, frozen=True, tag="trap_sprung"):
    """Its gang is the one that set it."""

    fact_id: int
    number: int
    victim_id: int  # a gang's

    def line(self, state: State) -> str:
        victim, setter = state.gang(self.victim_id).name, self.gang_name(state)
        return f"{victim} set off a trap in {self.number}, known to {setter}: {quoted(state, self.fact_id)}"


class TrapDisarmed(GangEvent, frozen=True, tag="trap_disarmed"):
    fact_id: int
    number: int

    def line(self, state: State) -> str:
        return f"{self.gang_name(state)} disarm the trap in {self.number}: {quoted(state, self.fact_id)}"


class StashFound(GangEvent, frozen=True, tag="stash_found"):
    member_id: int | None  # none after the game, when it goes straight to the gang
    number: int | None
    found: tuple[Found, ...]

    def line(self, state: State) -> str:
        who = f"{state.get(Member, self.member_id).name} takes" if self.member_id else f"{self.gang_name(state)} take"
        return f"{who} {describe_found(state.rules, self.found)}" + (f" from {self.number}" if self.number else "")


class SecuredByFact(GangEvent, frozen=True, tag="secured_by_fact"):
    number: int

    def line(self, state: State) -> str:
        return f"{self.gang_name(state)} secure {self.number}, for no AP"


class Hushed(GangEvent, frozen=True, tag="hushed"):
    was: int
    level: int

    def line(self, state: State) -> str:
        return f"{self.gang_name(state)}: sound {self.was} → {self.level}"


class SpawnDiverted(GangEvent, frozen=True, tag="spawn_diverted"):
    spawn_id: int
    zombies: int
    number: int

    def line(self, state: State) -> str:
        return f"Place the {words.counted(self.zombies, 'zombie')} in building {self.number} instead"


class PacksLured(GangEvent, frozen=True, tag="packs_lured"):
    number: int

    def line(self, state: State) -> str:
        return f"As this turn ends, every pack that has seen nobody heads for building {self.number}"


class PackHeld(GangEvent, frozen=True, tag="pack_held"):
    letter: str

    def line(self, state: State) -> str:
        return f"As this turn ends, pack {self.letter} stays where it is"
