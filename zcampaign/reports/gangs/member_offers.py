"""The ways to gain a member, and what can be done with one."""

from collections.abc import Mapping

from zcampaign import words
from zcampaign.campaign.models import Kit, Member
from zcampaign.campaign.state import State
from zcampaign.engine import sockets
from zcampaign.engine.calls import Call
from zcampaign.engine.offers import Field, Form, Group, Offer, Offers, form_offer, offer
from zcampaign.play.gangs import abilities, kit, members, recruiting
from zcampaign.play.gangs.members import Details as Details
from zcampaign.reports.careers.members import epitaph_offers
from zcampaign.reports.gangs.kit_offers import KIT_KINDS, kit_offers, new_kit_offers
from zcampaign.reports.gangs.members import KitView, alike, kit_view
from zcampaign.reports.wrap_up.outcomes import fate_offers
from zcampaign.rulebook.pack import Trait
from zcampaign.rulebook.rolling import Found

_SPARES_LISTED = 12
_USUAL_AGE = "16-40"


def recruit_offers(state: State, gang_id: int) -> Offers:
    return (
        offer(state, "Roll a recruit", Call(recruiting.recruit, gang_id, False), icon="dice-multiple"),
        offer(state, "Roll die by die", Call(recruiting.recruit, gang_id, True), icon="dice-d10"),
        typing_in_offer(state, gang_id),
    )


def typing_in_offer(state: State, gang_id: int) -> Offer:
    return form_offer(state, "Type one in…", members.add_member, _new_member_form, icon="keyboard", gang_id=gang_id)


def edit_offer(state: State, member_id: int) -> Offer:
    return form_offer(state, "Edit…", members.edit_member, _edit_form, icon="pencil", member_id=member_id)


def member_offers(state: State, member_id: int) -> Offers:
    """A member's menu, up to the offers for their photo."""
    return (
        edit_offer(state, member_id),
        *fate_offers(state, member_id),
        *epitaph_offers(state, member_id),
        Group("", _kit_section(state, state.get(Member, member_id))),
        *sockets.member_offers(state, member_id),
    )


def _kit_section(state: State, member: Member) -> Offers:
    def kinds(pieces: list[Kit]) -> dict[str, list[KitView]]:
        return alike(kit_view(state, piece) for piece in pieces)

    held = kinds(abilities.kit_of(member.gang, member))
    offers: list[Offer | Group] = [
        Group(words.capital(name), kit_offers(state, pieces[0].id), pieces[0].icon) for name, pieces in held.items()
    ]
    if not member.fate:
        for piece, *_ in list(kinds(abilities.kit_of(member.gang, None)).values())[:_SPARES_LISTED]:
            offers.append(offer(state, f"Take the spare {piece.name}", Call(kit.hand_over, piece.id, member.id)))
        offers.append(Group("Add kit", new_kit_offers(state, member.gang_id, member.id)))
    return tuple(offers)


def _new_member_form(state: State) -> Form:
    def first(traits: Mapping[str, Trait], preferred: str = "") -> str:
        available = [id for id, trait in traits.items() if not trait.retired]
        return preferred if preferred in available else available[0]

    rules, pack = state.rules, state.rules.pack
    details = Details(
        "", first(pack.ages, _USUAL_AGE), first(pack.genders), first(pack.qualities), first(pack.backgrounds)
    )
    catalogue = tuple((Found(id), rules.title(id)) for id in rules.catalogue(*KIT_KINDS))
    fields = Field("details", "Details", "custom", details), Field("kit", "Kit", "custom", (), options=catalogue)
    return Form("Type in a member", fields, verb="Add")


def _edit_form(state: State, member_id: int) -> Form:
    member = state.get(Member, member_id)
    return Form(member.name, (Field("details", "Details", "custom", members.details_of(member)),))
