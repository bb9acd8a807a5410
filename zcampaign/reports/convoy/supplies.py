"""A gang's stores: what it has, and how long that lasts."""

from zcampaign import words
from zcampaign.art import colours
from zcampaign.art.badges import Badge, counter
from zcampaign.campaign import ledger
from zcampaign.campaign.models import Gang, Vehicle
from zcampaign.campaign.state import State
from zcampaign.play.gangs import abilities
from zcampaign.play.upkeep import breakdowns, food, forecast, fuel, intelligence, paying
from zcampaign.reports.views import Remark, View
from zcampaign.rulebook.rules import FOOD, FUEL, IT, MECH, MED_PACK, USUAL_ICONS

AMMO = forecast.AMMO
AMMO_BADGE = counter(USUAL_ICONS["ammo"], "yellow")


class StockView(View, frozen=True):
    item: str
    title: str
    kind: str
    amount: int


class Tile(View, frozen=True):
    item: str  # or AMMO, for all the pools together
    title: str
    badge: Badge
    amount: int
    remark: Remark


def stocks(state: State, gang: Gang) -> tuple[StockView, ...]:
    """Every supply, every pool that the gang's weapons need, and anything else that it has some of."""
    rules = state.rules
    billed = {FOOD, FUEL, *abilities.pools_needed(rules, abilities.kit_owned(gang))}
    have = ledger.stores(state, gang)
    return tuple(
        StockView(id, rules.title(id), item.kind, have.get(id, 0))
        for id, item in rules.items.items()
        if id in have or id in billed or (item.kind == "supply" and not item.retired)
    )


def vehicle_badge(state: State, vehicle: Vehicle) -> Badge:
    return Badge(state.rules.icon(vehicle.item), colours.gang(vehicle.gang.colour), "tile")


def day_costs(state: State, gang: Gang) -> str:
    """“3 food (6 mouths, cook), 4 fuel”."""
    due = next_bill_day(state, gang)
    bill = food.food_bill(due, gang)
    return f"{bill.due} food ({bill}), {fuel.fuel_bill(due, gang).due} fuel"


def next_bill_day(state: State, gang: Gang) -> State:
    return state if paying.owes_upkeep(state, gang) and gang.paid_day != state.day else state.tomorrow


def lasting(outlook: forecast.Outlook, today: int) -> Remark:
    if outlook.days == 0:
        return Remark(f"{outlook} {'today' if outlook.runs_out == today else 'tomorrow'}", "bad")
    return Remark(str(outlook), "muted")


def tiles(state: State, gang: Gang) -> tuple[Tile, ...]:
    rules = state.rules
    due = next_bill_day(state, gang)
    outlooks = forecast.outlooks(state, gang)

    def tile(item: str, remark: Remark) -> Tile:
        return Tile(item, rules.title(item), rules.badge(item), ledger.stock(gang, item), remark)

    pools = [amount for item, amount in ledger.stores(state, gang).items() if rules.items[item].kind == "ammo"]
    medics = len(abilities.who_can(due, gang.members, "medic"))
    worth = ledger.stock(gang, MECH) * breakdowns.mech_worth(due, gang)
    return (
        tile(FOOD, lasting(outlooks[FOOD], state.day)),
        tile(FUEL, lasting(outlooks[FUEL], state.day)),
        Tile(
            AMMO,
            "Ammo",
            counter("ammunition", "yellow"),
            sum(pools),
            Remark(words.counted(len(pools), "kind") if pools else "", "muted"),
        ),
        tile(MECH, Remark(f"+{worth} to repairs" if worth else "", "muted")),
        tile(IT, Remark(f"{words.percent(intelligence.it_chances(due, gang)[-1])} chance", "muted")),
        tile(MED_PACK, Remark(words.counted(medics, "medic") if medics else "no medic", "muted")),
    )
