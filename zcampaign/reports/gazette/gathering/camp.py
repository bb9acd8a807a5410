"""What happened between games: meals, vehicles, trades and loans, and gangs that left or came back."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from sqlalchemy import Integer, bindparam, or_, select

from zcampaign import words
from zcampaign.campaign.models import Entry, Loan
from zcampaign.engine.events import Event
from zcampaign.play.gangs.events import GoodsGiven, VehicleAbandoned, VehicleGained, VehicleMarked
from zcampaign.play.gangs.goods import Goods
from zcampaign.play.upkeep.events import FoodEaten, FuelBurnt, VehicleBrokeDown, VehicleRepaired
from zcampaign.play.wrap_up.events import PaidOnPaper
from zcampaign.reports.gazette.facts import Day, Fact
from zcampaign.reports.gazette.gathering.roll import Roll
from zcampaign.reports.gazette.phrases import number, some_of, spelt

KINDS: tuple[type[Event], ...] = (
    *(FoodEaten, FuelBurnt, PaidOnPaper, GoodsGiven),
    *(VehicleBrokeDown, VehicleRepaired, VehicleMarked, VehicleAbandoned, VehicleGained),
)
_HUNGRY_NAMED = 3
_DAYS = bindparam("first", type_=Integer), bindparam("last", type_=Integer)
_LOANS = (
    select(Loan.day, Loan.closed_day, Loan.ending, Loan.lender_id, Loan.borrower_id, Loan.text)
    .where(or_(Loan.day.between(*_DAYS), Loan.closed_day.between(*_DAYS)), Loan.ending.is_distinct_from("reversed"))
    .order_by(Loan.id)
)
_NEVER_TRADED = select(Entry.gang_id, Entry.item, Entry.amount).where(
    Entry.given_id > 0, Entry.day == bindparam("day"), Entry.loan_id.is_(None), Entry.reversed
)


def facts(roll: Roll, day: Day, events: Sequence[Event]) -> Iterator[Fact]:
    yield from _meals(roll, day, events)
    yield from _fuel(roll, day, events)
    yield from _vehicles(roll, day, events)
    yield from _trades(roll, day, [event for event in events if isinstance(event, GoodsGiven)])
    for id in day.gangs:
        if day.number in (days := roll.comings_and_goings.get(id, [])):
            yield Fact("came-back" if days.index(day.number) % 2 else "retired", id)


def add_loans(roll: Roll, days: dict[int, Day]) -> None:
    rows = roll.state.session.connection().execute(_LOANS, {"first": min(days), "last": max(days)})
    for made, closed, ending, lender, borrower, goods in rows:
        owing = {"goods": goods, "other": roll.gang_name(lender)}
        if made in days:
            days[made].facts.append(Fact("borrowed", borrower, owing))
            days[made].facts.append(Fact("lent", lender, {"goods": goods, "other": roll.gang_name(borrower)}))
        if ending and closed in days:
            days[closed].facts.append(Fact(ending, borrower, owing))


def _meals(roll: Roll, day: Day, events: Sequence[Event]) -> Iterator[Fact]:
    hungry: dict[int, list[int]] = defaultdict(list)
    for event in events:
        if isinstance(event, FoodEaten) and event.hungry_ids and event.gang_id in day.gangs:
            hungry[event.gang_id] += event.hungry_ids
    for id, members in hungry.items():
        count, few = number(len(members)), len(members) <= _HUNGRY_NAMED
        people = words.listed(map(roll.name, members)) if few else f"{count} of the gang"
        opening = people if few else words.capital(people)
        blanks = {"people": people, "opening": opening, "count": count}
        yield Fact("hungry", id, blanks, members[0], 3 * min(len(members), 6))


def _fuel(roll: Roll, day: Day, events: Sequence[Event]) -> Iterator[Fact]:
    for event in events:
        if not isinstance(event, FuelBurnt | PaidOnPaper) or not (gang := day.gangs.get(event.gang_id)):
            continue
        gang.fuel_bill = (gang.fuel_bill or 0) + sum(event.shares)
        if isinstance(event, FuelBurnt) and (
            dry := [roll.vehicles[id] for id in event.stranded_ids if id in roll.vehicles]
        ):
            gang.fuel_bill += sum(roll.state.rules.items[item].cost for _, item in dry)
            yield Fact("stranded", gang.id, _named(roll, dry))


def _vehicles(roll: Roll, day: Day, events: Sequence[Event]) -> Iterator[Fact]:
    broken: dict[int, dict[int, None]] = defaultdict(dict)  # by gang, in order
    mended: dict[int, VehicleRepaired] = {}
    abandoned: dict[int, list[tuple[str, str]]] = defaultdict(list)
    for event in events:
        match event:
            case VehicleBrokeDown() | VehicleMarked(running=False):
                broken[event.gang_id][event.vehicle_id] = None
                mended.pop(event.vehicle_id, None)
            case VehicleMarked():
                broken[event.gang_id].pop(event.vehicle_id, None)
            case VehicleRepaired() if event.mechanic_ids:
                mended[event.vehicle_id] = event
            case VehicleAbandoned() if event.gained_day < day.number:
                abandoned[event.gang_id].append((event.name, event.item))
            case VehicleGained(origin="typed") if roll.vehicles.get(event.vehicle_id) in abandoned[event.gang_id]:
                abandoned[event.gang_id].remove(roll.vehicles[event.vehicle_id])  # it was put back
    for gang_id, ids in broken.items():
        if vehicles := [roll.vehicles[id] for id in ids if id in roll.vehicles]:
            yield Fact("broke-down", gang_id, _named(roll, vehicles))
    for id, repair in mended.items():
        if id in roll.vehicles:
            yield Fact("repaired", repair.gang_id, _named(roll, [roll.vehicles[id]]), repair.mechanic_ids[0])
    for gang_id, vehicles in abandoned.items():
        if vehicles:
            yield Fact("abandoned", gang_id, _named(roll, vehicles))


def _named(roll: Roll, vehicles: Sequence[tuple[str, str]]) -> dict[str, str]:
    """A vehicle can be called anything, so its kind goes with its name."""
    named = [f"{roll.state.rules.name(item)} {name}" for name, item in vehicles]
    if len(vehicles) > 1 and len({item for _, item in vehicles}) == 1:
        item = roll.state.rules.items[vehicles[0][1]]
        named = [f"{item.plural or item.name} {vehicles[0][0]}", *(name for name, _ in vehicles[1:])]
    return {"vehicles": "their " + some_of(named, "other vehicles"), "was": "was" if len(named) == 1 else "were"}


def _trades(roll: Roll, day: Day, sides: Sequence[GoodsGiven]) -> Iterator[Fact]:
    if not sides:
        return
    struck = Counter(map(tuple, roll.state.session.connection().execute(_NEVER_TRADED, {"day": day.number})))
    given: dict[tuple[int, int], list[str]] = defaultdict(list)
    for side in sides:
        stock = {item: amount for item, amount in side.goods.stock.items() if amount}
        for item, amount in list(stock.items()):
            if struck[side.taker_id, item, amount]:
                struck[side.taker_id, item, amount] -= 1
                del stock[item]
        if things := _goods(roll, stock, side.goods):
            given[side.gang_id, side.taker_id] += things
    for (giver, taker), things in given.items():
        blanks = {"goods": words.listed(things), "other": roll.gang_name(taker)}
        if back := given.get((taker, giver)):
            yield Fact("traded", giver, blanks | {"got": words.listed(back)})
        else:
            yield Fact("gave", giver, blanks)
            yield Fact("was-given", taker, blanks | {"other": roll.gang_name(giver)})


def _goods(roll: Roll, stock: dict[str, int], goods: Goods) -> list[str]:
    """Kit is only counted, since a piece that is later scrapped leaves no record of what it was."""
    vehicles = [roll.vehicles[id] for id in goods.vehicles if id in roll.vehicles]
    return [
        *(roll.state.rules.amount(item, amount) for item, amount in stock.items()),
        *([spelt(len(goods.kit), "piece of kit", "pieces of kit")] if goods.kit else []),
        *(f"the {roll.state.rules.name(item)} {name}" for name, item in vehicles),
        *(f"the services of {roll.name(id)}" for id in goods.members),
    ]
