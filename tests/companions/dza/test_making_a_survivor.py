"""Worked characters. Every expected figure is worked from the rules' text."""

import pytest

from tests.companions.dza.survivors import SIMPLE, Tested, newcomer
from zcampaign.companions.dza.reports import survivor
from zcampaign.companions.dza.survivor.kit import carrying
from zcampaign.companions.dza.survivor.making import creation, levels
from zcampaign.dice.questions import Choice
from zcampaign.dice.sources import AppDice
from zcampaign.engine.runner import Runner
from zcampaign.errors import Refusal

PLACED = {"str": 11, "dex": 13, "con": 12, "int": 10, "wis": 10, "cha": 8}
MELEE = ["Simple melee weapons", "Martial melee weapons", "Simple ranged weapons"]
ALL_SIMPLE = ["Simple melee weapons", "Simple ranged weapons"]
ALL = [*MELEE, "Martial ranged weapons"]
PACK = "backpack sleeping-bag mess-kit matches flashlight-standard battery canteen"
# Choices; scores; hit points and hit die as a rookie; rookie talents; trade points; proficiencies; kit.
WORKED = {
    "acolyte": (
        [],
        (11, 13, 12, 10, 11, 8),
        4,
        4,
        2,
        15,
        ["Insight", "Religion", *ALL_SIMPLE],
        "holy-symbol prayer-book clothes-common",
    ),
    "athlete": (
        ["dex"],
        (11, 14, 13, 10, 10, 8),
        6,
        8,
        0,
        15,
        ["Athletics", "Acrobatics", "Complex armour", *MELEE],
        "clothes-common",
    ),
    "charlatan": (
        ["Deception"],
        (11, 13, 12, 10, 10, 9),
        5,
        6,
        1,
        20,
        ["Deception", "Persuasion", *ALL_SIMPLE],
        "clothes-fine",
    ),
    "criminal": (
        [],
        (11, 14, 12, 10, 10, 8),
        5,
        6,
        0,
        5,
        ["Deception", "Stealth", "Complex armour", *MELEE],
        "crowbar clothes-common revolver:d6 light-bullets:d6",
    ),
    "entertainer": (
        [],
        (11, 13, 12, 10, 10, 10),
        5,
        6,
        1,
        15,
        ["Acrobatics", "Performance", "Musical instrument", *ALL_SIMPLE],
        "clothes-travellers",
    ),
    "medic": (
        [],
        (11, 13, 12, 11, 11, 8),
        6,
        8,
        1,
        15,
        ["Investigation", "Medicine", *ALL_SIMPLE],
        "medical-kit:d6 clothes-common",
    ),
    "labourer": (
        ["Sewing kit"],
        (11, 13, 13, 10, 10, 8),
        5,
        6,
        1,
        15,
        ["Insight", "Athletics", "Sewing kit", *MELEE],
        "clothes-travellers earplugs shovel",
    ),
    "aristocrat": (
        ["Nature", "Science"],
        (11, 13, 12, 10, 10, 8),
        5,
        6,
        0,
        25,
        ["History", "Persuasion", "Nature", "Science", "Another language", "Complex armour", *ALL],
        "clothes-fine jewellery",
    ),
    "scholar": (
        ["Science", "Gaming set", "Another language"],
        (11, 13, 12, 12, 10, 8),
        4,
        4,
        2,
        10,
        ["Science", "Gaming set", "Another language", *ALL_SIMPLE],
        "clothes-common book",
    ),
    "survivalist": (
        ["str", "Cooking tools"],
        (12, 13, 12, 10, 10, 8),
        6,
        8,
        2,
        10,
        ["Athletics", "Survival", "Cooking tools", *ALL],
        "clothes-travellers hunting-rifle:d6 medium-bullets:d6",
    ),
    "soldier": (
        ["dex", "revolver", "carbine"],
        (11, 14, 12, 10, 10, 8),
        7,
        10,
        0,
        5,
        ["Athletics", "Intimidation", "Complex armour", "Shields", *ALL],
        "insignia clothes-uniform semi-auto-pistol:d10 light-bullets:d6",
    ),
    "traveller": (
        ["wis", "Vehicles (sea)"],
        (11, 13, 12, 10, 11, 8),
        6,
        8,
        0,
        15,
        ["Perception", "Survival", "Vehicles (sea)", "Complex armour", *MELEE],
        "clothes-common",
    ),
    "urchin": (
        ["con"],
        (11, 13, 13, 10, 10, 8),
        4,
        4,
        2,
        10,
        ["Sleight of Hand", "Survival", "Improvised weapons", *MELEE],
        "clothes-common",
    ),
}
FIGHTER = ["con", "History", "Nature", "Stealth", "clobber", "lookout", "rage", "slam", "machete", "pocket-knife"]


