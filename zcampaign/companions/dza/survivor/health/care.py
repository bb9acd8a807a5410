"""What one survivor can do for another, or for themselves, with a kit or a pill."""

from collections.abc import Callable
from math import ceil
from typing import Literal, NamedTuple

from zcampaign.campaign.state import State
from zcampaign.companions.dza.survivor import checks, life
from zcampaign.companions.dza.survivor.figures import Figures, figures_of
from zcampaign.companions.dza.survivor.kit import usage
from zcampaign.companions.dza.survivor.record import (
    SURVIVORS,
    Item,
    SavedWho,
    Survivor,
    Who,
    Wound,
    as_options,
    check_can_act,
    friends_of,
)
from zcampaign.dice.questions import Option
from zcampaign.engine.calls import Play, rule

Treatment = Literal["hit-die", "first-aid", "stabilise", "surgery", "medicine"]
MEDICAL_KIT, TRAUMA_KIT = "medical-kit", "trauma-kit"


def kits_of(sheet: Survivor) -> list[Item]:
    return [item for item in sheet.items if item.gear in (MEDICAL_KIT, TRAUMA_KIT) and item.die and not item.broken]


class Need(NamedTuple):
    """What a patient must have for a treatment to be of use."""

    test: Callable[[Survivor], object]
    in_words: str  # to follow “Nobody in the gang”

    def fits(self, sheet: Survivor) -> bool:
        return sheet.alive and bool(self.test(sheet))


NEEDS: dict[Treatment, Need] = {
    "hit-die": Need(lambda sheet: sheet.can_heal and sheet.hit_dice, "can heal by a hit die"),
    "first-aid": Need(lambda sheet: sheet.open_wounds, "has an open wound"),
    "stabilise": Need(lambda sheet: sheet.dying, "is dying"),
    "surgery": Need(lambda sheet: sheet.wounds and sheet.hit_dice, "has a wound and a hit die"),
    "medicine": Need(lambda sheet: sheet.can_heal and "tended" not in sheet.used, "can be tended"),
}


def why_no_patient(carer: SavedWho, need: Need) -> str:
    if any(need.fits(each.sheet) for each in friends_of(carer)):
        return ""
    return f"Nobody in {carer.member.gang.name} {need.in_words}."


def choose_patient(carer: Who, friends: list[Who], need: Need) -> Who:
    """It may be the carer."""
    in_need = [each for each in friends if need.fits(each.sheet)]
    return carer.ask.choose("patient", f"{carer.name}: help whom?", as_options(in_need))


def stabilise(carer: Who, patient: Who) -> None:
    patient.sheet.stable = True
    patient.note(f"{carer.name} stabilises {patient.name}")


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


def why_no_treatment(state: State, member_id: int, item_id: int, treatment: Treatment) -> str:
    check_can_act(carer := SURVIVORS.read(state, member_id))
    item = carer.sheet.item(item_id)
    if treatment not in treatments(figures_of(carer), item):
        return f"{carer.name} cannot do that with {item.name}."
    return why_no_patient(carer, NEEDS[treatment])


@rule("treat_with_survivor_kit", why_not=why_no_treatment)
def treat_with_survivor_kit(play: Play, member_id: int, item_id: int, treatment: Treatment) -> str:
    with life.among_friends(play, member_id) as (carer, friends):
        item = carer.sheet.item(item_id)
        _TREATMENTS[treatment](carer, choose_patient(carer, friends, NEEDS[treatment]), item)
        usage.use_once(carer, item)
    return f"{carer.name} using {item.name}"


def _heal(carer: Who, patient: Who, item: Item) -> None:
    """The wrong kit for the injury gives only a quarter, as temporary hit points."""
    hp = patient.sheet.hp
    patient.sheet.hit_dice -= 1
    rolled = life.roll_hit_die(patient)
    wrong_kit = not hp.bloodied if item.gear == TRAUMA_KIT else hp.now * 2 < hp.most
    if wrong_kit:
        life.give_temporary_hp(patient, max(1, ceil(rolled / 4)), item.name)
    else:
        life.heal(patient, rolled, item.name)


def _bind(carer: Who, patient: Who, item: Item) -> None:
    wound = _which_wound(patient, patient.sheet.open_wounds)
    what, dc = f"first aid on {patient.name}’s {wound.area.lower()}", figures_of(carer).upkeep.first_aid_dc
    result = checks.check(carer, "wis", dc, what, "Medicine", bonus=-int(item.notches))
    wound.treated = checks.note_result(carer, what, result)


def _stabilise(carer: Who, patient: Who, item: Item) -> None:
    stabilise(carer, patient)
    if medicine := figures_of(carer).features.get("medicine"):
        life.heal(patient, medicine.amount)


def _operate(carer: Who, patient: Who, item: Item) -> None:
    sheet, upkeep, what = patient.sheet, figures_of(carer).upkeep, f"the check to heal {patient.name}’s wound"
    result = checks.check(carer, "wis", upkeep.wound_dc, what, "Medicine", bonus=-int(item.notches))
    if checks.note_result(carer, what, result):
        critical = result.margin >= upkeep.critical_margin
        sheet.hit_dice -= 0 if critical else 1
        for _ in range(min(len(sheet.wounds), 2 if critical else 1)):
            sheet.wounds.remove(wound := _which_wound(patient, sheet.wounds))
            patient.note(f"The wound to {patient.name}’s {wound.area.lower()} is healed")


def _tend(carer: Who, patient: Who, item: Item) -> None:
    patient.sheet.use_up("tended")
    life.heal(patient, figures_of(patient).most_hit_dice, f"tended by {carer.name}")


def _which_wound(patient: Who, wounds: list[Wound]) -> Wound:
    options = [(wound, Option(str(at), wound.area)) for at, wound in enumerate(wounds)]
    return patient.ask.choose(f"which-wound:{patient.id}", f"{patient.name}: which wound?", options)


_TREATMENTS = {"hit-die": _heal, "first-aid": _bind, "stabilise": _stabilise, "surgery": _operate, "medicine": _tend}


def why_no_painkiller(state: State, member_id: int, item_id: int) -> str:
    check_can_act(who := SURVIVORS.read(state, member_id))
    item = who.sheet.whole_item(item_id)
    if item.gear not in figures_of(who).upkeep.painkillers or not item.die:
        return f"{item.name} holds no painkiller."
    return f"{who.name} must rest before another painkiller does any good." if "painkillers" in who.sheet.used else ""


@rule("take_survivor_painkiller", why_not=why_no_painkiller)
def take_survivor_painkiller(play: Play, member_id: int, item_id: int, resting: bool) -> str:
    with life.survivor(play, member_id) as who:
        item, doses = who.sheet.item(item_id), figures_of(who).upkeep.painkillers
        who.sheet.use_up("painkillers")
        rolled = who.ask.roll("relief", doses[item.gear], f"{who.name}: relief from {item.name}")
        if resting:
            life.heal(who, ceil(rolled / 2), item.name)
        else:
            life.give_temporary_hp(who, rolled, item.name)
        usage.use_once(who, item)
    return f"{who.name}’s painkiller"
