"""All the gangs at a glance, and how long their supplies will last."""

from collections import Counter
from collections.abc import Sequence

from zcampaign import words
from zcampaign.campaign.models import Gang
from zcampaign.campaign.state import State
from zcampaign.play import abilities, food, fuel, loadout
from zcampaign.reports import supplies
from zcampaign.reports.gang import LoanView, loan_views, vehicle_status
from zcampaign.reports.parts import Remark, View
from zcampaign.rulebook.rules import FOOD, FUEL


class Supply(View, frozen=True):
    item: str
    title: str
    kind: str
    amount: int
    daily: int  # what the next bill takes

    @property
    def days(self) -> int | None:
        """How many bills it pays in full; None when nothing uses it up."""
        return self.amount // self.daily if self.daily else None

    @property
    def lasts(self) -> Remark:
        if self.days == 0:
            return Remark(f"{self.daily - self.amount} short", "bad")
        return Remark("" if self.days is None else words.counted(self.days, "day"), "muted")


class ConvoyGang(View, frozen=True):
    id: int
    name: str
    player: str
    colour: int
    people: int
    hungry: int
    injured: int
    fallen: int
    vehicles: tuple[tuple[str, Remark], ...]  # the name of each, and its state
    supplies: tuple[Supply, ...]


class ConvoyView(View, frozen=True):
    gangs: tuple[ConvoyGang, ...]
    pooled: tuple[Supply, ...]  # as if the gangs shared everything
    loans: tuple[LoanView, ...]

    @property
    def worst(self) -> Supply | None:
        """What the convoy runs out of first; between equals, what it lacks most of."""
        used = [supply for supply in self.pooled if supply.daily]
        return min(used, key=lambda supply: (supply.days, supply.amount - supply.daily), default=None)


def convoy_view(state: State, gang_ids: Sequence[int] | None = None) -> ConvoyView:
    """Of these gangs, or of all that have not retired."""
    everyone = state.gangs(retired_too=gang_ids is not None, whole=True)
    gangs = tuple(_gang(state, gang) for gang in everyone if gang_ids is None or gang.id in gang_ids)
    amounts: Counter[str] = Counter()
    bills: Counter[str] = Counter()
    for supply in (supply for gang in gangs for supply in gang.supplies):
        amounts[supply.item] += supply.amount
        bills[supply.item] += supply.daily
    pooled = tuple(
        Supply(id, state.rules.title(id), item.kind, amounts[id], bills[id])
        for id, item in state.rules.items.items()
        if id in amounts
    )
    return ConvoyView(gangs, pooled, loan_views(state))


def _gang(state: State, gang: Gang) -> ConvoyGang:
    living, bill = abilities.living(gang), _next_bill(state, gang)
    return ConvoyGang(
        id=gang.id,
        name=gang.name,
        player=gang.player,
        colour=gang.colour,
        people=len(living),
        hungry=sum(member.hungry_days > 0 for member in living),
        injured=sum(abilities.is_injured(state, member) for member in living),
        fallen=len(gang.members) - len(living),
        vehicles=tuple((vehicle.name, vehicle_status(state, vehicle)) for vehicle in gang.vehicles),
        supplies=tuple(
            Supply(stock.item, stock.title, stock.kind, stock.amount, bill[stock.item])
            for stock in supplies.stocks(state, gang)
        ),
    )


def _next_bill(state: State, gang: Gang) -> Counter[str]:
    """By the code that charges it, with every weapon that its player wants loaded."""
    due = supplies.next_bill_day(state, gang)
    fit = abilities.fit(due, gang)
    bill = loadout.ammo_bill(due, [kit for kit in gang.kit if kit.packed and kit.member in fit])
    bill.update({FOOD: food.food_bill(due, gang).due, FUEL: fuel.fuel_bill(due, gang).due})
    return bill
