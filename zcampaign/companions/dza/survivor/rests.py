"""Short and long rests."""

from zcampaign import limits
from zcampaign.companions.dza.survivor import checks, conditions, life, stress, usage
from zcampaign.companions.dza.survivor.figures import figures_of
from zcampaign.companions.dza.survivor.lists import Rest
from zcampaign.companions.dza.survivor.record import Item, Who, check_alive
from zcampaign.dice.questions import Option
from zcampaign.errors import Refusal
from zcampaign.play.acting import Play, rule

MEDICAL_KIT, TRAUMA_KIT = "medical-kit", "trauma-kit"


def kits_of(who: Who) -> list[Item]:
    return [item for item in who.sheet.items if item.gear in (MEDICAL_KIT, TRAUMA_KIT) and item.die and not item.broken]


def pick_kit(who: Who, what_for: str) -> Item:
    if not (kits := kits_of(who)):
        raise Refusal(f"{who.name} needs a medical kit or a trauma kit {what_for}.")
    return who.ask.choose(f"{who.name}: which kit?", [(kit, Option(str(kit.id), kit.name, kit.die)) for kit in kits])


def short_rest(who: Who, hit_dice: int = 0) -> None:
    if not who.sheet.alive:
        return
    who.note(f"{who.name} takes a short rest")
    _recover(who, "short")
    _spend_hit_dice(who, hit_dice, needs_kit=True)
    life.take_stock(who)


def long_rest(who: Who, hit_dice: int = 0, *, sanctuary: bool = False) -> None:
    """Sleep is a matter of its own."""
    sheet, figures = who.sheet, figures_of(who)
    if not sheet.alive:
        return
    who.note(f"{who.name} takes a long rest")
    sheet.talent_slots, sheet.snapped = figures.level.slots, []
    sheet.failed_saves, sheet.exhaustion = max(0, sheet.failed_saves - 1), max(0, sheet.exhaustion - 1)
    _recover(who, "long")
    for wound in list(sheet.wounds):
        what = f"the check to heal their {wound.area.lower()}"
        if checks.note_result(who, what, checks.check(who, "con", figures.upkeep.wound_dc, what)):
            sheet.wounds.remove(wound)
    life.take_stock(who)
    if sheet.hp.now < sheet.hp.most:
        life.heal(who, max(1, sheet.hp.most // 2), "a long rest")
    _spend_hit_dice(who, hit_dice, needs_kit=sheet.bloodied)
    if sanctuary:
        stress.change_stress(who, -sheet.tracks["stress"], "a sanctuary")


def sleep(who: Who, *, undisturbed: bool) -> None:
    conditions.sleep_off_fatigue(who, undisturbed=undisturbed)
    if undisturbed:
        life.regain_hit_die(who)
    by = -stress.stress_amount(who, "major") if undisturbed else stress.stress_amount(who, "moderate")
    stress.change_stress(who, by, "sleep")


def _recover(who: Who, rest: Rest) -> None:
    sheet, features = who.sheet, figures_of(who).lists.features
    lasting = {"weapons-familiarity", *(id for id, feature in features.items() if feature.until == "long")}
    sheet.used = {id: times for id, times in sheet.used.items() if rest == "short" and id in lasting}
    sheet.active = [id for id in sheet.active if rest == "short" and id == "defensive-instinct"]
    conditions.ease_strain(who)


def _spend_hit_dice(who: Who, count: int, *, needs_kit: bool) -> None:
    """No die is spent once they are whole."""
    sheet = who.sheet
    limits.check_number(count, "The hit dice to spend", sheet.hit_dice)
    if not count or sheet.hp.now >= sheet.hp.most:
        return
    if sheet.rot:
        raise Refusal(f"{who.name} has zombie rot, so hit dice would heal nothing.")
    if needs_kit:
        kit = pick_kit(who, "to spend hit dice")
        usage.use_once(who, kit)
        if kit.gear == TRAUMA_KIT:
            life.shield(who, life.roll_hit_die(who), kit.name)
    for _ in range(count):
        if sheet.hp.now < sheet.hp.most:
            sheet.hit_dice -= 1
            life.heal(who, life.roll_hit_die(who), "a hit die")


@rule
def rest_survivor(play: Play, member_id: int, rest: Rest, hit_dice: int = 0, sanctuary: bool = False) -> str:
    with life.survivor(play, member_id) as who:
        check_alive(who)
        if who.sheet.dying:
            raise Refusal(f"{who.name} is dying, and must be stabilised first.")
        if rest == "long":
            long_rest(who, hit_dice, sanctuary=sanctuary)
        else:
            short_rest(who, hit_dice)
    return f"{who.name}’s {rest} rest"


@rule
def sleep_survivor(play: Play, member_id: int, undisturbed: bool) -> str:
    """A night away from the party's camp."""
    with life.survivor(play, member_id) as who:
        check_alive(who)
        sleep(who, undisturbed=undisturbed)
    return f"{who.name}’s sleep"
