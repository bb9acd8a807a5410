"""What happens when the day's game is chosen, or a table is rolled on for its own sake."""

from zcampaign.campaign.models import Scenario
from zcampaign.campaign.state import State
from zcampaign.engine.events import Event


class GameChosen(Event, frozen=True, tag="game_chosen"):
    scenario_id: int | None  # None for scavenging

    def line(self, state: State) -> str:
        return f"Today’s game is {state.get(Scenario, self.scenario_id).name if self.scenario_id else 'scavenging'}"


class TableRolled(Event, frozen=True, tag="table_rolled"):
    """A roll for its own sake. The rule writes its line, which quotes the table's own text."""

    table: str
    modifier: int
    row: str  # the totals that the row is for, such as "1-3"
    found: dict[str, int]  # by id
