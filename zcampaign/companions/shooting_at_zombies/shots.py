"""Shooting and reloading. The player types the Nerve result, since the text does not say how it is rolled."""

from msgspec import Struct, structs

from zcampaign import limits, words
from zcampaign.campaign.models import Member, Track
from zcampaign.campaign.records import RecordStore
from zcampaign.campaign.state import State
from zcampaign.companions.shooting_at_zombies import guns
from zcampaign.companions.shooting_at_zombies.difficulty import ID, Aim, difficulty, shooting, weapon_named
from zcampaign.engine.calls import Play, rule
from zcampaign.errors import Refusal
from zcampaign.play.gangs import abilities
from zcampaign.play.table import items, loot, sound, taking_part
from zcampaign.rulebook.rolling import roll_row

MOST_NERVE = 99


class Latest(Struct, frozen=True):
    """A gang's last shot or reload, from which the next is proposed."""

    aim: Aim
    day: int
    turn: int
    result: str
    passed: bool


LATEST = RecordStore(f"{ID}.latest", Latest)  # by gang


def sound_of(state: State, aim: Aim) -> int:
    piece = guns.piece_for(state, state.get(Member, aim.member_id), aim.weapon)
    return 0 if piece and aim.from_cover and items.is_quiet(state, piece) else state.rules.pack.noises["shot"].points


@rule("shoot_at_zombie")
def shoot_at_zombie(play: Play, aim: Aim, nerve: int) -> str:
    member, track = _shooter(play, aim.member_id)
    weapon, held = weapon_named(play.rules, aim.weapon), guns.guns_of(play, member)
    if reason := guns.why_not_fire(play, held, aim.weapon):
        raise Refusal(reason)
    dc, parts = difficulty(play.rules, aim, held.shots)
    result = "misses"
    if hit := _passes(nerve, dc):
        if weapon.damage not in play.rules.tables:
            raise Refusal(f"The rules have no damage table for the {weapon.name}.")
        row = roll_row(play.rules, play.ask_of(member.gang), weapon.damage, f"{member.name} hits: {weapon.name} damage")
        result = f"hits: {play.rules.describe_row(row)}"
    spent = held.spent | {aim.weapon: held.spent.get(aim.weapon, 0) + 1}
    guns.GUNS.put(play, member.id, structs.replace(held, spent=spent, fired=aim.weapon, shots=held.shots + 1))
    left = words.counted(weapon.capacity - spent[aim.weapon], "round")
    detail = f"Nerve {nerve} against DC {dc} ({parts}); {left} left in the {weapon.name}"
    _tell(play, member, aim, result, detail, passed=hit)
    sound.add_sound(play, track, sound_of(play, aim), f"shot by {member.name}")
    return f"shot by {member.name}"


@rule("reload_firearm")
def reload_firearm(play: Play, aim: Aim, nerve: int) -> str:
    member, _ = _shooter(play, aim.member_id)
    name, held = weapon_named(play.rules, aim.weapon).name, guns.guns_of(play, member)
    if reason := guns.why_not_reload(play, held, aim.weapon):
        raise Refusal(reason)
    difficulty(play.rules, aim, 0)  # the picks are kept for the next shot, so they must be sound
    dc = shooting(play.rules).reload_dc
    if passed := _passes(nerve, dc):
        full = structs.replace(held, spent=held.spent | {aim.weapon: 0}, reloaded=(*held.reloaded, aim.weapon))
        guns.GUNS.put(play, member.id, full)
    result = f"{'reloads' if passed else 'fails to reload'} the {name}"
    _tell(play, member, aim, result, f"Nerve {nerve} against DC {dc}", passed=passed)
    return f"reload by {member.name}"


@rule("set_rounds_left")
def set_rounds_left(play: Play, member_id: int, weapon: str, rounds: int) -> str:
    member, _ = _shooter(play, member_id)
    gun, held = weapon_named(play.rules, weapon), guns.guns_of(play, member)
    limits.check_number(rounds, f"The rounds in a {gun.name}", gun.capacity)
    was = guns.rounds_left(play, held, weapon)
    guns.GUNS.put(play, member.id, structs.replace(held, spent=held.spent | {weapon: gun.capacity - rounds}))
    play.note(f"{member.name}’s {gun.name}, set by hand: rounds {was} → {rounds}", member.gang)
    return f"setting rounds, {member.name}"


def _shooter(play: Play, member_id: int) -> tuple[Member, Track]:
    member = play.get(Member, member_id)
    track = loot.track_of(play, taking_part.acting_gang(play, member.gang_id))
    assert track
    if member not in abilities.standing(play, member.gang):
        raise Refusal(f"{member.name} is not standing on the table.")
    return member, track


def _passes(nerve: int, dc: int) -> bool:
    return limits.check_number(nerve, "The Nerve result", MOST_NERVE) >= dc


def _tell(play: Play, member: Member, aim: Aim, result: str, detail: str, *, passed: bool) -> None:
    LATEST.put(play, member.gang_id, Latest(aim, play.day, play.table().turn, f"{member.name} {result}", passed))
    play.note(f"{member.name} {result}. {detail}", member.gang)
