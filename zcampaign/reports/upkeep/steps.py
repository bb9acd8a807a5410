"""The day's steps for a gang, each with its arithmetic before it is paid."""

from collections.abc import Sequence
from typing import get_args

from zcampaign import words
from zcampaign.art import badges
from zcampaign.art.badges import Badge
from zcampaign.campaign import ledger
from zcampaign.campaign.changes import Changes
from zcampaign.campaign.models import Attendance, Gang, Loot, Member
from zcampaign.campaign.state import State
from zcampaign.engine import to_settle
from zcampaign.engine.calls import Call
from zcampaign.engine.events import happened
from zcampaign.engine.offers import Offer, offer
from zcampaign.play.gangs import abilities, vehicle_state
from zcampaign.play.upkeep import (
    attendance,
    breakdowns,
    events,
    food,
    fuel,
    intelligence,
    lessons,
    loadout,
    paying,
    roll_call,
)
from zcampaign.reports.gangs.gang import CourseView, course_views, loan_views, vehicle_status
from zcampaign.reports.rules import scenarios
from zcampaign.reports.to_settle import Owed, settle_list
from zcampaign.reports.views import Remark, View
from zcampaign.rulebook.rules import IT

_LESSONS_TO_REPEAT = 2


class StepView(View, frozen=True):
    remarks: tuple[Remark, ...]
    offers: tuple[Offer, ...] = ()  # an offer's `detail` is its full name, where the label is too short to stand alone
    done: bool = False


class UpkeepView(View, frozen=True):
    id: int
    name: str
    colour: int
    emblem: Badge
    attendance: tuple[Offer, ...]  # the one that is ticked is in force
    remarks: tuple[Remark, ...]
    to_settle: tuple[Owed, ...]
    lessons_again: tuple[Offer, ...]
    supplies: StepView
    breakdowns: StepView
    it: StepView
    loadout: StepView
    has_facts: bool
    depends_on: frozenset[int]  # the ids of the gangs that it was worked out from

    def is_affected_by(self, changes: Changes) -> bool:
        # Finds belong to no gang's rows, but one more weapon can be loaded from them.
        may_load_finds = self.loadout.done and bool(self.loadout.offers) and Loot.__tablename__ in changes.tables
        return may_load_finds or any(map(changes.affect_gang, self.depends_on))


def upkeep_views(state: State, gang_ids: Sequence[int]) -> list[UpkeepView]:
    """Quicker than one by one, since the gangs are read together."""
    state.read_whole(gang_ids)
    return [upkeep_view(state, id) for id in gang_ids]


def upkeep_view(state: State, gang_id: int) -> UpkeepView:
    state.read_parts([gang := state.gang(gang_id)])
    courses, has_facts = course_views(state, gang), bool(scenarios.facts_of(state, gang.id))
    return UpkeepView(
        id=gang.id,
        name=gang.name,
        colour=gang.colour,
        emblem=badges.emblem(gang.emblem, gang.colour),
        attendance=tuple(
            offer(state, each.title(), Call(roll_call.set_attendance, gang.id, each), ticked=each == gang.attendance)
            for each in get_args(Attendance)
        ),
        remarks=_remarks(state, gang),
        to_settle=settle_list(state, [row for row in to_settle.owed(state, gang) if row.kind != "breakdown"]),
        lessons_again=_lessons_again(state, courses),
        supplies=_supplies(state, gang),
        breakdowns=_breakdowns(state, gang),
        it=_it(state, gang, has_facts),
        loadout=_loadout(state, gang),
        has_facts=has_facts,
        depends_on=_depends_on(state, gang, courses),
    )


def lesson_offer(state: State, gang_id: int) -> Offer:
    """It can depend on every member of every gang, so it is read when it is wanted rather than with the row."""
    return offer(state, "Lesson", Call(lessons.arrange_lesson, gang_id))


def _depends_on(state: State, gang: Gang, courses: Sequence[CourseView]) -> frozenset[int]:
    """A lesson can be repeated only while its giver is free, and a gang on foot is late only if another drives."""
    givers = [each.giver_gang_id for each in courses]
    convoy = [other.id for other in state.gangs()] if attendance.comes_on_foot(state, gang) else []
    return frozenset([gang.id, *givers, *convoy])


def _lessons_again(state: State, courses: Sequence[CourseView]) -> tuple[Offer, ...]:
    """Only those that can be given now."""
    offers = []
    for view in courses:
        giver, learner = state.get(Member, view.course.giver_id), state.get(Member, view.course.learner_id)
        call = Call(lessons.give_lesson, giver.id, learner.id, view.course.skill)
        detail = f"{view.text}. For today, {lessons.lost_tonight(state, giver, learner)}."
        offers.append(offer(state, f"Again: {view.short}", call, detail=detail))
    return tuple(each for each in offers if not each.why_not)[:_LESSONS_TO_REPEAT]


