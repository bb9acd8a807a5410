"""Short rests, and the long rest of a night's sleep."""

from typing import Literal

from zcampaign.campaign.state import State
from zcampaign.companions.dza.survivor import checks, life
from zcampaign.companions.dza.survivor.figures import figures_of
from zcampaign.companions.dza.survivor.health import care, conditions, stress
from zcampaign.companions.dza.survivor.kit import usage
from zcampaign.companions.dza.survivor.lists import Rest
from zcampaign.companions.dza.survivor.record import SURVIVORS, Item, Who, check_alive
from zcampaign.dice.questions import Option
from zcampaign.engine.calls import Play, rule

Way = Literal["short", "sound", "broken", "sanctuary"]
WAYS: dict[Way, str] = {
    "short": "A short rest",
    "sound": "A long rest, sleeping well",
    "broken": "A long rest, sleeping badly",
    "sanctuary": "A long rest in a sanctuary, which ends all stress",
}
_KEEP = Option("keep", "Keep it")


def short_rest(who: Who, friends: list[Who]) -> None:
    who.note(f"{who.name} takes a short rest")
    _recover(who, "short")
    life.apply_consequences(who)
    _offer_hit_dice(who, friends, needs_kit=True)


def long_rest(who: Who, friends: list[Who], *, slept_well: bool, sanctuary: bool) -> None:
    sheet, figures = who.sheet, figures_of(who)
    who.note(f"{who.name} takes a long rest")
    _sleep(who, well=slept_well, sanctuary=sanctuary)
    sheet.talent_slots, sheet.snapped = figures.level.slots, []
    sheet.failed_saves, sheet.exhaustion = max(0, sheet.failed_saves - 1), max(0, sheet.exhaustion - 1)
    _recover(who, "long")
    for wound in list(sheet.wounds):
        what = f"the check to heal their {wound.area.lower()}"
        if checks.note_result(who, what, checks.check(who, "con", figures.upkeep.wound_dc, what)):
            sheet.wounds.remove(wound)
    life.apply_consequences(who)
    if sheet.hp.now < sheet.hp.most:
        life.heal(who, max(1, sheet.hp.most // 2), "a long rest")
    _offer_hit_dice(who, friends, needs_kit=sheet.hp.bloodied)


def _sleep(who: Who, *, well: bool, sanctuary: bool) -> None:
    upkeep = figures_of(who).upkeep
    conditions.change_condition(who, "fatigue", -(upkeep.sleep_relief if well else upkeep.broken_sleep_relief), "sleep")
    if well:
        life.regain_hit_die(who)
    if sanctuary:
        stress.change_stress(who, -who.sheet.tracks["stress"], "a sanctuary")
    else:
        stress.stress_by([who], "major" if well else "moderate", "sleep", better=well)


def _recover(who: Who, rest: Rest) -> None:
    sheet, figures = who.sheet, figures_of(who)
    lasting = {
        id
        for id, each in (figures.lists.features | figures.lists.talent_effects).items()
        if rest == "short" and (each.until == "long" or 0 < each.long_from <= figures.level.use_level)
    }
    sheet.used = {id: times for id, times in sheet.used.items() if id in lasting}
    sheet.active = [id for id in sheet.active if id in lasting]
    conditions.ease_strain(who)


def _offer_hit_dice(who: Who, friends: list[Who], *, needs_kit: bool) -> None:
    """Offers them one at a time while the survivor is hurt. One use of anyone's kit covers all the dice."""
    sheet = who.sheet
    while sheet.can_heal and sheet.hit_dice:
        why, state = f"{who.name}: spend a hit die?", f"They have {sheet.hp}, and {sheet.hit_dice} to spend."
        if needs_kit:
            if not _dress_wounds(who, friends, why, state):
                return
            needs_kit = False
        elif not who.ask.choose(
            f"spend-hit-die:{who.id}", why, [(True, Option("spend", "Spend it")), (False, _KEEP)], state
        ):
            return
        sheet.hit_dice -= 1
        life.heal(who, life.roll_hit_die(who), "a hit die")


def _dress_wounds(who: Who, friends: list[Who], why: str, state: str) -> bool:
    kits: list[tuple[tuple[Who, Item] | None, Option]] = [
        (
            (owner, kit),
            Option(f"{owner.member.id}.{kit.id}", f"Use {owner.name}’s kit", f"{kit.name}, {usage.in_words(kit.die)}"),
        )
        for owner in friends
        for kit in care.kits_of(owner.sheet)
    ]
    if not kits:
        who.note(f"Nobody has a kit, so {who.name} cannot spend hit dice")
    if not (chosen := who.ask.choose(f"whose-kit:{who.id}", why, [*kits, (None, _KEEP)], state)):
        return False
    owner, kit = chosen
    usage.use_once(owner, kit)
    if kit.gear == care.TRAUMA_KIT:
        life.give_temporary_hp(who, life.roll_hit_die(who), kit.name)
    return True


def why_no_rest(state: State, member_id: int) -> str:
    check_alive(who := SURVIVORS.read(state, member_id))
    return f"{who.name} is dying, and must be stabilised first." if who.sheet.dying else ""


@rule("rest_survivor", why_not=why_no_rest)
def rest_survivor(play: Play, member_id: int, way: Way) -> str:
    """A rest on their own. The party's day includes its own rests."""
    with life.among_friends(play, member_id) as (who, friends):
        if way == "short":
            short_rest(who, friends)
        else:
            long_rest(who, friends, slept_well=way != "broken", sanctuary=way == "sanctuary")
    return f"{who.name}’s {'short' if way == 'short' else 'long'} rest"
