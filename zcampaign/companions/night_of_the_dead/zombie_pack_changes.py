"""Putting right the kinds in a pack on the table. Its count stays as it is."""

from msgspec import structs

from zcampaign.campaign.models import Member, ZombiePack
from zcampaign.campaign.state import State
from zcampaign.companions.night_of_the_dead.events import ZombiePackKindsSet
from zcampaign.companions.night_of_the_dead.kinds import mix
from zcampaign.companions.night_of_the_dead.meetings import why_not_among
from zcampaign.companions.night_of_the_dead.zombie_packs import RARER, Rarer, rarer_in
from zcampaign.engine.calls import Play, rule
from zcampaign.play.table.zombie_packs.listing import on_table, touch, zombie_pack


def why_not_bushwhackers(state: State, zombie_pack_id: int, count: int) -> str:
    mix(state.rules)  # refuses while the companion is off
    pack = zombie_pack(state, zombie_pack_id)
    if count < 0:
        return f"Pack {pack.letter} has no Bushwhacker."
    return f"Pack {pack.letter} has too few Biters." if count > pack.count - len(rarer_in(state, pack).risen) else ""


@rule("set_bushwhackers", why_not=why_not_bushwhackers)
def set_bushwhackers(play: Play, zombie_pack_id: int, count: int) -> str:
    pack = zombie_pack(play, zombie_pack_id)
    _set(play, pack, structs.replace(rarer_in(play, pack), bushwhackers=count))
    return f"the kinds in pack {pack.letter}"


def why_not_in_zombie_pack(state: State, zombie_pack_id: int, member_id: int, risen: bool) -> str:
    mix(state.rules)
    pack, member = zombie_pack(state, zombie_pack_id), state.get(Member, member_id)
    return why_not_among(member, rarer_in(state, pack).risen, pack.count) if risen else ""


@rule("name_risen_in_zombie_pack", why_not=why_not_in_zombie_pack)
def name_risen_in_zombie_pack(play: Play, zombie_pack_id: int, member_id: int, risen: bool) -> str:
    """Says that a dead member is in this pack, and so in no other, or takes that back."""
    pack = zombie_pack(play, zombie_pack_id)
    for each in on_table(play):
        rarer = rarer_in(play, each)
        others = tuple(id for id in rarer.risen if id != member_id)
        named = (*others, member_id) if risen and each is pack else others
        if each is pack or (risen and named != rarer.risen):
            _set(play, each, structs.replace(rarer, risen=named).within(each.count))
    return f"the kinds in pack {pack.letter}"


def _set(play: Play, pack: ZombiePack, rarer: Rarer) -> None:
    RARER.put(play, pack.id, rarer)
    touch(play, pack)
    play.record(ZombiePackKindsSet(None, pack.letter, rarer.kinds(pack.count), rarer.risen))
