"""What a Zed does to the living."""

from zcampaign.campaign.state import State
from zcampaign.companions.characters.checks import roll_check
from zcampaign.companions.characters.fights.record import Hold
from zcampaign.companions.characters.scores import modifier
from zcampaign.companions.z_dayz import healing, infection
from zcampaign.companions.z_dayz.character import SHEETS, Survivor, figures, living
from zcampaign.companions.z_dayz.lists import BODY, CONTACT
from zcampaign.companions.z_dayz.scene import Enemy, Scene, enemy_of, open_enemy, open_scene, why_not_fighting
from zcampaign.dice.ask import Ask
from zcampaign.engine.calls import Play, rule
from zcampaign.rulebook.rolling import roll_row


def why_no_zed_attack(state: State, key: int, member_id: int) -> str:
    living(SHEETS.read(state, member_id))
    return why_not_fighting(enemy_of(state, key))


@rule("z_dayz_zed_attacks", why_not=why_no_zed_attack)
def z_dayz_zed_attacks(play: Play, key: int, member_id: int) -> str:
    with open_scene(play) as scene, SHEETS.open(play, member_id) as victim, open_enemy(play, scene, key) as enemy:
        scene.targets[key] = member_id
        bit = _attack(victim.ask, scene, enemy, victim)
    if bit and key > 0:
        with SHEETS.open(play, key) as eater:
            assert eater.sheet.zed
            eater.sheet.zed.unfed = 0
    return f"{enemy.name}’s attack"


def _attack(ask: Ask, scene: Scene, enemy: Enemy, victim: Survivor) -> bool:
    """Returns whether it bit them."""
    hold = scene.holds.get(enemy.key)
    if hold and hold.victim != victim.id:
        del scene.holds[enemy.key]
        hold = None
    if enemy.profile.grabs and not hold:
        _grab(ask, scene, enemy, victim)
        return False
    bit = False
    for strike in enemy.profile.strikes:
        why = f"{enemy.name}: {strike.name}"
        check = (
            None
            if hold
            else roll_check(ask, f"enemy-attack:{victim.id}", why, modifier(enemy.strength), victim.sheet.ac)
        )
        if check and not check.passed:
            victim.note(f"{enemy.name}’s {strike.name} misses {victim.name} ({check})")
            continue
        healing.hurt(
            victim,
            max(0, ask.roll(f"enemy-damage:{victim.id}", strike.damage, f"{why}, damage")),
            f"{enemy.name}’s {strike.name}",
        )
        if strike.infects:
            infection.infect(victim, (hold or _contact(ask, enemy, victim)).place)
            bit = True
    return bit


def _grab(ask: Ask, scene: Scene, enemy: Enemy, victim: Survivor) -> None:
    worked = figures(victim)
    if any(hold.victim == victim.id for hold in scene.holds.values()):
        sides = worked.lists.numbers.second_grab_die
        face = ask.roll("join-grab", f"D{sides}", f"{enemy.name}: joining the grab")
        caught, shown = face == sides, f"{face}, needing {sides}"
    else:
        check = roll_check(ask, "grab", f"{enemy.name}: grab", modifier(enemy.strength), worked.grab_ac)
        caught, shown = check.passed, str(check)
    if caught:
        scene.holds[enemy.key] = hold = _contact(ask, enemy, victim)
        victim.remind(f"{enemy.name} grabs {victim.name} ({shown}): {hold.contact}. It bites on its next turn.")
    else:
        victim.note(f"{enemy.name} fails to grab {victim.name} ({shown})")


def _contact(ask: Ask, enemy: Enemy, victim: Survivor) -> Hold:
    contact = roll_row(victim.play.rules, ask, CONTACT, f"{enemy.name}: point of contact").text.lower()
    place = next((id for id, limb in figures(victim).lists.limbs.items() if limb.name == contact), BODY)
    if place in victim.sheet.marks:
        contact = place = BODY  # that limb has been lost
    return Hold(victim.id, contact or BODY, place)
