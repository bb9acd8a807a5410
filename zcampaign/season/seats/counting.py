"""How many seats a gang has."""

from typing import Annotated

from msgspec import Meta

from zcampaign import limits, words
from zcampaign.campaign.models import Gang, Vehicle
from zcampaign.campaign.state import State
from zcampaign.play.gangs import abilities, vehicle_state
from zcampaign.rulebook.companions import data_of
from zcampaign.rulebook.pack import Entry, Named, Small
from zcampaign.rulebook.rules import Rules
from zcampaign.season import ID
from zcampaign.season.record import season_with


class Numbers(Entry, frozen=True):
    on_foot: Small
    other_base: Small
    other_per_fuel: Small
    tow_fuel: Small
    most_people: Annotated[int, Meta(ge=1, le=limits.MEMBERS)]


class Seating(Named, frozen=True):
    seats: Small


def numbers(rules: Rules) -> Numbers:
    return data_of(rules, ID, "seat-numbers", Numbers)


def seats_in(rules: Rules, item: str) -> int:
    """A kind of vehicle that the season does not list is judged by its size."""
    if listed := data_of(rules, ID, "seats", dict[str, Seating]).get(item):
        return listed.seats
    kind = rules.items[item]
    return numbers(rules).other_base if kind.base else numbers(rules).other_per_fuel * max(1, kind.cost)


def why_no_seats(state: State, vehicle: Vehicle) -> str:
    """A base always gives its seats. Any other vehicle gives them if it is paid for, even when it breaks down."""
    if vehicle.wreck:
        return "a wreck"
    if vehicle.base:
        return ""
    if vehicle.parked:
        return "parked"
    if vehicle_state.condition_today(state, vehicle) == "stranded":
        return "stranded"
    return "not fuelled" if vehicle.gang.paid_day == state.day and vehicle.next_fuel <= state.day else ""


def seats_of(state: State, gang: Gang) -> int:
    seats = sum(seats_in(state.rules, each.item) for each in gang.vehicles if not why_no_seats(state, each))
    return max(seats, numbers(state.rules).on_foot)


def spare_seats(state: State, gang: Gang) -> int:
    """Below zero when some have none."""
    return seats_of(state, gang) - len(abilities.living(gang))


def why_full(state: State, gang: Gang) -> str:
    if not season_with(state, "road") or len(abilities.living(gang)) < (most := numbers(state.rules).most_people):
        return ""
    return f"{gang.name} are full: on the road, nobody joins a gang of {most}."


def room_for_one(state: State, gang: Gang) -> str:
    if not season_with(state, "road"):
        return ""
    spare = spare_seats(state, gang)
    return f"{words.counted(spare, 'seat')} free" if spare > 0 else f"no seat free: {1 - spare} would sit out"
