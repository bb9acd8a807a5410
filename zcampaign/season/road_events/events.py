"""What happens between stops, as facts."""

from zcampaign import words
from zcampaign.campaign.state import State
from zcampaign.engine.events import Event
from zcampaign.season.road_events import wording
from zcampaign.season.road_events.record import Cast, Result, Role
from zcampaign.season.road_events.shapes import road_events


class RoadEventMet(Event, frozen=True, tag="road_event_met"):
    event: str
    subject: Role

    def line(self, state: State) -> str:
        event = road_events(state.rules)[self.event]
        return f"On the road: {event.name}. {wording.with_names(state, event.text, Cast(self.subject, self.subject))}"


class RoadEventAnswered(Event, frozen=True, tag="road_event_answered"):
    """A later one on the same day replaces it."""

    event: str
    result: Result
    overruled: bool = False
    by_default: bool = False  # nobody had chosen when the day ended

    def line(self, state: State) -> str:
        changes = words.dotted(*(chip.text for chip in wording.describe_changes(state, self.result.changes)))
        by = ", as the organiser ruled" if self.overruled else ", as nobody chose" if self.by_default else ""
        told = told_of(state, self.event, self.result)
        return f"{wording.event_name(state.rules, self.event)}{by}: {told}" + (f" ({changes})" if changes else "")


class RoadEventDropped(Event, frozen=True, tag="road_event_dropped"):
    event: str

    def line(self, state: State) -> str:
        return f"{wording.event_name(state.rules, self.event)}: set aside by the organiser"


class RoadEventReopened(Event, frozen=True, tag="road_event_reopened"):
    event: str

    def line(self, state: State) -> str:
        return f"{wording.event_name(state.rules, self.event)}: the organiser takes back its result"


def told_of(state: State, event_id: str, result: Result) -> str:
    """How it turned out, with the names. It is nothing if the rules no longer have that option."""
    event = road_events(state.rules).get(event_id)
    option = event and event.option(result.option)
    if not option:
        return ""
    outcomes = () if result.outcome is None else option.outcomes[result.outcome :]
    return wording.with_names(state, outcomes[0].told if outcomes else option.told, result.cast)
