"""What happens to the locals, and between them and the gangs. `name` is the side's name on the day."""

from typing import Literal

from zcampaign import words
from zcampaign.campaign.models import Member
from zcampaign.campaign.state import State
from zcampaign.engine.events import Event, GangEvent, MemberEvent
from zcampaign.play.table.locals.side import Cause
from zcampaign.rulebook.locals import Mood
from zcampaign.rulebook.rolling import Found, describe_found

Departure = Literal["losses", "time", "by-hand"]

CAUSES: dict[Cause, str] = {
    "start": "",
    "trespass": "trespassed",
    "theft": "took their loot",
    "near": "came too near",
    "attack": "attacked them",
    "killing": "put one down",
    "parley": "talked them round",
    "password": "knew what to say",
    "returned": "gave the loot back",
    "by-hand": "set by hand",
}


class LocalsArrived(Event, frozen=True, tag="locals_arrived"):
    name: str

    def line(self, state: State) -> str:
        return f"{self.name} arrive"


class LocalsLeft(Event, frozen=True, tag="locals_left"):
    name: str
    people: int
    why: Departure

    def line(self, state: State) -> str:
        if self.why == "losses":
            return f"{self.name} have lost half their people, and run for it"
        return f"{self.name} leave"


class LocalsWarned(GangEvent, frozen=True, tag="locals_warned"):
    name: str
    member_id: int | None
    cause: Cause

    def line(self, state: State) -> str:
        return f"{self.name} warn {self.gang_name(state)} off: {_who(state, self.member_id)} {CAUSES[self.cause]}"


class LocalsMoodChanged(GangEvent, frozen=True, tag="locals_mood_changed"):
    name: str
    member_id: int | None
    was: Mood
    mood: Mood
    cause: Cause

    def line(self, state: State) -> str:
        why = CAUSES[self.cause] if self.cause == "by-hand" else f"{_who(state, self.member_id)} {CAUSES[self.cause]}"
        return f"{self.name} are now {describe_mood(self.mood)} {self.gang_name(state)}: {why}"


class LocalsAttacked(GangEvent, frozen=True, tag="locals_attacked"):
    """Without anyone going down."""

    name: str
    member_id: int | None

    def line(self, state: State) -> str:
        return f"{self.gang_name(state)} attack {self.name}"


class LocalPutDown(Event, frozen=True, tag="local_put_down"):
    """It has no gang when zombies did it, or nobody knows who."""

    name: str
    member_id: int | None
    person: str  # empty for someone with no name
    left: int

    def line(self, state: State) -> str:
        by = _who(state, self.member_id, state.gang(self.gang_id).name) if self.gang_id else ""
        fate = f"is put down by {by}" if by else "goes down"
        return f"{self.person or f'One of {self.name}'} {fate}: {self.left or 'none'} left"


class LocalsLootReturned(GangEvent, frozen=True, tag="locals_loot_returned"):
    name: str
    member_ids: tuple[int, ...]
    things: dict[str, int]

    def line(self, state: State) -> str:
        return f"{self.gang_name(state)} hand {state.rules.amounts(self.things)} back to {self.name}"


class LocalsParleyed(MemberEvent, frozen=True, tag="locals_parleyed"):
    name: str
    gift: dict[str, int]
    total: int
    needed: int

    def line(self, state: State) -> str:
        gift = f", giving {state.rules.amounts(self.gift)}" if self.gift else ""
        result = "they listen" if self.total >= self.needed else "they will not listen"
        figures = f"{self.total} against {self.needed}".replace("-", "−")
        return f"{self.member_name(state)} parleys with {self.name}{gift}: {figures}, {result}"


class LocalsTraded(GangEvent, frozen=True, tag="locals_traded"):
    name: str
    given: dict[str, int]
    got: tuple[Found, ...]

    def line(self, state: State) -> str:
        given, got = state.rules.amounts(self.given), describe_found(state.rules, self.got)
        return f"{self.gang_name(state)} trade with {self.name}: {given} for {got}"


class LocalRecruited(MemberEvent, frozen=True, tag="local_recruited"):
    """The member is the recruit, who has a MemberJoined too."""

    name: str

    def line(self, state: State) -> str:
        return f"{self.member_name(state)} leaves {self.name} for {self.gang_name(state)}"


class LocalsRunnerSet(Event, frozen=True, tag="locals_runner_set"):
    """The gang is the resting one whose player runs them. With neither it nor a guest, the app does."""

    name: str
    guest: str

    def line(self, state: State) -> str:
        gang = f"the player of {state.gang(self.gang_id).name}, who rest today" if self.gang_id else ""
        return f"{words.capital(self.name)} are run by {gang or self.guest or 'the app'}"


def describe_mood(mood: Mood) -> str:
    """As it stands before a gang's name."""
    return {"friendly": "friendly to", "wary": "wary of", "angry": "angry with"}[mood]


def _who(state: State, member_id: int | None, otherwise: str = "they") -> str:
    return state.get(Member, member_id).name if member_id else otherwise
