"""The day's steps for a gang, each with its arithmetic before it is paid."""

from typing import Literal

from zcampaign import words
from zcampaign.campaign import ledger
from zcampaign.campaign.models import Gang
from zcampaign.campaign.state import State
from zcampaign.engine import to_settle
from zcampaign.play.gangs import abilities, vehicle_state
from zcampaign.play.upkeep import attendance, breakdowns, food, fuel, intelligence, loadout, paying
from zcampaign.reports.gangs.gang import CourseView, course_views, vehicle_status
from zcampaign.reports.parts import Remark, View
from zcampaign.reports.rules import scenarios
from zcampaign.reports.to_settle import Owed, settle_list
from zcampaign.rulebook.rules import IT

# Rolling: the dice come first. Idle: there is nothing to do, or not yet.
Stage = Literal["due", "rolling", "done", "idle"]


class StepView(View, frozen=True):
    stage: Stage
    remarks: tuple[Remark, ...]
    can_choose: bool = False  # there is something to change in the proposal


class UpkeepView(View, frozen=True):
    id: int
    name: str
    colour: int
    attendance: str
    remarks: tuple[Remark, ...]
    to_settle: tuple[Owed, ...]
    courses: tuple[CourseView, ...]
    supplies: StepView
    breakdowns: StepView
    it: StepView
    loadout: StepView
    has_facts: bool


def upkeep_view(state: State, gang_id: int) -> UpkeepView:
    gang = state.gang(gang_id)
    return UpkeepView(
        id=gang.id,
        name=gang.name,
        colour=gang.colour,
        attendance=gang.attendance,
        remarks=_remarks(state, gang),
        to_settle=settle_list(state, [row for row in to_settle.owed(state, gang) if row.kind != "breakdown"]),
        courses=course_views(state, gang),
        supplies=_supplies(state, gang),
        breakdowns=_breakdowns(state, gang),
        it=_it(state, gang),
        loadout=_loadout(state, gang),
        has_facts=bool(scenarios.facts_of(state, gang.id)),
    )


def _remarks(state: State, gang: Gang) -> tuple[Remark, ...]:
    remarks = []
    if taught := [member.name for member in abilities.living(gang) if abilities.in_lesson(state, member)]:
        remarks.append(Remark(f"In a lesson, so no skills today: {_few(taught)}", "muted"))
    if gang.attendance == "playing" and attendance.is_late(state, gang):
        mended = any(vehicle.base for vehicle in breakdowns.cheapest_repairs(state, gang))
        late = f"Arrives on turn {state.rules.numbers.late_turn}, on foot"
        remarks.append(Remark(f"{late}, unless repaired", "muted") if mended else Remark(late, "bad"))
    return tuple(remarks)


def _idle(text: str) -> StepView:
    return StepView("idle", (Remark(text, "muted"),))


def _supplies(state: State, gang: Gang) -> StepView:
    if not paying.pays_today(state, gang):
        return _idle("Frozen while absent")
    meal, tank = food.food_bill(state, gang), fuel.fuel_bill(state, gang)
    if not paying.owes_upkeep(state, gang):
        hungry = [member.name for member in gang.members if member.hungry_days and not member.fate]
        left = Remark(f"{meal.have} food and {tank.have} fuel left")
        return StepView("done", (left, Remark(f"Hungry: {_few(hungry)}", "bad")) if hungry else (left,))
    remarks = []
    if meal.mouths:
        remarks.append(Remark(f"{meal}: {meal.due} food, of {meal.have}"))
    if spared := [member.name for member in food.eating_from_tomorrow(state, gang)]:
        remarks.append(Remark(f"Eating from tomorrow: {_few(spared)}", "muted"))
    if meal.hungry:
        remarks.append(Remark(f"Hungry: {_few([member.name for member in meal.hungry])}", "bad"))
    if tank.costs:
        term = "{} {}" if len(tank.costs) > 1 else "{}"
        terms = " + ".join(term.format(state.rules.name(vehicle.item), cost) for vehicle, cost in tank.costs.items())
        remarks.append(Remark(f"{words.capital(terms)}: {tank.due} fuel, of {tank.have}"))
    if tank.stranded:
        remarks.append(Remark(f"Stranded: {_few([vehicle.name for vehicle in tank.stranded])}", "bad"))
    return StepView("due", tuple(remarks), bool((meal.have and meal.hungry) or (tank.fuelled and tank.stranded)))


