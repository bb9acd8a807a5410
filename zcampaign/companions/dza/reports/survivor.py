"""A survivor's sheet in words and figures, for the screen and the paper alike."""

from collections.abc import Callable
from functools import partial

from zcampaign import words
from zcampaign.companions.characters.reports.figures import hit_point_figure
from zcampaign.companions.characters.reports.views import Figure, Menu
from zcampaign.companions.characters.scores import Ability
from zcampaign.companions.dza.survivor.fighting import attacks, modifiers, talents
from zcampaign.companions.dza.survivor.figures import Figures
from zcampaign.companions.dza.survivor.gear import DAMAGE_TYPES, Gear
from zcampaign.companions.dza.survivor.health.stress import at_breaking_point
from zcampaign.companions.dza.survivor.kit import usage, wear
from zcampaign.companions.dza.survivor.lists import DZA
from zcampaign.companions.dza.survivor.record import FATES, Item
from zcampaign.reports.views import Remark, View
from zcampaign.rulebook.companions import section_icon


class WeaponView(View, frozen=True):
    id: int
    name: str
    by_save: bool  # its target saves, and it does not roll to hit
    to_hit: str
    damage: str
    ammo: str
    about: str


class ItemView(View, frozen=True):
    id: int
    name: str
    slots: str  # nothing where they are blank
    state: str
    quickdraw: bool
    icon: str


class AbilityView(View, frozen=True):
    """A talent or a feature."""

    id: str
    name: str
    cost: str
    text: str
    usable: bool


class SkillView(View, frozen=True):
    name: str
    ability: Ability
    modifier: str
    proficient: bool


def headline(figures: Figures, menu: Callable[[str], Menu | None] = lambda _: None) -> tuple[Figure, ...]:
    """`menu` is given the path by which each figure is set."""
    sheet, exhaustion, most = figures.sheet, figures.exhaustion, len(figures.upkeep.exhaustion)
    dice = f"of {figures.most_hit_dice}d{figures.hit_die}"
    return (
        hit_point_figure(sheet.hp, menu("hp.now")),
        Figure("AC", str(figures.ac), menu=menu("ac"), icon="shield"),
        Figure("Initiative", words.signed(figures.initiative), menu=menu("initiative"), icon="lightning-bolt"),
        Figure("Speed", str(figures.speed), "feet", menu=menu("speed"), icon="run-fast"),
        Figure("Hit dice", str(sheet.hit_dice), dice, menu=menu("hit_dice"), icon="dice-d10"),
        Figure(
            "Exhaustion",
            str(exhaustion),
            f"of {most}",
            "bad" if exhaustion else "muted",
            menu("exhaustion"),
            icon="sleep",
        ),
    )


def troubles(figures: Figures) -> tuple[Remark, ...]:
    """All that is now wrong with them."""
    sheet, lists = figures.sheet, figures.lists
    if not sheet.alive:
        rising = f", and rises in {words.counted(sheet.rises_in, 'hour')}" if sheet.rises_in else ""
        return (Remark(f"{words.capital(FATES[sheet.fate])}{rising}.", "bad"),)
    causes = ", ".join(f"{cause} {words.signed(levels)}" for cause, levels in figures.exhaustion_causes.items())
    tired = " ".join(effect.text for effect in figures.upkeep.exhaustion[: figures.exhaustion])
    wounds = ", ".join(f"{each.area.lower()} ({'treated' if each.treated else 'open'})" for each in sheet.wounds)
    bad = [
        f"{words.capital(FATES[sheet.fate])}." if sheet.fate != "alive" else "",
        "Dying, until a friend’s kit or CPR makes them stable." if sheet.dying else "",
        "Stable at 0 hit points." if sheet.stable else "",
        "Bloodied." if sheet.hp.bloodied and sheet.hp.now > 0 else "",
        f"Failed death saves: {sheet.failed_saves} of {figures.upkeep.death_saves}." if sheet.failed_saves else "",
        f"Zombie rot: no healing; {sheet.rot_loss} lost from the maximum." if sheet.rot else "",
        f"Wounds: {wounds}." if wounds else "",
        f"Exhaustion {figures.exhaustion} ({causes}). {tired}" if tired else "",
        f"Encumbered. {figures.upkeep.encumbered.text}" if figures.encumbered else "",
        "Breaking point: any damaging hit kills." if at_breaking_point(figures) else "",
    ]
    afflictions = [
        f"{name}: {known.text}" if (known := lists.afflictions.get(name)) else name for name in sheet.afflictions
    ]
    return (*(Remark(text, "bad") for text in bad if text), *map(Remark, afflictions))


def weapons(figures: Figures) -> tuple[WeaponView, ...]:
    ids = [item.id for item in figures.sheet.items if figures.gear(item).damage]
    return tuple(_weapon(attacks.Weapon(figures, id)) for id in (*ids, attacks.UNARMED))


