"""Spawns: how many zombies come, and where."""

from sqlalchemy import bindparam, select

from zcampaign import words
from zcampaign.campaign.models import Game, Spawn, SpawnCause, Track
from zcampaign.campaign.state import State
from zcampaign.dice.ask import Ask
from zcampaign.dice.notation import Dice
from zcampaign.engine import sockets
from zcampaign.engine.calls import Call, Play, rule
from zcampaign.play.table import events
from zcampaign.play.table.wording import spawn_title
from zcampaign.play.table.zombie_packs import listing
from zcampaign.rulebook.rolling import roll_row
from zcampaign.rulebook.rules import Rules
from zcampaign.rulebook.zombie_packs import zombie_pack_dice

_OF_GAME = select(Spawn).where(Spawn.game_id == bindparam("game")).order_by(Spawn.id)
_UNPLACED = _OF_GAME.where(~Spawn.placed)
# A wandering zombie pack comes as a turn ends, so it counts for neither that turn nor the next.
_IN_TURN = _OF_GAME.where(Spawn.turn == bindparam("turn"), Spawn.cause != "wandering").limit(1)


def unplaced(state: State, game: Game) -> list[Spawn]:
    return list(state.session.scalars(_UNPLACED, {"game": game.id}))


def spawned_this_turn(state: State, game: Game) -> bool:
    return state.session.scalar(_IN_TURN, {"game": game.id, "turn": game.turn}) is not None


def roll_zombie_dice(rules: Rules, ask: Ask, why: str) -> Dice:
    return zombie_pack_dice(roll_row(rules, ask, "spawn", f"{why}: spawn table"))


def roll_zombies(ask: Ask, dice: Dice, why: str, extra: int = 0) -> int:
    """`extra` are those that the place's threat adds, unless there is no die to roll."""
    extra = extra if dice.sides else 0
    threat = f", {words.signed(extra)} for the threat" if extra else ""
    return max(0, ask.roll("zombies", dice, f"{why}: zombies{threat}", extra))


def add_rolled(play: Play, spawn: Spawn) -> None:
    """For a zombie pack whose size was rolled as part of another action, which also writes its journal line."""
    play.add(spawn)
    _record_roll(play, spawn, play.get(Track, spawn.track_id) if spawn.track_id else None)


def call_up(play: Play, cause: SpawnCause, track: Track | None) -> None:
    """The app's dice roll the spawn in the same action. With real dice, rolling it is the next action."""
    game = play.table()
    spawn = play.add(Spawn(game_id=game.id, turn=game.turn, cause=cause, track_id=track.id if track else None))
    if play.ask_of(track.gang if track else None).by_hand:
        _ask_for_next(play)
    else:
        roll_spawn(play, spawn.id)


def why_no_roll(state: State, spawn_id: int) -> str:
    spawn = state.get(Spawn, spawn_id)
    return "" if spawn.zombies is None and spawn.game_id == state.table().id else "That spawn has already been rolled."


@rule("roll_spawn", why_not=why_no_roll, can_wait=True)
def roll_spawn(play: Play, spawn_id: int) -> str:
    spawn = play.get(Spawn, spawn_id)
    track = play.get(Track, spawn.track_id) if spawn.track_id else None
    ask = play.ask_of(track.gang if track else None)
    why, extra = spawn_title(play, track), sockets.surroundings(play).extra_zombies
    spawn.zombies = roll_zombies(ask, roll_zombie_dice(play.rules, ask, why), why, extra)
    if track:
        spawn.hour = ask.direction("spawn-direction", f"{why}: scatter die, for its direction")
        spawn.distance = ask.roll("spawn-distance", play.rules.numbers.spawn_distance, f"{why}: distance")
    else:
        _wander_in(play, ask, spawn)
    spawn.placed = not spawn.zombies
    _record_roll(play, spawn, track)
    if ask.by_hand:
        _ask_for_next(play)
    return "spawn roll"


def why_no_placing(state: State, spawn_id: int) -> str:
    spawn = state.get(Spawn, spawn_id)
    if spawn.placed:
        return "That spawn has already been placed."
    return "That spawn has yet to be rolled." if spawn.zombies is None else ""


@rule("place_spawn", why_not=why_no_placing)
def place_spawn(play: Play, spawn_id: int) -> str:
    spawn = play.get(Spawn, spawn_id)
    assert spawn.zombies is not None
    spawn.placed = True
    pack = listing.from_spawn(play, spawn)
    play.record(events.SpawnPlaced(None, spawn.id, spawn.zombies, pack.letter))
    return f"placing {words.counted(spawn.zombies, 'zombie')}"


def _record_roll(play: Play, spawn: Spawn, track: Track | None) -> None:
    play.record(events.SpawnRolled(track.gang_id if track else None, spawn.id, spawn.cause, spawn.zombies or 0))


def _wander_in(play: Play, ask: Ask, spawn: Spawn) -> None:
    spawn.hour = ask.scatter("scatter", "Wandering pack: scatter die")
    if spawn.hour:
        return
    numbers = [building.number for building in play.table().buildings if not building.secured]
    if not numbers:
        spawn.hour = ask.direction("edge", "Wandering pack: every building is secured, so which edge?")
        return
    why = f"Wandering pack: which of buildings {words.listed(map(str, numbers), 'or')}, counting from the lowest"
    spawn.building = numbers[ask.roll("which-building", Dice((len(numbers),)), why) - 1 if len(numbers) > 1 else 0]


def _ask_for_next(play: Play) -> None:
    if owed := [spawn for spawn in unplaced(play, play.table()) if spawn.zombies is None]:
        play.then = Call(roll_spawn, owed[0].id)
