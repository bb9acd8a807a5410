"""How a vehicle is today: parked, fuelled, running or out of the game."""

from zcampaign.campaign.models import Condition, Gang, Vehicle
from zcampaign.campaign.state import State


def is_parked(vehicle: Vehicle) -> bool:
    """The base goes with the convoy, even in a campaign of format 1 that has it parked."""
    return vehicle.parked and not vehicle.base


def condition_today(state: State, vehicle: Vehicle) -> Condition | None:
    return vehicle.condition if vehicle.condition_day == state.day else None


def in_condition(state: State, gang: Gang, condition: Condition) -> list[Vehicle]:
    return [vehicle for vehicle in gang.vehicles if condition_today(state, vehicle) == condition and not vehicle.wreck]


def set_condition(state: State, vehicle: Vehicle, condition: Condition) -> None:
    vehicle.condition, vehicle.condition_day = condition, state.day


def is_out(state: State, vehicle: Vehicle) -> bool:
    """Whether it is out of today's game."""
    return is_parked(vehicle) or condition_today(state, vehicle) in ("failing", "broken", "stranded", "towed")
