"""A trap waits face down in its building, and is shown only when it goes off or is disarmed."""

from sqlalchemy import bindparam, select

from zcampaign.campaign.models import Fact, Gang, Scenario
from zcampaign.campaign.state import State, is_loaded
from zcampaign.engine.calls import Play, rule
from zcampaign.errors import Refusal
from zcampaign.play.table import noises, scenario_parts, taking_part
from zcampaign.play.table.facts import events

_WAITING = select(Fact).filter_by(
    scenario_id=bindparam("scenario"), day=bindparam("day"), set_in=bindparam("number"), played=False
)


def walk_in(play: Play, gang: Gang, number: int) -> None:
    """The gang has entered or searched the building, which sets off any other gang's trap there."""
    if scenario_id := play.table().scenario_id:
        for fact in _waiting(play, scenario_id, number):
            if fact.gang_id != gang.id:
                _go_off(play, fact, gang)


def _waiting(state: State, scenario_id: int, number: int) -> list[Fact]:
    if (scenario := state.if_loaded(Scenario, scenario_id)) and is_loaded(scenario, "facts"):
        return [fact for fact in scenario.facts if (fact.set_in, fact.day, fact.played) == (number, state.day, False)]
    return list(state.session.scalars(_WAITING, {"scenario": scenario_id, "day": state.day, "number": number}))


def why_no_trap(state: State, fact_id: int) -> str:
    _set_trap(state, fact_id)
    return ""


def why_no_springing(state: State, fact_id: int, victim_id: int) -> str:
    fact, victim = _set_trap(state, fact_id), taking_part.gang_able_to_act(state, victim_id)
    return "A gang does not walk into its own trap." if victim.id == fact.gang_id else ""


@rule("spring_trap", why_not=why_no_springing)
def spring_trap(play: Play, fact_id: int, victim_id: int) -> str:
    """For a gang that walks into a building which is already open, since the app is not told of that."""
    _go_off(play, play.get(Fact, fact_id), play.gang(victim_id))
    return "a trap going off"


@rule("disarm_trap", why_not=why_no_trap)
def disarm_trap(play: Play, fact_id: int) -> str:
    fact = play.get(Fact, fact_id)
    assert fact.gang_id and fact.set_in
    fact.played = True
    play.record(events.TrapDisarmed(fact.gang_id, fact.id, fact.set_in), remind=True)
    return "disarming a trap"


def _set_trap(state: State, fact_id: int) -> Fact:
    fact = state.get(Fact, fact_id)
    if fact.day != state.table().day or not fact.set_in or fact.played:
        raise Refusal("That fact is not lying face down.")
    return fact


def _go_off(play: Play, fact: Fact, victim: Gang) -> None:
    assert fact.gang_id and fact.set_in
    fact.played = True
    play.record(events.TrapSprung(fact.gang_id, fact.id, fact.set_in, victim.id), remind=True)
    if effect := scenario_parts.effect_in_play(play, fact):
        noise, track = play.rules.pack.noises[effect.noise], taking_part.track_at_table(play, victim)
        taking_part.mark_acted(play, track)
        noises.add_sound(play, track, noise.points, noise.name)
