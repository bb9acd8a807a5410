"""A gang's vehicles: gaining, editing, parking and losing them."""

from zcampaign import limits
from zcampaign.campaign.models import Gang, Member, Vehicle
from zcampaign.campaign.state import State
from zcampaign.engine import to_settle
from zcampaign.engine.calls import Play, rule
from zcampaign.errors import Refusal
from zcampaign.play.gangs import names, vehicle_state
from zcampaign.play.gangs.events import VehicleAbandoned, VehicleGained, VehicleMarked, VehicleOrigin
from zcampaign.play.upkeep import breakdowns, paying


def new_vehicle(
    play: Play,
    gang: Gang,
    item: str,
    fuel_from: int,
    name: str = "",
    *,
    origin: VehicleOrigin = "received",
    by: Member | None = None,
) -> Vehicle:
    name = name or names.for_vehicle(play, play.ask, gang)
    base = play.rules.item(item).base and not any(vehicle.base for vehicle in gang.vehicles)
    id = play.reserve_id(Vehicle)
    vehicle = play.add(
        Vehicle(id=id, gang=gang, name=name, item=item, base=base, gained_day=play.day, next_fuel=fuel_from)
    )
    play.record(VehicleGained(gang.id, id, item, origin, by.id if by else None))
    return vehicle


def find_base(state: State, gang: Gang) -> None:
    """A gang that has lost its base moves into another vehicle, if it has one big enough."""
    homes = [vehicle for vehicle in gang.vehicles if state.rules.items[vehicle.item].base and not vehicle.wreck]
    home = next((vehicle for vehicle in homes if vehicle.base), homes[0] if homes else None)
    _move_into(gang, home)


def _move_into(gang: Gang, home: Vehicle | None) -> None:
    for vehicle in gang.vehicles:
        vehicle.base = vehicle is home
    if home:
        home.parked = False


def make_wreck(play: Play, vehicle: Vehicle) -> None:
    vehicle.wreck = True
    _after_vehicle_change(play, vehicle.gang)


@rule("add_vehicle")
def add_vehicle(play: Play, gang_id: int, item: str, name: str = "") -> str:
    gang = play.gang(gang_id)
    name = limits.check_name(name, "A vehicle’s name", needed=False)
    vehicle = new_vehicle(
        play, gang, _check_kind(play, item), paying.first_bill(play, gang, play.day), name, origin="typed"
    )
    play.note(f"{vehicle.name}, a {play.rules.name(item)}, added by hand to {gang.name}", gang)
    return f"adding {vehicle.name}"


@rule("edit_vehicle")
def edit_vehicle(
    play: Play, vehicle_id: int, name: str, item: str, flamethrower: bool, notes: str | None = None
) -> str:
    vehicle = play.get(Vehicle, vehicle_id)
    was = vehicle.name
    vehicle.name = limits.check_name(name, "A vehicle’s name")
    vehicle.item, vehicle.flamethrower = _check_kind(play, item), flamethrower
    if notes is not None:
        vehicle.notes = limits.check_note(notes)
    find_base(play, vehicle.gang)
    now = f"{vehicle.name}, a {play.rules.name(item)}{' with a flamethrower' if flamethrower else ''}"
    play.note(f"{was}, by hand: now {now}", vehicle.gang)
    return f"editing {vehicle.name}"


def why_no_marking(state: State, vehicle_id: int) -> str:
    vehicle = state.get(Vehicle, vehicle_id)
    return f"{vehicle.name} is a wreck." if vehicle.wreck else ""


@rule("mark_vehicle", why_not=why_no_marking)
def mark_vehicle(play: Play, vehicle_id: int, running: bool) -> str:
    vehicle = play.get(Vehicle, vehicle_id)
    vehicle_state.set_condition(play, vehicle, "running" if running else "broken")
    _after_vehicle_change(play, vehicle.gang)
    play.record(VehicleMarked(vehicle.gang_id, vehicle.id, running))
    return f"marking {vehicle.name}"


def why_no_base(state: State, vehicle_id: int) -> str:
    vehicle = state.get(Vehicle, vehicle_id)
    return (
        f"{vehicle.name} cannot be a gang’s base." if vehicle.wreck or not state.rules.items[vehicle.item].base else ""
    )


@rule("make_base", why_not=why_no_base)
def make_base(play: Play, vehicle_id: int) -> str:
    vehicle = play.get(Vehicle, vehicle_id)
    _move_into(vehicle.gang, vehicle)
    play.note(f"{vehicle.gang.name} move into {vehicle.name}", vehicle.gang)
    return f"moving into {vehicle.name}"


def why_no_parking(state: State, vehicle_id: int, parked: bool) -> str:
    vehicle = state.get(Vehicle, vehicle_id)
    return f"{vehicle.name} is the base, and goes wherever the convoy does." if parked and vehicle.base else ""


@rule("park_vehicle", why_not=why_no_parking)
def park_vehicle(play: Play, vehicle_id: int, parked: bool) -> str:
    """A parked vehicle costs no fuel and takes no test."""
    vehicle = play.get(Vehicle, vehicle_id)
    vehicle.parked = parked
    play.note(f"{vehicle.name} is {'parked' if parked else 'back on the road'}", vehicle.gang)
    return f"{'parking' if parked else 'unparking'} {vehicle.name}"


@rule("abandon_vehicle")
def abandon_vehicle(play: Play, vehicle_id: int) -> str:
    vehicle = play.get(Vehicle, vehicle_id)
    play.record(VehicleAbandoned(vehicle.gang_id, vehicle.id, vehicle.name, vehicle.item, vehicle.gained_day))
    discard(play, vehicle)
    return f"abandoning {vehicle.name}"


def discard(play: Play, vehicle: Vehicle) -> None:
    gang = vehicle.gang
    play.session.delete(vehicle)
    play.session.flush()
    play.session.expire(gang, ["vehicles"])
    _after_vehicle_change(play, gang)


def _after_vehicle_change(play: Play, gang: Gang) -> None:
    """The gang may need a new base, and may have no test or repair left to settle."""
    find_base(play, gang)
    if to_settle.owed(play, gang, "breakdown"):
        breakdowns.owe_next_step(play, gang)


def _check_kind(play: Play, item: str) -> str:
    if play.rules.item(item).kind != "vehicle":
        raise Refusal(f"{play.rules.title(item)} is not a vehicle.")
    return item
