"""What each kind of fact does at the table, and when it cannot. A trap is only laid here."""

from collections.abc import Callable
from typing import NamedTuple

from zcampaign.campaign.models import Building, Fact, Gang, Member, Noise, Spawn
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Play
from zcampaign.play.gangs import gains
from zcampaign.play.table import buildings, loot, sound_track, spawns, taking_part
from zcampaign.play.table.facts import events, traps
from zcampaign.play.table.gangers import doors
from zcampaign.play.table.locals import moods
from zcampaign.play.table.locals.side import side_of
from zcampaign.play.table.zombie_packs import listing, moving
from zcampaign.rulebook.rolling import roll_gains, totals
from zcampaign.rulebook.scenario_facts import EffectKind, FactEffect


class Use(NamedTuple):
    """A fact, with all that its holder has chosen for it."""

    fact: Fact
    effect: FactEffect
    gang: Gang
    number: int = 0  # of its building
    member_id: int = 0
    zombie_pack_id: int = 0


class Kind(NamedTuple):
    why_not: Callable[[State, Use], str]
    act: Callable[[Play, Use], None]


def _why_not_inside(state: State, use: Use, building: Building) -> str:
    outside = buildings.must_enter(state, building, use.gang.id)
    return f"{use.gang.name} must enter building {building.number} first." if outside else ""


def _why_no_stash(state: State, use: Use) -> str:
    if use.member_id not in [member.id for member in loot.gangers_up(state, use.gang)]:
        return f"One of {use.gang.name} who is standing must take it."
    return _why_not_inside(state, use, state.building(use.number)) if use.number else ""


def _take_stash(play: Play, use: Use) -> None:
    member = play.get(Member, use.member_id)
    found = roll_gains(play.rules, play.ask_of(use.gang), use.effect.gains, member.name)
    play.record(events.StashFound(use.gang.id, member.id, use.number or None, tuple(found)), remind=True)
    taken_from = None if use.effect.cost else use.number or None  # the locals do not miss what was paid for
    gains.carry(play, member, found, play.building(use.number).type if use.number else None, out_of=taken_from)
    if taken_from:
        moods.notice_visit(play, member, taken_from)
    if use.number:
        counters = {id: count for id, count in totals(found).items() if id in play.rules.entries}
        play.table().last_find = {"who": member.name, "building": use.number, "things": counters}
        traps.walk_in(play, use.gang, use.number)


def _why_no_code(state: State, use: Use) -> str:
    return "" if state.building(use.number).door else f"Building {use.number} has no door that is shut."


def _use_code(play: Play, use: Use) -> None:
    doors.open_with_code(play, use.gang, play.building(use.number))


def _why_no_trap(state: State, use: Use) -> str:
    state.building(use.number)
    return ""


def _lay_trap(play: Play, use: Use) -> None:
    use.fact.set_in = use.number


def _spawn_to_divert(state: State) -> Spawn | None:
    waiting = spawns.unplaced(state, state.table())
    return next((spawn for spawn in waiting if spawn.zombies and spawn.cause in ("sound", "wandering")), None)


def _why_no_spawn_point(state: State, use: Use) -> str:
    if state.building(use.number).secured:
        return f"Building {use.number} is secured, so nothing spawns there."
    return "" if _spawn_to_divert(state) else "Wait for a pack that has come by sound or wandered in, before Placed."


def _divert_spawn(play: Play, use: Use) -> None:
    spawn = _spawn_to_divert(play)
    assert spawn and spawn.zombies
    spawn.building, spawn.hour, spawn.distance = use.number, None, None
    play.record(events.SpawnDiverted(use.gang.id, spawn.id, spawn.zombies, use.number), remind=True)


def _why_no_lure(state: State, use: Use) -> str:
    state.building(use.number)
    return "" if listing.on_table(state) else "No pack is on the table."


def _lure(play: Play, use: Use) -> None:
    moving.lure_all(play, use.number)
    play.record(events.PacksLured(use.gang.id, use.number), remind=True)


def _why_no_password(state: State, use: Use) -> str:
    side = side_of(state)
    return f"{side.name} have gone." if side and side.presence == "gone" else ""


def _give_password(play: Play, use: Use) -> None:
    moods.give_password(play, use.gang, use.effect.mood)


def _why_no_securing(state: State, use: Use) -> str:
    return buildings.why_no_securing(state, use.gang.id, use.number)


def _secure(play: Play, use: Use) -> None:
    play.building(use.number).secured = True
    play.record(events.SecuredByFact(use.gang.id, use.number), remind=True)


def _why_no_hush(state: State, use: Use) -> str:
    return "" if taking_part.track_at_table(state, use.gang).sound else f"{use.gang.name} have no sound to take off."


def _hush(play: Play, use: Use) -> None:
    game, track = play.table(), taking_part.track_at_table(play, use.gang)
    level = max(0, track.sound - use.effect.amount)
    play.record(events.Hushed(use.gang.id, track.sound, level), remind=True)
    sound_track.set_level(play.rules, game, track, level)
    play.add(Noise(game_id=game.id, track_id=track.id, turn=game.turn, kind="set", points=level))


def _why_no_hold(state: State, use: Use) -> str:
    if not listing.on_table(state):
        return "No pack is on the table."
    listing.zombie_pack(state, use.zombie_pack_id)
    return ""


def _hold(play: Play, use: Use) -> None:
    pack = listing.zombie_pack(play, use.zombie_pack_id)
    moving.hold(play, pack)
    play.record(events.PackHeld(use.gang.id, pack.letter), remind=True)


KINDS: dict[EffectKind, Kind] = {
    "stash": Kind(_why_no_stash, _take_stash),
    "code": Kind(_why_no_code, _use_code),
    "trap": Kind(_why_no_trap, _lay_trap),
    "spawn-point": Kind(_why_no_spawn_point, _divert_spawn),
    "lure": Kind(_why_no_lure, _lure),
    "password": Kind(_why_no_password, _give_password),
    "secure": Kind(_why_no_securing, _secure),
    "hush": Kind(_why_no_hush, _hush),
    "hold": Kind(_why_no_hold, _hold),
}
