"""What happens to gangs: founding and retiring, people joining, trades, loans and vehicles."""

from typing import Literal

from zcampaign import words
from zcampaign.campaign.models import Entry, Loan, Member, Vehicle
from zcampaign.campaign.state import State
from zcampaign.engine.events import GangEvent, MemberEvent
from zcampaign.play.gangs.goods import Goods, describe
from zcampaign.play.gangs.survivors import Survivor, introduce
from zcampaign.rulebook.rolling import Found, describe_found
from zcampaign.rulebook.rules import Rules

# How a member came: rolled with the gang, rolled later, met in a building or on the road, typed in, or from a roster.
# A veteran comes from an earlier campaign. Format 1 did not record it.
Origin = Literal["founder", "recruit", "survivor", "typed", "imported", "veteran", "unknown"]
# A vehicle that is received comes with a member, as a reward, by an import or by a correction to a haul.
VehicleOrigin = Literal["founding", "found", "received", "typed"]


class GangFounded(GangEvent, frozen=True, tag="gang_founded"):
    size: int | None = None  # None when the members are to be typed in
    imported_from: str = ""  # the name of a file

    def line(self, state: State) -> str:
        size = "" if self.size is None else f" with {words.counted(self.size, 'member')}"
        source = f", imported from {self.imported_from}" if self.imported_from else ""
        return f"{self.gang_name(state)} join the convoy{size}{source}"


class GangRetired(GangEvent, frozen=True, tag="gang_retired"):
    def line(self, state: State) -> str:
        return f"{self.gang_name(state)} retire"


class GangBroughtBack(GangEvent, frozen=True, tag="gang_brought_back"):
    def line(self, state: State) -> str:
        return f"{self.gang_name(state)} rejoin the convoy"


class MemberJoined(MemberEvent, frozen=True, tag="member_joined"):
    origin: Origin
    rolled: Survivor | None = None  # as they were on the day, unless typed in or imported

    def line(self, state: State) -> str:
        if self.origin == "imported":
            return ""
        if self.origin == "veteran":
            return f"{self.member_name(state)}, a veteran, leads {self.gang_name(state)}"
        if self.rolled:
            return f"{self.rolled.name} joins {self.gang_name(state)}: {introduce(state.rules, self.rolled)}"
        return f"{self.member_name(state)} joins {self.gang_name(state)}, typed in by hand"


class SurvivorDeclined(GangEvent, frozen=True, tag="survivor_declined"):
    survivor: Survivor

    def line(self, state: State) -> str:
        return f"{self.gang_name(state)} decline {self.survivor.name}: {introduce(state.rules, self.survivor)}"


class EquipmentPicked(MemberEvent, frozen=True, tag="equipment_picked"):
    """A Lucky Scavenger keeps one of their two rolls for starting equipment."""

    things: tuple[Found, ...]

    def line(self, state: State) -> str:
        return f"{self.member_name(state)} brings {describe_found(state.rules, self.things)}"


class GainChosen(GangEvent, frozen=True, tag="gain_chosen"):
    """A gain such as “long arm of choice” becomes real things."""

    member_id: int | None
    choice: Found
    things: tuple[Found, ...]
    found_in_game: bool

    def line(self, state: State) -> str:
        who = f"{state.get(Member, self.member_id).name} takes" if self.member_id else f"{self.gang_name(state)} take"
        return f"{who} {describe_found(state.rules, self.things)}"


class MemberChangedGang(MemberEvent, frozen=True, tag="member_changed_gang"):
    """`gang_id` is their new gang. The line of the trade or loan names them, so this has none."""

    from_gang_id: int


class GoodsGiven(GangEvent, frozen=True, tag="goods_given"):
    """One side of a trade."""

    taker_id: int
    goods: Goods

    def line(self, state: State) -> str:
        return f"{self.gang_name(state)} give {describe(state, self.goods)} to {state.gang(self.taker_id).name}"


class LoanEvent(GangEvent, frozen=True):
    """`gang_id` is whichever of the two gangs acted."""

    loan_id: int
    lender_id: int
    borrower_id: int
    goods: Goods

    def lender(self, state: State) -> str:
        return state.gang(self.lender_id).name

    def borrower(self, state: State) -> str:
        return state.gang(self.borrower_id).name


class LoanMade(LoanEvent, frozen=True, tag="loan_made"):
    def line(self, state: State) -> str:
        return f"{self.lender(state)} lend {describe(state, self.goods)} to {self.borrower(state)}"


class LoanRepaid(LoanEvent, frozen=True, tag="loan_repaid"):
    def line(self, state: State) -> str:
        return f"{self.borrower(state)} repay {describe(state, self.goods)} to {self.lender(state)}"


class LoanWrittenOff(LoanEvent, frozen=True, tag="loan_written_off"):
    def line(self, state: State) -> str:
        # The loan's own text still names what has since been scrapped.
        return f"{self.lender(state)} write off the {state.get(Loan, self.loan_id).text} lent to {self.borrower(state)}"


class LoanReversed(LoanEvent, frozen=True, tag="loan_reversed"):
    """A correction: these goods were never lent. The reversed entries have the lines."""

    still_owed: Goods  # when empty, the whole loan is cancelled


class RepaymentReversed(LoanEvent, frozen=True, tag="repayment_reversed"):
    """A correction: these goods were never repaid, and are owed again as a new loan."""

    repaid_loan_id: int

    def line(self, state: State) -> str:
        return f"{self.borrower(state)} owe {self.lender(state)} {describe(state, self.goods)} again"


class EntryReversed(GangEvent, frozen=True, tag="entry_reversed"):
    """A correction to the ledger. The item, amount and day are those of the entry that is cancelled."""

    entry_id: int
    item: str
    amount: int
    day: int

    def line(self, state: State) -> str:
        entry = state.get(Entry, self.entry_id)
        change = entry_change(state.rules, entry)
        return f"{self.gang_name(state)}, by hand: the {change} of day {self.day} ({entry.cause}) is reversed"


class VehicleGained(GangEvent, frozen=True, tag="vehicle_gained"):
    """Whatever brought it has the line."""

    vehicle_id: int
    item: str
    origin: VehicleOrigin
    member_id: int | None  # who found or brought it


class VehicleMarked(GangEvent, frozen=True, tag="vehicle_marked"):
    """A correction to today's breakdown test."""

    vehicle_id: int
    running: bool

    def line(self, state: State) -> str:
        return f"{state.get(Vehicle, self.vehicle_id).name}, by hand: {'running' if self.running else 'broken down'}"


class VehicleAbandoned(GangEvent, frozen=True, tag="vehicle_abandoned"):
    """Its row is deleted, so its name and kind are kept here."""

    vehicle_id: int
    name: str
    item: str
    gained_day: int = 1

    def line(self, state: State) -> str:
        return f"{self.gang_name(state)} abandon {self.name}"


def entry_change(rules: Rules, entry: Entry) -> str:
    """“+3 food”."""
    return f"{words.signed(entry.amount)} {rules.name(entry.item)}"
