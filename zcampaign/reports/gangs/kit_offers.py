"""What can be done with a piece of kit, and the kit that can be added."""

from zcampaign.campaign.models import Kit
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Call
from zcampaign.engine.offers import Group, Offers, offer
from zcampaign.play.gangs import abilities, kit, names

KIT_KINDS = {"weapon": "Weapons", "enhancement": "Enhancements", "armour": "Armour"}


def kit_offers(state: State, kit_id: int) -> Offers:
    piece, rules = state.get(Kit, kit_id), state.rules
    handing = [offer(state, "Put with the spare kit", Call(kit.hand_over, kit_id, None))] if piece.member else []
    handing += [
        offer(state, f"Hand to {names.told_apart(member)}", Call(kit.hand_over, kit_id, member.id))
        for member in abilities.living(piece.gang)
        if member is not piece.member
    ]
    fitting = [
        offer(state, f"Fit to {kit.weapon_name(state, weapon)}", Call(kit.fit_enhancement, kit_id, weapon.id))
        for weapon in kit.weapons_to_fit(rules, piece)
    ]
    fitting += [
        offer(state, f"Take off the {rules.name(part)}", Call(kit.take_off_enhancement, kit_id, part))
        for part in piece.fitted
    ]
    return (*handing, Group("", (*fitting, offer(state, "Remove", Call(kit.lose_kit, kit_id)))))


def new_kit_offers(state: State, gang_id: int, member_id: int | None = None) -> Offers:
    """The catalogue by kind, for a member or for the spare kit."""

    def of_kind(kind: str) -> Offers:
        items = state.rules.catalogue(kind)
        return tuple(offer(state, state.rules.title(id), Call(kit.add_kit, gang_id, member_id, id)) for id in items)

    return tuple(Group(title, of_kind(kind)) for kind, title in KIT_KINDS.items())
