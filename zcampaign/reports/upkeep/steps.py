"""The day's steps for a gang, each with its arithmetic before it is paid."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, get_args

from msgspec.structs import replace

from zcampaign import words
from zcampaign.art import badges
from zcampaign.art.badges import Badge
from zcampaign.campaign import ledger
from zcampaign.campaign.changes import EVERYTHING, JOURNAL_ONLY, Changes
from zcampaign.campaign.models import Attendance, Entry, Gang, Kit, Loot, Member, Stock, Vehicle
from zcampaign.campaign.state import State
from zcampaign.engine import sockets, to_settle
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
from zcampaign.play.upkeep.wording import few
from zcampaign.reports.convoy.supplies import vehicle_badge
from zcampaign.reports.gangs.extras import GangExtra, records_changed
from zcampaign.reports.gangs.gang import LoanView, course_view, loan_views, vehicle_status
from zcampaign.reports.gangs.members import portrait
from zcampaign.reports.rules import scenarios
from zcampaign.reports.to_settle import Owed, settle_list
from zcampaign.reports.views import Pictured, Tone, View
from zcampaign.rulebook.rules import FOOD, FUEL, IT

_LESSONS_TO_REPEAT = 2
_STORES = JOURNAL_ONLY.tables | {Stock.__tablename__, Entry.__tablename__}  # which concern no other gang's row
# Idle: there is nothing to do, or not yet. Short: it is due, and somebody or something will go without.
Stage = Literal["idle", "optional", "due", "short", "done"]


class StepView(View, frozen=True):
    stage: Stage
    remarks: tuple[Pictured, ...]
    offers: tuple[Offer, ...] = ()  # an offer's `detail` is its full name, where the label is too short to stand alone


class UpkeepView(View, frozen=True):
    id: int
    name: str
    colour: int
    emblem: Badge
    attendance: tuple[Offer, ...]  # the one that is ticked is in force
    people: tuple[Pictured, ...]
    remarks: tuple[Pictured, ...]
    to_settle: tuple[Owed, ...]
    lessons_again: tuple[Offer, ...]
    supplies: StepView
    breakdowns: StepView
    it: StepView
    loadout: StepView
    has_facts: bool
    extra: GangExtra | None
    depends_on: frozenset[int]  # the ids of the gangs that it was worked out from
    on_foot: bool  # then it is late only if another drives, so it depends on every gang, even one that is new

    def is_affected_by(self, changes: Changes) -> bool:
        by_others = (self.on_foot and bool(changes.gangs)) or any(map(changes.affect_gang, self.depends_on))
        return self.steps_affected_by(changes) or (by_others and not changes.tables <= _STORES)

    def steps_affected_by(self, changes: Changes) -> bool:
        if self.extra and records_changed(changes):
            return True
        # Finds belong to no gang's rows, but one more weapon can be loaded from them.
        may_load_more = self.loadout.stage == "done" and bool(self.loadout.offers)
        return changes.affect_gang(self.id) or (may_load_more and Loot.__tablename__ in changes.tables)


class _Ties(NamedTuple):
    """What can tie a gang to others."""

    courses: list[lessons.Course]
    given: list[events.LessonGiven]  # today
    loans: list[LoanView]


def upkeep_view(state: State, gang_id: int) -> UpkeepView:
    return upkeep_views(state, [gang_id])[0]


def upkeep_views(
    state: State, gang_ids: Sequence[int], before: Sequence[UpkeepView] = (), changes: Changes = EVERYTHING
) -> list[UpkeepView]:
    """The gangs are read together, and only as far as they may have changed since `before`."""
    views = {view.id: view for view in before if not view.steps_affected_by(changes)}
    state.read_whole([id for id in gang_ids if id not in views])
    stale = [state.gang(id) for id in gang_ids if id not in views or views[id].is_affected_by(changes)]
    for gang, ties in _ties(state, stale):
        if gang.id in views:  # other gangs come only into its remarks and its lessons
            remarks, again = _remarks(state, gang, ties), _lessons_again(state, ties.courses)
            views[gang.id] = replace(views[gang.id], remarks=remarks, lessons_again=again)
        else:
            views[gang.id] = _row(state, gang, ties)
    return [views[id] for id in gang_ids]


def step_offers(state: State, gang_id: int) -> tuple[Offer, ...]:
    """What the gang can do in its four steps, without the rest of its row."""
    state.read_parts([gang := state.gang(gang_id)])
    steps = _supplies(state, gang), _breakdowns(state, gang), _it(state, gang, False), _loadout(state, gang)
    return tuple(each for step in steps for each in step.offers)


def _row(state: State, gang: Gang, ties: _Ties) -> UpkeepView:
    has_facts = gang.it_day == state.day and bool(scenarios.facts_of(state, gang.id))
    return UpkeepView(
        id=gang.id,
        name=gang.name,
        colour=gang.colour,
        emblem=badges.emblem(gang.emblem, gang.colour),
        attendance=tuple(
            offer(state, each.title(), Call(roll_call.set_attendance, gang.id, each), ticked=each == gang.attendance)
            for each in get_args(Attendance)
        ),
        people=tuple(Pictured(each.name, picture=portrait(each)) for each in abilities.living(gang)),
        remarks=_remarks(state, gang, ties),
        to_settle=settle_list(state, [row for row in to_settle.owed(state, gang) if row.kind != "breakdown"]),
        lessons_again=_lessons_again(state, ties.courses),
        supplies=_supplies(state, gang),
        breakdowns=_breakdowns(state, gang),
        it=_it(state, gang, has_facts),
        loadout=_loadout(state, gang),
        has_facts=has_facts,
        extra=sockets.gang_extra(state, gang),
        depends_on=_depends_on(state, gang, ties),
        on_foot=attendance.comes_on_foot(state, gang),
    )


def lesson_offer(state: State, gang_id: int) -> Offer:
    """It can depend on every member of every gang, so it is read when it is wanted rather than with the row."""
    return offer(state, "Lesson", Call(lessons.arrange_lesson, gang_id))


def _ties(state: State, gangs: list[Gang]) -> Iterator[tuple[Gang, _Ties]]:
    if not gangs:
        return
    state.read_parts(gangs, "members")
    people = [member for gang in gangs for member in abilities.living(gang)]
    courses, loans = lessons.courses(state, people), loan_views(state, gangs[0] if len(gangs) == 1 else None)
    taught = {member.id for member in people if abilities.in_lesson(state, member)}
    today = [each.event for each in happened(state, events.LessonGiven, first_day=state.day)] if taught else []
    for gang in gangs:
        own = {member.id for member in gang.members}
        learning = [course for course in courses if course.learner_id in own]
        given = [lesson for lesson in today if own & taught & {lesson.learner_id, lesson.giver_id}]
        yield gang, _Ties(learning, given, [loan for loan in loans if gang.id in loan.gang_ids])


def _depends_on(state: State, gang: Gang, ties: _Ties) -> frozenset[int]:
    """Whoever its lessons and loans name."""
    people = [each.giver_id for each in ties.courses]
    people += [id for each in ties.given for id in (each.giver_id, each.learner_id)]
    parties = [id for loan in ties.loans for id in loan.gang_ids]
    return frozenset([gang.id, *(state.get(Member, id).gang_id for id in people), *parties])


def _lessons_again(state: State, courses: Sequence[lessons.Course]) -> tuple[Offer, ...]:
    """The first few that can be given now."""
    offers: list[Offer] = []
    for course in courses:
        call = Call(lessons.give_lesson, course.giver_id, course.learner_id, course.skill)
        if len(offers) < _LESSONS_TO_REPEAT and not call.why_not(state):
            giver, learner = state.get(Member, course.giver_id), state.get(Member, course.learner_id)
            view = course_view(state, course)
            detail = f"{view.text}. For today, {lessons.lost_tonight(state, giver, learner)}."
            offers.append(Offer(f"Again: {view.short}", call, detail=detail, icon="school"))
    return tuple(offers)


def _remarks(state: State, gang: Gang, ties: _Ties) -> tuple[Pictured, ...]:
    """Today's lessons, the injured, loans, and being late."""
    remarks, living = [], abilities.living(gang)
    for lesson in ties.given:
        learner = portrait(state.get(Member, lesson.learner_id))
        remarks.append(Pictured(lesson.line(state), "good" if lesson.learnt else "plain", learner))
    if taught := [member.name for member in living if abilities.in_lesson(state, member)]:
        remarks.append(Pictured(f"In a lesson, so no skills today: {few(taught)}", "muted", Badge("school", "muted")))
    for member in living:
        if abilities.is_injured(state, member):
            text = f"{member.name} is injured, back on day {member.injured_until + 1}"
            remarks.append(Pictured(text, "bad", portrait(member)))
    remarks += [Pictured(loan.text, picture=Badge("handshake", "amber")) for loan in ties.loans]
    if gang.attendance == "playing" and attendance.is_late(state, gang):
        mended = any(vehicle.base for vehicle in breakdowns.cheapest_repairs(state, gang))
        late = f"Arrives on turn {state.rules.numbers.late_turn}, on foot"
        tone: Tone = "muted" if mended else "bad"
        remarks.append(Pictured(f"{late}, unless repaired" if mended else late, tone, Badge("walk", tone)))
    return tuple(remarks)


