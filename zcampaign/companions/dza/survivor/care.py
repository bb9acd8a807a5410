"""What one survivor can do for another, or for themselves, with a kit or a pill."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Literal

from zcampaign.companions.dza.survivor import checks, kit, life, rests, usage
from zcampaign.companions.dza.survivor.figures import figures_of
from zcampaign.companions.dza.survivor.record import SURVIVORS, Item, Survivor, Who, Wound, check_can_act
from zcampaign.dice.questions import Option
from zcampaign.errors import Refusal
from zcampaign.play.acting import Play, rule

Treatment = Literal["hit-die", "first-aid", "stabilise", "surgery", "medicine"]
_PAINKILLERS = "painkillers"


@contextmanager
def patient_of(carer: Who, needs: Callable[[Survivor], object], nobody: str) -> Iterator[Who]:
    """Asks who, among those of the gang who are in need. It may be the carer."""
    gang = SURVIVORS.in_gang(carer.play, carer.member.gang_id)
    options = [(m.id, Option(str(m.id), m.name, str(sheet.hp))) for m, sheet in gang if sheet.alive and needs(sheet)]
    if not options:
        raise Refusal(f"Nobody in {carer.member.gang.name} {nobody}.")
    with life.beside(carer, carer.ask.choose(f"{carer.name}: help whom?", options)) as patient:
        yield patient


def is_hurt(sheet: Survivor) -> bool:
    return sheet.hp.now < sheet.hp.most and not sheet.rot


def stabilise(carer: Who, *, revives: bool = False) -> None:
    with patient_of(carer, lambda sheet: sheet.dying, "is dying") as patient:
        patient.sheet.stable = True
        patient.note(f"{carer.name} stabilises {patient.name}")
        if revives:
            life.heal(patient, 1)


def treatments(item: Item, *, medic: bool) -> dict[Treatment, str]:
    """What this kit can do, in words."""
    can: dict[Treatment, str] = {
        "hit-die": "Heal with a hit die",
        "first-aid": "Treat a wound",
        "stabilise": "Stabilise",
    }
    if item.gear == rests.TRAUMA_KIT:
        can["surgery"] = "Heal a wound"
    if medic:
        can["medicine"] = "Tend, as a medic"
    return can if item.gear in (rests.MEDICAL_KIT, rests.TRAUMA_KIT) and item.die else {}


@rule
def treat_with_survivor_kit(play: Play, member_id: int, item_id: int, treatment: Treatment) -> str:
    with life.survivor(play, member_id) as carer:
        check_can_act(carer)
        item, medic = kit.check_whole(carer.sheet.item(item_id)), "medicine" in figures_of(carer).features
        if treatment not in treatments(item, medic=medic):
            raise Refusal(f"{carer.name} cannot do that with {item.name}.")
        if treatment == "stabilise":
            stabilise(carer, revives=medic)
        else:
            {"hit-die": _heal, "first-aid": _bind, "surgery": _operate, "medicine": _tend}[treatment](carer, item)
        usage.use_once(carer, item)
    return f"{carer.name} using {item.name}"


def _heal(carer: Who, item: Item) -> None:
    """The wrong kit for the injury gives only a quarter, and only for a while."""
    with patient_of(carer, lambda sheet: is_hurt(sheet) and sheet.hit_dice, "can heal by a hit die") as patient:
        hp = patient.sheet.hp
        patient.sheet.hit_dice -= 1
        rolled = life.roll_hit_die(patient)
        if hp.now * 2 > hp.most if item.gear == rests.TRAUMA_KIT else hp.now * 2 < hp.most:
            life.shield(patient, max(1, -(-rolled // 4)), item.name)
        else:
            life.heal(patient, rolled, item.name)


def _wound(patient: Who, wounds: list[Wound]) -> Wound:
    options = [(wound, Option(str(at), wound.area)) for at, wound in enumerate(wounds)]
    return patient.ask.choose(f"{patient.name}: which wound?", options)


def _bind(carer: Who, item: Item) -> None:
    with patient_of(
        carer, lambda sheet: any(not each.treated for each in sheet.wounds), "has an open wound"
    ) as patient:
        wound = _wound(patient, [wound for wound in patient.sheet.wounds if not wound.treated])
        what = f"first aid on {patient.name}’s {wound.area.lower()}"
        result = checks.check(
            carer, "wis", figures_of(carer).upkeep.first_aid_dc, what, "Medicine", bonus=-int(item.notches)
        )
        wound.treated = checks.note_result(carer, what, result)


def _operate(carer: Who, item: Item) -> None:
    if "Medicine" not in carer.sheet.proficiencies:
        raise Refusal(f"{carer.name} needs proficiency in Medicine to heal a wound.")
    upkeep = figures_of(carer).upkeep
    with patient_of(carer, lambda sheet: sheet.wounds and sheet.hit_dice, "has a wound and a hit die") as patient:
        sheet, what = patient.sheet, f"the check to heal {patient.name}’s wound"
        result = checks.check(carer, "wis", upkeep.wound_dc, what, "Medicine", bonus=-int(item.notches))
        if checks.note_result(carer, what, result):
            critical = result.margin >= upkeep.critical_margin
            sheet.hit_dice -= not critical
            for _ in range(min(len(sheet.wounds), 1 + critical)):
                sheet.wounds.remove(wound := _wound(patient, sheet.wounds))
                patient.note(f"The wound to {patient.name}’s {wound.area.lower()} is healed")


def _tend(carer: Who, item: Item) -> None:
    with patient_of(carer, lambda sheet: is_hurt(sheet) and "tended" not in sheet.used, "can be tended") as patient:
        checks.use_up(patient, "tended")
        life.heal(patient, figures_of(patient).most_hit_dice, f"tended by {carer.name}")


@rule
def take_survivor_painkiller(play: Play, member_id: int, item_id: int, resting: bool) -> str:
    with life.survivor(play, member_id) as who:
        check_can_act(who)
        item, doses = kit.check_whole(who.sheet.item(item_id)), figures_of(who).upkeep.painkillers
        if item.gear not in doses or not item.die:
            raise Refusal(f"{item.name} holds no painkiller.")
        if _PAINKILLERS in who.sheet.used:
            raise Refusal(f"{who.name} must rest before another painkiller does any good.")
        checks.use_up(who, _PAINKILLERS)
        rolled = who.ask.roll(doses[item.gear], f"{who.name}: relief from {item.name}")
        if resting:
            life.heal(who, -(-rolled // 2), item.name)
        else:
            life.shield(who, rolled, item.name)
        usage.use_once(who, item)
    return f"{who.name}’s painkiller"
