"""What a character does in a fight, and ability checks."""

from collections.abc import Iterator

from zcampaign import limits, words
from zcampaign.campaign.state import State
from zcampaign.companions.characters.checks import roll_check
from zcampaign.companions.characters.scores import ABILITIES, Ability
from zcampaign.companions.entries import entry
from zcampaign.companions.z_dayz import events
from zcampaign.companions.z_dayz.character import (
    SHEETS,
    Carried,
    SavedSurvivor,
    Survivor,
    check_standing,
    figures,
    living,
    why_no_sheet,
)
from zcampaign.companions.z_dayz.lists import Weapon, lists_of
from zcampaign.companions.z_dayz.scene import Enemy, enemy_of, open_enemy, open_scene, scene_of, why_not_fighting
from zcampaign.engine.calls import Play, rule
from zcampaign.errors import Refusal

MOST_AC = 40


@rule("z_dayz_check", why_not=why_no_sheet)
def z_dayz_check(play: Play, member_id: int, ability: Ability, difficulty: str) -> str:
    level = entry(lists_of(play.rules).difficulties, difficulty, "difficulty")
    what = f"{level.name.lower()} {ABILITIES[ability]} check"
    with SHEETS.open(play, member_id) as who:
        check = roll_check(who.ask, "check", f"{who.name}: {what}", figures(who).modifier(ability), level.needs)
        who.note(f"{who.name} {'passes' if check.passed else 'fails'} the {what} ({check})")
    return f"{who.name}’s check"


def why_no_attack(state: State, member_id: int, weapon: str, target: int | None = None, thrown: bool = False) -> str:
    who = SHEETS.read(state, member_id)
    if target is not None and (gone := why_not_fighting(enemy_of(state, target))):
        return gone
    (kind, carried), worked = carried_weapon(who, weapon), figures(who)
    check_standing(who)
    if worked.armless:
        return f"{who.name} cannot fight without their dominant arm."
    if thrown and not kind.thrown:
        return f"The {kind.name} cannot be thrown."
    if not worked.in_hand(weapon):
        return f"{who.name} must first {'pull free' if carried.stuck else 'fetch'} the {kind.name}."
    return ""


@rule("z_dayz_attack", why_not=why_no_attack)
def z_dayz_attack(play: Play, member_id: int, weapon: str, target: int, thrown: bool = False) -> str:
    with SHEETS.open(play, member_id) as who, open_scene(play) as scene, open_enemy(play, scene, target) as enemy:
        for text, damage in _strikes(who, weapon, enemy.name, enemy.ac, thrown):
            who.note(text + wound(who, enemy, damage))
            if not enemy.hp.now:
                break
    return f"{who.name}’s attack"


@rule("z_dayz_attack_other", why_not=why_no_attack)
def z_dayz_attack_other(play: Play, member_id: int, weapon: str, ac: int) -> str:
    """An attack on anything whose hit points the referee keeps."""
    limits.check_number(ac, "AC", MOST_AC)
    with SHEETS.open(play, member_id) as who:
        for text, _ in _strikes(who, weapon, f"AC {ac}", ac, thrown=False):
            who.note(text)
    return f"{who.name}’s attack"


def why_no_recovery(state: State, member_id: int, weapon: str) -> str:
    who = SHEETS.read(state, member_id)
    kind, carried = carried_weapon(who, weapon)
    return "" if carried.stuck or carried.thrown else f"{who.name} has the {kind.name} in hand."


@rule("z_dayz_recover_weapon", why_not=why_no_recovery)
def z_dayz_recover_weapon(play: Play, member_id: int, weapon: str) -> str:
    """Pulls one free, or else fetches all that were thrown."""
    with SHEETS.open(play, member_id) as who:
        kind, carried = carried_weapon(who, weapon)
        if carried.stuck:
            carried.stuck -= 1
            who.note(f"{who.name} spends a turn pulling the {kind.name} free")
        else:
            carried.thrown = 0
            who.note(f"{who.name} fetches the {kind.name}")
    return f"recovering the {kind.name}"


