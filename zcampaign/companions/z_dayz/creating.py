"""Making a character, and changing one by hand."""

from msgspec import Struct

from zcampaign import limits, words
from zcampaign.companions.characters import by_hand
from zcampaign.companions.characters.by_hand import Figure
from zcampaign.companions.characters.hit_points import HitPoints
from zcampaign.companions.characters.scores import Scores, check_placed, modifier, placed_at_random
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
    Sheet,
    figures,
)
from zcampaign.companions.z_dayz.lists import Lists, entry, lists_of
from zcampaign.companions.z_dayz.scene import open_scene
from zcampaign.errors import Refusal
from zcampaign.play.acting import Play, rule

MOST_KIT = 60
_MOST_CALORIES, _MOST_CUPS = 99_999, 999


class Choices(Struct, frozen=True):
    scores: Scores
    lifestyle: str
    skill: str
    defence: str
    description: str = ""


def new_sheet(lists: Lists, choices: Choices, rolled: int) -> Sheet:
    """`rolled` is the hit points before Constitution."""
    scores = check_placed(choices.scores, lists.numbers.scores)
    lifestyle, skill = (
        entry(lists.lifestyles, choices.lifestyle, "lifestyle"),
        entry(lists.skills, choices.skill, "skill"),
    )
    entry(lists.defences, choices.defence, "personal defence")
    most = rolled + modifier(scores["con"])
    return Sheet(
        scores,
        HitPoints(most, most),
        lists.numbers.ac,
        choices.lifestyle,
        choices.skill,
        choices.defence,
        limits.check_note(choices.description, "A description"),
        weapons={id: Carried() for id in (choices.defence, lifestyle.weapon) if id},
        kit=[*lists.numbers.kit, *lifestyle.kit, *skill.kit],
        treatments=skill.treatments,
    )


@rule
def z_dayz_create(play: Play, member_id: int, choices: Choices) -> str:
    member, lists = SHEETS.newcomer(play, member_id), lists_of(play.rules)
    new_sheet(lists, choices, 0)  # a bad choice is refused before anyone rolls
    rolled = play.ask_of(member.gang).roll(lists.numbers.hit_points, f"{member.name}: hit points")
    sheet = new_sheet(lists, choices, rolled)
    SHEETS.shelf.put(play, member_id, sheet)
    picked = lists.lifestyles[sheet.lifestyle], lists.skills[sheet.skill], lists.weapons[sheet.defence]
    about = ", ".join(each.name for each in picked)
    play.note(f"{member.name} has a Z-Dayz sheet: {about}, {sheet.hp.most} HP", member.gang)
    return f"making {member.name} a character"


@rule
def z_dayz_roll_character(play: Play, member_id: int) -> str:
    lists, ask = lists_of(play.rules), play.ask
    choices = Choices(
        placed_at_random(ask, lists.numbers.scores),
        ask.draw(list(lists.lifestyles), "Lifestyle"),
        ask.draw(list(lists.skills), "Skill"),
        ask.draw(list(lists.defences), "Personal defence"),
    )
    return z_dayz_create(play, member_id, choices)


@rule
def z_dayz_tear_up(play: Play, member_id: int) -> str:
    with open_scene(play) as scene:
        scene.let_go(member_id)
    return SHEETS.tear_up(play, member_id)


def settable(worked: Figures) -> dict[str, Figure]:
    """The figures that this sheet has, by their paths."""
    lists, sheet = worked.lists, worked.sheet
    all_have = by_hand.SCORES | by_hand.HIT_POINTS
    all_have |= {"ac": Figure("AC", 40), "extra.move": Figure("Extra move", 100, -100)}
    if sheet.zed:
        tracks = {"zed.unfed": lists.unfed, "zed.eaten": lists.zeds_eaten}
        return all_have | {path: Figure(track.name, track.most) for path, track in tracks.items()}
    return all_have | {
        "eaten": Figure("Calories eaten today", _MOST_CALORIES),
        "rations": Figure("Calories in the pack", _MOST_CALORIES),
        "extra.calories": Figure("Extra calories needed", 5000, -5000),
        "drunk": Figure("Cups drunk today", _MOST_CUPS),
        "canteen": Figure("Cups in the canteen", _MOST_CUPS),
        "treatments": Figure("Treatments", 99),
        **{f"weapons.{id}.honed": Figure("Extra damage", 20, -20) for id in sheet.weapons},
        **{f"bites.{place}.minutes": Figure(lists.clock.name, lists.clock.most) for place in sheet.bites},
        **({} if sheet.iced is None else {"iced": Figure(lists.ice.name, lists.ice.most)}),
    }


@rule
def z_dayz_set_figure(play: Play, member_id: int, path: str, value: int) -> str:
    with SHEETS.open(play, member_id) as who:
        sheet, worked = who.sheet, figures(who)
        label = by_hand.set_figure(who, settable(worked), path, value)
        # Hit points that are set above their maximum raise it.
        sheet.hp.set_most(max(sheet.hp.most, value) if path == "hp.now" else sheet.hp.most)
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


@rule
def z_dayz_mark(play: Play, member_id: int, mark: str, on: bool) -> str:
    with SHEETS.open(play, member_id) as who:
        worked = figures(who)
        name = entry(markable(worked), mark, "mark")
        who.sheet.mark(mark, on)
        if on and mark in worked.lists.limbs:
            infection.lose_limb(who, mark)
        who.note(f"{who.name}, by hand: “{name}” {'marked' if on else 'rubbed out'}")
    return f"marking {who.name}’s sheet"


@rule
def z_dayz_write(play: Play, member_id: int, description: str, kit: tuple[str, ...]) -> str:
    items = [name for line in kit if (name := limits.check_name(line, "A piece of kit", needed=False))]
    limits.check_number(len(items), "The pieces of kit", MOST_KIT)
    with SHEETS.open(play, member_id) as who:
        changes = [f"gains {item}" for item in items if item not in who.sheet.kit]
        changes += [f"loses {item}" for item in who.sheet.kit if item not in items]
        who.sheet.description, who.sheet.kit = limits.check_note(description, "A description"), items
        who.note(f"{who.name}, by hand: {'; '.join(changes) or 'sheet rewritten'}")
    return f"editing {who.name}’s sheet"


@rule
def z_dayz_carry(play: Play, member_id: int, weapon: str, carried: bool) -> str:
    name = entry(lists_of(play.rules).weapons, weapon, "weapon").name
    with SHEETS.open(play, member_id) as who:
        if carried == (weapon in who.sheet.weapons):
            raise Refusal(f"{who.name} {'already has the' if carried else 'has no'} {name}.")
        if carried:
            who.sheet.weapons[weapon] = Carried()
        else:
            del who.sheet.weapons[weapon]
        who.note(f"{who.name} {'gains' if carried else 'loses'} the {name}")
    return f"changing {who.name}’s weapons"
