"""Damage, treatment and sleep."""

from zcampaign import limits, words
from zcampaign.companions.characters import hit_points
from zcampaign.companions.z_dayz import infection
from zcampaign.companions.z_dayz.character import CHARMING, SHEETS, Survivor, figures, living
from zcampaign.companions.z_dayz.scene import end_lapsed_holds
from zcampaign.engine.calls import Play, rule
from zcampaign.errors import Refusal

HOURS = 24


def hurt(who: Survivor, amount: int, cause: str) -> None:
    hp, standing = who.sheet.hp, bool(who.sheet.hp.now)
    hp.hurt(amount)
    who.note(f"{who.name} takes {amount} from {cause}: {hp}")
    if standing and not hp.now:
        who.remind(f"{who.name} is down. The referee says what becomes of them.")


def rest(who: Survivor, hours: int) -> str:
    """Gives the words for what the sleep did."""
    worked = figures(who)
    gained = who.sheet.hp.heal(hours * worked.lifestyle.sleep * worked.can_heal)
    return f"sleeps {words.counted(hours, 'hour')} and heals {gained or 'nothing'}: {who.sheet.hp}"


@rule("z_dayz_damage")
def z_dayz_damage(play: Play, member_id: int, amount: int) -> str:
    limits.check_number(amount, "Damage", hit_points.MOST, 1)
    with SHEETS.open(play, member_id) as who:
        hurt(who, amount, "an injury")
        end_lapsed_holds(who)
    return f"damage to {who.name}"


@rule("z_dayz_heal")
def z_dayz_heal(play: Play, member_id: int, amount: int) -> str:
    limits.check_number(amount, "Healing", hit_points.MOST, 1)
    with SHEETS.open(play, member_id) as who:
        who.note(f"{who.name} heals {_heal(who, amount)}: {who.sheet.hp}")
    return f"healing {who.name}"


@rule("z_dayz_treat")
def z_dayz_treat(play: Play, member_id: int, patient_id: int) -> str:
    with SHEETS.open(play, member_id) as medic:
        skill = living(medic).skill
        if not skill.heals:
            raise Refusal(f"{medic.name} cannot give treatment.")
        if not medic.sheet.treatments:
            raise Refusal(f"{medic.name} has no treatments left.")
        medic.sheet.treatments -= 1
        medic.sheet.mark(CHARMING)
    with SHEETS.open(play, patient_id) as patient:
        gained, left = _heal(patient, skill.heals), words.counted(medic.sheet.treatments, "treatment")
        medic.note(f"{medic.name} treats {patient.name}, who heals {gained}: {patient.sheet.hp}; {left} left")
    return f"treating {patient.name}"


@rule("z_dayz_perform")
def z_dayz_perform(play: Play, member_id: int) -> str:
    with SHEETS.open(play, member_id) as who:
        skill = living(who).skill
        if not skill.performs:
            raise Refusal(f"{who.name} cannot perform.")
        who.sheet.mark(CHARMING)
        who.note(f"{who.name} performs: {words.signed(skill.charisma)} Charisma today")
    return f"{who.name}’s performance"


@rule("z_dayz_sleep")
def z_dayz_sleep(play: Play, member_id: int, hours: int) -> str:
    """A sleep of their own, apart from the party's night."""
    limits.check_number(hours, "Hours of sleep", HOURS, 1)
    with SHEETS.open(play, member_id) as who:
        living(who)
        who.note(f"{who.name} {rest(who, hours)}")
        infection.run_clocks(who, hours * 60)
    return f"{who.name}’s sleep"


def _heal(who: Survivor, amount: int) -> int:
    if not living(who).can_heal:
        raise Refusal(f"{who.name} went short, and cannot heal until they have had a day’s food and water.")
    if not (gained := who.sheet.hp.heal(amount)):
        raise Refusal(f"{who.name} is not hurt.")
    return gained