def why_no_honing(state: State, member_id: int, owner_id: int, weapon: str) -> str:
    smith = SHEETS.read(state, member_id)
    if not (edge := figures(smith).skill.hones):
        return f"{smith.name} cannot hone a blade."
    kind, carried = carried_weapon(SHEETS.read(state, owner_id), weapon)
    return "" if kind.blade and carried.honed < edge else f"The {kind.name} cannot be made any sharper."


@rule("z_dayz_hone", why_not=why_no_honing)
def z_dayz_hone(play: Play, member_id: int, owner_id: int, weapon: str) -> str:
    smith = SHEETS.read(play, member_id)
    with SHEETS.open(play, owner_id) as owner:
        kind, carried = carried_weapon(owner, weapon)
        carried.honed = edge = figures(smith).skill.hones
    play.note(f"{smith.name} hones {owner.name}’s {kind.name}: {words.signed(edge)} damage", smith.member.gang)
    return f"honing the {kind.name}"


def why_no_struggle(state: State, member_id: int, key: int) -> str:
    who, enemy, hold = SHEETS.read(state, member_id), enemy_of(state, key), scene_of(state).holds.get(key)
    if not hold or hold.victim != member_id:
        return f"{enemy.name} has no hold on {who.name}."
    check_standing(who)
    return ""


@rule("z_dayz_break_free", why_not=why_no_struggle)
def z_dayz_break_free(play: Play, member_id: int, key: int) -> str:
    with SHEETS.open(play, member_id) as who, open_scene(play) as scene, open_enemy(play, scene, key) as enemy:
        check = roll_check(
            who.ask, "break-free", f"{who.name}: breaking free", figures(who).modifier("str"), enemy.strength
        )
        if check.passed:
            del scene.holds[key]
        who.note(f"{who.name} {'breaks' if check.passed else 'cannot break'} free of {enemy.name} ({check})")
    return f"{who.name}’s struggle"


def carried_weapon(who: SavedSurvivor, weapon: str) -> tuple[Weapon, Carried]:
    kind = entry(living(who).lists.weapons, weapon, "weapon")
    if weapon not in who.sheet.weapons:
        raise Refusal(f"{who.name} has no {kind.name}.")
    return kind, who.sheet.weapons[weapon]


def wound(attacker: Survivor, enemy: Enemy, damage: int) -> str:
    """Hurts the Zed, and returns the end of the attack's journal line."""
    if not damage:
        return ""
    enemy.hp.hurt(damage)
    if enemy.hp.now:
        return f"; {enemy.hp.now} HP left"
    played_by = enemy.key if enemy.key > 0 else None
    attacker.play.record(events.ZedKilled(attacker.member.gang_id, attacker.id, enemy.profile_id, played_by))
    return f"; {enemy.name} is destroyed"


def _strikes(who: Survivor, weapon: str, target: str, ac: int, thrown: bool) -> Iterator[tuple[str, int]]:
    """Each strike's journal line and damage. A strike is rolled only when the caller asks for it."""
    (kind, carried), worked = carried_weapon(who, weapon), figures(who)
    count = kind.strikes * worked.in_hand(weapon)
    strength = 0 if thrown else worked.modifier("str")
    for at in range(1, count + 1):
        why = f"{who.name}: {kind.name}" + (f", strike {at} of {count}" if count > 1 else "")
        check = roll_check(who.ask, "attack", why, strength, ac)
        critical, damage = 0 < worked.critical(kind) <= check.natural, 0
        if critical or check.passed:
            damage = max(1, who.ask.roll("damage", kind.damage, f"{why}, damage", strength + carried.honed))
            damage *= worked.lists.numbers.critical_times if critical else 1
        blow = f"{target} with the {'thrown ' if thrown else ''}{kind.name} ({check})"
        hurt = f"a critical hit, {damage} damage" if critical else f"{damage} damage"
        text = f"{who.name} hits {blow}: {hurt}" if damage else f"{who.name} misses {blow}"
        if check.natural <= kind.sticks:
            carried.stuck += 1
            text += "; it sticks"
        elif thrown:
            carried.thrown += 1
        yield text, damage