def made(club, background, archetype, answers, scores=PLACED):
    ida = Tested(club, id=newcomer(club))
    ida.do(creation.make_survivor, background, archetype, scores, dice=answers)
    return ida


def carried(sheet):
    return " ".join(f"{item.gear}:{item.die}" if item.die else item.gear for item in sheet.items)


def offered(club, rule, *args, answers):
    """The options of the question that follows these answers."""
    runner = Runner(club.file)
    runner.run(rule, *args)
    for answer in answers:
        runner.answer(answer)
    options = [option.id for option in runner.waiting.question.options]
    runner.cancel()
    return options


def test_a_rookie_of_every_background(club):
    for background, (answers, scores, hp, die, talents, points, proficiencies, items) in WORKED.items():
        figures = made(club, background, "", [*answers, *["mock", "cpr"][:talents]]).figures
        sheet = figures.sheet
        assert (tuple(sheet.scores.values()), sheet.hp.now, sheet.hp.most) == (scores, hp, hp), background
        assert (figures.hit_die, len(sheet.talents), sheet.trade_points) == (die, talents, points), background
        assert (set(sheet.proficiencies), carried(sheet)) == (set(proficiencies), items), background
        assert figures.initiative == {"criminal": 5, "scholar": 1}.get(background, 0)
        assert figures.passive == (17 if background == "traveller" else 10)
        assert figures.check("cha", "Deception") == {"charlatan": 3, "criminal": 1, "entertainer": 0}.get(
            background, -1
        )
        bare_hands = {"urchin": "D4", "survivalist": "2"}.get(background, "1")
        assert survivor.weapons(figures)[-1].damage == f"{bare_hands} bludgeoning"
    assert WORKED.keys() == figures.lists.backgrounds.keys()


def test_a_first_level_soldier_who_is_a_fighter(club):
    figures = made(club, "soldier", "fighter", ["dex", "revolver", "carbine", *FIGHTER]).figures
    sheet = figures.sheet
    assert (sheet.hp.most, figures.ac, figures.capacity, figures.load, figures.speed) == (9, 12, 25, 4.5, 30)
    assert (figures.save("con"), figures.save("str"), sheet.talent_slots, sheet.food, sheet.water) == (3, 0, 1, 20, 5)
    assert carried(sheet).endswith("machete pocket-knife " + PACK.replace("matches", "matches:d12"))
    assert [(each.to_hit, each.damage) for each in survivor.weapons(figures)[:2]] == [
        ("+4", "2D6+2 piercing"),
        ("+4", "D8+2 piercing"),
    ]


def test_healer_is_medic_noble_is_aristocrat_and_the_criminal_keeps_the_dexterity_of_the_table(club):
    backgrounds = Tested(club).figures.lists.backgrounds
    assert backgrounds.keys().isdisjoint({"healer", "noble"})
    assert (backgrounds["medic"].rookie.hit_die, backgrounds["aristocrat"].rookie.hit_die) == (8, 6)
    assert backgrounds["criminal"].raises == {"dex": 1}


def test_polyglot_is_an_expert_talent_and_motivate_is_left_out(club):
    before = ["int", "History", "Nature", "Stealth", "Whip", "Gaming set", "History", "cpr", "quick-fix"]
    assert offered(club, creation.make_survivor, newcomer(club), "medic", "expert", PLACED, answers=before) == [
        *("crack-shot", "detect-undead", "first-aid", "polyglot", "rapid-fire", "sneak-attack", "sprint")
    ]


def test_only_legal_choices_are_offered(club):
    ida = newcomer(club)
    assert offered(club, creation.make_survivor, ida, "medic", "leader", PLACED, answers=["cha"]) == ["int", "wis"]
    skills = offered(club, creation.make_survivor, ida, "medic", "leader", PLACED, answers=["wis", "Nature"])
    assert len(skills) == 12
    assert {"Medicine", "Investigation", "Insight", "Persuasion", "Nature"}.isdisjoint(skills)
    with pytest.raises(Refusal, match="each of them once"):
        club.run(creation.make_survivor, ida, "medic", "leader", PLACED | {"cha": 13})


