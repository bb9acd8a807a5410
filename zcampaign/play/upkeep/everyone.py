"""The whole convoy's upkeep as one action. Lessons and IT are left to each gang, and can still follow it."""

from zcampaign.campaign.models import Gang
from zcampaign.campaign.state import State
from zcampaign.engine import to_settle
from zcampaign.engine.calls import Play, rule
from zcampaign.play.gangs import vehicle_state
from zcampaign.play.upkeep import attendance, breakdowns, loadout, paying, wording


def must_load(state: State, gang: Gang) -> bool:
    """After its game, a gang pays only for the weapons that it took in."""
    if attendance.will_play(state, gang):
        return gang.loadout_day != state.day and bool(loadout.unloaded(state, gang))
    return bool(loadout.carried_unpaid(state, gang))


def has_upkeep_left(state: State, gang: Gang) -> bool:
    if paying.owes_upkeep(state, gang) or must_load(state, gang):
        return True
    return paying.pays_today(state, gang) and breakdowns.are_unsettled(state, gang)


def why_no_upkeep(state: State, day: int) -> str:
    if day != state.day:
        return f"That was the upkeep for day {day}, and it is day {state.day}."
    # The unpaid are tried first, which saves reading the others.
    gangs = sorted(state.gangs(), key=lambda gang: (gang.attendance == "absent", gang.paid_day, gang.loadout_day))
    return "" if any(has_upkeep_left(state, gang) for gang in gangs) else "Every gang’s upkeep is done."


@rule("pay_all_upkeep", why_not=why_no_upkeep)
def pay_all_upkeep(play: Play, day: int) -> str:
    """Shortages are asked about before any die is rolled, so that stopping to trade wastes no dice."""
    gangs = [gang for gang in play.gangs(whole=True) if has_upkeep_left(play, gang)]
    ids = {gang.id for gang in gangs}
    to_settle.forget(play, [row for row in to_settle.owed(play, kind="breakdown") if row.gang_id in ids])
    with play.adding_later():
        for gang in gangs:
            if paying.owes_upkeep(play, gang):
                paying.charge(play, gang, choosing=True)
            if must_load(play, gang):
                loadout.load_out(play, gang.id, choosing=loadout.plan(play, gang).leaves_a_choice)
        for gang in gangs:
            breakdowns.test_vehicles(play, gang)
            if vehicle_state.in_condition(play, gang, "failing"):
                choosing = breakdowns.leaves_a_choice(play, gang)
                breakdowns.make_repairs(play, gang, choosing=choosing, always=False)
    whose = gangs[0].name if len(gangs) == 1 else f"{len(gangs)} gangs"
    play.remind(f"Upkeep is done for {whose}. {_vehicles_out(play, gangs)}".strip())
    return f"upkeep for {whose}"


def _vehicles_out(state: State, gangs: list[Gang]) -> str:
    conditions = (vehicle_state.in_condition(state, gang, each) for gang in gangs for each in ("broken", "stranded"))
    names = [vehicle.name for vehicles in conditions for vehicle in vehicles]
    return f"Off the road today: {wording.few(names)}." if names else ""
