"""What happens when the day's game is chosen, or a table is rolled on for its own sake."""

from zcampaign.campaign.models import Scenario
from zcampaign.campaign.state import State
from zcampaign.engine.events import Event


class GameChosen(Event, frozen=True, tag="game_chosen"):
    scenario_id: int | None  # None for scavenging

    def line(self, state: State) -> str:
        return f"Today’s game is {state.get(Scenario, self.scenario_id).name if self.scenario_id else 'scavenging'}"
