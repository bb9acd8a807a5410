"""What is kept about a party, which is those of a gang who have a sheet, and how a rule opens it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Generic, Literal, TypeVar, get_args

from msgspec import Struct, field

from zcampaign.campaign.models import Gang
from zcampaign.campaign.records import RecordStore
from zcampaign.campaign.state import State
from zcampaign.companions.dza.party.lists import PartyLists, party_lists
from zcampaign.companions.dza.survivor.life import apply_consequences
from zcampaign.companions.dza.survivor.record import SURVIVORS, SavedWho, Who, check_can_act
from zcampaign.dice.ask import Ask
from zcampaign.engine.calls import Play
from zcampaign.errors import Refusal

Role = Literal["guide", "forager", "scout", "lookout"]
Step = Literal["dawn", "morning", "noon", "afternoon", "dusk", "evening", "night", "sleep"]
ROLES: tuple[Role, ...] = get_args(Role)
STEPS: tuple[Step, ...] = get_args(Step)
ON_FOOT, AT_BASE = "foot", "base"
_LOGGED = 30  # the journal has the rest


class Plan(Struct, frozen=True):
    way: str = ON_FOOT  # or at base, or a vehicle's id
    pace: str = "medium"
    hours: int = 2  # in a vehicle
    terrain: str = "rural"
    check: str = "travelling"  # the road's encounter check, away from base
    guide_dc: int = 10
    forage_dc: int = 15
    camp_dc: int = 10
    alarms: bool = False
    armoured: bool = False  # those who have armour on sleep in it
    sanctuary: bool = False


class Day(Struct):
    """All that is forgotten at dawn."""

    step: Step = "dawn"  # the next to be taken
    camp_dc: int = 0  # for activities and sleep, once camp is made
    secured: bool = False
    disturbed: bool = False
    activities: dict[int, str] = {}
    served: dict[str, list[int]] = {}  # who has had the good of each dish
    hours_worked: dict[int, int] = {}
    met: bool = False  # the last step brought an encounter


class Opening(Struct):
    """A door or a window of the base."""

    id: int
    name: str
    hours: int
    ac: int
    hp: int
    force: int
    pick: int  # 0 when there is no lock to pick


class Record(Struct):
    plan: Plan = Plan()
    today: Day = field(default_factory=Day)
    day: int = 1
    roles: dict[int, Role] = {}
    destination: str = ""
    tenths_left: int = 0
    gallons: int = 0
    openings: list[Opening] = []
    horde_hours: int | None = None  # None with no horde about
    log: list[str] = []


PARTIES = RecordStore("dza.party", Record)
W = TypeVar("W", bound=SavedWho, covariant=True)


@dataclass(frozen=True)
class SavedParty(Generic[W]):
    """A party, for a check or a report to read."""

    state: State
    gang: Gang
    everyone: list[W]
    record: Record

    @property
    def lists(self) -> PartyLists:
        return party_lists(self.state.rules)

    @property
    def today(self) -> Day:
        return self.record.today

    @property
    def living(self) -> list[W]:
        return [who for who in self.everyone if who.sheet.alive]

    @property
    def able(self) -> list[W]:
        return [who for who in self.everyone if who.sheet.can_act]

    def in_role(self, role: Role) -> list[W]:
        return [who for who in self.able if self.record.roles.get(who.id) == role]

    def actor(self, member_id: int) -> W:
        """Refused unless they are in the party and can act."""
        for who in self.everyone:
            if who.id == member_id:
                check_can_act(who)
                return who
        raise Refusal(f"They are not in the party of {self.gang.name}.")


@dataclass(frozen=True)
class Party(SavedParty[Who]):
    """A party, for a rule to change."""

    state: Play

    @property
    def play(self) -> Play:
        return self.state

    @property
    def ask(self) -> Ask:
        return self.play.ask_of(self.gang)

    def tell(self, text: str, *, remind: bool = False) -> None:
        """A journal line that the party's page shows too."""
        (self.play.remind if remind else self.play.note)(text, self.gang)
        self.log(text)

    def log(self, text: str) -> None:
        self.record.log = [*self.record.log, text][-_LOGGED:]


def read_party(state: State, gang_id: int) -> SavedParty[SavedWho]:
    everyone = SURVIVORS.read_party(state, gang_id)
    return SavedParty(state, state.gang(gang_id), everyone, PARTIES.get(state, gang_id) or Record())


def why_no_party(state: State, gang_id: int) -> str:
    read_party(state, gang_id)
    return ""


def why_nobody_alive(state: State, gang_id: int) -> str:
    return "" if read_party(state, gang_id).living else "Nobody in the party is alive."


@contextmanager
def open_party(play: Play, gang_id: int) -> Iterator[Party]:
    with SURVIVORS.open_party(play, gang_id) as everyone:
        party = Party(play, play.gang(gang_id), everyone, PARTIES.get(play, gang_id) or Record())
        yield party
        for who in everyone:
            apply_consequences(who)
            who.sheet.latest = []
        PARTIES.put(play, gang_id, party.record)
