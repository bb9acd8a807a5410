"""Breakdowns: all of a gang's dice first, and then its mechanics and MECH."""

from fractions import Fraction
from typing import NamedTuple

from zcampaign import words
from zcampaign.campaign import ledger
from zcampaign.campaign.models import Gang, Member, ToSettle, Vehicle
from zcampaign.campaign.state import State
from zcampaign.dice.notation import parse
from zcampaign.dice.odds import chance_of_at_least
from zcampaign.dice.questions import Option
from zcampaign.engine import to_settle
from zcampaign.engine.calls import Call, Play, rule
from zcampaign.play.gangs import abilities, vehicle_state
from zcampaign.play.upkeep import attendance, wording
from zcampaign.play.upkeep.events import VehicleBrokeDown, VehicleRepaired, VehicleTested
from zcampaign.rulebook.rules import MECH, Rules


class Repair(NamedTuple):
    mechanics: int = 0
    mech: int = 0

    def __str__(self) -> str:
        return wording.repair(self.mechanics, self.mech)


def mech_worth(state: State, gang: Gang) -> int:
    """What one MECH adds to a roll."""
    numbers = state.rules.numbers
    return (
        numbers.mech_worth_with_mechanic if abilities.who_can(state, gang.members, "mechanic") else numbers.mech_worth
    )


def free_mechanics(state: State, gang: Gang) -> list[Member]:
    return [member for member in abilities.who_can(state, gang.members, "mechanic") if member.repair_day != state.day]


def chance_to_run(rules: Rules, bonus: int = 0) -> Fraction:
    return chance_of_at_least(parse(rules.numbers.breakdown_die), rules.numbers.breakdown_needs - bonus)


def running_odds(state: State, gang: Gang) -> str:
    """“50%, or 80% with repairs”: for any one vehicle, if it is given every mechanic and all the MECH."""
    bonus = len(free_mechanics(state, gang)) + ledger.stock(gang, MECH) * mech_worth(state, gang)
    bare, helped = chance_to_run(state.rules), chance_to_run(state.rules, bonus)
    return words.percent(bare) + (f", or {words.percent(helped)} with repairs" if helped > bare else "")


