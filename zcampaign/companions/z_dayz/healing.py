"""Damage, treatment and sleep."""

from zcampaign import limits, words
from zcampaign.campaign.state import State
from zcampaign.companions.characters import hit_points, roster
from zcampaign.companions.z_dayz import events, infection
from zcampaign.companions.z_dayz.character import (
    CHARMING,
    SHEETS,
    Survivor,
    figures,
    living,
    why_no_sheet,
    why_not_living,
)
from zcampaign.companions.z_dayz.scene import end_lapsed_holds, open_scene
from zcampaign.engine.calls import Play, rule

HOURS = 24


def hurt(who: Survivor, amount: int, cause: str) -> None:
    hp, standing = who.sheet.hp, bool(who.sheet.hp.now)
    hp.hurt(amount)
    who.note(f"{who.name} takes {amount} from {cause}: {hp}")
    if standing and not hp.now:
        who.remind(f"{who.name} is down. The referee says what becomes of them.")


def rest(who: Survivor, hours: int) -> str:
    """Heals them, and returns the end of the journal line."""
    worked = figures(who)
    gained = who.sheet.hp.heal(hours * worked.lifestyle.sleep if worked.can_heal else 0)
    return f"sleeps {words.counted(hours, 'hour')} and heals {gained or 'nothing'}: {who.sheet.hp}"


@rule("z_dayz_damage", why_not=why_no_sheet)
def z_dayz_damage(play: Play, member_id: int, amount: int) -> str:
    limits.check_number(amount, "Damage", hit_points.MOST, 1)
    with SHEETS.open(play, member_id) as who:
        hurt(who, amount, "an injury")
        end_lapsed_holds(who)
    return f"damage to {who.name}"


def why_no_death(state: State, member_id: int) -> str:
    living(who := SHEETS.read(state, member_id))
    return f"{who.name} has already fallen." if who.member.fate else ""


@rule("z_dayz_die", why_not=why_no_death)
def z_dayz_die(play: Play, member_id: int) -> str:
    """The rules kill nobody, so the referee says when."""
    with SHEETS.open(play, member_id) as who, open_scene(play) as scene:
        who.sheet.hp.now, who.sheet.bites, who.sheet.iced = 0, {}, None
        scene.remove(member_id)
    play.record(events.Died(who.member.gang_id, member_id))
    roster.record_death(who)
    return f"{who.name}’s death"


def why_no_healing(state: State, member_id: int) -> str:
    who = SHEETS.read(state, member_id)
    if not living(who).can_heal:
        return f"{who.name} went short, and cannot heal until they have had a day’s food and water."
    return "" if who.sheet.hp.now < who.sheet.hp.most else f"{who.name} is not hurt."


@rule("z_dayz_heal", why_not=why_no_healing)
def z_dayz_heal(play: Play, member_id: int, amount: int) -> str:
    limits.check_number(amount, "Healing", hit_points.MOST, 1)
    with SHEETS.open(play, member_id) as who:
        who.note(f"{who.name} heals {who.sheet.hp.heal(amount)}: {who.sheet.hp}")
    return f"healing {who.name}"


def why_no_treatment(state: State, member_id: int, patient_id: int) -> str:
    medic = SHEETS.read(state, member_id)
    if not living(medic).skill.heals:
        return f"{medic.name} cannot give treatment."
    return why_no_healing(state, patient_id) if medic.sheet.treatments else f"{medic.name} has no treatments left."


@rule("z_dayz_treat", why_not=why_no_treatment)
def z_dayz_treat(play: Play, member_id: int, patient_id: int) -> str:
    with SHEETS.open(play, member_id) as medic:
        medic.sheet.treatments -= 1
        medic.sheet.mark(CHARMING)
    with SHEETS.open(play, patient_id) as patient:
        gained = patient.sheet.hp.heal(figures(medic).skill.heals)
        left = words.counted(medic.sheet.treatments, "treatment")
        medic.note(f"{medic.name} treats {patient.name}, who heals {gained}: {patient.sheet.hp}; {left} left")
    return f"treating {patient.name}"


def why_no_performance(state: State, member_id: int) -> str:
    who = SHEETS.read(state, member_id)
    return "" if living(who).skill.performs else f"{who.name} cannot perform."


@rule("z_dayz_perform", why_not=why_no_performance)
def z_dayz_perform(play: Play, member_id: int) -> str:
    with SHEETS.open(play, member_id) as who:
        who.sheet.mark(CHARMING)
        who.note(f"{who.name} performs: {words.signed(figures(who).skill.charisma)} Charisma today")
    return f"{who.name}’s performance"


@rule("z_dayz_sleep", why_not=why_not_living)
def z_dayz_sleep(play: Play, member_id: int, hours: int) -> str:
    """A sleep of their own, apart from the party's night."""
    limits.check_number(hours, "Hours of sleep", HOURS, 1)
    with SHEETS.open(play, member_id) as who:
        who.note(f"{who.name} {rest(who, hours)}")
        infection.run_clocks(who, hours * 60)
    return f"{who.name}’s sleep"
