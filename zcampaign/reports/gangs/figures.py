"""Bare figures about a gang, for when the whole of its view would be too slow."""

from collections import Counter

from zcampaign.campaign import ledger
from zcampaign.campaign.models import Gang
from zcampaign.campaign.state import State
from zcampaign.play.gangs import abilities, vehicle_state
from zcampaign.play.upkeep import attendance, loadout
from zcampaign.reports.views import View
from zcampaign.rulebook.rules import FOOD, FUEL


class Standing(View, frozen=True):
    """Those who can act at the table, by id."""

    everyone: tuple[int, ...]
    lucky: tuple[int, ...]


class Stores(View, frozen=True):
    people: int
    meals: int  # that the food in store would make
    fuel: int
    base: str  # its kind, or nothing if there is none
    base_fuel: int  # for one day


class Wants(View, frozen=True):
    """What a gang has gone without, once today's upkeep is done."""

    people: int
    hungry: bool  # anyone
    stranded: bool  # the base had no fuel, or there is no base
    guns: int  # that today's gangers would load
    dry: int


class SpareVehicle(View, frozen=True):
    id: int
    item: str
    fuel: int  # for one day
    parked: bool
    wreck: bool


def active_gangs(state: State) -> tuple[int, ...]:
    return tuple(gang.id for gang in state.gangs())


def headcount(state: State, gang_id: int) -> int:
    return len(abilities.living(state.gang(gang_id)))


def standing(state: State, gang_id: int) -> Standing:
    members = abilities.standing(state, state.gang(gang_id))
    lucky = abilities.who_can(state, members, "lucky")
    return Standing(tuple(each.id for each in members), tuple(each.id for each in lucky))


def is_late(state: State, gang_id: int) -> bool:
    return attendance.is_late(state, state.gang(gang_id))


def stores(state: State, gang_id: int) -> Stores:
    gang = state.gang(gang_id)
    living = abilities.living(gang)
    fed_by_one = state.rules.numbers.fed_by_cook if abilities.who_can(state, living, "cook") else 1
    base = next((each.item for each in gang.vehicles if each.base), "")
    meals, base_fuel = ledger.stock(gang, FOOD) * fed_by_one, state.rules.items[base].cost if base else 0
    return Stores(len(living), meals, ledger.stock(gang, FUEL), base, base_fuel)


def wants(state: State, gang_id: int) -> Wants:
    gang = state.gang(gang_id)
    living, dry = abilities.living(gang), len(loadout.wanted(state, gang))
    loaded = sum(kit.loaded_day == state.day for kit in gang.kit)
    hungry = any(member.hungry_days for member in living)
    return Wants(len(living), hungry, _is_stranded(state, gang), loaded + dry, dry)


def spare_vehicles(state: State, gang_id: int) -> tuple[SpareVehicle, ...]:
    """All but the base, the oldest first."""
    return tuple(
        SpareVehicle(each.id, each.item, state.rules.items[each.item].cost, each.parked, each.wreck)
        for each in state.gang(gang_id).vehicles
        if not each.base
    )


def games_of_ammo(state: State, gang_id: int) -> dict[str, float]:
    """For each pool that the gang's weapons use, how many times it could load them all."""
    gang = state.gang(gang_id)
    bill: Counter[str] = loadout.ammo_bill(state, (kit for kit in abilities.kit_owned(gang) if kit.member))
    return {pool: ledger.stock(gang, pool) / cost for pool, cost in bill.items() if cost}


def _is_stranded(state: State, gang: Gang) -> bool:
    base = next((vehicle for vehicle in gang.vehicles if vehicle.base), None)
    return base is None or vehicle_state.condition_today(state, base) == "stranded"