def repairs_for(short_by: int, mechanics: int, mech: int, worth: int) -> list[Repair]:
    """The ways to make up a shortfall with nothing to spare, least MECH first."""
    ways: dict[int, Repair] = {}
    for hands in range(min(mechanics, short_by) + 1):
        parts = -(-(short_by - hands) // worth)
        if parts <= mech:
            ways.setdefault(parts, Repair(hands, parts))
    return [ways[parts] for parts in sorted(ways)]


def cheapest_repairs(state: State, gang: Gang) -> dict[Vehicle, Repair]:
    """The plan that keeps most vehicles running, then spends least MECH, then saves the base."""
    mechanics, mech, worth = len(free_mechanics(state, gang)), ledger.stock(gang, MECH), mech_worth(state, gang)

    def price(plan: dict[Vehicle, Repair]) -> tuple[int, bool]:
        return sum(repair.mech for repair in plan.values()), not any(vehicle.base for vehicle in plan)

    # The best plan so far for each number of vehicles saved and of mechanics at work.
    best: dict[tuple[int, int], dict[Vehicle, Repair]] = {(0, 0): {}}
    for vehicle in vehicle_state.in_condition(state, gang, "failing"):
        for (saved, busy), plan in list(best.items()):
            for repair in repairs_for(_short_by(state, vehicle), mechanics - busy, mech - price(plan)[0], worth):
                key, longer = (saved + 1, busy + repair.mechanics), plan | {vehicle: repair}
                if key not in best or price(longer) < price(best[key]):
                    best[key] = longer
    return min(best.values(), key=lambda plan: (-len(plan), price(plan)))


def leaves_a_choice(state: State, gang: Gang) -> bool:
    """Whether saving one vehicle means losing another, or MECH would go on a day on which the gang does not play."""
    plan = cheapest_repairs(state, gang)
    if not attendance.will_play(state, gang) and any(repair.mech for repair in plan.values()):
        return True
    return any(_ways(state, each) for each in vehicle_state.in_condition(state, gang, "failing") if each not in plan)


def are_unsettled(state: State, gang: Gang) -> bool:
    """Whether a vehicle is waiting for its test or its repair."""
    return any(vehicle_state.in_condition(state, gang, each) for each in ("fuelled", "failing"))


def arithmetic(state: State, vehicle: Vehicle, repair: Repair) -> str:
    """“3 + 1 + 2 = 6”."""
    return wording.addition(vehicle.roll, (repair.mechanics, repair.mech * mech_worth(state, vehicle.gang)))


def test_or_owe(play: Play, gang: Gang) -> None:
    """The app's dice are rolled at once. Real dice are asked for next, in an action that can wait."""
    if not vehicle_state.in_condition(play, gang, "fuelled"):
        return
    if not gang.real_dice:
        roll_breakdowns(play, gang.id)
    elif row := owe_next_step(play, gang):
        to_settle.ask_next(play, row)


def owe_next_step(play: Play, gang: Gang) -> ToSettle | None:
    """Leaves the gang's next breakdown step under To settle: the dice if any are unrolled, or else the repairs."""
    to_settle.forget(play, to_settle.owed(play, gang, "breakdown"))
    if vehicle_state.in_condition(play, gang, "fuelled"):
        return to_settle.owe(play, "breakdown", "Roll for breakdowns", Call(roll_breakdowns, gang.id), gang)
    if vehicle_state.in_condition(play, gang, "failing"):
        return to_settle.owe(
            play, "breakdown", "Allocate mechanics and MECH", Call(repair_vehicles, gang.id, True), gang
        )
    return None


def why_no_test(state: State, gang_id: int) -> str:
    gang = state.gang(gang_id)
    untested = vehicle_state.in_condition(state, gang, "fuelled")
    return "" if untested else f"{gang.name} have no vehicle waiting for its test."


@rule("roll_breakdowns", why_not=why_no_test)
def roll_breakdowns(play: Play, gang_id: int) -> str:
    gang = play.gang(gang_id)
    test_vehicles(play, gang)
    owe_next_step(play, gang)
    return f"breakdown dice, {gang.name}"


def test_vehicles(play: Play, gang: Gang) -> None:
    numbers = play.rules.numbers
    for vehicle in vehicle_state.in_condition(play, gang, "fuelled"):
        why = f"{gang.name}: {vehicle.name} runs on {numbers.breakdown_needs}+"
        vehicle.roll = play.ask_of(gang).roll(f"breakdown:{vehicle.id}", numbers.breakdown_die, why)
        short_by = _short_by(play, vehicle)
        vehicle_state.set_condition(play, vehicle, "failing" if short_by else "running")
        play.record(VehicleTested(gang.id, vehicle.id, vehicle.roll, short_by))


def why_no_repairs(state: State, gang_id: int) -> str:
    gang = state.gang(gang_id)
    if vehicle_state.in_condition(state, gang, "fuelled"):
        return f"{gang.name} roll for all their vehicles before any is repaired."
    failing = vehicle_state.in_condition(state, gang, "failing")
    return "" if failing else f"{gang.name} have no vehicle waiting for repair."


@rule("repair_vehicles", why_not=why_no_repairs)
def repair_vehicles(play: Play, gang_id: int, choosing: bool = False) -> str:
    """Takes the cheapest plan, or asks vehicle by vehicle."""
    gang = play.gang(gang_id)
    to_settle.forget(play, to_settle.owed(play, gang, "breakdown"))
    make_repairs(play, gang, choosing=choosing, always=True)
    return f"repairs, {gang.name}"


def make_repairs(play: Play, gang: Gang, *, choosing: bool, always: bool) -> None:
    """With `always`, a player who is choosing is shown even a vehicle that nothing can save."""
    plan = cheapest_repairs(play, gang)
    for vehicle in vehicle_state.in_condition(play, gang, "failing"):
        repair = _choose_repair(play, vehicle, plan.get(vehicle), always) if choosing else plan.get(vehicle)
        vehicle_state.set_condition(play, vehicle, "broken" if repair is None else "running")
        if repair is None:
            play.record(VehicleBrokeDown(gang.id, vehicle.id))
            continue
        mechanics = free_mechanics(play, gang)[: repair.mechanics]
        for mechanic in mechanics:
            mechanic.repair_day = play.day
        ledger.enter(play, gang, MECH, -repair.mech, f"Repairing {vehicle.name}")
        mechanic_ids, bonus = tuple(each.id for each in mechanics), repair.mech * mech_worth(play, gang)
        play.record(VehicleRepaired(gang.id, vehicle.id, vehicle.roll, mechanic_ids, repair.mech, bonus))


def _choose_repair(play: Play, vehicle: Vehicle, proposed: Repair | None, always: bool) -> Repair | None:
    gang = vehicle.gang
    options: list[tuple[Repair | None, Option]] = []
    for way in _ways(play, vehicle):
        detail = words.dotted(arithmetic(play, vehicle, way), "proposed" if way == proposed else "")
        options.append((way, Option(f"{way.mechanics}+{way.mech}", words.capital(str(way)), detail)))
    options.append((None, Option("broken", "Leave it broken down", "proposed" if proposed is None else "")))
    why = f"{gang.name}: {vehicle.name} rolled {vehicle.roll} and needs {play.rules.numbers.breakdown_needs}"
    detail = f"{words.counted(len(free_mechanics(play, gang)), 'mechanic')} free, {ledger.stock(gang, MECH)} MECH."
    if others := [each for each in vehicle_state.in_condition(play, gang, "failing") if each is not vehicle]:
        detail += f" Still to repair: {words.listed(f'{each.name} (rolled {each.roll})' for each in others)}."
    return play.ask.choose(f"repair:{vehicle.id}", why, options, detail, always=always)


def _ways(state: State, vehicle: Vehicle) -> list[Repair]:
    """To repair it with what its gang has left."""
    gang = vehicle.gang
    mechanics, mech = len(free_mechanics(state, gang)), ledger.stock(gang, MECH)
    return repairs_for(_short_by(state, vehicle), mechanics, mech, mech_worth(state, gang))


def _short_by(state: State, vehicle: Vehicle) -> int:
    return max(0, state.rules.numbers.breakdown_needs - vehicle.roll)
