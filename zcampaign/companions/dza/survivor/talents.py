"""Talents and features. The sheet pays for each, rolls its dice and keeps what lasts; the rest is played aloud."""

from zcampaign.companions.dza.survivor import care, checks, life, rests
from zcampaign.companions.dza.survivor.figures import Figures, figures_of
from zcampaign.companions.dza.survivor.gear import Talent
from zcampaign.companions.dza.survivor.record import SURVIVORS, Who, check_can_act
from zcampaign.dice.notation import Dice, parse
from zcampaign.dice.questions import Option
from zcampaign.errors import Refusal
from zcampaign.play.acting import Play, rule

USED_BY_BUTTON = ("second-wind", "inspire")


def talent_dice(figures: Figures, talent: Talent) -> Dice | None:
    if not talent.dice:
        return None
    sides = parse(talent.dice).sides
    more = sum(int(level) <= figures.sheet.level for level in talent.more_dice_at.split(",") if level)
    higher = parse(talent.per_use_level).sides * (figures.level.use_level - 1) if talent.per_use_level else ()
    return Dice(sides + sides[:1] * more + higher)


def why_not_talent(figures: Figures, id: str) -> str:
    if "rage" in figures.sheet.active:
        return "not while raging"
    return "" if figures.lists.talents[id].is_simple or figures.sheet.talent_slots else "no talent slots left"


def end_with_attack(who: Who) -> None:
    effects = figures_of(who).lists.talent_effects
    who.sheet.active = [id for id in who.sheet.active if not effects[id].one_attack]


@rule
def use_survivor_talent(play: Play, member_id: int, talent_id: str) -> str:
    with life.survivor(play, member_id) as who:
        check_can_act(who)
        sheet, figures = who.sheet, figures_of(who)
        if talent_id not in sheet.talents:
            raise Refusal(f"{who.name} does not have that talent.")
        talent = figures.lists.talents[talent_id]
        if why_not := why_not_talent(figures, talent_id):
            raise Refusal(f"{who.name} cannot use {talent.name}: {why_not}.")
        sheet.talent_slots -= not talent.is_simple
        who.note(f"{who.name} uses {talent.name}")
        dice = talent_dice(figures, talent)
        if talent_id in figures.lists.talent_effects:
            sheet.active = list(dict.fromkeys([*sheet.active, talent_id]))
        elif talent_id == "cpr":
            care.stabilise(who)
        elif talent_id == "quick-fix":
            _quick_fix(who, figures)
        elif talent_id == "first-aid" and dice:
            _first_aid(who, figures, dice)
        else:
            rolled = f" Its dice come to {who.ask.roll(dice, f'{who.name}: {talent.name}')}." if dice else ""
            who.remind(f"{talent.name}: {talent.text}{rolled}")
    return f"{who.name}’s {talent.name}"


def _quick_fix(who: Who, figures: Figures) -> None:
    options = [(item, Option(str(item.id), item.name)) for item in who.sheet.items if item.broken == "shattered"]
    if item := who.ask.choose(f"{who.name}: mend what?", [*options, (None, Option("other", "Something else"))]):
        item.broken, item.notches = "", figures.upkeep.fragility[item.fragility]
        who.note(f"{item.name} works again, but one more notch will break it")


def _first_aid(who: Who, figures: Figures, dice: Dice) -> None:
    if not rests.kits_of(who):
        raise Refusal(f"{who.name} needs a medical kit or a trauma kit for First Aid.")
    with care.patient_of(who, care.is_hurt, "can be healed") as patient:
        healer, hp = figures.features.get("healer"), patient.sheet.hp
        extra = healer.amount + figures.level.use_level if healer and hp.now * 2 < hp.most else 0
        life.heal(patient, max(0, who.ask.roll(dice, f"{who.name}: First Aid", figures.talent_modifier + extra)))


@rule
def end_survivor_talent(play: Play, member_id: int, talent_id: str) -> str:
    with life.survivor(play, member_id) as who:
        if talent_id not in who.sheet.active:
            raise Refusal("That has already ended.")
        effect = figures_of(who).lists.talent_effects[talent_id]
        lasting = [effect.leaves if id == talent_id else id for id in who.sheet.active]
        who.sheet.active = list(dict.fromkeys(filter(None, lasting)))
        who.note(f"{who.name}: {effect.name} ends")
    return f"the end of {who.name}’s {effect.name}"


@rule
def use_survivor_feature(play: Play, member_id: int, feature_id: str) -> str:
    """Second Wind or Inspire. The others apply themselves, or are offered when they can help."""
    with life.survivor(play, member_id) as who:
        check_can_act(who)
        figures, level = figures_of(who), who.sheet.level
        if feature_id not in USED_BY_BUTTON or feature_id not in figures.features:
            raise Refusal(f"{who.name} has no such feature to use.")
        feature = figures.features[feature_id]
        if feature_id == "inspire":
            _inspire(who, feature.amount, max(1, level + figures.mod("cha")))
        elif figures.uses_left(feature_id):
            checks.use_up(who, feature_id)
            dice = Dice((feature.amount,) * (1 + sum(at <= level for at in feature.grows_at)), level)
            life.heal(who, who.ask.roll(dice, f"{who.name}: {feature.name}"), feature.name)
        else:
            raise Refusal(f"{who.name} must rest before using {feature.name} again.")
    return f"{who.name}’s {feature.name}"


def _inspire(who: Who, most: int, amount: int) -> None:
    gang = SURVIVORS.in_gang(who.play, who.member.gang_id)
    options = [(m.id, Option(str(m.id), m.name)) for m, sheet in gang if sheet.can_act and "inspired" not in sheet.used]
    if not options:
        raise Refusal("Everyone must rest before they can be inspired again.")
    chosen = [id for id, _ in options]
    if len(chosen) > most:
        chosen = who.ask.pick(f"{who.name}: inspire whom?", options, chosen[:most], f"Up to {most}.")
    if len(chosen) > most:
        raise Refusal(f"Inspire reaches {most} people at most.")
    for id in chosen:
        with life.beside(who, id) as friend:
            checks.use_up(friend, "inspired")
            life.shield(friend, amount, "Inspire")