def _remarks(state: State, gang: Gang) -> tuple[Remark, ...]:
    remarks, living = [], abilities.living(gang)
    if taught := [member for member in living if abilities.in_lesson(state, member)]:
        for _, _, lesson in happened(state, events.LessonGiven, first_day=state.day):
            if gang.id in (lesson.gang_id, lesson.giver_gang_id):
                remarks.append(Remark(lesson.line(state), "good" if lesson.learnt else "plain"))
        remarks.append(Remark(f"In a lesson, so no skills today: {_few([each.name for each in taught])}", "muted"))
    for member in living:
        if abilities.is_injured(state, member):
            remarks.append(Remark(f"{member.name} is injured, back on day {member.injured_until + 1}", "bad"))
    remarks += [Remark(loan.text) for loan in loan_views(state, gang)]
    if gang.attendance == "playing" and attendance.is_late(state, gang):
        mended = any(vehicle.base for vehicle in breakdowns.cheapest_repairs(state, gang))
        late = f"Arrives on turn {state.rules.numbers.late_turn}, on foot"
        remarks.append(Remark(f"{late}, unless repaired", "muted") if mended else Remark(late, "bad"))
    return tuple(remarks)


def _idle(text: str) -> StepView:
    """There is nothing to do, or not yet."""
    return StepView((Remark(text, "muted"),))


def _done(*remarks: Remark) -> StepView:
    return StepView(remarks, done=True)


def _supplies(state: State, gang: Gang) -> StepView:
    if not paying.pays_today(state, gang):
        return _idle("Frozen while absent")
    meal, tank = food.food_bill(state, gang), fuel.fuel_bill(state, gang)
    if not paying.owes_upkeep(state, gang):
        hungry = [member.name for member in gang.members if member.hungry_days and not member.fate]
        left = Remark(f"{meal.have} food and {tank.have} fuel left")
        return _done(left, Remark(f"Hungry: {_few(hungry)}", "bad")) if hungry else _done(left)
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
    offers = [offer(state, "Pay", Call(paying.pay_upkeep, gang.id), primary=True)]
    if meal.leaves_a_choice or tank.leaves_a_choice:
        offers.append(offer(state, "Choose…", Call(paying.pay_upkeep, gang.id, True), detail="Choose who goes without"))
    return StepView(tuple(remarks), tuple(offers))


def _breakdowns(state: State, gang: Gang) -> StepView:
    numbers = state.rules.numbers
    odds = f"{numbers.breakdown_die}, {numbers.breakdown_needs}+ runs"
    odds += f" ({breakdowns.running_odds(state, gang)})"
    if untested := vehicle_state.in_condition(state, gang, "fuelled"):
        call = Call(breakdowns.roll_breakdowns, gang.id)
        roll = offer(state, "Roll", call, detail="Roll for breakdowns", primary=True)
        return StepView((Remark(f"{_few([vehicle.name for vehicle in untested])}: {odds}"),), (roll,))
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
        confirm = offer(
            state, "Confirm", Call(breakdowns.repair_vehicles, gang.id), detail="Confirm repairs", primary=True
        )
        change = offer(state, "Change…", Call(breakdowns.repair_vehicles, gang.id, True), detail="Change the repairs")
        return StepView(tuple(remarks), (confirm, change) if plan else (confirm,))
    if remarks:
        return _done(*remarks)
    if not paying.pays_today(state, gang):
        return _idle("No test while absent")
    return _idle(f"After fuel: {odds}" if paying.owes_upkeep(state, gang) else "No vehicle to test")


def _it(state: State, gang: Gang, has_facts: bool) -> StepView:
    numbers = state.rules.numbers
    if gang.it_day == state.day:
        if not gang.it_won:
            return _done(Remark("Nothing learnt", "muted"))
        benefit = f"name a building, up to +{numbers.it_search_bonus} to search it"
        benefit = "a secret fact" if has_facts else "used" if gang.it_used else benefit
        return _done(Remark(f"Success: {benefit}", "good"))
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
    odds = Remark(f"{' + '.join(terms)}, needs {numbers.it_needs}: {words.percent(chances[-1])}")
    return StepView((odds,), (offer(state, "Try IT", Call(intelligence.attempt_it, gang.id)),))


def _loadout(state: State, gang: Gang) -> StepView:
    if gang.attendance != "playing":
        return _idle("Not playing: no ammo")
    waiting = loadout.unloaded(state, gang)
    done = gang.loadout_day == state.day
    if not waiting:
        return _done(Remark("All loaded")) if done else _idle("No weapon needs ammo")
    proposed = [] if done else loadout.proposed_loadout(state, gang)
    remarks = [
        Remark(f"{state.rules.amount(pool, cost)}, of {ledger.stock(gang, pool)}")
        for pool, cost in loadout.ammo_bill(state, proposed).items()
    ]
    wanted = loadout.wanted(state, gang)
    if empty := [(kit.item, 1) for kit in wanted if kit not in proposed]:
        remarks.append(Remark(f"Unloaded: {state.rules.amounts(empty)}", "bad"))
    if left_out := [(kit.item, 1) for kit in waiting if kit not in wanted and kit not in proposed]:
        remarks.append(Remark(f"Left out: {state.rules.amounts(left_out)}", "muted"))
    if done:
        return StepView(tuple(remarks), (offer(state, "Load more…", Call(loadout.load_weapon, gang.id)),), done=True)
    load = offer(state, "Load", Call(loadout.load_out, gang.id), primary=True)
    choose = offer(state, "Choose…", Call(loadout.load_out, gang.id, True), detail="Choose weapons")
    return StepView(tuple(remarks), (load, choose))


def _few(names: list[str]) -> str:
    return words.listed(names if len(names) <= 3 else [*names[:2], f"{len(names) - 2} more"])
