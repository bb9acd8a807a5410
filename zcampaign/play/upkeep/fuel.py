"""Fuel: each vehicle on the road pays for its day, or is Stranded."""

from typing import NamedTuple

from zcampaign import words
from zcampaign.campaign import ledger
from zcampaign.campaign.models import Gang, Vehicle
from zcampaign.campaign.state import State
from zcampaign.dice.questions import Option
from zcampaign.engine.calls import Play
from zcampaign.errors import Refusal
from zcampaign.play.gangs import names, vehicle_state
from zcampaign.play.upkeep import breakdowns
from zcampaign.play.upkeep.events import FuelBurnt
from zcampaign.rulebook.rules import FUEL


class FuelBill(NamedTuple):
    costs: dict[Vehicle, int]
    have: int

    @property
    def due(self) -> int:
        return sum(self.costs.values())

    @property
    def fuelled(self) -> list[Vehicle]:
        """The vehicles that the app proposes to fuel: the base first, then the cheapest."""
        left, chosen = self.have, []
        for vehicle in sorted(self.costs, key=lambda vehicle: (not vehicle.base, self.costs[vehicle])):
            if self.costs[vehicle] <= left:
                left -= self.costs[vehicle]
                chosen.append(vehicle)
        return chosen

    @property
    def stranded(self) -> list[Vehicle]:
        fuelled = self.fuelled
        return [vehicle for vehicle in self.costs if vehicle not in fuelled]

    @property
    def leaves_a_choice(self) -> bool:
        """Some can be fuelled, but not all."""
        return bool(self.fuelled and self.stranded)


def unfuelled(state: State, gang: Gang) -> list[Vehicle]:
    """Those on the road that have yet to be fuelled or Stranded today."""
    return [
        each
        for each in gang.vehicles
        if each.next_fuel <= state.day and not (vehicle_state.is_parked(each) or each.wreck)
    ]


def fuel_bill(state: State, gang: Gang) -> FuelBill:
    costs = {vehicle: state.rules.items[vehicle.item].cost for vehicle in unfuelled(state, gang)}
    return FuelBill(costs, ledger.stock(gang, FUEL))


def fill_up(play: Play, gang: Gang, *, choosing: bool) -> None:
    bill = fuel_bill(play, gang)
    if not bill.costs:
        return
    fuelled = _choose_fuelled(play, gang, bill) if choosing and bill.leaves_a_choice else bill.fuelled
    burnt = sum(bill.costs[vehicle] for vehicle in fuelled)
    ledger.enter(play, gang, FUEL, -burnt, f"Upkeep: {words.listed(vehicle.name for vehicle in fuelled)}")
    stranded_ids = tuple(vehicle.id for vehicle in bill.costs if vehicle not in fuelled)
    shares = tuple(bill.costs[vehicle] for vehicle in fuelled)
    play.record(FuelBurnt(gang.id, burnt, tuple(vehicle.id for vehicle in fuelled), stranded_ids, shares))
    for vehicle in bill.costs:
        vehicle.next_fuel, vehicle.parked = play.day + 1, False
        vehicle_state.set_condition(play, vehicle, "fuelled" if vehicle in fuelled else "stranded")


def _choose_fuelled(play: Play, gang: Gang, bill: FuelBill) -> list[Vehicle]:
    options = [
        (
            vehicle,
            Option(str(vehicle.id), names.vehicle_told_apart(vehicle), f"{play.rules.name(vehicle.item)}, {cost} fuel"),
        )
        for vehicle, cost in bill.costs.items()
    ]
    detail = f"{bill.due} fuel due, {bill.have} in store. The others are Stranded for the day."
    detail += f" One that is fuelled passes its test: {breakdowns.running_odds(play, gang)}."
    fuelled = play.ask.pick(f"which-run:{gang.id}", f"{gang.name}: which vehicles run?", options, bill.fuelled, detail)
    if (cost := sum(bill.costs[vehicle] for vehicle in fuelled)) > bill.have:
        raise Refusal(f"Those take {cost} fuel, and {gang.name} have {bill.have}.")
    return fuelled
