"""Setting any part of a survivor's sheet by hand."""

from msgspec import Struct

from zcampaign import limits
from zcampaign.campaign.state import State
from zcampaign.companions.characters import roster
from zcampaign.companions.characters.by_hand import HIT_POINTS, SCORES, Settable, figure_at, set_figure, why_no_figure
from zcampaign.companions.characters.scores import Ability
from zcampaign.companions.dza.survivor import events
from zcampaign.companions.dza.survivor.figures import Figures, figures_of
from zcampaign.companions.dza.survivor.health import conditions, stress
from zcampaign.companions.dza.survivor.life import survivor
from zcampaign.companions.dza.survivor.record import CONDITIONS, SURVIVORS, Fate, Wound, why_no_sheet
from zcampaign.engine.calls import Play, rule
from zcampaign.errors import Refusal

_LONGEST_LIST = 60

# Setting one of these keeps the difference, so that it still follows armour, scores and the rest.
WORKED_OUT = {
    "most_hp": HIT_POINTS["hp.most"],
    "ac": Settable("AC", 40),
    "speed": Settable("Speed", 200),
    "initiative": Settable("Initiative", 30, -30),
    "passive": Settable("Passive Perception", 40),
    "capacity": Settable("Inventory slots", 200),
    "talent_dc": Settable("Talent save DC", 40),
    "talent_modifier": Settable("Talent modifier", 20, -20),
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


def _kept_figures(figures: Figures) -> dict[str, Settable]:
    upkeep = figures.upkeep
    return SCORES | {
        "hp.now": Settable("Hit points", figures.sheet.hp.most),
        "hp.temporary": Settable("Temporary hit points", HIT_POINTS["hp.now"].most),
        "hit_dice": Settable("Hit dice left", figures.most_hit_dice),
        "failed_saves": Settable("Failed death saves", upkeep.death_saves),
        "rot_loss": Settable("Hit points lost to rot", HIT_POINTS["hp.now"].most),
        "exhaustion": Settable("Exhaustion from other causes", len(upkeep.exhaustion)),
        "talent_slots": Settable("Talent slots left", figures.level.slots),
        "inspiration": Settable("Inspiration", 99),
        "xp": Settable("XP", limits.STOCK),
        "food": Settable("Meals", 9999),
        "water": Settable("Drinks", 9999),
        "trade_points": Settable("Trade points", 9999),
        "least_stress": Settable("Least stress", figures.lists.tracks["stress"].most),
        "cure_wait": Settable("Days until the next cure", upkeep.care_days),
    }


def settable(figures: Figures) -> dict[str, Settable]:
    """Every figure that can be set, by its path."""
    tracks = {id: Settable(figures.lists.tracks[id].name, figures.lists.tracks[id].most) for id in figures.sheet.tracks}
    return tracks | WORKED_OUT | _kept_figures(figures)


def value_at(figures: Figures, path: str) -> int:
    sheet = figures.sheet
    return sheet.tracks[path] if path in sheet.tracks else figure_at(figures if path in WORKED_OUT else sheet, path)


def why_not_settable(state: State, member_id: int, path: str, value: int | None = None) -> str:
    who = SURVIVORS.read(state, member_id)
    if path == "hp.now" and value and not who.sheet.alive:
        return f"{who.name} is dead. Change that first, under “Edit the sheet”."
    return why_no_figure(settable(figures_of(who)), path)


@rule("set_survivor_figure", why_not=why_not_settable)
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
            sheet.stable = sheet.stable and not (path == "hp.now" and value)
            return set_figure(who, _kept_figures(figures), path, value)
        name, most, least = WORKED_OUT[path]
        was = getattr(figures, path)
        by = limits.check_number(value, name, most, least) - was
        # The maximum is halved after this change is added, so the change must be doubled to show in full.
        by *= 2 ** sum(effect.half_hit_points for effect in figures.effects) if path == "most_hp" else 1
        sheet.adjusted[path] = sheet.adjusted.get(path, 0) + by
        who.note(f"{who.name}, by hand: {name} {was} → {value}")
    return f"setting {who.name}’s {name}"


@rule("write_survivor_sheet", why_not=why_no_sheet)
def write_survivor_sheet(play: Play, member_id: int, written: Written) -> str:
    with survivor(play, member_id) as who:
        sheet = who.sheet
        if unknown := [id for id in written.talents if id not in figures_of(who).lists.talents]:
            raise Refusal(f"There is no talent called “{unknown[0]}”.")
        if (sheet.fate, sheet.rot) != (written.fate, written.rot):
            play.record(events.FateCorrected(who.member.gang_id, member_id, written.fate, written.rot))
        was_alive, sheet.fate, sheet.rot = sheet.alive, written.fate, written.rot
        if sheet.alive != was_alive:
            (roster.record_death if was_alive else roster.reverse_death)(who)
        sheet.hp.now = sheet.hp.now if sheet.alive else 0
        sheet.rises_in = sheet.rises_in if sheet.fate == "dead" else 0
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