def _idle(text: str) -> StepView:
    return StepView("idle", (Pictured(text, "muted"),))


def _due(remarks: list[Pictured], *offers: Offer) -> StepView:
    return StepView("short" if any(each.tone == "bad" for each in remarks) else "due", tuple(remarks), offers)


def _hungry(members: list[Member]) -> list[Pictured]:
    names = few([member.name for member in members])
    return [Pictured(f"Hungry: {names}", "bad", portrait(members[0]))] if members else []


def _supplies(state: State, gang: Gang) -> StepView:
    if not paying.pays_today(state, gang):
        return _idle("Absent: nothing to pay")
    meal, tank = food.food_bill(state, gang), fuel.fuel_bill(state, gang)
    food_badge, fuel_badge = state.rules.badge(FOOD), state.rules.badge(FUEL)
    if not paying.owes_upkeep(state, gang):
        left = (
            Pictured(f"{meal.have} food left", picture=food_badge),
            Pictured(f"{tank.have} fuel left", picture=fuel_badge),
        )
        return StepView("done", (*left, *_hungry([each for each in abilities.living(gang) if each.hungry_days])))
    remarks = []
    if meal.mouths:
        remarks.append(Pictured(f"{meal}: {meal.due} food, of {meal.have}", picture=food_badge))
    if spared := food.eating_from_tomorrow(state, gang):
        names = few([member.name for member in spared])
        remarks.append(Pictured(f"Eating from tomorrow: {names}", "muted", portrait(spared[0])))
    remarks += _hungry(meal.hungry)
    if tank.costs:
        term = "{} {}" if len(tank.costs) > 1 else "{}"
        terms = " + ".join(term.format(state.rules.name(vehicle.item), cost) for vehicle, cost in tank.costs.items())
        remarks.append(Pictured(f"{words.capital(terms)}: {tank.due} fuel, of {tank.have}", picture=fuel_badge))
    if tank.stranded:
        names = few([vehicle.name for vehicle in tank.stranded])
        remarks.append(Pictured(f"Stranded: {names}", "bad", vehicle_badge(state, tank.stranded[0])))
    offers = [offer(state, "Pay", Call(paying.pay_upkeep, gang.id))]
    if meal.leaves_a_choice or tank.leaves_a_choice:
        offers.append(offer(state, "Choose…", Call(paying.pay_upkeep, gang.id, True), detail="Choose who goes without"))
    return _due(remarks, *offers)


