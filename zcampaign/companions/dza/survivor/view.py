"""A survivor's sheet as the window and the paper show it."""

from functools import partial
from typing import NamedTuple

from zcampaign import words
from zcampaign.campaign.models import Member
from zcampaign.campaign.state import State
from zcampaign.companions.characters.reports import FigureView, hit_point_view
from zcampaign.companions.characters.scores import ABILITIES, Ability
from zcampaign.companions.dza.survivor import attacks, guns, talents, usage, wear
from zcampaign.companions.dza.survivor.figures import Figures
from zcampaign.companions.dza.survivor.gear import DAMAGE_TYPES
from zcampaign.companions.dza.survivor.lists import DZA, Background, Lists, lists_of
from zcampaign.companions.dza.survivor.record import FATES, SURVIVORS, Item, Survivor
from zcampaign.companions.dza.survivor.stress import at_breaking_point
from zcampaign.reports.parts import Remark, View
from zcampaign.rulebook.rules import Rules

UNHARMED = Remark("No wounds, exhaustion or afflictions.", "muted")


class Waiting(NamedTuple):
    """Something that the sheet is waiting for the player to do."""

    id: str  # or that of a talent which is in force
    text: str


class WeaponView(View, frozen=True):
    id: int
    name: str
    by_save: bool  # its target saves, and it does not roll to hit
    to_hit: str
    damage: str
    ammo: str
    about: str
    why_not: str
    wants_reloading: bool  # it is empty, and there is ammo for it


class ItemView(View, frozen=True):
    id: int
    name: str
    slots: str  # nothing where they are blank
    state: str
    quickdraw: bool


class AbilityView(View, frozen=True):
    """A talent or a feature."""

    id: str
    name: str
    cost: str
    text: str
    usable: bool
    why_not: str


class SkillView(View, frozen=True):
    name: str
    ability: Ability
    modifier: str
    proficient: bool


def figures_for(state: State, member_id: int) -> Figures:
    return Figures(state.rules, SURVIVORS.of(state, member_id))


def title(lists: Lists, sheet: Survivor) -> str:
    rank = f"{lists.archetypes[sheet.archetype].name} {sheet.level}" if sheet.level else "rookie"
    return f"{lists.backgrounds[sheet.background].name}, {rank}"


def summary(state: State, sheet: Survivor) -> str:
    health = "dying" if sheet.dying else f"{sheet.hp.now}/{sheet.hp.most} HP" if sheet.fate == "alive" else sheet.fate
    return words.dotted(title(lists_of(state.rules), sheet), health)


def background_in_words(lists: Lists, background: Background) -> str:
    raises = [f"{ABILITIES[ability]} +{by}" for ability, by in background.raises.items()]
    either = words.listed((ABILITIES[ability] for ability in background.raises_one_of), "or")
    picks = [f"{each.count} of your choice" for each in background.picks]
    feature = lists.features.get(background.feature)
    kit = [f"{lists.gear[id].name} {die}".strip() for id, _, die in (entry.partition(" ") for entry in background.kit)]
    lines = [
        words.dotted(*raises, either and f"{either} +1", *background.proficiencies, *picks),
        f"{feature.name}: {feature.text}" if feature else "One of the two skills counts double." * background.expertise,
        words.dotted(*kit, f"{background.trade_points} trade points"),
    ]
    return "\n".join(filter(None, lines))


def headline(figures: Figures) -> tuple[FigureView, ...]:
    sheet, exhaustion = figures.sheet, figures.exhaustion
    return (
        hit_point_view(sheet.hp),
        FigureView("ac", "AC", str(figures.ac)),
        FigureView("initiative", "Initiative", words.signed(figures.initiative)),
        FigureView("speed", "Speed", str(figures.speed), "feet"),
        FigureView("hit_dice", "Hit dice", str(sheet.hit_dice), f"of {figures.most_hit_dice}d{figures.hit_die}"),
        FigureView(
            "exhaustion",
            "Exhaustion",
            str(exhaustion),
            f"of {len(figures.upkeep.exhaustion)}",
            "bad" if exhaustion else "muted",
        ),
    )


def troubles(figures: Figures) -> tuple[Remark, ...]:
    """All that is now wrong with them."""
    sheet, lists = figures.sheet, figures.lists
    if not sheet.alive:
        rising = f", and rises in {words.counted(sheet.rises_in, 'hour')}" * bool(sheet.rises_in)
        return (Remark(f"{words.capital(FATES[sheet.fate])}{rising}.", "bad"),)
    causes = ", ".join(f"{cause} {words.signed(levels)}" for cause, levels in figures.exhaustion_causes.items())
    tired = " ".join(effect.text for effect in figures.upkeep.exhaustion[: figures.exhaustion])
    wounds = ", ".join(f"{each.area.lower()} ({'treated' if each.treated else 'open'})" for each in sheet.wounds)
    bad = [
        f"{words.capital(FATES[sheet.fate])}." * (sheet.fate != "alive"),
        "Dying, until a friend’s kit or CPR makes them stable." * sheet.dying,
        "Stable at 0 hit points." * sheet.stable,
        "Bloodied." * (sheet.hp.bloodied and sheet.hp.now > 0),
        f"Failed death saves: {sheet.failed_saves} of {figures.upkeep.death_saves}." * bool(sheet.failed_saves),
        f"Zombie rot: no healing; {sheet.rot_loss} lost from the maximum." * sheet.rot,
        f"Wounds: {wounds}." * bool(wounds),
        f"Exhaustion {figures.exhaustion} ({causes}). {tired}" * bool(tired),
        f"Encumbered. {figures.upkeep.encumbered.text}" * figures.encumbered,
        "Breaking point: any damaging hit kills." * at_breaking_point(figures),
    ]
    afflictions = [
        f"{name}: {known.text}" if (known := lists.afflictions.get(name)) else name for name in sheet.afflictions
    ]
    return (*(Remark(text, "bad") for text in bad if text), *map(Remark, afflictions))


