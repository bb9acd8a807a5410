"""Ticking off today's objectives: at the table, at the wrap-up, or for a game played on paper."""

from sqlalchemy import bindparam, select

from zcampaign.campaign.models import Gang, Member, Tick
from zcampaign.campaign.state import State, read_once
from zcampaign.engine.calls import Play, rule
from zcampaign.errors import Refusal
from zcampaign.play.gangs import abilities
from zcampaign.play.table import scenario_parts, taking_part
from zcampaign.play.table.objectives import events, rewards
from zcampaign.play.table.sides import track_of
from zcampaign.rulebook.files.shapes import plain
from zcampaign.rulebook.rolling import roll_gains
from zcampaign.rulebook.scenario import Objective, playable_objective

_OF_DAYS = select(Tick).where(Tick.day.between(bindparam("first"), bindparam("last"))).order_by(Tick.id)


def todays_objectives(state: State) -> tuple[Objective, ...]:
    """The game's own copy. With no game in the app, the scenario's."""
    owner = state.game or state.scenario
    return tuple(playable_objective(state.rules, each) for each in scenario_parts.objectives_of(owner)) if owner else ()


@read_once
def ticks_of(state: State, first_day: int, last_day: int) -> list[Tick]:
    """The objectives that stand as met, oldest first."""
    return list(state.session.scalars(_OF_DAYS, {"first": first_day, "last": last_day}))


def took_part(state: State, gang: Gang) -> list[Member]:
    """Those who can be named as meeting an objective, even if they have since gone down or died."""
    fit = abilities.fit(state, gang)
    return [
        each
        for each in gang.members
        if each in fit or each.down_day == state.day or (each.fate, each.fate_day) == ("dead", state.day)
    ]


def why_no_tick(state: State, gang_id: int, objective: str, member_id: int | None = None) -> str:
    wanted, gang = _objective(state, objective), taking_part.gang_in_todays_game(state, gang_id)
    met = _ticks(state, objective)
    if any(tick.gang_id == gang_id for tick in met):
        return f"{gang.name} have already met it."
    if met and wanted.first_only:
        return f"Only one gang can meet it, and {state.gang(met[0].gang_id).name} were first."
    if member_id and (member := state.get(Member, member_id)) not in took_part(state, gang):
        return f"{member.name} was not in today’s game with {gang.name}."
    return ""


@rule("tick_objective", why_not=why_no_tick)
def tick_objective(play: Play, gang_id: int, objective: str, member_id: int | None = None) -> str:
    wanted, gang = _objective(play, objective), play.gang(gang_id)
    if track := track_of(play, gang):
        taking_part.mark_acted(play, track)
    member = play.get(Member, member_id) if member_id else None
    found = roll_gains(play.rules, play.ask_of(gang), wanted.reward, f"Reward for {gang.name}")
    play.record(events.ObjectiveMet(gang.id, wanted.id, wanted.text, member_id, tuple(found)))
    receipt = plain(rewards.give(play, gang, member, found))
    play.session.add(
        Tick(day=play.day, gang_id=gang.id, member_id=member_id, objective=wanted.id, text=wanted.text, reward=receipt)
    )
    return f"objective, {gang.name}"


def why_no_unticking(state: State, gang_id: int, objective: str) -> str:
    return rewards.why_not_back(state, state.gang(gang_id), rewards.receipt_of(_tick(state, gang_id, objective)))


@rule("untick_objective", why_not=why_no_unticking)
def untick_objective(play: Play, gang_id: int, objective: str) -> str:
    gang, tick = play.gang(gang_id), _tick(play, gang_id, objective)
    receipt = rewards.receipt_of(tick)
    play.record(events.ObjectiveUnticked(gang.id, tick.objective, tick.text, receipt.found))
    rewards.take_back(play, gang, receipt)
    play.session.delete(tick)
    return f"unticking an objective, {gang.name}"


def _objective(state: State, id: str) -> Objective:
    for objective in todays_objectives(state):
        if objective.id == id:
            return objective
    raise Refusal("Today’s game has no such objective.")


def _ticks(state: State, objective: str) -> list[Tick]:
    return [tick for tick in ticks_of(state, state.day, state.day) if tick.objective == objective]


def _tick(state: State, gang_id: int, objective: str) -> Tick:
    for tick in _ticks(state, objective):
        if tick.gang_id == gang_id:
            return tick
    raise Refusal(f"{state.gang(gang_id).name} have not met that objective today.")
