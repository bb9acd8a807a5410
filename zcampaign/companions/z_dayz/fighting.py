"""What a character does in a fight, and ability checks."""

from collections.abc import Iterator

from zcampaign import limits, words
from zcampaign.companions.characters.checks import roll_check
from zcampaign.companions.characters.scores import ABILITIES, Ability
from zcampaign.companions.entries import entry
from zcampaign.companions.z_dayz.character import SHEETS, Carried, Survivor, check_standing, figures, living
from zcampaign.companions.z_dayz.lists import Weapon, lists_of
from zcampaign.companions.z_dayz.scene import Enemy, open_enemy, open_scene
from zcampaign.engine.calls import Play, rule
from zcampaign.errors import Refusal

MOST_AC = 40


@rule("z_dayz_check")
def z_dayz_check(play: Play, member_id: int, ability: Ability, difficulty: str) -> str:
    level = entry(lists_of(play.rules).difficulties, difficulty, "difficulty")
    what = f"{level.name.lower()} {ABILITIES[ability]} check"
    with SHEETS.open(play, member_id) as who:
        check = roll_check(who.ask, "check", f"{who.name}: {what}", figures(who).modifier(ability), level.needs)
        who.note(f"{who.name} {'passes' if check.passed else 'fails'} the {what} ({check})")
    return f"{who.name}’s check"


@rule("z_dayz_attack")
def z_dayz_attack(play: Play, member_id: int, weapon: str, target: int, thrown: bool = False) -> str:
    with SHEETS.open(play, member_id) as who, open_scene(play) as scene, open_enemy(play, scene, target) as enemy:
        check_still_up(enemy)
        for text, damage in _strikes(who, weapon, enemy.name, enemy.ac, thrown):
            who.note(text + wound(enemy, damage))
            if not enemy.hp.now:
                break
    return f"{who.name}’s attack"


@rule("z_dayz_attack_other")
def z_dayz_attack_other(play: Play, member_id: int, weapon: str, ac: int) -> str:
    """On anything whose hit points the referee keeps."""
    limits.check_number(ac, "AC", MOST_AC)
    with SHEETS.open(play, member_id) as who:
        for text, _ in _strikes(who, weapon, f"AC {ac}", ac, thrown=False):
            who.note(text)
    return f"{who.name}’s attack"


@rule("z_dayz_recover_weapon")
def z_dayz_recover_weapon(play: Play, member_id: int, weapon: str) -> str:
    """Pulls one free, or else fetches all that were thrown."""
    with SHEETS.open(play, member_id) as who:
        kind, carried = carried_weapon(who, weapon)
        if carried.stuck:
            carried.stuck -= 1
            who.note(f"{who.name} spends a turn pulling the {kind.name} free")
        elif carried.thrown:
            carried.thrown = 0
            who.note(f"{who.name} fetches the {kind.name}")
        else:
            raise Refusal(f"{who.name} has the {kind.name} in hand.")
    return f"recovering the {kind.name}"


@rule("z_dayz_hone")
def z_dayz_hone(play: Play, member_id: int, owner_id: int, weapon: str) -> str:
    with SHEETS.open(play, member_id) as smith:
        if not (edge := figures(smith).skill.hones):
            raise Refusal(f"{smith.name} cannot hone a blade.")
    with SHEETS.open(play, owner_id) as owner:
        kind, carried = carried_weapon(owner, weapon)
        if not kind.blade or carried.honed >= edge:
            raise Refusal(f"The {kind.name} cannot be made any sharper.")
        carried.honed = edge
        smith.note(f"{smith.name} hones {owner.name}’s {kind.name}: {words.signed(edge)} damage")
    return f"honing the {kind.name}"


@rule("z_dayz_break_free")
def z_dayz_break_free(play: Play, member_id: int, key: int) -> str:
    with SHEETS.open(play, member_id) as who, open_scene(play) as scene, open_enemy(play, scene, key) as enemy:
        if key not in scene.holds or scene.holds[key].victim != member_id:
            raise Refusal(f"{enemy.name} has no hold on {who.name}.")
        check_standing(who)
        check = roll_check(
            who.ask, "break-free", f"{who.name}: breaking free", figures(who).modifier("str"), enemy.strength
        )
        if check.passed:
            del scene.holds[key]
        who.note(f"{who.name} {'breaks' if check.passed else 'cannot break'} free of {enemy.name} ({check})")
    return f"{who.name}’s struggle"


def carried_weapon(who: Survivor, weapon: str) -> tuple[Weapon, Carried]:
    kind = entry(living(who).lists.weapons, weapon, "weapon")
    if weapon not in who.sheet.weapons:
        raise Refusal(f"{who.name} has no {kind.name}.")
    return kind, who.sheet.weapons[weapon]


def check_still_up(enemy: Enemy) -> None:
    if not enemy.hp.now:
        raise Refusal(f"{enemy.name} has been destroyed.")


def wound(enemy: Enemy, damage: int) -> str:
    """Gives the end of the journal's line."""
    enemy.hp.hurt(damage)
    return (f"; {enemy.hp.now} HP left" if enemy.hp.now else f"; {enemy.name} is destroyed") if damage else ""


def _strikes(who: Survivor, weapon: str, target: str, ac: int, thrown: bool) -> Iterator[tuple[str, int]]:
    """The words and the damage of each, rolled only when it is asked for."""
    (kind, carried), worked = carried_weapon(who, weapon), figures(who)
    check_standing(who)
    if worked.armless:
        raise Refusal(f"{who.name} cannot fight without their dominant arm.")
    if thrown and not kind.thrown:
        raise Refusal(f"The {kind.name} cannot be thrown.")
    if not (count := kind.strikes * worked.in_hand(weapon)):
        raise Refusal(f"{who.name} must first {'pull free' if carried.stuck else 'fetch'} the {kind.name}.")
    strength = 0 if thrown else worked.modifier("str")
    for at in range(1, count + 1):
        why = f"{who.name}: {kind.name}" + f", strike {at} of {count}" * (count > 1)
        check = roll_check(who.ask, "attack", why, strength, ac)
        critical, damage = 0 < worked.critical(kind) <= check.natural, 0
        if critical or check.passed:
            damage = max(1, who.ask.roll("damage", kind.damage, f"{why}, damage", strength + carried.honed))
            damage *= worked.lists.numbers.critical_times if critical else 1
        blow = f"{target} with the {'thrown ' * thrown}{kind.name} ({check})"
        hurt = f"{'a critical hit, ' * critical}{damage} damage"
        text = f"{who.name} hits {blow}: {hurt}" if damage else f"{who.name} misses {blow}"
        if check.natural <= kind.sticks:
            carried.stuck += 1
            text += "; it sticks"
        elif thrown:
            carried.thrown += 1
        yield text, damage