def test_rolled_scores_are_two_dice_and_four_as_they_lie(club):
    ida = made(club, "criminal", "", [1, 1, 6, 6, 2, 3, 4, 4, 5, 1, 6, 5], None)
    assert list(ida.sheet.scores.values()) == [6, 17, 9, 12, 10, 15]
    assert ida.figures.capacity == 23


@pytest.mark.parametrize(("kept", "hp", "talents"), [("hit-points", 14, 4), ("mock", 9, 5), (ALL[-1], 9, 4)])
def test_a_rookie_keeps_one_thing(club, kept, hp, talents):
    ida = made(club, "survivalist", "", ["str", "Cooking tools", "mock", "cpr"])
    assert "can go up to level 1" in ida.do(levels.award_survivor_xp, 150)
    leader = ["wis", "History", "Nature", "Stealth", "signals", "sweet-talk", "joke", "command", "club", "pocket-knife"]
    ida.do(levels.level_up_survivor, dice=["leader", kept, *leader])
    sheet = ida.sheet
    assert (sheet.level, sheet.hp.now, len(sheet.talents), sheet.saves) == (1, hp, talents, ["wis", "cha"])
    assert {each for each in sheet.proficiencies if each.endswith(("weapons", "armour"))} == {*SIMPLE, kept} & {
        *ALL,
        *SIMPLE,
    }


@pytest.mark.parametrize(("archetype", "saves"), [("expert", 3), ("fighter", 2), ("leader", 3)])
def test_ten_levels_follow_the_class_table(club, archetype, saves):
    dice = AppDice(1)
    runner = Runner(club.file, player=lambda q: q.options[0].id if isinstance(q, Choice) else dice.roll(q))
    runner.run(creation.make_survivor, id := newcomer(club), "entertainer", archetype, PLACED)
    ida, rows = Tested(club, id=id), []
    for level in range(1, 11):
        figures, sheet = ida.figures, ida.sheet
        simple = sum(figures.lists.talents[each].simple for each in sheet.talents)
        rows.append(
            (
                figures.level.proficiency,
                simple,
                len(sheet.talents) - simple,
                sheet.talent_slots,
                figures.level.use_level,
                sheet.xp,
            )
        )
        assert (sheet.hp.now, sheet.hit_dice) == (9 + 6 * (level - 1), level)
        assert sheet.scores["str"] == 11 + sum(level >= at for at in (4, 6, 8))
        if level < 10:
            runner.run(levels.level_up_survivor, id)
    assert rows == [
        *((2, 2, 2, 1, 1, 0), (2, 2, 2, 2, 1, 300), (2, 2, 3, 2, 1, 900), (2, 3, 3, 2, 2, 2700), (3, 3, 4, 2, 2, 6500)),
        *((3, 3, 4, 2, 3, 14000), (3, 3, 5, 3, 3, 23000), (3, 3, 5, 3, 4, 34000), (4, 3, 6, 3, 4, 48000)),
        (4, 4, 6, 4, 5, 64000),
    ]
    assert (len(sheet.saves), len(sheet.expertise)) == (saves, 2 * (archetype == "expert"))
    assert figures.check("wis", "Survival") == 2 * (archetype == "expert")
    with pytest.raises(Refusal, match="highest level"):
        ida.do(levels.level_up_survivor)


def test_a_random_survivor_asks_nothing(club):
    runner = Runner(club.file, AppDice(7))
    for _ in range(15):
        runner.run(creation.roll_survivor, id := newcomer(club))
        sheet = Tested(club, id=id).sheet
        assert (runner.waiting, sheet.level, len(set(sheet.talents))) == (None, 1, 4)
        assert sheet.trade_points >= 0 < sheet.hp.now


def test_trade_points_buy_what_has_a_price_and_the_rest_are_lost(club):
    ida = Tested(club, trade_points=5)
    ida.do(carrying.gain_survivor_kit, "leather-jacket", True)
    for gear, cause in (("crowbar", "costs 2, and Ida has 1"), ("medical-kit", "no price")):
        with pytest.raises(Refusal, match=cause):
            ida.do(carrying.gain_survivor_kit, gear, True)
    ida.do(carrying.finish_survivor_shopping)
    assert (carried(ida.sheet), ida.sheet.trade_points) == ("leather-jacket", 0)
