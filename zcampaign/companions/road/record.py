"""What the convoy has met on the road, as it is saved."""

from msgspec import Struct

from zcampaign.campaign.models import Scenario
from zcampaign.campaign.records import RecordStore
from zcampaign.campaign.state import State
from zcampaign.companions.road.routes import Extra, route_of
from zcampaign.errors import Refusal
from zcampaign.rulebook.rolling import Outcome
from zcampaign.rulebook.rules import ZOMBIE


class Encounter(Struct, omit_defaults=True):
    """Its result is saved as it was rolled, so whatever follows from it can wait for another day."""

    companion: str
    day: int
    place: str
    result: str
    outcome: Outcome
    dice: str = ""
    added: list[str] = []  # the extras that have been rolled for its people
    given_to: str = ""  # the name of the gang that took its finds
    met: int = 0  # people who have joined, or been declined
    scenario_id: int = 0
    left: bool = False  # the convoy has driven on
    table_day: int = 0  # the last on which its zombies came on to the table

    @property
    def has_finds(self) -> bool:
        return bool(self.outcome.found or self.outcome.worth) and not (self.given_to or self.left)

    @property
    def people_waiting(self) -> int:
        return 0 if self.left else self.outcome.people - self.met

    @property
    def threatens(self) -> bool:
        return self.outcome.threat and not (self.scenario_id or self.left)

    @property
    def zombies(self) -> int:
        """Those that the roll counted, unless the convoy has left them behind."""
        return self.outcome.things.get(ZOMBIE, 0) if self.outcome.threat and not self.left else 0

    def follows_to(self, day: int) -> bool:
        """Whether its zombies come unasked to a game on that day. They keep up with the convoy for one night."""
        return bool(self.zombies) and day - self.day <= 1 and not (self.scenario_id or self.table_day)

    def scenario(self, state: State) -> Scenario | None:
        return state.session.get(Scenario, self.scenario_id) if self.scenario_id else None

    def scenario_to_play(self, state: State) -> Scenario | None:
        scenario = self.scenario(state)
        return scenario if scenario and not (scenario.played_day or self.left) else None

    def is_waiting(self, state: State) -> bool:
        return bool(self.has_finds or self.people_waiting or self.threatens or self.scenario_to_play(state))

    def extras_left(self, state: State) -> dict[str, Extra]:
        """What can still be rolled about its people."""
        extras = route_of(state.rules, self.companion).extras if self.people_waiting else {}
        return {id: extra for id, extra in extras.items() if extra.for_people and id not in self.added}


ENCOUNTERS = RecordStore("road.encounters", Encounter)  # by number


def encounter_numbered(state: State, number: int) -> Encounter:
    encounter = ENCOUNTERS.get(state, number)
    if encounter is None:
        raise Refusal("That encounter is no longer on the road.")
    route_of(state.rules, encounter.companion)  # refuses if its companion is off
    return encounter