def waiting(state: State, member_id: int, figures: Figures) -> tuple[Waiting, ...]:
    sheet = figures.sheet
    due = {
        Waiting("death save", "Death save"): sheet.dying,
        Waiting("rest", "Lay them to rest"): sheet.fate == "dead",
        Waiting("rise", "They rise"): sheet.fate == "dead",
        Waiting("roster", "Mark them dead on the roster"): not sheet.alive and not state.get(Member, member_id).fate,
        Waiting("level", "Level up"): sheet.can_act and figures.has_earned_level,
        Waiting("shop", "Spend trade points"): sheet.can_act and sheet.trade_points > 0,
    }
    in_force = [Waiting(id, f"End {figures.lists.talent_effects[id].name}") for id in sheet.active]
    return (*in_force, *(each for each, now in due.items() if now))


def weapons(figures: Figures) -> tuple[WeaponView, ...]:
    ids = [item.id for item in figures.sheet.items if figures.gear(item).damage]
    return tuple(_weapon(attacks.Weapon(figures, id)) for id in (*ids, attacks.UNARMED))


def _weapon(weapon: attacks.Weapon) -> WeaponView:
    figures, gear, dice = weapon.figures, weapon.gear, weapon.dice(attacks.Aim(0))
    about = words.dotted(
        weapon.range and f"{weapon.range} feet",
        f"heard at {weapon.heard_at}" * bool(weapon.heard_at),
        f"burst {gear.burst}" * bool(gear.burst),
        gear.versatile and f"two hands {weapon.dice(attacks.Aim(0, two_hands=True))}",
        gear.properties,
        "not proficient" * (not weapon.proficient),
    )
    return WeaponView(
        weapon.item.id,
        weapon.item.name,
        gear.has("line"),
        f"DC {weapon.area_dc}" if gear.has("line") else words.signed(weapon.to_hit()),
        f"{dice if dice.sides else max(1, dice.plus)} {weapon.damage_type}",
        usage.in_words(weapon.ammo.die if weapon.ammo else "") if gear.ammo else "",
        about,
        figures.sheet.why_cannot_act or weapon.why_not,
        figures.sheet.can_act and not weapon.ammo and not guns.why_not_reload(figures, weapon.item),
    )


def items(figures: Figures) -> tuple[ItemView, ...]:
    return tuple(_item(figures, item) for item in figures.sheet.items)


def _item(figures: Figures, item: Item) -> ItemView:
    slots, upkeep = figures.slots_of(item), figures.upkeep
    state = words.dotted(
        item.broken,
        "in use" * item.worn,
        usage.in_words(item.die) if item.die or figures.gear(item).reload else "",
        f"{item.loose} loose" * bool(item.loose),
        f"on {figures.sheet.item(item.fitted_to).name}" if item.fitted_to else "",
        f"{item.notches:g} {'notch' if item.notches == 1 else 'notches'}" * bool(item.notches),
        wear.quality(upkeep, item).name * bool(item.worst),
        upkeep.upgrades[item.upgrade].name * bool(item.upgrade),
    )
    name = item.name + f" × {item.count}" * (item.count > 1)
    return ItemView(item.id, name, "" if slots is None else f"{slots * item.count:g}", state, item.quickdraw)


def protection(figures: Figures) -> str:
    less = ", ".join(f"{kind} −{by}" for kind in DAMAGE_TYPES if (by := figures.reduction(kind)))
    return words.dotted(*(item.name for item, _ in figures.protection), less) or "No armour"


def abilities(figures: Figures) -> list[AbilityView]:
    """Those with something to press come first."""
    known = [*map(partial(_talent, figures), figures.sheet.talents), *map(partial(_feature, figures), figures.features)]
    return sorted(known, key=lambda each: not each.usable)


def _talent(figures: Figures, id: str) -> AbilityView:
    talent = figures.lists.talents[id]
    dice = str(talents.talent_dice(figures, talent) or "")
    cost = words.dotted(dice, "simple" if talent.is_simple else "a slot", talent.time, talent.range, talent.lasts)
    return AbilityView(id, talent.name, cost, talent.text, True, talents.why_not_use(figures, id))


def _feature(figures: Figures, id: str) -> AbilityView:
    feature = figures.features[id]
    most = figures.most_uses(feature)
    cost = f"{figures.uses_left(id)} of {most} until a {feature.until} rest" * bool(most)
    if id == figures.background.feature:
        cost = words.dotted(cost, *(figures.lists.gear[each].name for each in figures.sheet.familiar))
    usable = id in talents.USABLE_FEATURES
    return AbilityView(id, feature.name, cost, feature.text, usable, talents.why_not_use(figures, id))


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
    dc = f"save DC {figures.talent_dc}" * bool(figures.talent_dc)
    return words.dotted(
        slots if level.slots else "No talent slots", dc, f"inspiration {sheet.inspiration}" * bool(sheet.inspiration)
    )


def gear_in_words(rules: Rules, id: str) -> str:
    article = rules.pack.companions[DZA].articles[f"gear-{id}"]
    figures = words.dotted(*(f"{label}: {figure}" for label, figure in article.figures.items()))
    return f"{figures}\n{article.text}".strip()
