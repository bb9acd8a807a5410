"""Today's objectives, who has met them, and the facts that have been played. Everyone may see all of it."""

from msgspec import structs

from zcampaign.art import badges
from zcampaign.art.badges import Chip
from zcampaign.campaign.changes import reads, reads_all_but
from zcampaign.campaign.models import Building, Fact, Game, Gang, Member, Noise, Scenario, Spawn, Tick
from zcampaign.campaign.state import State, read_once
from zcampaign.engine.calls import Call
from zcampaign.engine.offers import Group, Offer, Offers, offer
from zcampaign.play.table.facts.playing import drawn_today
from zcampaign.play.table.objectives import rewards, ticks
from zcampaign.reports.rules.scenario_words import gain_chips, who_can_meet
from zcampaign.reports.views import View
from zcampaign.rulebook.rolling import totals
from zcampaign.rulebook.scenario import Objective


class ObjectiveView(View, frozen=True):
    id: str
    text: str
    reward: tuple[Chip, ...]
    first_only: bool
    terms: Chip
    met_by: tuple[Chip, ...]  # each gang's emblem and name, the first first

    @property
    def open(self) -> bool:
        """Whether another gang could still meet it."""
        return not (self.first_only and self.met_by)


class FactOnTable(View, frozen=True):
    gang: Chip
    text: str  # empty while it lies face down


class ObjectivesView(View, frozen=True):
    objectives: tuple[ObjectiveView, ...] = ()
    played: tuple[FactOnTable, ...] = ()
    holders: tuple[int, ...] = ()  # the gangs that have drawn a fact which is still secret

    def __bool__(self) -> bool:
        return bool(self.objectives or self.played or self.holders)


class GangObjective(View, frozen=True):
    """An objective as it stands for one gang."""

    gang_id: int
    objective: ObjectiveView
    toggle: Offer  # to tick it, or to untick it
    by: str  # the ganger who met it, if one was named
    given: tuple[Chip, ...]  # the reward as it was rolled


@reads(Game, Scenario, Tick, Fact, Gang)
@read_once
def objectives_view(state: State) -> ObjectivesView:
    if not state.campaign.scenario_id:
        return ObjectivesView()
    met, facts = ticks.ticks_of(state, state.day, state.day), drawn_today(state)
    if met or facts:
        state.gangs()  # in one query, for their chips
    return ObjectivesView(
        tuple(_view(state, each, met) for each in ticks.todays_objectives(state)),
        tuple(
            FactOnTable(gang_chip(state, fact.gang_id), fact.text if fact.played else "")
            for fact in facts
            if fact.gang_id and (fact.played or fact.set_in)
        ),
        tuple(fact.gang_id for fact in facts if fact.gang_id and not fact.played),
    )


@reads_all_but(Noise, Spawn, Building)
def gang_objectives(state: State, gang_id: int) -> tuple[GangObjective, ...]:
    objectives, views = ticks.todays_objectives(state), []
    met = ticks.ticks_of(state, state.day, state.day) if objectives else []
    own = {tick.objective: tick for tick in met if tick.gang_id == gang_id}
    for each in objectives:
        view = _view(state, each, met)
        if tick := own.get(each.id):
            untick = offer(state, "Untick", Call(ticks.untick_objective, gang_id, each.id), ticked=True)
            given = totals(rewards.receipt_of(tick).found)
            chips = tuple(state.rules.chip(id, count) for id, count in given.items() if id in state.rules.entries)
            views.append(
                GangObjective(
                    gang_id, view, untick, state.get(Member, tick.member_id).name if tick.member_id else "", chips
                )
            )
        else:
            views.append(
                GangObjective(
                    gang_id,
                    view,
                    offer(state, "Tick", Call(ticks.tick_objective, gang_id, each.id), ticked=False, icon="check"),
                    "",
                    (),
                )
            )
    return tuple(views)


def ganger_ticks(state: State, gang_id: int, objective: str) -> tuple[Offer, ...]:
    """To tick it and name who met it."""
    return tuple(
        offer(state, member.name, Call(ticks.tick_objective, gang_id, objective, member.id))
        for member in ticks.took_part(state, state.gang(gang_id))
    )


def objective_offers(state: State, gang_id: int | None) -> Offers:
    """As a menu: each objective with its tick, and then the same by a named ganger."""
    if gang_id is None:
        return ()
    views = gang_objectives(state, gang_id)
    named = tuple(
        Group(each.objective.text, ganger_ticks(state, gang_id, each.objective.id))
        for each in views
        if not each.toggle.ticked and not each.toggle.why_not
    )
    toggles = tuple(structs.replace(each.toggle, label=each.objective.text, icon="") for each in views)
    return (*toggles, Group("Met by a ganger", named, "account"))


def _view(state: State, objective: Objective, met: list[Tick]) -> ObjectiveView:
    return ObjectiveView(
        objective.id,
        objective.text,
        gain_chips(state.rules, objective.reward),
        objective.first_only,
        who_can_meet(objective),
        tuple(gang_chip(state, tick.gang_id) for tick in met if tick.objective == objective.id),
    )


def gang_chip(state: State, gang_id: int) -> Chip:
    gang = state.gang(gang_id)
    return Chip(badges.emblem(gang.emblem, gang.colour), gang.name)
