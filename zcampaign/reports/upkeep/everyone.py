"""What the whole convoy's upkeep will take, before it is paid. It is kept up to date a gang at a time."""

from zcampaign import words
from zcampaign.art.badges import Badge, Chip
from zcampaign.campaign.changes import EVERYTHING, Changes
from zcampaign.campaign.models import Gang
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Call
from zcampaign.engine.offers import Offer, offer
from zcampaign.play.gangs import vehicle_state
from zcampaign.play.upkeep import everyone, food, fuel, intelligence, loadout, paying
from zcampaign.reports.convoy.supplies import AMMO_BADGE
from zcampaign.reports.overview import rules_in_force
from zcampaign.reports.views import Remark, View
from zcampaign.rulebook.rules import FOOD, FUEL, IT

_WHAT_IT_DOES = "Pays food, fuel and ammo, tests the vehicles and makes the cheapest repairs. Lessons and IT stay open."


class Share(View, frozen=True):
    """One gang's part of it, as far as its stores go."""

    id: int
    name: str
    may_try_it: bool
    due: bool = False
    food: int = 0
    fuel: int = 0
    ammo: int = 0
    tests: int = 0
    short: bool = False
    asked: bool = False  # what goes without


class BillView(View, frozen=True):
    shares: tuple[Share, ...]
    pay: Offer | None  # none once all is done
    totals: tuple[tuple[Chip, ...], ...]  # for each step: food and fuel, breakdowns, IT and loadout
    remark: Remark


def bill_view(state: State, before: BillView | None = None, changes: Changes = EVERYTHING) -> BillView:
    """A gang is read again only if something of its own, the day or the rules have changed since `before`."""
    unchanged = before.shares if before and not changes.affect(rules_in_force) else ()
    known = {share.id: share for share in unchanged if share.id not in changes.gangs}
    gangs = state.gangs()
    state.read_parts([gang for gang in gangs if gang.id not in known])
    shares = tuple(known.get(gang.id) or _share(state, gang) for gang in gangs)
    if not (due := [share for share in shares if share.due]):
        trying = [share.name for share in shares if share.may_try_it]
        remark = Remark(f"{_gangs(trying)} can still try IT." if trying else "", "muted")
        return BillView(shares, None, _totals(state, shares), remark)
    whom = f"all {len(due)} gangs" if len(due) == len(shares) > 1 else words.counted(len(due), "gang")
    call = Call(everyone.pay_all_upkeep, state.day)
    pay = offer(state, f"Pay for {whom}", call, detail=_WHAT_IT_DOES, primary=True, icon="hand-coin")
    return BillView(shares, pay, _totals(state, shares), _shortages(due))


def _totals(state: State, shares: tuple[Share, ...]) -> tuple[tuple[Chip, ...], ...]:
    rules = state.rules
    eaten, burnt = sum(share.food for share in shares), sum(share.fuel for share in shares)
    ammo, tests = sum(share.ammo for share in shares), sum(share.tests for share in shares)
    trying = sum(share.may_try_it for share in shares)
    nothing = (Chip(None, "Nothing due", "muted"),)
    return (
        (rules.chip(FOOD, eaten), rules.chip(FUEL, burnt)) if eaten or burnt else nothing,
        (Chip(Badge("car-wrench", "amber"), f"{tests} to test"),) if tests else nothing,
        (Chip(rules.badge(IT), f"{trying} can try"),) if trying else nothing,
        (Chip(AMMO_BADGE, f"{ammo} ammo"),) if ammo else nothing,
    )


def _share(state: State, gang: Gang) -> Share:
    may_try_it = not intelligence.why_no_it(state, gang.id)
    if not everyone.has_upkeep_left(state, gang):
        return Share(gang.id, gang.name, may_try_it)
    eaten = burnt = ammo = 0
    tests = len(vehicle_state.in_condition(state, gang, "fuelled"))
    short = asked = False
    if paying.owes_upkeep(state, gang):
        meal, tank = food.food_bill(state, gang), fuel.fuel_bill(state, gang)
        eaten, burnt = min(meal.due, meal.have), sum(tank.costs[each] for each in tank.fuelled)
        tests += len(tank.fuelled)
        short, asked = bool(meal.hungry or tank.stranded), meal.leaves_a_choice or tank.leaves_a_choice
    if everyone.must_load(state, gang):
        plan = loadout.plan(state, gang)
        ammo = loadout.ammo_bill(state, plan.proposed).total()
        short, asked = short or bool(plan.short), asked or plan.leaves_a_choice
    return Share(gang.id, gang.name, may_try_it, True, eaten, burnt, ammo, tests, short, asked)


def _shortages(due: list[Share]) -> Remark:
    short, asked = [share.name for share in due if share.short], [share.name for share in due if share.asked]
    if not short:
        return Remark("Nobody is short. Repairs may take MECH." if any(each.tests for each in due) else "", "muted")
    choosers = (
        ", and will choose what goes without" if asked == short else f"; {_gangs(asked)} will choose what goes without"
    )
    return Remark(f"{_gangs(short)} are short{choosers if asked else ''}.", "bad")


def _gangs(names: list[str]) -> str:
    return words.listed(names) if len(names) <= 2 else f"{len(names)} gangs"