def _breakdowns(state: State, gang: Gang) -> StepView:
    numbers = state.rules.numbers
    odds = f"{numbers.breakdown_die}, {numbers.breakdown_needs}+ runs"
    odds += f" ({breakdowns.running_odds(state, gang)})"
    if untested := vehicle_state.in_condition(state, gang, "fuelled"):
        return StepView("rolling", (Remark(f"{_few([vehicle.name for vehicle in untested])}: {odds}"),))
    failing = vehicle_state.in_condition(state, gang, "failing")
    plan = breakdowns.cheapest_repairs(state, gang) if failing else {}
    remarks = []
    for vehicle in gang.vehicles:
        if vehicle in plan:
            arithmetic = breakdowns.arithmetic(state, vehicle, plan[vehicle])
            remarks.append(Remark(f"{vehicle.name}: {arithmetic}, runs with {plan[vehicle]}"))
        elif vehicle in failing:
            remarks.append(Remark(f"{vehicle.name}: rolled {vehicle.roll}, breaks down", "bad"))
        elif vehicle_state.condition_today(state, vehicle) and not vehicle.wreck:
            status = vehicle_status(state, vehicle)
            remarks.append(Remark(f"{vehicle.name}: {status.text.lower()}", status.tone))
    if failing:
        return StepView("due", tuple(remarks), bool(plan))
    if remarks:
        return StepView("done", tuple(remarks))
    if not paying.pays_today(state, gang):
        return _idle("No test while absent")
    return _idle(f"After fuel: {odds}" if paying.owes_upkeep(state, gang) else "No vehicle to test")


def _it(state: State, gang: Gang) -> StepView:
    numbers = state.rules.numbers
    if gang.it_day == state.day:
        if not gang.it_won:
            return StepView("done", (Remark("Nothing learnt", "muted"),))
        benefit = f"name a building, up to +{numbers.it_search_bonus} to search it"
        benefit = "a secret fact" if scenarios.facts_of(state, gang.id) else "used" if gang.it_used else benefit
        return StepView("done", (Remark(f"Success: {benefit}", "good"),))
    if gang.attendance != "playing":
        return _idle("Not playing")
    if gang.played_day == state.day:
        return _idle("Not tried before the game")
    chances = intelligence.it_chances(state, gang)
    if not any(chances):
        return _idle(f"No chance, with {ledger.stock(gang, IT) or 'no'} IT")
    spent = len(chances) - 1
    people, resources = intelligence.it_terms(state, gang, spent)
    terms = [numbers.it_die, *([words.counted(people, "IT person", "IT people")] if people else [])]
    terms += [f"{resources} for {spent} IT"] if spent else []
    return StepView("due", (Remark(f"{' + '.join(terms)}, needs {numbers.it_needs}: {words.percent(chances[-1])}"),))


def _loadout(state: State, gang: Gang) -> StepView:
    if gang.attendance != "playing":
        return _idle("Not playing: no ammo")
    waiting = loadout.unloaded(state, gang)
    done = gang.loadout_day == state.day
    if not waiting:
        return StepView("done", (Remark("All loaded"),)) if done else _idle("No weapon needs ammo")
    proposed = [] if done else loadout.proposed_loadout(state, gang)
    remarks = [
        Remark(f"{state.rules.amount(pool, cost)}, of {ledger.stock(gang, pool)}")
        for pool, cost in loadout.ammo_bill(state, proposed).items()
    ]
    if empty := [(kit.item, 1) for kit in waiting if kit not in proposed]:
        remarks.append(Remark(f"Unloaded: {state.rules.amounts(empty)}", "bad"))
    return StepView("done" if done else "due", tuple(remarks), True)


def _few(names: list[str]) -> str:
    return words.listed(names if len(names) <= 3 else [*names[:2], f"{len(names) - 2} more"])