def _breakdowns(state: State, gang: Gang) -> StepView:
    if untested := vehicle_state.in_condition(state, gang, "fuelled"):
        call = Call(breakdowns.roll_breakdowns, gang.id)
        roll = offer(state, "Roll", call, detail="Roll for breakdowns", primary=True)
        return _due(_to_test(state, gang, untested), roll)
    failing = vehicle_state.in_condition(state, gang, "failing")
    plan = breakdowns.cheapest_repairs(state, gang) if failing else {}
    remarks = []
    for vehicle in gang.vehicles:
        badge = vehicle_badge(state, vehicle)
        if vehicle in plan:
            arithmetic = breakdowns.arithmetic(state, vehicle, plan[vehicle])
            remarks.append(Pictured(f"{vehicle.name}: {arithmetic}, runs with {plan[vehicle]}", picture=badge))
        elif vehicle in failing:
            remarks.append(Pictured(f"{vehicle.name}: rolled {vehicle.roll}, breaks down", "bad", badge))
        elif vehicle_state.condition_today(state, vehicle) and not vehicle.wreck:
            remarks.append(Pictured(_tested(state, vehicle), vehicle_status(state, vehicle).tone, badge))
    if failing:
        confirm = offer(
            state, "Confirm", Call(breakdowns.repair_vehicles, gang.id), detail="Confirm repairs", primary=True
        )
        change = offer(state, "Change…", Call(breakdowns.repair_vehicles, gang.id, True), detail="Change the repairs")
        return _due(remarks, confirm, change) if plan else _due(remarks, confirm)
    if remarks:
        return StepView("done", tuple(remarks))
    if not paying.pays_today(state, gang):
        return _idle("No test while absent")
    if fuelled := fuel.fuel_bill(state, gang).fuelled:
        return StepView("idle", tuple(_to_test(state, gang, fuelled, "After fuel: ")))
    return _idle("No vehicle to test")


