"""How zombie packs move: the scatter die, the table's edge, and what they have seen or heard."""

from collections.abc import Sequence

from zcampaign import words
from zcampaign.campaign.models import Chase, ZombiePack
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Play, rule
from zcampaign.errors import Refusal
from zcampaign.play.table.zombie_packs import events
from zcampaign.play.table.zombie_packs.listing import on_table, opposite, touch, zombie_pack

_BY_DIE = ("arrow", "hit", "reversed")


def move_all(play: Play) -> None:
    """As a turn ends. Only a pack with nothing to head for rolls."""
    turn, wanderers = play.table().turn, []
    for pack in on_table(play):
        if pack.lure_turn != turn:
            pack.lure = None
        if pack.held_turn == turn:
            pack.move = "held"
        elif pack.lure and pack.chasing != "seen":
            pack.move, pack.heading = "lured", None
        elif pack.chasing:
            pack.move = "placed"
        elif pack.move == "called":
            pack.move = "to-noise"
        else:
            wanderers.append(pack)
    _scatter(play, wanderers)


def lure_all(play: Play, building: int) -> None:
    """When this turn ends, every pack heads for the building. A lure is a sound, so seeing someone beats it."""
    for pack in on_table(play):
        pack.lure, pack.lure_turn = building, play.table().turn


def hold(play: Play, pack: ZombiePack) -> None:
    """When this turn ends, the pack stays where it is, whatever it chases."""
    pack.held_turn = play.table().turn
    touch(play, pack)


def chase(play: Play, pack: ZombiePack, chasing: Chase) -> None:
    """The app cannot know which way a chase has led, so the pack loses its heading."""
    pack.chasing, pack.heading = chasing, None
    if pack.move != "held":
        pack.move = "placed" if chasing else "lost"
    touch(play, pack)
    play.record(events.ZombiePackChases(None, pack.letter, chasing))


def has_arrow(pack: ZombiePack) -> bool:
    """Whether a die gave the way that it now goes."""
    return not pack.chasing and pack.move in _BY_DIE


def why_no_chase(state: State, zombie_pack_id: int, chasing: Chase) -> str:
    pack = zombie_pack(state, zombie_pack_id)
    if pack.chasing == chasing:
        return f"Pack {pack.letter} {f'has already {chasing} someone' if chasing else 'is chasing nobody'}."
    if (pack.chasing, chasing) == ("seen", "heard"):
        return f"Pack {pack.letter} has seen someone, and seeing beats hearing."
    return ""


@rule("set_chase", why_not=why_no_chase)
def set_chase(play: Play, zombie_pack_id: int, chasing: Chase) -> str:
    if chasing not in ("", "heard", "seen"):
        raise Refusal(f"A pack has seen someone, heard someone or lost them, not “{chasing}”.")
    pack = zombie_pack(play, zombie_pack_id)
    chase(play, pack, chasing)
    return f"what pack {pack.letter} chases"


def why_no_reversing(state: State, zombie_pack_id: int) -> str:
    pack = zombie_pack(state, zombie_pack_id)
    return "" if has_arrow(pack) else f"Pack {pack.letter} is following no arrow."


@rule("reverse_zombie_pack", why_not=why_no_reversing)
def reverse_zombie_pack(play: Play, zombie_pack_id: int) -> str:
    """Its arrow points off the table. A later Hit keeps it on the new heading."""
    pack = zombie_pack(play, zombie_pack_id)
    assert pack.heading
    pack.heading, pack.move = opposite(pack.heading), "arrow" if pack.move == "reversed" else "reversed"
    touch(play, pack)
    play.record(events.ZombiePackReversed(None, pack.letter, pack.heading))
    return f"turning pack {pack.letter} about"


def why_no_scatter(state: State, zombie_pack_id: int) -> str:
    pack = zombie_pack(state, zombie_pack_id)
    return f"Pack {pack.letter} has {pack.chasing} someone, so it rolls no die." if pack.chasing else ""


@rule("scatter_zombie_pack", why_not=why_no_scatter)
def scatter_zombie_pack(play: Play, zombie_pack_id: int) -> str:
    """For a pack that must move before the turn ends, such as one that lost its prey just as the list was read."""
    pack = zombie_pack(play, zombie_pack_id)
    _scatter(play, [pack])
    touch(play, pack)
    return f"scatter die for pack {pack.letter}"


def why_no_real_dice(state: State, real: bool) -> str:
    return "Switch to real dice first." if real and not state.campaign.real_dice else ""


@rule("set_zombie_pack_dice", why_not=why_no_real_dice)
def set_zombie_pack_dice(play: Play, real: bool) -> str:
    """It matters only while the table uses real dice."""
    play.campaign.real_zombie_pack_dice = real
    play.note("The players roll the packs’ dice" if real else "The app rolls the packs’ dice")
    return "who rolls the packs’ dice"


def _scatter(play: Play, packs: Sequence[ZombiePack]) -> None:
    ask = play.ask.with_dice(by_hand=play.campaign.real_dice and play.campaign.real_zombie_pack_dice)
    for pack in packs:
        who = f"Pack {pack.letter}, {words.counted(pack.count, 'zombie')}"
        hour = ask.scatter(f"zombie-pack:{pack.id}", f"{who}: scatter die")
        if not hour and not pack.heading:
            hour = ask.direction(f"zombie-pack-heading:{pack.id}", f"{who}: no heading yet, so the Hit’s small arrow")
        pack.move, pack.heading = "arrow" if hour else "hit", hour or pack.heading
    if packs:
        moves = tuple(events.ZombiePackMove(pack.letter, pack.move, pack.heading) for pack in packs)
        play.record(events.ZombiePacksMoved(None, moves))
