"""What happens to the season as a whole."""

from zcampaign.campaign.state import State
from zcampaign.engine.events import Event
from zcampaign.season.record import Part


class SeasonStarted(Event, frozen=True, tag="season_started"):
    days: int

    def line(self, state: State) -> str:
        return f"A season of {self.days} days begins"


class PartSwitched(Event, frozen=True, tag="season_part_switched"):
    part: Part
    on: bool

    def line(self, state: State) -> str:
        return f"Season: {self.part} {'on' if self.on else 'off'}"
