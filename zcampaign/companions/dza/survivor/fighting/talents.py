"""Talents and features. The sheet pays for each, rolls its dice and keeps what lasts; the rest is played aloud."""

from typing import TypeVar

from zcampaign import words
from zcampaign.campaign.state import State
from zcampaign.companions.dza.survivor import checks, life
from zcampaign.companions.dza.survivor.fighting import hindering
from zcampaign.companions.dza.survivor.fighting.creatures import FIGHTS, QUARRY
from zcampaign.companions.dza.survivor.figures import Figures, figures_of
from zcampaign.companions.dza.survivor.gear import Talent
from zcampaign.companions.dza.survivor.health import care
from zcampaign.companions.dza.survivor.lists import Effect, Feature
from zcampaign.companions.dza.survivor.record import SURVIVORS, SavedWho, Survivor, Who, as_options, friends_of
from zcampaign.dice.notation import Dice, parse
from zcampaign.dice.questions import Option
from zcampaign.engine.calls import Play, rule
from zcampaign.errors import Refusal

W = TypeVar("W", bound=SavedWho)

USABLE_FEATURES = ("second-wind", "inspire", "inspiring-word", "empathy")  # the others apply themselves
_HEALING = care.Need(lambda sheet: sheet.can_heal, "can be healed")


def talent_dice(figures: Figures, talent: Talent) -> Dice | None:
    if not talent.dice:
        return None
    sides = parse(talent.dice).sides
    more = sum(level <= figures.sheet.level for level in talent.more_dice_at)
    higher = parse(talent.per_use_level).sides * (figures.level.use_level - 1) if talent.per_use_level else ()
    return Dice(sides + sides[:1] * more + higher, figures.talent_dc if talent.adds_dc else 0)


def _use_trouble(figures: Figures, id: str) -> str:
    sheet = figures.sheet
    if not sheet.can_act:
        return sheet.why_cannot_act
    if id in USABLE_FEATURES and id in figures.features:
        return "they must rest first" if figures.features[id].uses and not figures.uses_left(id) else ""
    if id not in sheet.talents:
        return "they have no such talent"
    if any(figures.lists.talent_effects[each].stops_talents for each in sheet.active):
        return "not while raging"
    return "" if figures.lists.talents[id].simple or sheet.talent_slots else "no talent slots left"


def end_with_attack(who: Who) -> None:
    effects = figures_of(who).lists.talent_effects
    who.sheet.active = [id for id in who.sheet.active if not effects[id].one_attack]


def why_no_talent(state: State, member_id: int, talent_id: str) -> str:
    who = SURVIVORS.read(state, member_id)
    if trouble := _use_trouble(figures_of(who), talent_id):
        return f"{who.name} cannot use that: {trouble}."
    lists = figures_of(who).lists
    if (effect := lists.talent_effects.get(talent_id)) and effect.friends and not _takers(effect, friends_of(who)):
        return f"Nobody in {who.member.gang.name} can be given {effect.name} now."
    match lists.talents[talent_id].does if talent_id in lists.talents else talent_id:
        case "stabilise":
            return care.why_no_patient(who, care.NEEDS["stabilise"])
        case "heal" if not care.kits_of(who.sheet):
            return f"{who.name} needs a medical kit or a trauma kit for First Aid."
        case "heal":
            return care.why_no_patient(who, _HEALING)
        case "inspire" if not any(_can_be_inspired(each.sheet) for each in friends_of(who)):
            return "Everyone must rest before they can be inspired again."
    return ""


@rule("use_survivor_talent", why_not=why_no_talent)
def use_survivor_talent(play: Play, member_id: int, talent_id: str) -> str:
    """The id can also be that of a usable feature."""
    with life.among_friends(play, member_id) as (who, friends):
        figures = figures_of(who)
        known = figures.features.get(talent_id) or figures.lists.talents[talent_id]
        who.note(f"{who.name} uses {known.name}")
        if isinstance(known, Talent):
            _use_talent(who, friends, talent_id, known)
        elif talent_id in figures.lists.talent_effects:
            _start(who, friends, talent_id)
        elif talent_id == "inspire":
            _inspire(who, friends, known.amount)
        else:
            _second_wind(who, known)
    return f"{who.name}’s {known.name}"


def _use_talent(who: Who, friends: list[Who], id: str, talent: Talent) -> None:
    sheet, figures = who.sheet, figures_of(who)
    sheet.talent_slots -= 0 if talent.simple else 1
    dice = talent_dice(figures, talent)
    if id in figures.lists.talent_effects:
        _start(who, friends, id)
    elif talent.does == "stabilise":
        care.stabilise(who, care.choose_patient(who, friends, care.NEEDS["stabilise"]))
    elif talent.does == "mend":
        _quick_fix(who, figures)
    elif talent.does == "heal" and dice:
        _first_aid(who, friends, dice)
    else:
        rolled = f" Its dice come to {who.ask.roll('talent', dice, f'{who.name}: {talent.name}')}." if dice else ""
        who.remind(f"{talent.name}: {talent.text}{rolled}")
        with FIGHTS.open(who.play) as fight:
            hindering.hinder_chosen(who, fight, talent)


