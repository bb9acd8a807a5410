"""What can be done with a vehicle, and the vehicles that can be added."""

from zcampaign.campaign.models import Vehicle
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Call
from zcampaign.engine.offers import Field, Form, Group, Offers, form_offer, offer
from zcampaign.play.gangs import vehicles
from zcampaign.play.table import mechanics


def vehicle_offers(state: State, vehicle_id: int) -> Offers:
    """Its menu, up to the offers for its photo."""
    vehicle = state.get(Vehicle, vehicle_id)
    offers = [form_offer(state, "Edit…", vehicles.edit_vehicle, _edit_form, icon="pencil", vehicle_id=vehicle_id)]
    if not vehicle.wreck:
        offers += [
            offer(state, "Parked", Call(vehicles.park_vehicle, vehicle_id, not vehicle.parked), ticked=vehicle.parked),
            offer(state, "Mark as running", Call(vehicles.mark_vehicle, vehicle_id, True)),
            offer(state, "Mark as broken down", Call(vehicles.mark_vehicle, vehicle_id, False)),
        ]
    if not vehicle.base and not vehicles.why_no_base(state, vehicle_id):
        offers.append(offer(state, "Make it the base", Call(vehicles.make_base, vehicle_id)))
    lasting = (
        offer(state, "Build a flamethrower", Call(mechanics.build_flamethrower, vehicle_id)),
        offer(state, "Strip for MECH", Call(mechanics.strip_own_vehicle, vehicle_id)),
        offer(state, "Abandon", Call(vehicles.abandon_vehicle, vehicle_id)),
    )
    return (*offers, Group("", lasting))


def new_vehicle_offers(state: State, gang_id: int) -> Offers:
    kinds = state.rules.catalogue("vehicle")
    return tuple(
        offer(state, state.rules.title(id), Call(vehicles.add_vehicle, gang_id, id), icon=state.rules.icon(id))
        for id in kinds
    )


def _edit_form(state: State, vehicle_id: int) -> Form:
    vehicle = state.get(Vehicle, vehicle_id)
    kinds = {item: state.rules.title(item) for item in (*state.rules.catalogue("vehicle"), vehicle.item)}
    fields = (
        Field("name", "Name", "text", vehicle.name),
        Field("item", "Kind", "choice", vehicle.item, options=tuple(kinds.items())),
        Field("flamethrower", "Has a flamethrower", "tick", vehicle.flamethrower),
        Field("notes", "Notes", "notes", vehicle.notes, hint="Its paint job, its dents, what is bolted on…"),
    )
    return Form(vehicle.name, fields)
