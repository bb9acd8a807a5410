"""Keeping the list true to the table: adding, counting, splitting and merging zombie packs."""

from zcampaign import limits
from zcampaign.campaign.models import ZombiePack
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Play, rule
from zcampaign.play.table.zombie_packs import events
from zcampaign.play.table.zombie_packs.listing import new_pack, touch, transfer, zombie_pack

_URGENCY = ("", "heard", "seen")
_COUNT = "The number of zombies"


def why_no_adding(state: State) -> str:
    state.table()
    return ""


@rule("add_zombie_pack", why_not=why_no_adding)
def add_zombie_pack(play: Play, count: int) -> str:
    pack = new_pack(play, limits.check_number(count, _COUNT, limits.ZOMBIES, 1))
    touch(play, pack)
    play.record(events.ZombiePackAdded(None, pack.letter, count))
    return f"adding pack {pack.letter}"


def why_no_counting(state: State, zombie_pack_id: int) -> str:
    zombie_pack(state, zombie_pack_id)
    return ""


@rule("count_zombie_pack", why_not=why_no_counting)
def count_zombie_pack(play: Play, zombie_pack_id: int, count: int) -> str:
    """A correction, which credits nobody. A count of 0 wipes the pack out."""
    pack = zombie_pack(play, zombie_pack_id)
    limits.check_number(count, _COUNT, max(limits.ZOMBIES, pack.count))
    touch(play, pack)
    play.record(events.ZombiePackCounted(None, pack.letter, pack.count, count))
    if count > pack.count:
        transfer(play, None, pack, count - pack.count)
    elif count < pack.count:
        transfer(play, pack, None, pack.count - count)
    return f"the count of pack {pack.letter}" if count else f"wiping out pack {pack.letter}"


def why_no_split(state: State, zombie_pack_id: int) -> str:
    pack = zombie_pack(state, zombie_pack_id)
    return "" if pack.count > 1 else f"Pack {pack.letter} has only one zombie."


@rule("split_zombie_pack", why_not=why_no_split)
def split_zombie_pack(play: Play, zombie_pack_id: int, count: int) -> str:
    """That many leave as a new pack, which carries on as the old one was."""
    pack = zombie_pack(play, zombie_pack_id)
    limits.check_number(count, "The number that leave", pack.count - 1, 1)
    new = new_pack(play, count, spawn_id=pack.spawn_id, out_of=pack)
    _follow(new, pack)
    for each in (pack, new):
        touch(play, each)
    play.record(events.ZombiePackSplit(None, pack.letter, new.letter, count))
    return f"splitting pack {pack.letter}"


def why_no_merge(state: State, zombie_pack_id: int, into_id: int) -> str:
    pack, into = zombie_pack(state, zombie_pack_id), zombie_pack(state, into_id)
    return "A pack cannot join itself." if pack is into else ""


@rule("merge_zombie_packs", why_not=why_no_merge)
def merge_zombie_packs(play: Play, zombie_pack_id: int, into_id: int) -> str:
    """They keep the second pack's letter and heading, and chase whatever either had seen, or else heard."""
    pack, into = zombie_pack(play, zombie_pack_id), zombie_pack(play, into_id)
    if _URGENCY.index(pack.chasing) > _URGENCY.index(into.chasing):
        _follow(into, pack)
    touch(play, into)
    transfer(play, pack, into, pack.count)
    play.record(events.ZombiePacksMerged(None, pack.letter, into.letter, into.count))
    return f"merging packs {pack.letter} and {into.letter}"


def _follow(pack: ZombiePack, leader: ZombiePack) -> None:
    pack.chasing, pack.heading, pack.move = leader.chasing, leader.heading, leader.move
    pack.lure, pack.lure_turn, pack.held_turn = leader.lure, leader.lure_turn, leader.held_turn
