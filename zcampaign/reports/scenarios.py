"""Scenarios. An undrawn fact is in no view but the author's own."""

from sqlalchemy import select

from zcampaign.campaign.models import Fact, Scenario
from zcampaign.campaign.state import State
from zcampaign.reports.parts import View


class ScenarioView(View, frozen=True):
    id: int
    name: str
    brief: str
    locals: str
    undrawn: int
    today: bool


def scenario_views(state: State) -> tuple[ScenarioView, ...]:
    """The newest first."""
    return tuple(
        ScenarioView(
            each.id,
            each.name,
            each.brief,
            each.locals,
            sum(fact.gang_id is None for fact in each.facts),
            each.id == state.campaign.scenario_id,
        )
        for each in state.session.scalars(select(Scenario).order_by(Scenario.id.desc()))
    )


def facts_of(state: State, gang_id: int) -> tuple[str, ...]:
    """What a gang has drawn today, for its player's eyes alone."""
    return tuple(state.session.scalars(select(Fact.text).where(Fact.gang_id == gang_id, Fact.day == state.day)))


def undrawn_facts(state: State, scenario_id: int) -> tuple[str, ...]:
    """For the scenario's author, on request."""
    return tuple(fact.text for fact in state.get(Scenario, scenario_id).facts if fact.gang_id is None)
