"""The list of zombie packs in the game under way, and the one way in which their counts change."""

from string import ascii_uppercase

from sqlalchemy import bindparam, select

from zcampaign import limits
from zcampaign.campaign.models import Spawn, ZombiePack
from zcampaign.campaign.state import State
from zcampaign.dice.questions import HOURS
from zcampaign.engine import sockets
from zcampaign.engine.calls import Play
from zcampaign.errors import Refusal
from zcampaign.play.table.zombie_packs.events import ZombiePackDropped

LETTERS = ascii_uppercase[: limits.ZOMBIE_PACKS]
_OF_GAME = select(ZombiePack).where(ZombiePack.game_id == bindparam("game")).order_by(ZombiePack.letter)
_LETTERS_IN_USE = select(ZombiePack.letter).where(ZombiePack.game_id == bindparam("game"))


def on_table(state: State) -> list[ZombiePack]:
    """By letter. There are none unless a game is under way."""
    game = state.game_under_way
    return list(state.session.scalars(_OF_GAME, {"game": game.id})) if game else []


def zombie_pack(state: State, zombie_pack_id: int) -> ZombiePack:
    """For a check: it raises the reason if the pack is not on the table."""
    game, pack = state.table(), state.session.get(ZombiePack, zombie_pack_id)
    if pack is None or pack.game_id != game.id:
        raise Refusal("That pack is no longer on the table.")
    return pack


def free_letter(state: State) -> str:
    """The first, so that a club needs few markers. Empty when all are in use."""
    used = set(state.session.scalars(_LETTERS_IN_USE, {"game": state.table().id}))
    return next((letter for letter in LETTERS if letter not in used), "")


def opposite(hour: int) -> int:
    return (hour + HOURS // 2 - 1) % HOURS + 1


def touch(play: Play, pack: ZombiePack) -> None:
    """The players are keeping track of this pack, so it is among the last to be dropped."""
    pack.touched_turn = play.table().turn


def from_spawn(play: Play, spawn: Spawn) -> ZombiePack:
    """A pack from an edge or a noise faces the way it came. One that a ganger walks in on has seen them."""
    pack = new_pack(play, spawn.zombies or 0, spawn_id=spawn.id)
    if spawn.cause == "entry":
        pack.chasing = "seen"
    elif spawn.hour:
        pack.heading = opposite(spawn.hour)
        pack.move = "called" if spawn.cause == "sound" else "placed"
    return pack


def new_pack(play: Play, count: int, *, spawn_id: int | None = None, out_of: ZombiePack | None = None) -> ZombiePack:
    """It is never refused: when the letters have run out, another pack is dropped."""
    letter = free_letter(play) or _drop_one(play, keep=out_of)
    pack = play.add(ZombiePack(game_id=play.table().id, letter=letter, count=0, spawn_id=spawn_id))
    transfer(play, out_of, pack, count)
    return pack


def transfer(play: Play, source: ZombiePack | None, target: ZombiePack | None, count: int) -> None:
    """With no source the zombies are new, and with no target they are gone. A pack that is left empty goes."""
    sockets.tell_of_transfer(play, source, target, count)
    if target:
        target.count += count
    if source and count < source.count:
        source.count -= count
    elif source:
        play.session.delete(source)
        play.session.flush()


def _drop_one(play: Play, keep: ZombiePack | None) -> str:
    """The oldest that nobody has touched, or else the one left alone for longest, which the players are told of."""
    pack = min((each for each in on_table(play) if each is not keep), key=lambda each: (each.touched_turn, each.id))
    play.record(ZombiePackDropped(None, pack.letter, pack.count), remind=bool(pack.touched_turn))
    transfer(play, pack, None, pack.count)
    return pack.letter
