"""Renown won and lost, the last gang's help, and the season's honours."""

from zcampaign import words
from zcampaign.campaign.models import Member
from zcampaign.campaign.state import State
from zcampaign.engine.events import Event, GangEvent
from zcampaign.season.renown import figures


class RenownChanged(GangEvent, frozen=True, tag="renown_changed"):
    cause: str
    points: int
    about: str = ""
    taken_back: bool = False  # it cancels an earlier one of the same day

    def line(self, state: State) -> str:
        why = self.about or figures.cause(state.rules, self.cause).name
        taken_back = ", taken back" if self.taken_back else ""
        return f"{self.gang_name(state)}: {words.signed(self.points)} renown{taken_back} ({why})"


class SearchRolledAgain(GangEvent, frozen=True, tag="search_rolled_again"):
    def line(self, state: State) -> str:
        return f"{self.gang_name(state)} have the least renown, so their empty search is rolled again"


class AwardOverruled(Event, frozen=True, tag="award_overruled"):
    """With no gang, nobody has it, unless it is `as_earned` again."""

    award: str
    member_id: int | None = None
    as_earned: bool = False

    def line(self, state: State) -> str:
        name = figures.awards(state.rules)[self.award].name
        if self.as_earned:
            return f"{name} goes by the records again"
        holder = state.get(Member, self.member_id) if self.member_id else self.gang_id and state.gang(self.gang_id)
        return f"The organiser gives {name} to {holder.name if holder else 'nobody'}"
