"""Setting any part of a survivor's sheet by hand."""

from msgspec import Struct

from zcampaign import limits
from zcampaign.companions.characters.by_hand import HIT_POINTS, SCORES, Figure, set_figure
from zcampaign.companions.characters.scores import Ability
from zcampaign.companions.dza.survivor import conditions, stress
from zcampaign.companions.dza.survivor.figures import Figures, figures_of
from zcampaign.companions.dza.survivor.life import survivor
from zcampaign.companions.dza.survivor.record import CONDITIONS, Fate, Wound
from zcampaign.engine.calls import Play, rule
from zcampaign.errors import Refusal

_LONGEST_LIST = 60

# Setting one of these keeps the difference, so that it still follows armour, scores and the rest.
WORKED_OUT = {
    "most_hp": HIT_POINTS["hp.most"],
    "ac": Figure("AC", 40),
    "speed": Figure("Speed", 200),
    "initiative": Figure("Initiative", 30, -30),
    "passive": Figure("Passive Perception", 40),
    "capacity": Figure("Inventory slots", 200),
    "talent_dc": Figure("Talent save DC", 40),
    "talent_modifier": Figure("Talent modifier", 20, -20),
}


class Written(Struct, frozen=True):
    """The parts of a sheet that are not figures."""

    fate: Fate
    stable: bool
    rot: bool
    saves: tuple[Ability, ...]
    proficiencies: tuple[str, ...]
    expertise: tuple[str, ...]
    talents: tuple[str, ...]
    afflictions: tuple[str, ...]
    open_wounds: tuple[str, ...]
    treated_wounds: tuple[str, ...]
    notes: str


def kept_figures(figures: Figures) -> dict[str, Figure]:
    upkeep = figures.upkeep
    return SCORES | {
        "hp.now": Figure("Hit points", figures.sheet.hp.most),
        "hp.temporary": Figure("Temporary hit points", HIT_POINTS["hp.now"].most),
        "hit_dice": Figure("Hit dice left", figures.most_hit_dice),
        "failed_saves": Figure("Failed death saves", upkeep.death_saves),
        "rot_loss": Figure("Hit points lost to rot", HIT_POINTS["hp.now"].most),
        "exhaustion": Figure("Exhaustion from other causes", len(upkeep.exhaustion)),
        "talent_slots": Figure("Talent slots left", figures.level.slots),
        "inspiration": Figure("Inspiration", 99),
        "xp": Figure("XP", limits.STOCK),
        "food": Figure("Meals", 9999),
        "water": Figure("Drinks", 9999),
        "trade_points": Figure("Trade points", 9999),
        "least_stress": Figure("Least stress", figures.lists.tracks["stress"].most),
        "cure_wait": Figure("Days until the next cure", upkeep.care_days),
    }


@rule("set_survivor_figure")
def set_survivor_figure(play: Play, member_id: int, path: str, value: int) -> str:
    """A track's thresholds apply as it is moved. Nothing follows from hit points that are set to 0."""
    with survivor(play, member_id) as who:
        sheet, figures = who.sheet, figures_of(who)
        if path in sheet.tracks:
            limits.check_number(value, figures.lists.tracks[path].name, figures.lists.tracks[path].most)
            if path in CONDITIONS:
                conditions.set_condition(who, path, value, "by hand")
            else:
                stress.change_stress(who, value - sheet.tracks[path], "by hand")
            return f"setting {who.name}’s {path}"
        if path not in WORKED_OUT:
            if path == "hp.now" and value and not sheet.alive:
                raise Refusal(f"{who.name} is dead. Change that first, under “Edit the sheet”.")
            sheet.stable = sheet.stable and not (path == "hp.now" and value)
            return set_figure(who, kept_figures(figures), path, value)
        name, most, least = WORKED_OUT[path]
        was = getattr(figures, path)
        by = limits.check_number(value, name, most, least) - was
        # The maximum is halved after the hand's change, so the change must be doubled to show in full.
        by *= 2 ** sum(effect.half_hit_points for effect in figures.effects) if path == "most_hp" else 1
        sheet.adjusted[path] = sheet.adjusted.get(path, 0) + by
        who.note(f"{who.name}, by hand: {name} {was} → {value}")
    return f"setting {who.name}’s {name}"


@rule("write_survivor_sheet")
def write_survivor_sheet(play: Play, member_id: int, written: Written) -> str:
    with survivor(play, member_id) as who:
        sheet = who.sheet
        if unknown := [id for id in written.talents if id not in figures_of(who).lists.talents]:
            raise Refusal(f"There is no talent called “{unknown[0]}”.")
        sheet.fate, sheet.rot = written.fate, written.rot
        sheet.hp.now *= sheet.alive
        sheet.rises_in *= sheet.fate == "dead"
        sheet.stable = written.stable and not sheet.hp.now
        sheet.saves, sheet.talents = list(dict.fromkeys(written.saves)), list(dict.fromkeys(written.talents))
        sheet.proficiencies = list(dict.fromkeys(_names(written.proficiencies, "proficiencies")))
        sheet.expertise = [name for name in sheet.proficiencies if name in written.expertise]
        sheet.afflictions = list(dict.fromkeys(_names(written.afflictions, "afflictions")))
        sheet.wounds = [Wound(area) for area in _names(written.open_wounds, "open wounds")]
        sheet.wounds += [Wound(area, treated=True) for area in _names(written.treated_wounds, "treated wounds")]
        sheet.notes = limits.check_note(written.notes)
        who.note(f"{who.name}’s sheet is edited by hand")
    return f"editing {who.name}’s sheet"


def _names(names: tuple[str, ...], what: str) -> list[str]:
    limits.check_number(len(names), f"The number of {what}", _LONGEST_LIST)
    return [limits.check_name(name, f"Each of the {what}") for name in names]
