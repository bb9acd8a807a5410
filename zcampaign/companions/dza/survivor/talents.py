"""Talents and features. The sheet pays for each, rolls its dice and keeps what lasts; the rest is played aloud."""

from zcampaign.companions.dza.survivor import care, life
from zcampaign.companions.dza.survivor.figures import Figures, figures_of
from zcampaign.companions.dza.survivor.gear import Talent
from zcampaign.companions.dza.survivor.lists import Feature
from zcampaign.companions.dza.survivor.record import Who, as_options
from zcampaign.dice.notation import Dice, parse
from zcampaign.dice.questions import Option
from zcampaign.engine.calls import Play, rule
from zcampaign.errors import Refusal

USABLE_FEATURES = ("second-wind", "inspire")  # the others apply themselves, or are offered when they can help


def talent_dice(figures: Figures, talent: Talent) -> Dice | None:
    if not talent.dice:
        return None
    sides = parse(talent.dice).sides
    more = sum(int(level) <= figures.sheet.level for level in talent.more_dice_at.split(",") if level)
    higher = parse(talent.per_use_level).sides * (figures.level.use_level - 1) if talent.per_use_level else ()
    return Dice(sides + sides[:1] * more + higher)


def why_not_use(figures: Figures, id: str) -> str:
    sheet = figures.sheet
    if not sheet.can_act:
        return sheet.why_cannot_act
    if id in USABLE_FEATURES and id in figures.features:
        return "they must rest first" * bool(figures.features[id].uses and not figures.uses_left(id))
    if id not in sheet.talents:
        return "they have no such talent"
    if "rage" in sheet.active:
        return "not while raging"
    return "" if figures.lists.talents[id].is_simple or sheet.talent_slots else "no talent slots left"


def end_with_attack(who: Who) -> None:
    effects = figures_of(who).lists.talent_effects
    who.sheet.active = [id for id in who.sheet.active if not effects[id].one_attack]


@rule("use_survivor_talent")
def use_survivor_talent(play: Play, member_id: int, talent_id: str) -> str:
    """Or one of the usable features."""
    with life.among_friends(play, member_id) as (who, friends):
        figures = figures_of(who)
        if why_not := why_not_use(figures, talent_id):
            raise Refusal(f"{who.name} cannot use that: {why_not}.")
        known = figures.features.get(talent_id) or figures.lists.talents[talent_id]
        who.note(f"{who.name} uses {known.name}")
        if isinstance(known, Talent):
            _use_talent(who, friends, talent_id, known)
        elif talent_id == "inspire":
            _inspire(who, friends, known.amount)
        else:
            _second_wind(who, known)
    return f"{who.name}’s {known.name}"


def _use_talent(who: Who, friends: list[Who], id: str, talent: Talent) -> None:
    sheet, figures = who.sheet, figures_of(who)
    sheet.talent_slots -= not talent.is_simple
    dice = talent_dice(figures, talent)
    if id in figures.lists.talent_effects:
        sheet.active = list(dict.fromkeys([*sheet.active, id]))
    elif id == "cpr":
        care.stabilise(who, friends)
    elif id == "quick-fix":
        _quick_fix(who, figures)
    elif id == "first-aid" and dice:
        _first_aid(who, friends, dice)
    else:
        rolled = f" Its dice come to {who.ask.roll('talent', dice, f'{who.name}: {talent.name}')}." if dice else ""
        who.remind(f"{talent.name}: {talent.text}{rolled}")


def _quick_fix(who: Who, figures: Figures) -> None:
    options = [(item, Option(str(item.id), item.name)) for item in who.sheet.items if item.broken == "shattered"]
    if item := who.ask.choose(
        "mend-what", f"{who.name}: mend what?", [*options, (None, Option("other", "Something else"))]
    ):
        item.broken, item.notches = "", figures.upkeep.fragility[item.fragility]
        who.note(f"{item.name} works again, but one more notch will break it")


def _first_aid(who: Who, friends: list[Who], dice: Dice) -> None:
    if not care.kits_of(who.sheet):
        raise Refusal(f"{who.name} needs a medical kit or a trauma kit for First Aid.")
    figures, patient = figures_of(who), care.patient_of(who, friends, lambda sheet: sheet.can_heal, "can be healed")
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


def _inspire(who: Who, friends: list[Who], most: int) -> None:
    chosen = [each for each in friends if each.sheet.can_act and "inspired" not in each.sheet.used]
    if not chosen:
        raise Refusal("Everyone must rest before they can be inspired again.")
    if len(chosen) > most:
        chosen = who.ask.pick(
            "inspire-whom", f"{who.name}: inspire whom?", as_options(chosen), chosen[:most], f"Up to {most}."
        )
    if len(chosen) > most:
        raise Refusal(f"Inspire reaches {most} people at most.")
    for friend in chosen:
        friend.sheet.use_up("inspired")
        life.shield(friend, max(1, who.sheet.level + figures_of(who).mod("cha")), "Inspire")


@rule("end_survivor_talent")
def end_survivor_talent(play: Play, member_id: int, talent_id: str) -> str:
    with life.survivor(play, member_id) as who:
        if talent_id not in who.sheet.active:
            raise Refusal("That has already ended.")
        effect = figures_of(who).lists.talent_effects[talent_id]
        lasting = [effect.leaves if id == talent_id else id for id in who.sheet.active]
        who.sheet.active = list(dict.fromkeys(filter(None, lasting)))
        who.note(f"{who.name}: {effect.name} ends")
    return f"the end of {who.name}’s {effect.name}"
