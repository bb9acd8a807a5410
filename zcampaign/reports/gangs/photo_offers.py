"""What can be done with a member's portrait, or a vehicle's photo. The first offer is always to give it a photo."""

from zcampaign.campaign.models import Member, Vehicle
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Call, Rule
from zcampaign.engine.offers import Field, Form, Offer, form_offer, offer
from zcampaign.play.gangs import looks


def photo_offers(state: State, member_id: int) -> tuple[Offer, ...]:
    member = state.get(Member, member_id)
    offers = _offers(state, member, "miniature", looks.set_photo, looks.frame_photo, member_id=member_id)
    if member.photo:
        return offers
    return *offers, offer(state, "Draw another portrait", Call(looks.redraw_member, member_id), icon="dice-multiple")


def vehicle_photo_offers(state: State, vehicle_id: int) -> tuple[Offer, ...]:
    vehicle = state.get(Vehicle, vehicle_id)
    return _offers(state, vehicle, "model", looks.set_vehicle_photo, looks.frame_vehicle_photo, vehicle_id=vehicle_id)


def _offers(
    state: State, owner: Member | Vehicle, what: str, setting: Rule[...], framing: Rule[...], **whose: int
) -> tuple[Offer, ...]:
    adding = form_offer(state, f"Photo of the {what}…", setting, _photo_form, icon="camera", **whose)
    if not owner.photo:
        return (adding,)
    return (
        adding,
        form_offer(state, "Frame the photo…", framing, _frame_form, icon="crop", photo_hash=owner.photo, **whose),
        offer(state, "Remove the photo", Call.by_name(setting, {**whose, "photo": None}), icon="camera-off"),
    )


def _photo_form(state: State) -> Form:
    return Form("Choose a photo", (Field("photo", "Photo", "custom", None),))


def _frame_form(state: State, member_id: int = 0, vehicle_id: int = 0) -> Form:
    owner = state.get(Member, member_id) if member_id else state.get(Vehicle, vehicle_id)
    return Form(f"The photo of {owner.name}", (Field("frame", "Frame", "custom", looks.frame_of(owner)),))
