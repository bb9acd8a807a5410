"""A gang's stores: what it has, how long that lasts, and how it came to be so."""

from itertools import accumulate

from sqlalchemy import func, select

from zcampaign import words
from zcampaign.campaign import ledger
from zcampaign.campaign.models import Entry, Gang
from zcampaign.campaign.state import State
from zcampaign.play import abilities, breakdowns, food, fuel, intelligence, upkeep
from zcampaign.reports.parts import Remark, View
from zcampaign.rulebook.rules import FOOD, FUEL, IT, MECH, MED_PACK

AMMO = "ammo"


class StockView(View, frozen=True):
    item: str
    title: str
    kind: str
    amount: int


class Tile(View, frozen=True):
    item: str  # or AMMO, for all the pools together
    title: str
    colour: str
    amount: int
    remark: Remark


class Trend(View, frozen=True):
    """One stock at the end of each day up to today, and what a day now costs."""

    title: str
    colour: str
    first_day: int
    amounts: tuple[int, ...]
    daily: int


def stocks(state: State, gang: Gang) -> tuple[StockView, ...]:
    """Every supply, every pool that the gang has a weapon for, and anything else that it has some of."""
    rules = state.rules
    pools = {rules.items[kit.item].ammo for kit in abilities.kit_owned(gang)}
    return tuple(
        StockView(id, rules.title(id), item.kind, ledger.stock(gang, id))
        for id, item in rules.items.items()
        if ledger.stock(gang, id) or id in pools or (item.kind == "supply" and not item.retired)
    )


def day_costs(state: State, gang: Gang) -> str:
    """“3 food (6 mouths, cook), 4 fuel”."""
    due = next_bill_day(state, gang)
    bill = food.food_bill(due, gang)
    return f"{bill.due} food ({bill}), {fuel.fuel_bill(due, gang).due} fuel"


def next_bill_day(state: State, gang: Gang) -> State:
    return state if upkeep.owes_upkeep(state, gang) and gang.paid_day != state.day else state.tomorrow


def tiles(state: State, gang: Gang) -> tuple[Tile, ...]:
    rules = state.rules
    due = next_bill_day(state, gang)
    when = "today" if due is state else "tomorrow"

    def tile(item: str, remark: Remark) -> Tile:
        return Tile(item, rules.title(item), rules.colour(item), ledger.stock(gang, item), remark)

    def lasting(item: str, daily: int) -> Tile:
        have = ledger.stock(gang, item)
        if have < daily:
            return tile(item, Remark(f"{daily - have} short {when}", "bad"))
        return tile(item, Remark(words.counted(have // daily, "day") if daily else "none needed", "muted"))

    pools = [amount for item, amount in ledger.stores(state, gang).items() if rules.items[item].kind == "ammo"]
    medics = len(abilities.who_can(due, gang.members, "medic"))
    worth = ledger.stock(gang, MECH) * breakdowns.mech_worth(due, gang)
    return (
        lasting(FOOD, food.food_bill(due, gang).due),
        lasting(FUEL, fuel.fuel_bill(due, gang).due),
        Tile(AMMO, "Ammo", "yellow", sum(pools), Remark(words.counted(len(pools), "kind") if pools else "", "muted")),
        tile(MECH, Remark(f"worth +{worth}" if worth else "", "muted")),
        tile(IT, Remark(f"{words.percent(intelligence.it_chances(due, gang)[-1])} chance", "muted")),
        tile(MED_PACK, Remark(words.counted(medics, "medic") if medics else "no medic", "muted")),
    )


def closing_stock(state: State, gang: Gang, item: str, first_day: int) -> tuple[int, ...]:
    """At the end of each day from the first to today, worked back from what there is now."""
    by_day = select(Entry.day, func.sum(Entry.amount)).group_by(Entry.day)
    by_day = by_day.where(Entry.gang_id == gang.id, Entry.item == item, Entry.day > first_day)
    changes = dict(state.session.execute(by_day).all())
    backwards = (-changes.get(day, 0) for day in range(state.day, first_day, -1))
    return tuple(accumulate(backwards, initial=ledger.stock(gang, item)))[::-1]


def trends(state: State, gang: Gang, days: int = 14) -> tuple[Trend, ...]:
    rules, due = state.rules, next_bill_day(state, gang)
    first = max(gang.joined_day, state.day - days + 1)
    daily = {FOOD: food.food_bill(due, gang).due, FUEL: fuel.fuel_bill(due, gang).due}
    return tuple(
        Trend(rules.name(item), rules.colour(item), first, closing_stock(state, gang, item, first), cost)
        for item, cost in daily.items()
    )
