"""What a vehicle went through on a day."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from zcampaign.engine.events import Event
from zcampaign.play.careers.deeds import Counts
from zcampaign.play.gangs.events import VehicleMarked
from zcampaign.play.upkeep.events import FuelBurnt, VehicleBrokeDown, VehicleRepaired
from zcampaign.play.wrap_up.events import PaidOnPaper

KINDS: tuple[type[Event], ...] = (FuelBurnt, PaidOnPaper, VehicleBrokeDown, VehicleRepaired, VehicleMarked)


class Mileage(Counts, frozen=True):
    days: int = 0  # on the road: those that it had fuel for
    fuel: int = 0
    breakdowns: int = 0
    repairs: int = 0
    stranded: int = 0  # days


def mileage_of_day(events: Iterable[Event]) -> dict[int, Mileage]:
    """By vehicle's id, from one day's events, oldest first. A breakdown can be taken back by hand."""
    counts: dict[int, Counter[str]] = defaultdict(Counter)
    for event in events:
        match event:
            case FuelBurnt() | PaidOnPaper():
                for id in event.stranded_ids if isinstance(event, FuelBurnt) else ():
                    counts[id]["stranded"] = 1
                for id, fuel in zip(event.fuelled_ids, event.shares, strict=False):
                    counts[id]["days"], counts[id]["stranded"] = 1, 0
                    counts[id]["fuel"] += fuel
            case VehicleBrokeDown():
                counts[event.vehicle_id]["breakdowns"] = 1
            case VehicleRepaired():
                counts[event.vehicle_id]["repairs"] += 1
            case VehicleMarked():
                counts[event.vehicle_id]["breakdowns"] = int(not event.running)
                counts[event.vehicle_id]["stranded"] = 0
    return {id: Mileage(**count) for id, count in counts.items() if any(count.values())}
