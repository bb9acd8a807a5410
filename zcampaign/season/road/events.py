"""What happens on the road. None of these names a stop that the players do not know."""

from typing import Literal

from zcampaign.campaign.state import State
from zcampaign.engine.events import Event, GangEvent
from zcampaign.season.road.record import Stop

Way = Literal["vote", "tie", "organiser"]


class Voted(GangEvent, frozen=True, tag="road_voted"):
    day: int
    lane: int | None  # None when the vote is taken back
    name: str

    def line(self, state: State) -> str:
        return f"{self.gang_name(state)} {'take back their vote' if self.lane is None else 'vote'} for {self.name}"


class StopChosen(Event, frozen=True, tag="stop_chosen"):
    """Its gang is the one that broke a tie."""

    day: int
    lane: int
    name: str
    way: Way

    def line(self, state: State) -> str:
        if self.gang_id:
            return f"The vote is tied, and {state.gang(self.gang_id).name} have the least renown: {self.name} it is"
        return f"The convoy {'votes' if self.way == 'vote' else 'sets out'} for {self.name}"


class Arrived(Event, frozen=True, tag="arrived"):
    day: int
    stop: Stop

    def line(self, state: State) -> str:
        return f"Today’s stop is {self.stop.name}"


class StopScouted(Event, frozen=True, tag="stop_scouted"):
    day: int
    lane: int
    name: str

    def line(self, state: State) -> str:
        who = f"{state.gang(self.gang_id).name} scout" if self.gang_id else "The convoy scouts"
        return f"{who} {self.name}, on the road for day {self.day}"


class StopChanged(Event, frozen=True, tag="stop_changed"):
    day: int
    lane: int
    name: str

    def line(self, state: State) -> str:
        return f"The organiser puts {self.name} on the road for day {self.day}"
