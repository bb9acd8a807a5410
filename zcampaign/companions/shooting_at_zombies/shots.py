"""Shooting and reloading. The player types the Nerve result, since the companion does not say how it is rolled."""

from msgspec import Struct, structs

from zcampaign import limits, words
from zcampaign.campaign.models import Member, Track, ZombiePack
from zcampaign.campaign.records import RecordStore
from zcampaign.campaign.state import State
from zcampaign.companions.shooting_at_zombies import ID, guns
from zcampaign.companions.shooting_at_zombies.difficulty import Aim, difficulty, passes, shooting, weapon_named
from zcampaign.companions.shooting_at_zombies.events import NerveCheck, ReloadTried, RoundsSet, ShotFired
from zcampaign.dice.questions import Option
from zcampaign.engine.calls import Play, rule
from zcampaign.play.gangs import abilities
from zcampaign.play.table import items, noises, taking_part
from zcampaign.play.table.zombie_packs import listing
from zcampaign.play.table.zombie_packs.kills import credit_kills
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


def why_no_shot(state: State, aim: Aim) -> str:
    weapon = weapon_named(state.rules, aim.weapon)
    if weapon.damage not in state.rules.tables:
        return f"The rules have no damage table for the {weapon.name}."
    return _why_no_gun(state, aim) or guns.why_not_fire(state, _guns(state, aim), aim.weapon)


@rule("shoot_at_zombie", why_not=why_no_shot)
def shoot_at_zombie(play: Play, aim: Aim, nerve: int) -> str:
    member, track = _acting(play, aim.member_id)
    weapon, held = weapon_named(play.rules, aim.weapon), guns.guns_of(play, member)
    dc, _ = difficulty(play.rules, aim, held.shots)
    damage = ""
    if passes(_checked(nerve), dc):
        row = roll_row(play.rules, play.ask_of(member.gang), weapon.damage, f"{member.name} hits: {weapon.name} damage")
        damage = play.rules.describe_row(row)
    spent = held.spent | {aim.weapon: held.spent.get(aim.weapon, 0) + 1}
    after = structs.replace(held, spent=spent, fired=aim.weapon, shots=held.shots + 1)
    guns.GUNS.put(play, member.id, after)
    left = guns.rounds_left(play, after, aim.weapon)
    _record(play, aim, ShotFired(member.gang_id, member.id, nerve, dc, aim, held.shots, damage, left))
    if damage.casefold() == shooting(play.rules).kill.casefold():
        credit_kills(play, member.gang, member, 1, _pack_hit(play, member, aim))
    noises.add_sound(play, track, sound_of(play, aim), f"shot by {member.name}")
    return f"shot by {member.name}"


def why_no_reload(state: State, aim: Aim) -> str:
    return _why_no_gun(state, aim) or guns.why_not_reload(state, _guns(state, aim), aim.weapon)


@rule("reload_firearm", why_not=why_no_reload)
def reload_firearm(play: Play, aim: Aim, nerve: int) -> str:
    member, _ = _acting(play, aim.member_id)
    difficulty(play.rules, aim, 0)  # refuses a bad target or range, which would be kept for the next shot
    dc = shooting(play.rules).reload_dc
    if passes(_checked(nerve), dc):
        held = guns.guns_of(play, member)
        full = structs.replace(held, spent=held.spent | {aim.weapon: 0}, reloaded=(*held.reloaded, aim.weapon))
        guns.GUNS.put(play, member.id, full)
    _record(play, aim, ReloadTried(member.gang_id, member.id, nerve, dc, aim.weapon))
    return f"reload by {member.name}"


def why_cannot_act(state: State, member_id: int) -> str:
    shooting(state.rules)  # refuses while the companion is off
    member = state.get(Member, member_id)
    gang = taking_part.gang_able_to_act(state, member.gang_id)
    return "" if member in abilities.standing(state, gang) else f"{member.name} is not standing on the table."


@rule("set_rounds_left", why_not=why_cannot_act)
def set_rounds_left(play: Play, member_id: int, weapon: str, rounds: int) -> str:
    member, _ = _acting(play, member_id)
    gun, held = weapon_named(play.rules, weapon), guns.guns_of(play, member)
    limits.check_number(rounds, f"The rounds in a {gun.name}", gun.capacity)
    guns.GUNS.put(play, member.id, structs.replace(held, spent=held.spent | {weapon: gun.capacity - rounds}))
    play.record(RoundsSet(member.gang_id, member.id, weapon, guns.rounds_left(play, held, weapon), rounds))
    return f"setting rounds, {member.name}"


def _pack_hit(play: Play, member: Member, aim: Aim) -> ZombiePack | None:
    """The one that was aimed at, or the only one, or else the one that the player names."""
    packs = listing.on_table(play)
    likely = [pack for pack in packs if pack.id == aim.zombie_pack_id] or packs
    if len(likely) <= 1:
        return next(iter(likely), None)
    options: list[tuple[ZombiePack | None, Option]] = [
        (pack, Option(str(pack.id), f"Pack {pack.letter}", words.counted(pack.count, "zombie"))) for pack in packs
    ]
    options.append((None, Option("none", "None of these")))
    return play.ask.choose("zombie-pack", f"{member.name} puts a zombie down. Which pack was it in?", options)


def _why_no_gun(state: State, aim: Aim) -> str:
    member = state.get(Member, aim.member_id)
    return why_cannot_act(state, member.id) or guns.why_not_carried(state, member, aim.weapon)


def _guns(state: State, aim: Aim) -> guns.Guns:
    return guns.guns_of(state, state.get(Member, aim.member_id))


def _acting(play: Play, member_id: int) -> tuple[Member, Track]:
    """The ganger and their gang's sound track. The gang now counts as having taken part in the game."""
    member = play.get(Member, member_id)
    track = taking_part.track_at_table(play, member.gang)
    taking_part.mark_acted(play, track)
    return member, track


def _checked(nerve: int) -> int:
    return limits.check_number(nerve, "The Nerve result", MOST_NERVE)


def _record(play: Play, aim: Aim, event: NerveCheck) -> None:
    play.record(event)
    LATEST.put(play, event.gang_id, Latest(aim, play.day, play.table().turn, event.result(play), event.passed))