def _forget_quarry(who: Who) -> None:
    with FIGHTS.open(who.play) as fight:
        fight.drop_marks(lambda _, mark: (mark.name, mark.by) == (QUARRY, who.id))


def _takers(effect: Effect, friends: list[W]) -> list[W]:
    """Who can be given it. The list of friends starts with its user."""
    return [each for each in friends[effect.others_only :] if each.sheet.alive]


def _start(who: Who, friends: list[Who], id: str) -> None:
    sheet, figures = who.sheet, figures_of(who)
    effects = figures.lists.talent_effects
    effect = effects[id]
    if effect.contest and not _wins_contest(who, effect):
        return
    if effect.stops_talents:
        sheet.end(*(each for each in sheet.active if effects[each].concentration))
    if effect.hit and effect.hit.against == "quarry":
        _forget_quarry(who)
    takers = _choose_takers(who, friends, id, effect) if effect.friends else [who]
    for each in takers:
        each.sheet.start(id)
    if effect.text:
        who.remind(f"{effect.name}, for {words.listed(each.name for each in takers)}: {effect.text}")


def _choose_takers(who: Who, friends: list[Who], id: str, effect: Effect) -> list[Who]:
    takers, why = _takers(effect, friends), f"{who.name}: {effect.name} for whom?"
    most = effect.friends + (max(0, figures_of(who).level.use_level - 1) if effect.more_friends else 0)
    if most == 1:
        return [who.ask.choose(f"{id}-for", why, as_options(takers))]
    if len(takers) > most:
        takers = who.ask.pick(f"{id}-for", why, as_options(takers), takers[:most], f"Up to {most}.")
    if not 0 < len(takers) <= most:
        raise Refusal(f"{effect.name} is for 1 to {most} people.")
    return takers


def _wins_contest(who: Who, effect: Effect) -> bool:
    ability = figures_of(who).making.skills[effect.contest]
    total = checks.check(who, ability, 0, effect.name, effect.contest).total
    options = [(True, Option("won", "It beats theirs")), (False, Option("lost", "It does not"))]
    won = who.ask.choose("contest", f"{who.name}’s {effect.contest} is {total}. The referee rolls against it", options)
    who.note(f"{who.name}’s {effect.contest} of {total} {'wins' if won else 'loses'}")
    return won


def _quick_fix(who: Who, figures: Figures) -> None:
    options = [(item, Option(str(item.id), item.name)) for item in who.sheet.items if item.broken == "shattered"]
    if item := who.ask.choose(
        "mend-what", f"{who.name}: mend what?", [*options, (None, Option("other", "Something else"))]
    ):
        item.broken, item.notches = "", figures.upkeep.fragility[item.fragility]
        who.note(f"{item.name} works again, but one more notch will break it")


def _first_aid(who: Who, friends: list[Who], dice: Dice) -> None:
    figures, patient = figures_of(who), care.choose_patient(who, friends, _HEALING)
    healer, hp = figures.features.get("healer"), patient.sheet.hp
    extra = healer.amount + figures.level.use_level if healer and hp.now * 2 < hp.most else 0
    life.heal(
        patient, max(0, who.ask.roll("first-aid", dice, f"{who.name}: First Aid", figures.talent_modifier + extra))
    )


def _second_wind(who: Who, feature: Feature) -> None:
    who.sheet.use_up("second-wind")
    level = who.sheet.level
    dice = Dice((feature.amount,) * (1 + sum(at <= level for at in feature.grows_at)), level)
    life.heal(who, who.ask.roll("second-wind", dice, f"{who.name}: {feature.name}"), feature.name)


def _can_be_inspired(sheet: Survivor) -> bool:
    return sheet.can_act and "inspired" not in sheet.used


def _inspire(who: Who, friends: list[Who], most: int) -> None:
    chosen = [each for each in friends if _can_be_inspired(each.sheet)]
    if len(chosen) > most:
        chosen = who.ask.pick(
            "inspire-whom", f"{who.name}: inspire whom?", as_options(chosen), chosen[:most], f"Up to {most}."
        )
    if len(chosen) > most:
        raise Refusal(f"Inspire reaches {most} people at most.")
    for friend in chosen:
        friend.sheet.use_up("inspired")
        life.give_temporary_hp(friend, max(1, who.sheet.level + figures_of(who).mod("cha")), "Inspire")


def why_not_in_force(state: State, member_id: int, talent_id: str) -> str:
    return "" if talent_id in SURVIVORS.of(state, member_id).active else "That has already ended."


@rule("end_survivor_talent", why_not=why_not_in_force)
def end_survivor_talent(play: Play, member_id: int, talent_id: str) -> str:
    with life.survivor(play, member_id) as who:
        effect = figures_of(who).lists.talent_effects[talent_id]
        lasting = [effect.leaves if id == talent_id else id for id in who.sheet.active]
        who.sheet.active = list(dict.fromkeys(filter(None, lasting)))
        if effect.hit and effect.hit.against == "quarry":
            _forget_quarry(who)
        who.note(f"{who.name}: {effect.name} ends")
    return f"the end of {who.name}’s {effect.name}"
