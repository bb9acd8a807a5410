"""Med-packs. The app records who treated whom; the base game says what the treatment does."""

from zcampaign.campaign import ledger
from zcampaign.campaign.models import Gang, Member
from zcampaign.campaign.state import State
from zcampaign.dice.questions import Option
from zcampaign.engine.calls import Play, rule
from zcampaign.play.gangs import abilities
from zcampaign.play.table import events, loot, taking_part
from zcampaign.play.table.gangers import acting
from zcampaign.play.table.sides import track_of
from zcampaign.play.wrap_up import casualties
from zcampaign.rulebook.rules import MED_PACK


def medics(state: State, gang: Gang) -> list[Member]:
    return abilities.who_can(state, abilities.standing(state, gang), "medic")


def why_no_med_pack(state: State, gang_id: int) -> str:
    gang = state.gang(gang_id)
    if not medics(state, gang):
        return f"Only a medic can use a med-pack, and {gang.name} have none who is unhurt."
    ledger.check_enough(state, gang, MED_PACK, 1, loot.to_hand(state, gang, MED_PACK))
    return ""


@rule("use_med_pack", why_not=why_no_med_pack)
def use_med_pack(play: Play, gang_id: int) -> str:
    """From the gang's stores, usually between games."""
    gang = play.gang(gang_id)
    treat(play, gang, medics(play, gang))
    return f"med-pack, {gang.name}"


def why_no_treating(state: State, member_id: int) -> str:
    return why_no_med_pack(state, acting.on_table(state, member_id).gang_id)


@rule("treat_ganger", why_not=why_no_treating)
def treat_ganger(play: Play, member_id: int) -> str:
    """At the table. The member is the patient."""
    patient = play.get(Member, member_id)
    gang = taking_part.acting_gang(play, patient.gang_id)
    treat(play, gang, medics(play, gang), patient)
    play.record(events.ItemUsed(gang.id, MED_PACK, 1))
    return f"med-pack, {patient.name}"


def treat(play: Play, gang: Gang, able: list[Member], patient: Member | None = None) -> None:
    """One of these medics spends one of the gang's med-packs."""
    medic = play.ask.choose("which-medic", f"{gang.name}: which medic?", abilities.as_options(play, able))
    patient = patient or play.ask.choose("patient", f"Whom does {medic.name} treat?", _patients(play, gang))
    loot.spend(play, gang, MED_PACK, 1, f"Used by {medic.name}")
    got_up = patient.down and track_of(play, patient.gang) is not None and _gets_up(play, patient)
    play.record(events.MedPackUsed(gang.id, medic.id, patient.id, patient.down, got_up))
    if got_up:
        casualties.get_up(play, patient)


def _gets_up(play: Play, patient: Member) -> bool:
    options = [(True, Option("up", "Back up")), (False, Option("down", "Still down", "the med-pack is spent"))]
    detail = "The base game says what a med-pack does."
    return play.ask.choose(f"treated:{patient.id}", f"After the med-pack, {patient.name} is…", options, detail)


def _patients(state: State, gang: Gang) -> list[tuple[Member, Option]]:
    """The hurt come first. At the table, another gang's ganger who is down can be treated too."""
    if not track_of(state, gang):
        people = abilities.living(gang)
    else:
        others = [each.gang for each in state.table().tracks if each.gang and each.gang is not gang and not each.left]
        state.read_parts(others, "members")
        people = abilities.fit(state, gang)
        people += [member for other in others for member in abilities.fit(state, other) if member.down]

    def hurt(member: Member) -> str:
        if member.gang is not gang:
            return f"down · {member.gang.name}"
        return "down" if member.down else "injured" if abilities.is_injured(state, member) else ""

    return [(each, abilities.as_option(each, hurt(each))) for each in sorted(people, key=lambda each: not hurt(each))]
