"""What one survivor can do for another, or for themselves, with a kit or a pill."""

from collections.abc import Callable
from math import ceil
from typing import Literal

from zcampaign.companions.dza.survivor import checks, kit, life, usage
from zcampaign.companions.dza.survivor.figures import Figures, figures_of
from zcampaign.companions.dza.survivor.record import Item, Survivor, Who, Wound, as_options, check_can_act
from zcampaign.dice.questions import Option
from zcampaign.engine.calls import Play, rule
from zcampaign.errors import Refusal

Treatment = Literal["hit-die", "first-aid", "stabilise", "surgery", "medicine"]
MEDICAL_KIT, TRAUMA_KIT = "medical-kit", "trauma-kit"


def kits_of(sheet: Survivor) -> list[Item]:
    return [item for item in sheet.items if item.gear in (MEDICAL_KIT, TRAUMA_KIT) and item.die and not item.broken]


def patient_of(carer: Who, friends: list[Who], needs: Callable[[Survivor], object], nobody: str) -> Who:
    """Asks who, among those in need. It may be the carer."""
    in_need = [each for each in friends if each.sheet.alive and needs(each.sheet)]
    if not in_need:
        raise Refusal(f"Nobody in {carer.member.gang.name} {nobody}.")
    return carer.ask.choose("patient", f"{carer.name}: help whom?", as_options(in_need))


def stabilise(carer: Who, friends: list[Who]) -> Who:
    patient = patient_of(carer, friends, lambda sheet: sheet.dying, "is dying")
    patient.sheet.stable = True
    patient.note(f"{carer.name} stabilises {patient.name}")
    return patient


def treatments(figures: Figures, item: Item) -> dict[Treatment, str]:
    """What they can do with this item, in words."""
    if item not in kits_of(figures.sheet):
        return {}
    can: dict[Treatment, str] = {
        "hit-die": "Heal with a hit die",
        "first-aid": "Treat a wound",
        "stabilise": "Stabilise",
    }
    if item.gear == TRAUMA_KIT and "Medicine" in figures.sheet.proficiencies:
        can["surgery"] = "Heal a wound"
    if "medicine" in figures.features:
        can["medicine"] = "Tend, as a medic"
    return can


@rule("treat_with_survivor_kit")
def treat_with_survivor_kit(play: Play, member_id: int, item_id: int, treatment: Treatment) -> str:
    with life.among_friends(play, member_id) as (carer, friends):
        check_can_act(carer)
        item = carer.sheet.item(item_id)
        if treatment not in treatments(figures_of(carer), item):
            raise Refusal(f"{carer.name} cannot do that with {item.name}.")
        _TREATMENTS[treatment](carer, friends, item)
        usage.use_once(carer, item)
    return f"{carer.name} using {item.name}"


def _heal(carer: Who, friends: list[Who], item: Item) -> None:
    """The wrong kit for the injury gives only a quarter, and only for a while."""
    patient = patient_of(carer, friends, lambda sheet: sheet.can_heal and sheet.hit_dice, "can heal by a hit die")
    hp = patient.sheet.hp
    patient.sheet.hit_dice -= 1
    rolled = life.roll_hit_die(patient)
    if not hp.bloodied if item.gear == TRAUMA_KIT else hp.now * 2 < hp.most:
        life.shield(patient, max(1, ceil(rolled / 4)), item.name)
    else:
        life.heal(patient, rolled, item.name)


def _bind(carer: Who, friends: list[Who], item: Item) -> None:
    patient = patient_of(carer, friends, lambda sheet: sheet.open_wounds, "has an open wound")
    wound = _which_wound(patient, patient.sheet.open_wounds)
    what, dc = f"first aid on {patient.name}’s {wound.area.lower()}", figures_of(carer).upkeep.first_aid_dc
    result = checks.check(carer, "wis", dc, what, "Medicine", bonus=-int(item.notches))
    wound.treated = checks.note_result(carer, what, result)


def _stabilise(carer: Who, friends: list[Who], item: Item) -> None:
    patient = stabilise(carer, friends)
    if "medicine" in figures_of(carer).features:
        life.heal(patient, 1)


def _operate(carer: Who, friends: list[Who], item: Item) -> None:
    patient = patient_of(carer, friends, lambda sheet: sheet.wounds and sheet.hit_dice, "has a wound and a hit die")
    sheet, upkeep, what = patient.sheet, figures_of(carer).upkeep, f"the check to heal {patient.name}’s wound"
    result = checks.check(carer, "wis", upkeep.wound_dc, what, "Medicine", bonus=-int(item.notches))
    if checks.note_result(carer, what, result):
        critical = result.margin >= upkeep.critical_margin
        sheet.hit_dice -= not critical
        for _ in range(min(len(sheet.wounds), 1 + critical)):
            sheet.wounds.remove(wound := _which_wound(patient, sheet.wounds))
            patient.note(f"The wound to {patient.name}’s {wound.area.lower()} is healed")


def _tend(carer: Who, friends: list[Who], item: Item) -> None:
    patient = patient_of(carer, friends, lambda sheet: sheet.can_heal and "tended" not in sheet.used, "can be tended")
    patient.sheet.use_up("tended")
    life.heal(patient, figures_of(patient).most_hit_dice, f"tended by {carer.name}")


def _which_wound(patient: Who, wounds: list[Wound]) -> Wound:
    options = [(wound, Option(str(at), wound.area)) for at, wound in enumerate(wounds)]
    return patient.ask.choose(f"which-wound:{patient.member.id}", f"{patient.name}: which wound?", options)


_TREATMENTS = {"hit-die": _heal, "first-aid": _bind, "stabilise": _stabilise, "surgery": _operate, "medicine": _tend}


@rule("take_survivor_painkiller")
def take_survivor_painkiller(play: Play, member_id: int, item_id: int, resting: bool) -> str:
    with life.survivor(play, member_id) as who:
        check_can_act(who)
        item, doses = kit.check_whole(who.sheet.item(item_id)), figures_of(who).upkeep.painkillers
        if item.gear not in doses or not item.die:
            raise Refusal(f"{item.name} holds no painkiller.")
        if "painkillers" in who.sheet.used:
            raise Refusal(f"{who.name} must rest before another painkiller does any good.")
        who.sheet.use_up("painkillers")
        rolled = who.ask.roll("relief", doses[item.gear], f"{who.name}: relief from {item.name}")
        if resting:
            life.heal(who, ceil(rolled / 2), item.name)
        else:
            life.shield(who, rolled, item.name)
        usage.use_once(who, item)
    return f"{who.name}’s painkiller"