def _to_test(state: State, gang: Gang, vehicles: list[Vehicle], when: str = "") -> list[Pictured]:
    numbers = state.rules.numbers
    odds = f"{when}{numbers.breakdown_die}, {numbers.breakdown_needs}+ runs ({breakdowns.running_odds(state, gang)})"
    names = few([vehicle.name for vehicle in vehicles])
    return [Pictured(names, picture=vehicle_badge(state, vehicles[0])), Pictured(odds, "muted")]


def _tested(state: State, vehicle: Vehicle) -> str:
    """One click can settle every vehicle, so the row says how each fared and what its repair took."""
    status = vehicle_status(state, vehicle).text.lower()
    if vehicle.condition in ("stranded", "towed") or vehicle.parked:
        return f"{vehicle.name}: {status}"
    if vehicle.condition == "running" and vehicle.roll < state.rules.numbers.breakdown_needs:
        for _, _, repair in happened(state, events.VehicleRepaired, first_day=state.day):
            if repair.vehicle_id == vehicle.id:
                return repair.line(state)
    return f"{vehicle.name}: rolled {vehicle.roll}, {status}"


def _it(state: State, gang: Gang, has_facts: bool) -> StepView:
    numbers, badge = state.rules.numbers, state.rules.badge(IT)
    if gang.it_day == state.day:
        if not gang.it_won:
            return StepView("done", (Pictured("Nothing learnt", "muted", badge),))
        benefit = f"name a building, up to +{numbers.it_search_bonus} to search it"
        benefit = "a secret fact" if has_facts else "used" if gang.it_used else benefit
        return StepView("done", (Pictured(f"Success: {benefit}", "good", badge),))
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
    chance = Pictured(f"{words.percent(chances[-1])} chance", picture=badge)
    arithmetic = Pictured(f"{' + '.join(terms)}, needs {numbers.it_needs}", "muted")
    return StepView("optional", (chance, arithmetic), (offer(state, "Try IT", Call(intelligence.attempt_it, gang.id)),))


def _loadout(state: State, gang: Gang) -> StepView:
    if gang.attendance != "playing":
        return _idle("Not playing: no ammo")
    rules, waiting = state.rules, loadout.unloaded(state, gang)
    done = gang.loadout_day == state.day
    if not (waiting or done):
        return _idle("No weapon needs ammo")
    proposed, short = ([], loadout.wanted(state, gang)) if done else loadout.plan(state, gang)[:2]
    remarks = [
        Pictured(f"{rules.amount(pool, cost)}, of {ledger.stock(gang, pool)}", picture=rules.badge(pool))
        for pool, cost in loadout.ammo_bill(state, proposed).items()
    ]
    remarks += _weapons(state, "Loaded", [kit for kit in gang.kit if kit.loaded_day == state.day and done], "plain")
    remarks += _weapons(state, "Unloaded", short, "bad")
    remarks += _weapons(state, "Left out", [kit for kit in waiting if kit not in (*short, *proposed)], "muted")
    if done:
        more = (offer(state, "Load more…", Call(loadout.load_weapon, gang.id)),) if waiting else ()
        return StepView("done", tuple(remarks) or (Pictured("No weapon needs ammo", "muted"),), more)
    choose = offer(state, "Choose…", Call(loadout.load_out, gang.id, True), detail="Choose weapons")
    return _due(remarks, offer(state, "Load", Call(loadout.load_out, gang.id)), choose)


def _weapons(state: State, heading: str, weapons: list[Kit], tone: Tone) -> list[Pictured]:
    names = state.rules.amounts([(kit.item, 1) for kit in weapons])
    return [Pictured(f"{heading}: {names}", tone, Badge(state.rules.icon(weapons[0].item), tone))] if weapons else []
