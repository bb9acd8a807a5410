"""Experience, and going up a level. Taking the class is going up from level 0."""

from zcampaign import limits
from zcampaign.campaign.state import State
from zcampaign.companions.characters.scores import ABILITIES
from zcampaign.companions.dza.survivor import events
from zcampaign.companions.dza.survivor.figures import figures_of
from zcampaign.companions.dza.survivor.gear import SIMPLE_MELEE
from zcampaign.companions.dza.survivor.kit import carrying
from zcampaign.companions.dza.survivor.life import survivor
from zcampaign.companions.dza.survivor.lists import Picks
from zcampaign.companions.dza.survivor.making.choosing import Choices
from zcampaign.companions.dza.survivor.record import SURVIVORS, check_alive
from zcampaign.engine.calls import Play, rule


def take_class(choices: Choices, archetype_id: str) -> None:
    sheet, making = choices.sheet, choices.figures.making
    archetype = choices.figures.lists.archetypes[archetype_id]
    sheet.archetype, sheet.level = archetype_id, 1
    sheet.rolled_hp += making.hit_die
    choices.save("saving throw", archetype.saves)
    if archetype.second_save:
        choices.save(
            "second saving throw",
            archetype.or_else if archetype.second_save in sheet.saves else [archetype.second_save],
        )
    choices.grant([*making.class_proficiencies, *archetype.proficiencies])
    choices.proficiencies(Picks(making.class_skills, ("skill",)), "skill")
    for picks in archetype.picks:
        choices.proficiencies(picks, archetype.name)
    _gain_level(choices)
    gear = choices.figures.lists.gear
    melee = [id for id, each in gear.items() if each.section == SIMPLE_MELEE]
    for what, ids in (("a weapon", melee), ("the pack’s knife", making.pack_knives)):
        options = {id: (gear[id].name, f"{gear[id].damage} {gear[id].damage_type}") for id in ids}
        carrying.give(choices.who, choices.one("starting-weapon", what, options))
    for id in making.pack:
        carrying.give(choices.who, id)
    carrying.give(choices.who, carrying.RATIONS, count=making.pack_days)
    sheet.water += making.canteen


def _gain_level(choices: Choices) -> None:
    """Gives them all that their new level brings, except hit points."""
    sheet, figures = choices.sheet, choices.figures
    level, archetype = figures.level, figures.lists.archetypes[sheet.archetype]
    for _ in range(level.saves + (sheet.level in archetype.saves_at)):
        choices.save("another saving throw")
    if sheet.level in archetype.expertise_at:
        choices.expertise(sheet.proficiencies)
    low = [each for each in ABILITIES if sheet.scores[each] < figures.making.highest_by_improvement]
    if level.improves and low:
        sheet.scores[choices.ability("raise-score", "raise which score by 1?", low)] += 1
    choices.talents(level.simple_talents, simple=True)
    choices.talents(level.talents, simple=False)
    sheet.talent_slots += level.slots - (figures.making.levels[sheet.level - 2].slots if sheet.level > 1 else 0)


def _leave_rookie_days(choices: Choices) -> None:
    sheet, lists = choices.sheet, choices.figures.lists
    rookie = choices.figures.background.rookie
    archetype = choices.one(
        "archetype", "archetype", {id: (each.name, each.text) for id, each in lists.archetypes.items()}
    )
    anyway = (*lists.making.class_proficiencies, *lists.archetypes[archetype].proficiencies)
    keepsakes = {"hit-points": ("Extra hit points", f"+{rookie.hit_points}")}
    keepsakes |= {name: (name, "proficiency") for name in rookie.proficiencies if name not in anyway}
    keepsakes |= {id: (lists.talents[id].name, "talent") for id in sheet.talents}
    kept = choices.one("keepsake", "keep what from your time as a rookie?", keepsakes)
    sheet.rolled_hp = rookie.hit_points if kept == "hit-points" else 0
    sheet.proficiencies = [name for name in sheet.proficiencies if name == kept or name not in rookie.proficiencies]
    sheet.talents = [id for id in sheet.talents if id == kept]
    sheet.keepsake_talents = list(sheet.talents)
    take_class(choices, archetype)
    for item, gear in choices.figures.protection:
        item.worn = choices.figures.may_wear(gear)


def why_no_experience(state: State, member_id: int) -> str:
    who = SURVIVORS.read(state, member_id)
    return f"{who.name} has as much experience as a sheet can hold." if who.sheet.xp >= limits.STOCK else ""


@rule("award_survivor_xp", why_not=why_no_experience)
def award_survivor_xp(play: Play, member_id: int, xp: int) -> str:
    with survivor(play, member_id) as who:
        limits.check_number(xp, "Experience", limits.STOCK - who.sheet.xp, 1)
        who.sheet.xp += xp
        who.note(f"{who.name} gains {xp:,} XP: {who.sheet.xp:,}")
        if figures_of(who).has_earned_level:
            who.remind(f"{who.name} can go up to level {who.sheet.level + 1}.")
    return f"experience for {who.name}"


def why_no_level(state: State, member_id: int) -> str:
    check_alive(who := SURVIVORS.read(state, member_id))
    figures, weapons = figures_of(who), 2
    if figures.next_level_xp is None:
        return f"{who.name} is at the highest level."
    if not who.sheet.level and len(who.sheet.items) + weapons + len(figures.making.pack) > carrying.MOST_ITEMS:
        return f"{carrying.NO_ROOM} Make room for the kit of their class."
    return ""


@rule("level_up_survivor", why_not=why_no_level)
def level_up_survivor(play: Play, member_id: int, at_random: bool = False) -> str:
    """The referee may grant a level before its experience has been earned."""
    with survivor(play, member_id) as who:
        choices, sheet = Choices(who, at_random=at_random), who.sheet
        figures, was = choices.figures, choices.figures.most_hp
        if sheet.level:
            sheet.xp = max(sheet.xp, figures.next_level_xp or 0)
            sheet.level += 1
            sheet.hit_dice += 1
            flat, die = figures.making.hit_points_a_level, f"D{figures.hit_die}"
            way = choices.one(
                "hit-points-way", "hit points", {"take": (f"Take {flat}", ""), "roll": (f"Roll a {die}", "")}
            )
            sheet.rolled_hp += (
                flat if way == "take" else who.ask.roll("level-hit-points", die, f"{who.name}: hit points")
            )
            _gain_level(choices)
        else:
            _leave_rookie_days(choices)
        sheet.hp.set_most(figures.most_hp)
        if sheet.hp.now and not sheet.rot:
            sheet.hp.heal(max(0, sheet.hp.most - was))
        play.record(events.LevelReached(who.member.gang_id, member_id, sheet.level, sheet.hp))
    return f"{who.name}’s level {sheet.level}"
