"""Changing a sheet by hand."""

from zcampaign import limits, words
from zcampaign.campaign.state import State
from zcampaign.companions.characters import by_hand
from zcampaign.companions.characters.by_hand import Settable
from zcampaign.companions.entries import entry
from zcampaign.companions.z_dayz import infection, turning
from zcampaign.companions.z_dayz.character import (
    CHARMING,
    CLARITY,
    CRUTCHES,
    ILL,
    SHEETS,
    SULKING,
    WENT_SHORT,
    Carried,
    Figures,
    figures,
    why_no_sheet,
)
from zcampaign.companions.z_dayz.lists import lists_of
from zcampaign.companions.z_dayz.scene import end_lapsed_holds
from zcampaign.engine.calls import Play, rule

_MOST_KIT = 60
_MOST_CALORIES, _MOST_CUPS = 99_999, 999


def settable(worked: Figures) -> dict[str, Settable]:
    """The figures that this sheet has, by their paths."""
    lists, sheet = worked.lists, worked.sheet
    all_have = by_hand.SCORES | by_hand.HIT_POINTS
    all_have |= {"ac": Settable("AC", 40), "extra.move": Settable("Extra move", 100, -100)}
    if sheet.zed:
        tracks = {"zed.unfed": lists.unfed, "zed.eaten": lists.zeds_eaten}
        return all_have | {path: Settable(track.name, track.most) for path, track in tracks.items()}
    return all_have | {
        "eaten": Settable("Calories eaten today", _MOST_CALORIES),
        "rations": Settable("Calories in the pack", _MOST_CALORIES),
        "extra.calories": Settable("Extra calories needed", 5000, -5000),
        "drunk": Settable("Cups drunk today", _MOST_CUPS),
        "canteen": Settable("Cups in the canteen", _MOST_CUPS),
        "treatments": Settable("Treatments", 99),
        **{f"weapons.{id}.honed": Settable("Extra damage", 20, -20) for id in sheet.weapons},
        **{f"bites.{place}.minutes": Settable(lists.clock.name, lists.clock.most) for place in sheet.bites},
        **({} if sheet.iced is None else {"iced": Settable(lists.ice.name, lists.ice.most)}),
    }


def why_no_figure(state: State, member_id: int, path: str) -> str:
    return by_hand.why_no_figure(settable(figures(SHEETS.read(state, member_id))), path)


@rule("z_dayz_set_figure", why_not=why_no_figure)
def z_dayz_set_figure(play: Play, member_id: int, path: str, value: int) -> str:
    with SHEETS.open(play, member_id) as who:
        sheet, worked = who.sheet, figures(who)
        label = by_hand.set_figure(who, settable(worked), path, value)
        # Hit points that are set above their maximum raise it.
        sheet.hp.set_most(max(sheet.hp.most, value) if path == "hp.now" else sheet.hp.most)
        end_lapsed_holds(who)
        if path == "zed.eaten":
            turning.mutate_if_due(who)
    return label


def markable(worked: Figures) -> dict[str, str]:
    """The marks that can be put on this sheet or taken off by hand, with their names."""
    if worked.sheet.zed:
        return {CLARITY: "Has clarity", SULKING: "Sulking"}
    marks = {ILL: "Ill", WENT_SHORT: "Went short", CRUTCHES: "Has crutches"}
    if worked.skill.charisma:
        marks[CHARMING] = f"{words.signed(worked.skill.charisma)} Charisma today"
    return marks | {id: f"No {limb.name}" for id, limb in worked.lists.limbs.items()}


def why_no_mark(state: State, member_id: int, mark: str) -> str:
    entry(markable(figures(SHEETS.read(state, member_id))), mark, "mark")
    return ""


@rule("z_dayz_mark", why_not=why_no_mark)
def z_dayz_mark(play: Play, member_id: int, mark: str, on: bool) -> str:
    with SHEETS.open(play, member_id) as who:
        worked = figures(who)
        name = markable(worked)[mark]
        who.sheet.mark(mark, on)
        if on and mark in worked.lists.limbs:
            infection.lose_limb(who, mark)
        who.note(f"{who.name}, by hand: “{name}” {'marked' if on else 'rubbed out'}")
    return f"marking {who.name}’s sheet"


@rule("z_dayz_write", why_not=why_no_sheet)
def z_dayz_write(play: Play, member_id: int, description: str, kit: tuple[str, ...]) -> str:
    items = [name for line in kit if (name := limits.check_name(line, "A piece of kit", needed=False))]
    limits.check_number(len(items), "The pieces of kit", _MOST_KIT)
    with SHEETS.open(play, member_id) as who:
        changes = [f"gains {item}" for item in items if item not in who.sheet.kit]
        changes += [f"loses {item}" for item in who.sheet.kit if item not in items]
        who.sheet.description, who.sheet.kit = limits.check_note(description, "A description"), items
        who.note(f"{who.name}, by hand: {'; '.join(changes) or 'sheet rewritten'}")
    return f"editing {who.name}’s sheet"


def why_no_carrying(state: State, member_id: int, weapon: str, carried: bool) -> str:
    who, name = SHEETS.read(state, member_id), entry(lists_of(state.rules).weapons, weapon, "weapon").name
    if carried == (weapon in who.sheet.weapons):
        return f"{who.name} {'already has the' if carried else 'has no'} {name}."
    return ""


@rule("z_dayz_carry", why_not=why_no_carrying)
def z_dayz_carry(play: Play, member_id: int, weapon: str, carried: bool) -> str:
    name = lists_of(play.rules).weapons[weapon].name
    with SHEETS.open(play, member_id) as who:
        if carried:
            who.sheet.weapons[weapon] = Carried()
        else:
            del who.sheet.weapons[weapon]
        who.note(f"{who.name} {'gains' if carried else 'loses'} the {name}")
    return f"changing {who.name}’s weapons"
