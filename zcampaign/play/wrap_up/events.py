"""What happens as a game ends: hauls, and what becomes of those who went down."""

from zcampaign import words
from zcampaign.campaign.models import Fate
from zcampaign.campaign.state import State
from zcampaign.engine.events import Event, GangEvent, MemberEvent
from zcampaign.play.wrap_up.outcomes import Outcome

# The end of the game


class GameEnded(Event, frozen=True, tag="game_ended"):
    turns: int

    def line(self, state: State) -> str:
        return f"The game ends on turn {self.turns}"


class LeftEarly(GangEvent, frozen=True, tag="left_early"):
    def line(self, state: State) -> str:
        return f"{self.gang_name(state)} leave early"


class LeftTable(GangEvent, frozen=True, tag="left_table"):
    carried: dict[str, int]  # with the finds that are still to be chosen
    member_ids: tuple[int, ...] = ()  # those who took part
    sat_out_ids: tuple[int, ...] = ()  # the rest of the living

    def line(self, state: State) -> str:
        return f"{self.gang_name(state)} bank {state.rules.amounts(self.carried) or 'nothing'}"


class LootLost(Event, frozen=True, tag="loot_lost"):
    things: dict[str, int]

    def line(self, state: State) -> str:
        return f"Left lying and lost: {state.rules.amounts(self.things)}"


class PlayedOnPaper(GangEvent, frozen=True, tag="played_on_paper"):
    def line(self, state: State) -> str:
        return f"{self.gang_name(state)} played on paper"


class PaidOnPaper(GangEvent, frozen=True, tag="paid_on_paper"):
    fuelled_ids: tuple[int, ...] = ()
    shares: tuple[int, ...] = ()  # the fuel that each of them takes

    def line(self, state: State) -> str:
        return f"{self.gang_name(state)} paid their upkeep on paper"


# Hauls


class HaulBanked(GangEvent, frozen=True, tag="haul_banked"):
    """It adds to the day's haul: as the gang leaves the table, or later when a find is chosen."""

    item: str
    count: int


class HaulCorrected(GangEvent, frozen=True, tag="haul_corrected"):
    item: str
    was: int
    count: int  # the day's haul of that item from now on

    def line(self, state: State) -> str:
        found = f"{state.rules.name(self.item)} found {self.was} → {self.count}"
        return f"{self.gang_name(state)}, by the counters: {found}"


class UseCorrected(GangEvent, frozen=True, tag="use_corrected"):
    item: str
    was: int
    count: int

    def line(self, state: State) -> str:
        return f"{self.gang_name(state)}: {state.rules.name(self.item)} used {self.was} → {self.count}"


# Deeds, and the gazette


class PaperPartyNamed(GangEvent, frozen=True, tag="paper_party_named"):
    """Who is taken to have played in a game on paper. A later one on the same day replaces it."""

    member_ids: tuple[int, ...]
    sat_out_ids: tuple[int, ...]


class PartCorrected(MemberEvent, frozen=True, tag="part_corrected"):
    played: bool

    def line(self, state: State) -> str:
        return f"{self.member_name(state)}, by hand: {'played' if self.played else 'sat the game out'}"


class FindsCredited(MemberEvent, frozen=True, tag="finds_credited"):
    """For searches that the app was not told of. A count below 0 takes some back."""

    count: int

    def line(self, state: State) -> str:
        finds = words.counted(abs(self.count), "find")
        return f"{self.member_name(state)}, by hand: {finds} {'more' if self.count > 0 else 'fewer'}"


class GazetteLineWritten(GangEvent, frozen=True, tag="gazette_line_written"):
    """A later one on the same day replaces it."""

    text: str  # the player's own words; empty when they are taken back

    def line(self, state: State) -> str:
        said = f"tell the gazette: “{self.text}”" if self.text else "take back their line for the gazette"
        return f"{self.gang_name(state)} {said}"


# Casualties


class WentDown(MemberEvent, frozen=True, tag="went_down"):
    def line(self, state: State) -> str:
        return f"{self.member_name(state)} is down"


class GotUp(MemberEvent, frozen=True, tag="got_up"):
    def line(self, state: State) -> str:
        return f"{self.member_name(state)} is back up"


class LifeSaved(MemberEvent, frozen=True, tag="life_saved"):
    """After the game. The member is the medic."""

    patient_id: int


class FoundFit(MemberEvent, frozen=True, tag="found_fit"):
    def line(self, state: State) -> str:
        return f"{self.member_name(state)}: unhurt"


class Injured(MemberEvent, frozen=True, tag="injured"):
    days: int
    until: int  # the last day missed
    longer_stands: bool  # an earlier injury lasts longer than this one

    def line(self, state: State) -> str:
        text = f"{self.member_name(state)}: {str(Outcome('injured', self.days)).lower()}"
        return f"{text}; the longer injury stands, until day {self.until}" if self.longer_stands else text


class MemberLost(MemberEvent, frozen=True, tag="member_lost"):
    """Dead or gone. A later one for the same member replaces it."""

    fate: Fate
    day: int  # earlier than the event's own, if it was recorded late
    kit_kept: bool = False

    def line(self, state: State) -> str:
        text = f"{self.member_name(state)}: {str(Outcome(self.fate, kit_kept=self.kit_kept)).lower()}"
        return text if self.day == state.day else f"{text}, on day {self.day}"


class LossReversed(MemberEvent, frozen=True, tag="loss_reversed"):
    """They were not dead or gone after all. A FoundFit or an Injured follows."""


class LossRedated(MemberEvent, frozen=True, tag="loss_redated"):
    fate: Fate
    was: int
    day: int

    def line(self, state: State) -> str:
        what = "died" if self.fate == "dead" else "left"
        return f"{self.member_name(state)}, by hand: {what} on day {self.day}, not day {self.was}"
