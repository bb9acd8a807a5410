"""What the whole convoy's upkeep will take, before it is paid. It is kept up to date a gang at a time."""

from collections import Counter

from zcampaign import words
from zcampaign.campaign.changes import EVERYTHING, Changes
from zcampaign.campaign.models import Gang
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Call
from zcampaign.engine.offers import Offer, offer
from zcampaign.play.gangs import vehicle_state
from zcampaign.play.upkeep import everyone, food, fuel, intelligence, loadout, paying
from zcampaign.play.upkeep.forecast import AMMO
from zcampaign.reports.overview import rules_in_force
from zcampaign.reports.views import Remark, View
from zcampaign.rulebook.rules import FOOD, FUEL


class Share(View, frozen=True):
    """One gang's part of it."""

    id: int
    name: str
    may_try_it: bool
    due: bool = False
    costs: tuple[tuple[str, int], ...] = ()  # food, fuel and all ammo together, as far as its stores go
    tests: int = 0
    short: bool = False
    asked: bool = False  # what goes without


class BillView(View, frozen=True):
    shares: tuple[Share, ...] = ()
    pay: Offer | None = None  # none once all is done
    costs: tuple[tuple[str, int], ...] = ()
    tests: int = 0
    remark: Remark = Remark("")


def bill_view(state: State, before: BillView | None = None, changes: Changes = EVERYTHING) -> BillView:
    """A gang is read again only if something of its own, the day or the rules have changed since `before`."""
    unchanged = before.shares if before and not changes.affect(rules_in_force) else ()
    known = {share.id: share for share in unchanged if share.id not in changes.gangs}
    gangs = state.gangs()
    state.read_parts([gang for gang in gangs if gang.id not in known])
    shares = tuple(known.get(gang.id) or _share(state, gang) for gang in gangs)
    if not (due := [share for share in shares if share.due]):
        trying = [share.name for share in shares if share.may_try_it]
        return BillView(shares, remark=Remark(f"{_gangs(trying)} can still try IT." if trying else "", "muted"))
    costs: Counter[str] = Counter()
    for share in due:
        costs.update(dict(share.costs))
    label = (
        f"Pay for all {len(due)} gangs" if len(due) == len(shares) > 1 else f"Pay for {words.counted(len(due), 'gang')}"
    )
    detail = "Pays food, fuel and ammo, tests the vehicles and makes the cheapest repairs. Lessons and IT stay open."
    pay = offer(state, label, Call(everyone.pay_all_upkeep, state.day), detail=detail, primary=True)
    totals = tuple((item, costs[item]) for item in (FOOD, FUEL, AMMO))
    return BillView(shares, pay, totals, sum(share.tests for share in due), _shortages(due))


def _share(state: State, gang: Gang) -> Share:
    may_try_it = not intelligence.why_no_it(state, gang.id)
    if not everyone.has_upkeep_left(state, gang):
        return Share(gang.id, gang.name, may_try_it)
    costs, tests = {}, len(vehicle_state.in_condition(state, gang, "fuelled"))
    short = asked = False
    if paying.owes_upkeep(state, gang):
        meal, tank = food.food_bill(state, gang), fuel.fuel_bill(state, gang)
        costs = {FOOD: min(meal.due, meal.have), FUEL: sum(tank.costs[each] for each in tank.fuelled)}
        tests += len(tank.fuelled)
        short, asked = bool(meal.hungry or tank.stranded), meal.leaves_a_choice or tank.leaves_a_choice
    if everyone.must_load(state, gang):
        proposed = loadout.proposed_loadout(state, gang)
        costs[AMMO] = loadout.ammo_bill(state, proposed).total()
        short = short or any(kit not in proposed for kit in loadout.wanted(state, gang))
        asked = asked or loadout.leaves_a_choice(state, gang)
    return Share(gang.id, gang.name, may_try_it, True, tuple(costs.items()), tests, short, asked)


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
