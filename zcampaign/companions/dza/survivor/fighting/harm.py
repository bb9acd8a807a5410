"""Damage and what follows from it: armour, wounds, shock, dying and zombie rot."""

from msgspec import Struct

from zcampaign import limits
from zcampaign.campaign.state import State
from zcampaign.companions.characters.checks import roll_check
from zcampaign.companions.dza.survivor import bonuses, checks, events, life
from zcampaign.companions.dza.survivor.figures import Figures, figures_of
from zcampaign.companions.dza.survivor.gear import DAMAGE_TYPES
from zcampaign.companions.dza.survivor.health import conditions, stress
from zcampaign.companions.dza.survivor.kit import wear
from zcampaign.companions.dza.survivor.record import SURVIVORS, Who, Wound, check_alive
from zcampaign.engine.calls import Play, rule
from zcampaign.rulebook.rolling import roll_row

MOST_DAMAGE = 999
BITE_TYPE = "piercing"


class Blow(Struct, frozen=True):
    amount: int
    type: str = ""  # armour helps only against bludgeoning, piercing and slashing
    attack: bool = True  # not a fall, a fire or the like
    critical: bool = False
    bite: bool = False  # a zombie's
    sacrifice: bool = False  # of their armour


def _after_armour(figures: Figures, amount: int, damage_type: str, *, attack: bool) -> int:
    if damage_type not in DAMAGE_TYPES:
        return amount
    worn = figures.armour or next((item for item, _ in figures.protection), None)
    least = figures.upkeep.least_damage[figures.gear(worn).section] if worn else 0
    left = max(amount - figures.reduction(damage_type), min(amount, least))
    return (
        left // 2 if any(effect.resists or (attack and effect.resists_attacks) for effect in figures.effects) else left
    )


def take_blow(who: Who, blow: Blow) -> None:
    sheet, figures = who.sheet, figures_of(who)
    damage = _after_armour(
        figures, limits.check_number(blow.amount, "Damage", MOST_DAMAGE, 1), blow.type, attack=blow.attack
    )
    if blow.sacrifice:
        damage = max(0, damage - _sacrifice_armour(who, figures))
    was, massive = sheet.hp.now, damage * 2 >= sheet.hp.most
    sheet.hp.hurt(damage)
    reduced = f" ({blow.amount} before protection)" if damage < blow.amount else ""
    who.note(f"{who.name} takes {damage} damage{reduced}: {sheet.hp}")
    if blow.critical:
        _take_critical(who, figures, notching=not blow.sacrifice)
    if not damage:
        return
    if blow.bite:
        who.play.record(events.Bitten(who.member.gang_id, who.id, damage))
    if blow.attack and stress.at_breaking_point(figures):
        sheet.failed_saves = figures.upkeep.death_saves
        life.die(who, "heart-attack")
    elif not was and sheet.stable:
        sheet.stable = False
        who.remind(f"{who.name} is dying again.")
    elif not was and blow.attack:
        _fail_death_saves(who, 1)
    elif was and not sheet.hp.now:
        _fall(who)
    elif was and massive and not _saves(who, figures.upkeep.massive_dc, "save against massive damage"):
        who.remind(f"{who.name} suffers system shock. The referee rolls its effect.")
    if blow.bite and sheet.alive and not sheet.rot:
        _risk_rot(who, figures)


def _risk_rot(who: Who, figures: Figures) -> None:
    if not _saves(who, figures.upkeep.rot_dc, "save against zombie rot"):
        who.sheet.rot = True
        who.play.record(events.Infected(who.member.gang_id, who.id), remind=True)


def _fall(who: Who) -> None:
    """What follows from dropping to 0 hit points."""
    area = roll_row(who.play.rules, who.ask, "dza.wound", f"{who.name}: where the wound is").text or "Body"
    who.sheet.wounds.append(Wound(area))
    who.sheet.stable, who.sheet.active = False, []
    who.remind(f"{who.name} is dying, with an open wound: {area.lower()}.")
    conditions.change_condition(who, "fatigue", 1, "falling to 0 hit points")


def _saves(who: Who, dc: int, what: str) -> bool:
    return checks.note_result(who, f"the {what}", checks.save(who, "con", dc, what))


def _sacrifice_armour(who: Who, figures: Figures) -> int:
    armour = figures.armour
    assert armour
    soaked = who.ask.roll(
        "armour-soaks", figures.upkeep.sacrifice[figures.gear(armour).section], f"{who.name}: what the armour takes"
    )
    wear.sacrifice(who, armour)
    return soaked


def _take_critical(who: Who, figures: Figures, *, notching: bool) -> None:
    sheet = who.sheet
    whole = {str(item.id): item for item in sheet.items if not item.broken}
    if notching and whole:
        wear.notch(who, figures.armour or whole[who.ask.draw("notched", list(whole))], critical=True)
    for wound in sheet.wounds:
        face = (
            who.ask.roll("wound-reopens", "D20", f"{who.name}: the wound to their {wound.area.lower()}")
            if wound.treated
            else 1
        )
        if wound.treated and face < figures.upkeep.reopens_under:
            wound.treated = False
            who.remind(f"The wound to {who.name}’s {wound.area.lower()} reopens.")
        if face == 1 and sheet.hit_dice:
            sheet.hit_dice -= 1
            who.note(f"{who.name} loses a hit die to a wound")


def _fail_death_saves(who: Who, count: int) -> None:
    most = figures_of(who).upkeep.death_saves
    who.sheet.failed_saves = min(most, who.sheet.failed_saves + count)
    who.remind(f"{who.name} has failed {who.sheet.failed_saves} of {most} death saves.")
    if who.sheet.failed_saves == most:
        life.die(who, "wounds")


def why_no_damage(state: State, member_id: int, blow: Blow | None = None) -> str:
    check_alive(who := SURVIVORS.read(state, member_id))
    if blow and blow.sacrifice and not figures_of(who).armour:
        return f"{who.name} has no armour on to sacrifice."
    return ""


@rule("hurt_survivor", why_not=why_no_damage)
def hurt_survivor(play: Play, member_id: int, blow: Blow) -> str:
    with life.survivor(play, member_id) as who:
        take_blow(who, blow)
    return f"damage to {who.name}"


def why_no_death_save(state: State, member_id: int) -> str:
    who = SURVIVORS.read(state, member_id)
    return "" if who.sheet.dying else f"{who.name} is not dying."


@rule("roll_survivor_death_save", why_not=why_no_death_save)
def roll_survivor_death_save(play: Play, member_id: int) -> str:
    with life.survivor(play, member_id) as who:
        figures = figures_of(who)
        result = roll_check(
            who.ask, "death-save", f"{who.name}: death save", 0, figures.upkeep.death_save_dc, figures.edge("save")
        )
        result = bonuses.add_dice(who, "save", result)
        if result.natural == 20:
            life.heal(who, 1, "a 20 on a death save")
        elif result.passed and result.natural > 1:
            who.note(f"{who.name} holds on: {result}")
        else:
            _fail_death_saves(who, 2 if result.natural == 1 else 1)
    return f"{who.name}’s death save"
