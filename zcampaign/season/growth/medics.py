"""What a medic can do with med-packs between games. Any medic in the convoy will help, and the patient's gang pays."""

from zcampaign import words
from zcampaign.campaign import ledger
from zcampaign.campaign.models import Gang, Member
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Play, rule
from zcampaign.errors import Refusal
from zcampaign.play.gangs import abilities
from zcampaign.play.table.events import MedPackUsed
from zcampaign.play.table.sides import track_of
from zcampaign.play.wrap_up.events import Injured
from zcampaign.rulebook.rules import MED_PACK
from zcampaign.season.growth import events, marks
from zcampaign.season.growth.numbers import wound_numbers
from zcampaign.season.record import season_with


def medic_for(state: State, patient: Member, med_packs: int) -> Member | None:
    """One of their own gang if it can be. None if there is no medic, or too few med-packs."""
    if ledger.stock(patient.gang, MED_PACK) < med_packs:
        return None
    if medic := _medic_in(state, [patient.gang], patient):
        return medic
    state.read_parts(convoy := [gang for gang in state.gangs() if gang.attendance != "absent"], "members")
    return _medic_in(state, convoy, patient)


def _medic_in(state: State, gangs: list[Gang], patient: Member) -> Member | None:
    others = (member for gang in gangs for member in gang.members if member is not patient and not member.down)
    return next((member for member in others if abilities.can(state, member, "medic")), None)


def on_hand(patient: Member, medic: Member) -> str:
    who = medic.name if medic.gang is patient.gang else f"{medic.name}, of {medic.gang.name},"
    stock = words.counted(ledger.stock(patient.gang, MED_PACK), "med-pack")
    return f"{who} can treat them. {patient.gang.name} have {stock}."


def spend(play: Play, patient: Member, medic: Member, med_packs: int) -> None:
    ledger.enter(play, patient.gang, MED_PACK, -med_packs, f"Used by {medic.name} on {patient.name}")


def _medic_between_games(state: State, patient: Member, med_packs: int) -> Member:
    """For a check: it raises the reason if they cannot be treated now."""
    if not season_with(state, "wounds"):
        raise Refusal("Wounds are switched off.")
    if patient.fate:
        raise Refusal(f"{patient.name} is no longer with {patient.gang.name}.")
    if track_of(state, patient.gang):
        raise Refusal("Wait until the game is over.")
    ledger.check_enough(state, patient.gang, MED_PACK, med_packs, ledger.stock(patient.gang, MED_PACK))
    if not (medic := medic_for(state, patient, med_packs)):
        raise Refusal("Only a medic can use a med-pack, and the convoy has none who is unhurt.")
    return medic


def days_saved(state: State, patient: Member) -> int:
    """By one med-pack. Today can be won back only until the gang has played."""
    gang = patient.gang
    today_is_spent = gang.played_day == state.day or track_of(state, gang) is not None
    to_miss = patient.injured_until - state.day + (not today_is_spent)
    return max(0, min(to_miss, wound_numbers(state.rules).days_nursed))


def why_no_nursing(state: State, member_id: int) -> str:
    patient = state.get(Member, member_id)
    _medic_between_games(state, patient, 1)
    return "" if days_saved(state, patient) else f"{patient.name} has no game to miss."


@rule("nurse", why_not=why_no_nursing)
def nurse(play: Play, member_id: int) -> str:
    patient = play.get(Member, member_id)
    medic = _medic_between_games(play, patient, 1)
    spend(play, patient, medic, 1)
    play.record(MedPackUsed(patient.gang_id, medic.id, patient.id, False, False))
    return f"med-pack, {patient.name}"


def shorten_injury(play: Play, used: MedPackUsed) -> None:
    """Follows any med-pack that is used on someone injured."""
    patient = play.get(Member, used.patient_id)
    if season_with(play, "wounds") and (days := days_saved(play, patient)):
        patient.injured_until -= days
        play.record(events.Nursed(patient.gang_id, patient.id, used.member_id, days, patient.injured_until))


def why_no_operation(state: State, member_id: int, wound: str) -> str:
    patient = state.get(Member, member_id)
    if wound not in marks.wounds_of(state.rules, patient) or state.rules.pack.wounds[wound].scar:
        return f"{patient.name} has no such wound to mend."
    _medic_between_games(state, patient, wound_numbers(state.rules).med_packs_to_operate)
    return f"Roll for {patient.name}’s new wounds first." if patient.down else ""


@rule("operate", why_not=why_no_operation)
def operate(play: Play, member_id: int, wound: str) -> str:
    """The days of rest follow any that they are already missing."""
    patient, numbers = play.get(Member, member_id), wound_numbers(play.rules)
    medic = _medic_between_games(play, patient, numbers.med_packs_to_operate)
    spend(play, patient, medic, numbers.med_packs_to_operate)
    marks.remove(patient, wound)
    play.record(events.WoundHealed(patient.gang_id, patient.id, wound, medic.id))
    if days := numbers.days_after_operation:
        last_day_spent = play.day if patient.gang.played_day == play.day else play.day - 1
        patient.injured_until = max(patient.injured_until, last_day_spent) + days
        play.record(Injured(patient.gang_id, patient.id, days, patient.injured_until, False))
    return f"operating on {patient.name}"
