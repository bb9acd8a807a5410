"""A scenario's locals: who they are, the orders that the app can run for them, and what they will deal in."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec.structs import replace

from zcampaign import limits, words
from zcampaign.errors import Refusal
from zcampaign.rulebook.pack import Entry, Gain
from zcampaign.rulebook.rules import Rules
from zcampaign.rulebook.scenario_gains import check_gains, check_price, lacking_ids

Mood = Literal["friendly", "wary", "angry"]
MOODS: tuple[Mood, ...] = ("friendly", "wary", "angry")
OrderKind = Literal[
    "arrive-on-turn",
    "guard",
    "patrol",
    "scavenge",
    "warn-first",
    "shoot-looters",
    "shoot-within",
    "shoot-loudest",
    "fight-zombies",
    "leave-at-half",
    "leave-on-turn",
]


class OrderTerms(NamedTuple):
    label: str  # for a list to pick from
    wording: str  # {} stands for its number
    unit: str = ""  # what its number is; empty if it has none
    usual: int = 0
    most: int = 0


ORDER_KINDS: dict[OrderKind, OrderTerms] = {
    "arrive-on-turn": OrderTerms("Arrive on a turn", "Arrive on turn {}", "turn", 2, limits.TURNS),
    "guard": OrderTerms("Guard a building", "Guard {}", "building", 1, limits.BUILDINGS),
    "patrol": OrderTerms("Patrol", "Patrol from building to building"),
    "scavenge": OrderTerms("Scavenge", "Head for a building that nobody has searched"),
    "warn-first": OrderTerms("Warn first", "Warn a gang once, and shoot from the next turn"),
    "shoot-looters": OrderTerms("Shoot looters", "Shoot whoever carries their loot"),
    "shoot-within": OrderTerms("Shoot whoever comes near", "Shoot whoever comes within {} cm", "cm", 20, 300),
    "shoot-loudest": OrderTerms("Shoot the loudest", "Shoot at the gang that was loudest last turn"),
    "fight-zombies": OrderTerms("Fight zombies", "Fight zombies"),
    "leave-at-half": OrderTerms("Leave at half strength", "Leave once half of them are down"),
    "leave-on-turn": OrderTerms("Leave on a turn", "Leave on turn {}", "turn", 7, limits.TURNS),
}


class Order(Entry, frozen=True):
    kind: OrderKind
    number: int = 0  # a building, a distance or a turn, as its kind needs


class Person(Entry, frozen=True):
    name: str
    weapon: str = ""  # an item's id


class Trade(Entry, frozen=True):
    give: tuple[Gain, ...]  # what the gang hands over: fixed amounts of stock
    get: tuple[Gain, ...]
    times: int = 1  # for each gang


class Locals(Entry, frozen=True):
    name: str
    people: int = 0  # 0 when they are not counted, as in a version 1 scenario
    named: tuple[Person, ...] = ()  # those of the people who have a name
    mood: Mood = "wary"  # at the start, towards every gang
    orders: tuple[Order, ...] = ()
    notes: str = ""  # orders in free text, for the players to apply
    parley: bool = False
    trades: tuple[Trade, ...] = ()
    recruits: int = 0  # how many of them would join a gang

    def has(self, kind: OrderKind) -> bool:
        return any(order.kind == kind for order in self.orders)

    def number(self, kind: OrderKind) -> int:
        """Of their order of this kind, or 0 if they have none."""
        return next((order.number for order in self.orders if order.kind == kind), 0)

    @property
    def guarded(self) -> list[int]:
        return [order.number for order in self.orders if order.kind == "guard"]


def describe_building(number: int, building_names: Sequence[str] = ()) -> str:
    """“Pump house (2)”, or “building 2”. The names are in the order of the buildings' numbers."""
    name = building_names[number - 1] if number <= len(building_names) else ""
    return f"{name} ({number})" if name else f"building {number}"


def describe_order(order: Order, building_names: Sequence[str] = ()) -> str:
    number = describe_building(order.number, building_names) if order.kind == "guard" else order.number
    return ORDER_KINDS[order.kind].wording.format(number)


def describe_person(rules: Rules, person: Person) -> str:
    return f"{person.name} ({rules.name(person.weapon)})" if person.weapon in rules.items else person.name


def describe_people(rules: Rules, side: Locals) -> str:
    """“Ma Hollins (shotgun) and 2 more”, or “4 people”. Empty if they are not counted."""
    if not side.named:
        return words.counted(side.people, "person", "people") if side.people else ""
    others = [f"{side.people - len(side.named)} more"] if side.people > len(side.named) else []
    return words.listed([*(describe_person(rules, person) for person in side.named), *others])


