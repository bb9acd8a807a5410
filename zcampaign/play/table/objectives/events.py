"""Objectives met, and ticks that were taken back."""

from zcampaign.campaign.models import Member
from zcampaign.campaign.state import State
from zcampaign.engine.events import GangEvent
from zcampaign.rulebook.rolling import Found, describe_found


class ObjectiveMet(GangEvent, frozen=True, tag="objective_met"):
    objective: str  # its id in the day's scenario
    text: str  # as it was on the day
    member_id: int | None
    reward: tuple[Found, ...]

    def line(self, state: State) -> str:
        by = f", by {state.get(Member, self.member_id).name}" if self.member_id else ""
        reward = f" Reward: {describe_found(state.rules, self.reward)}" if self.reward else ""
        return f"{self.gang_name(state)} meet an objective{by}: “{self.text}”{reward}"


class ObjectiveUnticked(GangEvent, frozen=True, tag="objective_unticked"):
    """It cancels that day's ObjectiveMet with the same gang and objective."""

    objective: str
    text: str
    reward: tuple[Found, ...]

    def line(self, state: State) -> str:
        reward = f" Given back: {describe_found(state.rules, self.reward)}" if self.reward else ""
        return f"{self.gang_name(state)} have not met an objective after all: “{self.text}”{reward}"