def _weapon(weapon: attacks.Weapon) -> WeaponView:
    gear, dice = weapon.gear, weapon.dice(attacks.Aim(0))
    figures = weapon.figures
    about = words.dotted(
        *(f"with {figures.lists.talent_effects[id].name}" for id in modifiers.hits_with(figures, weapon.item)),
        f"{weapon.range[0]}/{weapon.range[1]} feet" if weapon.range else "",
        f"heard at {weapon.heard_at}" if weapon.heard_at else "",
        f"burst {gear.burst}" if gear.burst else "",
        gear.versatile and f"two hands {weapon.dice(attacks.Aim(0, two_hands=True))}",
        ", ".join(gear.properties),
        "not proficient" if not weapon.proficient else "",
    )
    return WeaponView(
        weapon.item.id,
        weapon.item.name,
        gear.has("line"),
        f"DC {weapon.area_dc}" if gear.has("line") else words.signed(weapon.to_hit()),
        f"{dice if dice.sides else max(1, dice.plus)} {weapon.damage_type}",
        usage.in_words(weapon.ammo.die if weapon.ammo else "") if gear.ammo else "",
        about,
    )


def items(figures: Figures) -> tuple[ItemView, ...]:
    return tuple(_item(figures, item) for item in figures.sheet.items)


def _item(figures: Figures, item: Item) -> ItemView:
    slots, upkeep = figures.slots_of(item), figures.upkeep
    state = words.dotted(
        item.broken,
        "in use" if item.worn else "",
        "flat battery" if item.flat else "",
        usage.in_words(item.die) if item.die or figures.gear(item).magazine else "",
        f"{item.loose} loose" if item.loose else "",
        f"on {figures.sheet.item(item.fitted_to).name}" if item.fitted_to else "",
        f"{item.notches:g} {'notch' if item.notches == 1 else 'notches'}" if item.notches else "",
        wear.quality(upkeep, item).name if item.worst else "",
        upkeep.upgrades[item.upgrade].name if item.upgrade else "",
    )
    name = f"{item.name} × {item.count}" if item.count > 1 else item.name
    icon = section_icon(DZA, figures.gear(item).section or "Survival gear")
    return ItemView(item.id, name, "" if slots is None else f"{slots * item.count:g}", state, item.quickdraw, icon)


def protection(figures: Figures) -> str:
    less = ", ".join(f"{kind} −{by}" for kind in DAMAGE_TYPES if (by := figures.reduction(kind)))
    return words.dotted(*(item.name for item, _ in figures.protection), less) or "No armour"


def abilities(figures: Figures) -> list[AbilityView]:
    """Those that can be used come first."""
    known = [*map(partial(_talent, figures), figures.sheet.talents), *map(partial(_feature, figures), figures.features)]
    return sorted(known, key=lambda each: not each.usable)


def _talent(figures: Figures, id: str) -> AbilityView:
    talent = figures.lists.talents[id]
    dice = str(talents.talent_dice(figures, talent) or "")
    terms = (talent.figures.get(label, "") for label in ("Time", "Range", "Lasts"))
    cost = words.dotted(dice, "simple" if talent.simple else "a slot", *terms)
    return AbilityView(id, talent.name, cost, talent.text, True)


def _feature(figures: Figures, id: str) -> AbilityView:
    feature = figures.features[id]
    most = figures.most_uses(feature)
    cost = f"{figures.uses_left(id)} of {most} until a {feature.until} rest" if most else ""
    if id == figures.background.feature:
        cost = words.dotted(cost, *(figures.lists.gear[each].name for each in figures.sheet.familiar))
    usable = id in talents.USABLE_FEATURES
    return AbilityView(id, feature.name, cost, feature.text, usable)


def skills(figures: Figures) -> tuple[SkillView, ...]:
    return tuple(
        SkillView(name, ability, words.signed(figures.check(ability, name)), name in figures.sheet.proficiencies)
        for name, ability in figures.making.skills.items()
    )


def other_proficiencies(figures: Figures) -> list[str]:
    return [name for name in figures.sheet.proficiencies if name not in figures.making.skills]


def progress(figures: Figures) -> str:
    needed = figures.next_level_xp
    return f"{figures.sheet.xp:,} XP" + (f" of {needed:,}" if needed else "")


def talent_figures(figures: Figures) -> str:
    level, sheet = figures.level, figures.sheet
    slots = f"{sheet.talent_slots} of {words.counted(level.slots, 'talent slot')} left, at use level {level.use_level}"
    dc = f"save DC {figures.talent_dc}" if figures.talent_dc else ""
    return words.dotted(
        slots if level.slots else "No talent slots", dc, f"inspiration {sheet.inspiration}" if sheet.inspiration else ""
    )


def gear_in_words(gear: Gear) -> str:
    figures = words.dotted(*(f"{label}: {figure}" for label, figure in gear.figures.items()))
    judged = "It changes no figure on the sheet: the referee judges its use." if gear.narrative else ""
    return "\n".join(filter(None, (figures, gear.text, judged)))
