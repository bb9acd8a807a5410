"""What happens on the road."""

from zcampaign import words
from zcampaign.campaign.models import Spawn
from zcampaign.campaign.state import State
from zcampaign.companions.road.record import encounter_numbered
from zcampaign.engine.events import Event
from zcampaign.play.table.wording import whereabouts
from zcampaign.rulebook.rolling import Found, Outcome, describe_found, describe_worth


class EncounterRolled(Event, frozen=True, tag="road.encounter_rolled"):
    number: int
    companion: str
    place: str
    outcome: Outcome

    def line(self, state: State) -> str:
        result = words.capital(self.outcome.describe(state.rules))
        return f"On the road, {self.place}: {words.dotted(result, describe_worth(state.rules, self.outcome.worth))}"


class EncounterAddedTo(Event, frozen=True, tag="road.encounter_added_to"):
    number: int
    extra: str
    outcome: Outcome  # of the extra alone

    def line(self, state: State) -> str:
        encounter = encounter_numbered(state, self.number)
        return f"On the road, {encounter.place}: {encounter.result}"


class FindsTaken(Event, frozen=True, tag="road.finds_taken"):
    gang_id: int
    number: int
    found: tuple[Found, ...]
    suggested: bool  # the app said what they are worth, as the companion does not

    def line(self, state: State) -> str:
        taken = f"{state.gang(self.gang_id).name} take from the road: {describe_found(state.rules, self.found)}"
        return f"{taken} (as the app suggests)" if self.suggested else taken


class DroveOn(Event, frozen=True, tag="road.drove_on"):
    number: int

    def line(self, state: State) -> str:
        return f"The convoy drives on from: {encounter_numbered(state, self.number).result}"


class ZombiesFollowed(Event, frozen=True, tag="road.zombies_followed"):
    number: int
    spawn_id: int
    zombies: int

    def line(self, state: State) -> str:
        return f"From the road: {words.counted(self.zombies, 'zombie')}, {whereabouts(state.get(Spawn, self.spawn_id))}"
