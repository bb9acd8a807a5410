"""How long stores will last if nothing is found, by the bills that upkeep and loadout will really charge."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from copy import copy
from fractions import Fraction

from msgspec import Struct

from zcampaign import words
from zcampaign.campaign import ledger
from zcampaign.campaign.models import Gang
from zcampaign.campaign.state import State
from zcampaign.play.gangs import abilities
from zcampaign.play.upkeep import attendance, food, fuel, loadout, paying
from zcampaign.rulebook.rules import FOOD, FUEL, Rules

AMMO = "ammo"
HORIZON = 5  # the days over which one shortage is weighed against another


class Outlook(Struct, frozen=True):
    """One stock, and the bills ahead of it."""

    amount: int
    first_day: int  # of the next full bill: today's until it is paid, and then tomorrow's
    changes: tuple[tuple[int, int], ...] = ()  # each day on which the daily bill changes, and by how much

    def bill_on(self, day: int) -> int:
        return sum(change for since, change in self.changes if since <= day)

    def due_by(self, day: int) -> int:
        """All the bills from now up to and including that day's."""
        return sum(change * (day - since + 1) for since, change in self.changes if since <= day)

    @property
    def daily(self) -> int:
        """The size of the next bill that is not 0."""
        days = (self.first_day, *(since for since, _ in self.changes if since > self.first_day))
        return next(filter(None, map(self.bill_on, days)), 0)

    @property
    def steady(self) -> int:
        """The daily bill once everyone is well and eating."""
        return sum(change for _, change in self.changes)

    @property
    def runs_out(self) -> int | None:
        """The first day whose bill cannot be paid in full."""
        for at, (since, _) in enumerate(self.changes):
            if bill := self.bill_on(since):
                day = since + (self.amount - self.due_by(since - 1)) // bill
                if at + 1 == len(self.changes) or day < self.changes[at + 1][0]:
                    return day
        return None

    @property
    def days(self) -> int | None:
        """How many days are paid for in full; None when it never runs out."""
        return None if (day := self.runs_out) is None else max(0, day - self.first_day)

    @property
    def short(self) -> int:
        """What is lacking on the day that it runs out."""
        return 0 if (day := self.runs_out) is None else self.due_by(day) - self.amount

    def __str__(self) -> str:
        if self.days is None:
            return "none needed"
        return words.counted(self.days, "day") if self.days else f"{self.short} short"


def outlooks(state: State, gang: Gang) -> dict[str, Outlook]:
    """An outlook for food, fuel and each ammo pool in use, assuming that the gang plays every day after today."""
    living = abilities.living(gang)
    frozen = 1 if paying.is_frozen(state, gang) else 0
    days_of_change = [
        *(day for member in living for day in (member.next_meal, member.injured_until + frozen + 1)),
        *(vehicle.next_fuel for vehicle in gang.vehicles),
    ]
    eating = paying.pays_today(state, gang)
    loading = attendance.will_play(state, gang) and gang.loadout_day != state.day
    bills = {state.day: _bill(state, gang, eating=eating, loading=loading)}
    for day in sorted({state.day + 1, *(day for day in days_of_change if day > state.day)}):
        then = copy(state)
        then.day, then.days_frozen = day, frozen
        bills[day] = _bill(then, gang, eating=True, loading=True)
    unpaid = gang.paid_day != state.day and paying.owes_upkeep(state, gang)
    made = {}
    for item in dict.fromkeys(item for bill in bills.values() for item in bill):
        costs = [0, *(bill[item] for bill in bills.values())]
        changes = tuple((day, now - was) for day, was, now in zip(bills, costs, costs[1:], strict=False) if now != was)
        due_today = unpaid if item in (FOOD, FUEL) else loading
        made[item] = Outlook(ledger.stock(gang, item), state.day if due_today else state.day + 1, changes)
    return made


def pooled(shares: Sequence[Outlook]) -> Outlook:
    """One outlook for several gangs, as if they shared all that they have."""
    changes: dict[int, int] = defaultdict(int)
    for day, change in (each for share in shares for each in share.changes):
        changes[day] += change
    first = min(share.first_day for share in [share for share in shares if share.changes] or shares)
    return Outlook(sum(share.amount for share in shares), first, tuple(sorted(changes.items())))


class Need(Struct, frozen=True):
    """Food, fuel or all the ammo, over the next few days."""

    id: str
    items: tuple[str, ...]  # for ammo, the pools that fall short, or else all in use; the first to run out first
    due: int
    lacking: int
    runs_out: int


def needs(stocks: Mapping[str, Outlook]) -> list[Need]:
    """The worst first: by the share of the coming bills that cannot be paid, and then by which runs out first."""
    used = {item: outlook for item, outlook in stocks.items() if outlook.runs_out is not None}
    groups = {FOOD: [FOOD], FUEL: [FUEL], AMMO: [item for item in used if item not in (FOOD, FUEL)]}
    found = [
        _need(id, {item: used[item] for item in items})
        for id, items in groups.items()
        if items and used.keys() >= set(items)
    ]
    return sorted(found, key=lambda need: (-Fraction(need.lacking, need.due or 1), need.runs_out))


def need_name(rules: Rules, need: str) -> str:
    return need if need not in rules.items else rules.items[need].plural or rules.name(need)


def differences(rules: Rules, before: Mapping[str, Outlook], after: Mapping[str, Outlook]) -> list[str]:
    """“food 4 days → 3 days (2 → 3 a day)”, for each stock that would last or cost differently."""
    found = []
    for item in {**before, **after}:
        was, now = (side.get(item, Outlook(0, 0)) for side in (before, after))
        lasts = str(now) if str(was) == str(now) else f"{was} → {now}"
        if was.steady != now.steady:
            found.append(f"{rules.name(item)} {lasts} ({was.steady} → {now.steady} a day)")
        elif str(was) != str(now):
            found.append(f"{rules.name(item)} {lasts}")
    return found


def _need(id: str, stocks: dict[str, Outlook]) -> Need:
    due = {item: outlook.due_by(outlook.first_day + HORIZON - 1) for item, outlook in stocks.items()}
    lacking = {item: due[item] - outlook.amount for item, outlook in stocks.items() if due[item] > outlook.amount}
    ends = {item: stocks[item].runs_out or 0 for item in lacking or stocks}
    items = tuple(sorted(ends, key=ends.__getitem__))
    return Need(id, items, sum(due.values()), sum(lacking.values()), min(ends.values()))


def _bill(state: State, gang: Gang, *, eating: bool, loading: bool) -> Counter[str]:
    bill = Counter({FOOD: 0, FUEL: 0})
    if eating:
        bill.update({FOOD: food.food_bill(state, gang).due, FUEL: fuel.fuel_bill(state, gang).due})
    if loading:
        bill.update(loadout.ammo_bill(state, loadout.wanted(state, gang)))
    return bill