def describe_gains(rules: Rules, gains: Sequence[Gain]) -> str:
    return words.listed(map(rules.describe, gains))


def describe_trade(rules: Rules, trade: Trade) -> str:
    return f"Give {describe_gains(rules, trade.give)}, get {describe_gains(rules, trade.get)}"


def describe_dealings(rules: Rules, side: Locals) -> list[str]:
    """A line for each thing that a gang can do with them, short of shooting."""
    lines = ["They will parley"] if side.parley else []
    for trade in playable_locals(rules, side).trades:
        often = "once" if trade.times == 1 else f"{trade.times} times"
        lines.append(f"{describe_trade(rules, trade)} ({often} a gang)")
    if side.recruits:
        lines.append(f"{side.recruits} of them would join a gang that they are friendly to")
    return lines


def playable_locals(rules: Rules, side: Locals) -> Locals:
    """Without any weapon or trade that the rules no longer have."""
    named = tuple(person if _is_weapon(rules, person.weapon) else Person(person.name) for person in side.named)
    return replace(side, named=named, trades=tuple(trade for trade in side.trades if not _lacking(rules, trade)))


def checked_locals(rules: Rules, side: Locals, buildings: int) -> Locals:
    """Tidied for saving, or a Refusal. `buildings` is how many the scenario puts on the table."""
    limits.check_number(len(side.named), "The number of named locals", limits.LOCALS)
    people = max(limits.check_number(side.people, "The number of locals", limits.LOCALS), len(side.named))
    limits.check_number(len(side.orders), "The number of the locals’ orders", limits.ORDERS)
    limits.check_number(len(side.trades), "The number of the locals’ trades", limits.TRADES)
    if not people and (side.orders or side.parley or side.trades or side.recruits):
        raise Refusal("Say how many locals there are, so that the app can run their orders and dealings.")
    kept = replace(
        side,
        name=limits.check_name(side.name, "The name of locals who have orders"),
        people=people,
        named=tuple(_checked_person(rules, person) for person in side.named),
        orders=tuple(dict.fromkeys(_checked_order(order, buildings) for order in side.orders)),
        notes=limits.check_note(side.notes, "The locals’ orders"),
        recruits=limits.check_number(side.recruits, "The number of locals who would join", people),
    )
    for kind, terms in ORDER_KINDS.items():
        if kind != "guard" and sum(order.kind == kind for order in kept.orders) > 1:
            raise Refusal(f"The locals have the order “{terms.label}” twice.")
    if 0 < kept.number("leave-on-turn") <= max(1, kept.number("arrive-on-turn")):
        raise Refusal("The locals must leave on a later turn than they arrive.")
    for trade in kept.trades:
        _check_trade(rules, trade)
    return kept


def _is_weapon(rules: Rules, id: str) -> bool:
    return id in rules.items and rules.items[id].kind == "weapon"


def _checked_person(rules: Rules, person: Person) -> Person:
    name = limits.check_name(person.name, "A local’s name")
    if person.weapon and not _is_weapon(rules, person.weapon):
        raise Refusal(f"{name} carries “{person.weapon[: limits.NAME]}”, which is not a weapon in the rules here.")
    return Person(name, person.weapon)


def _checked_order(order: Order, buildings: int) -> Order:
    terms = ORDER_KINDS[order.kind]
    if not terms.unit:
        return Order(order.kind)
    if order.kind == "guard" and order.number > buildings:
        raise Refusal(f"The locals guard building {order.number}, but the scenario has {buildings or 'none'}.")
    limits.check_number(order.number, f"The number in the order “{terms.label}”", terms.most, 1)
    return order


def _lacking(rules: Rules, trade: Trade) -> list[str]:
    return lacking_ids(rules, (*trade.give, *trade.get))


def _check_trade(rules: Rules, trade: Trade) -> None:
    for gains in (trade.give, trade.get):
        limits.check_number(len(gains), "The kinds of thing on each side of a trade", limits.LOOT_KINDS, 1)
    if ids := _lacking(rules, trade):
        raise Refusal(f"A trade needs “{ids[0][: limits.NAME]}”, which the rules here do not have.")
    limits.check_number(trade.times, "The times that a gang can make a trade", limits.LOOT_PIECES, 1)
    check_price(rules, trade.give)
    check_gains(rules, trade.get, "a trade")
