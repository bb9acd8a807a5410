"""What one ganger can do at the table. No offer here asks who does it."""

from collections.abc import Sequence

from zcampaign import words
from zcampaign.campaign.changes import reads_all_but
from zcampaign.campaign.models import Building, Member, ZombiePack
from zcampaign.campaign.state import State
from zcampaign.engine import sockets
from zcampaign.engine.calls import Call
from zcampaign.engine.offers import Group, Offer, Offers, offer
from zcampaign.play.gangs import abilities, names
from zcampaign.play.table import buildings, fixed_buildings, items, loot, searching
from zcampaign.play.table.gangers import carrying, doors, med_packs, morale, stealth
from zcampaign.play.table.zombie_packs import kills, listing
from zcampaign.play.upkeep import loadout
from zcampaign.play.wrap_up import casualties
from zcampaign.play.wrap_up.outcomes import DEATHS
from zcampaign.reports.table.game import CHANGED_BY_NOISE

_MOST_KILLS = 6  # in a pack's menu, besides all of them


@reads_all_but(*CHANGED_BY_NOISE)
def ganger_offers(state: State, member_id: int) -> Offers:
    """A menu with nothing in it is left out. Someone who is not in the game has no offers.

    It is marked as not reading the tracks, to keep a noise quick. Read it again when `seating` changes, too.
    """
    member = state.get(Member, member_id)
    if not state.game_under_way or abilities.misses_game(state, member):
        return ()
    state.read_parts([member.gang])
    state.read_game("buildings", "loot")
    zombie_packs = listing.on_table(state)
    put_down = Group("Kills", tuple(_kills(state, member, each) for each in zombie_packs), "skull")
    treat = offer(state, "Treat with a med-pack", Call(med_packs.treat_ganger, member.id), icon="medical-bag")
    deaths = tuple(
        offer(state, str(each), Call(casualties.record_outcome, member.id, each), icon="grave-stone") for each in DEATHS
    )
    extras = sockets.member_offers(state, member.id)
    offers: Offers
    if member.down:
        get_up = offer(state, "Back up", Call(casualties.set_down, member.id, False), icon="heart-pulse")
        offers = (get_up, treat, put_down, Group("More", (*extras, *deaths)))
    else:
        offers = (
            *_at_buildings(state, member),
            put_down,
            *_stealth(state, member, zombie_packs),
            offer(state, "Use item", Call(items.use_item, member.gang_id, member.id), icon="bag-personal"),
            *_load(state, member),
            Group("Loot", _loot(state, member), "sack"),
            offer(state, "Down", Call(casualties.set_down, member.id, True), icon="account-injury"),
            Group("More", (*extras, treat, *deaths)),
        )
    return tuple(each for each in offers if isinstance(each, Offer) or each.offers)


def witness_offers(state: State, gang_id: int) -> tuple[Offer, ...]:
    """One for each of the gang's leaders who has died in this game."""
    return tuple(
        offer(state, f"Who saw {leader.name} die?", Call(morale.name_witnesses, leader.id), icon="eye")
        for leader in morale.fallen_leaders(state, state.gang(gang_id))
    )


def _at_buildings(state: State, member: Member) -> Offers:
    ways_in, searches = [], []
    for building in state.table().buildings:
        title, icon = _named(state, building)
        arguments = member.gang_id, building.number, member.id
        if building.door:
            label = f"{title}: open the {building.door} door"
            ways_in.append(offer(state, label, Call(doors.open_door, *arguments), icon="door-closed-lock"))
        elif buildings.must_enter(state, building, member.gang_id):
            ways_in.append(offer(state, title, Call(buildings.enter_building, *arguments), icon=icon))
        else:
            modifier = searching.next_search(state, building, member.gang_id).modifier
            label = f"{title}, at {words.signed(modifier)}" if modifier else title
            searches.append(offer(state, label, Call(searching.search_building, *arguments), icon=icon))
    return Group("Enter", tuple(ways_in), "door-open"), Group("Search", tuple(searches), "magnify")


def _named(state: State, building: Building) -> tuple[str, str]:
    """With its icon."""
    fixed = fixed_buildings.fixed_as(state.rules, building)
    known = building.type or fixed.type
    name = fixed.name or (state.rules.title(known) if known else "")
    icon = state.rules.icon(known) if known else "help-rhombus-outline"
    return words.dotted(f"Building {building.number}", name), icon


def _kills(state: State, member: Member, pack: ZombiePack) -> Group:
    def call(count: int) -> Call:
        return Call(kills.put_down_zombies, pack.id, member.gang_id, member.id, count)

    why_not = call(1).why_not(state)  # the same for every count that the pack has
    some = [Offer(str(count), call(count), why_not) for count in range(1, min(pack.count, _MOST_KILLS + 1))]
    whole = Offer(f"All {pack.count}" if some else "The last one", call(pack.count), why_not)
    return Group(_pack_name(pack), (*some, whole), "zombie")


def _stealth(state: State, member: Member, zombie_packs: Sequence[ZombiePack]) -> Offers:
    if not (needed := stealth.roll_needed(state.rules, member)):
        return ()
    label = f"Stealthy {needed}+"
    alone = offer(state, label, Call(stealth.roll_stealth, member.id), icon="ninja")
    if alone.why_not or not zombie_packs:
        return (alone,)
    named = (
        offer(state, _pack_name(each), Call(stealth.roll_stealth, member.id, each.id), icon="zombie")
        for each in zombie_packs
    )
    return (Group(label, (*named, Offer("Only roll", alone.call, icon="dice-6")), "ninja"),)


def _load(state: State, member: Member) -> Offers:
    """Only when they can, since their card already says which weapon has no ammo."""
    load = offer(state, "Load", Call(loadout.load_weapon, member.gang_id, member.id), icon="ammunition")
    return () if load.why_not else (load,)


def _pack_name(pack: ZombiePack) -> str:
    return f"Pack {pack.letter}, {words.counted(pack.count, 'zombie')}"


def _loot(state: State, member: Member) -> Offers:
    offers = [
        offer(
            state,
            f"Pick up {loot.describe_pile(state, pile)}",
            Call(casualties.pick_up, member.gang_id, dropped_by, member.id),
            icon="sack",
        )
        for dropped_by, pile in loot.piles(state).items()
    ]
    if loot.carried_by(state, member):
        offers += [
            offer(state, f"Pass to {names.told_apart(mate)}", Call(carrying.pass_loot, member.id, mate.id))
            for mate in abilities.standing(state, member.gang)
            if mate is not member
        ]
        offers.append(offer(state, "Drop it all", Call(carrying.drop_loot, member.id), icon="arrow-down-bold"))
    return tuple(offers)
