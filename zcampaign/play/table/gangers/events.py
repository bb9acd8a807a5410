"""What one ganger does at the table."""

from typing import Literal

from zcampaign import words
from zcampaign.campaign.models import Door, Member
from zcampaign.campaign.state import State
from zcampaign.engine.events import Event, GangEvent, MemberEvent

# Cracking is for a coded door and forcing for a barred one. Breaking in opens either.
Way = Literal["crack", "force", "break-in"]


class DoorSet(Event, frozen=True, tag="door_set"):
    number: int
    door: Door

    def line(self, state: State) -> str:
        return f"Building {self.number} has {f'a {self.door} door' if self.door else 'no shut door'}"


class DoorOpened(GangEvent, frozen=True, tag="door_opened"):
    member_id: int | None  # none for a fact's code
    number: int
    way: Way | Literal["code"]

    def line(self, state: State) -> str:
        if self.way == "code" or self.member_id is None:
            return f"{self.gang_name(state)} open {self.number} with its code"
        did = {"crack": "cracks the code of", "force": "forces the door of", "break-in": "breaks into"}[self.way]
        return f"{state.get(Member, self.member_id).name} {did} {self.number}"


class DoorHeld(MemberEvent, frozen=True, tag="door_held"):
    number: int
    way: Way

    def line(self, state: State) -> str:
        tried = "crack the code" if self.way == "crack" else "force the door"
        return f"{self.member_name(state)} fails to {tried} of {self.number}"


class StealthRolled(MemberEvent, frozen=True, tag="stealth_rolled"):
    needed: int
    overlooked: bool
    letter: str = ""  # of the zombie pack, if one was named

    def line(self, state: State) -> str:
        by = f" by pack {self.letter}" if self.letter else ""
        return f"{self.member_name(state)} is {'overlooked' if self.overlooked else 'seen'}{by} (needed {self.needed}+)"


class LeaderDeathSeen(MemberEvent, frozen=True, tag="leader_death_seen"):
    """The member is the leader. A later one for the same leader replaces it."""

    witness_ids: tuple[int, ...]

    def line(self, state: State) -> str:
        if not self.witness_ids:
            return f"Nobody saw {self.member_name(state)} die"
        who = words.listed(state.get(Member, id).name for id in self.witness_ids)
        penalty = words.signed(state.rules.numbers.leader_death_morale)
        return f"{who} saw {self.member_name(state)} die: {penalty} morale until the game ends"


class LootPassed(MemberEvent, frozen=True, tag="loot_passed"):
    taker_id: int
    things: dict[str, int]

    def line(self, state: State) -> str:
        taker = state.get(Member, self.taker_id).name
        return f"{self.member_name(state)} passes {state.rules.amounts(self.things)} to {taker}"
