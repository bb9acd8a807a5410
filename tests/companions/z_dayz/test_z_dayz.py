"""Z-Dayz by its rules. Every expected number is typed in from the game's text."""

import pytest

from tests.sheets.paper import long_note, printed
from zcampaign.companions.z_dayz import creating, editing, fighting, grabs, healing, infection, meals, scene, turning
from zcampaign.companions.z_dayz.lists import lists_of
from zcampaign.companions.z_dayz.reports import character
from zcampaign.errors import Refusal
from zcampaign.play.gangs import trade
from zcampaign.play.gangs.goods import Goods
from zcampaign.play.rules.companion_switch import switch_companion
from zcampaign.play.wrap_up import casualties

SCORES = {"str": 15, "dex": 13, "con": 14, "int": 12, "wis": 10, "cha": 8}


@pytest.fixture
def make(club):
    """Strength +2, Dexterity +1, Constitution +2, and 15 HP, in gang 1 and facing Zed 1."""
    club.gang()
    club.run(switch_companion, "z-dayz", True)
    club.run(scene.z_dayz_add_zed, "zed")

    def make(lifestyle="goldilocks", skill="climbing", defence="axe"):
        id = club.member(1, "Walt")
        club.run(creating.z_dayz_create, id, creating.Choices(SCORES, lifestyle, skill, defence), answers=[3])
        return id

    return make


def view(club, id=1):
    return club.read(character.character_view, id)


def test_each_lifestyle_skill_and_defence(club, make):
    lifestyles = {"hobo-dreams": ([36, 26, 21, 11], 1), "goldilocks": ([31, 21, 16, 6], 2)}
    for lifestyle, (moves, heals) in (lifestyles | {"pack-mule": ([26, 16, 11, 1], 3)}).items():
        club.run(healing.z_dayz_damage, id := make(lifestyle), 10)
        club.run(healing.z_dayz_sleep, id, 2)
        seen = view(club, id)
        assert (list(seen.moves.values()), seen.sheet.hp.now, seen.calories) == (moves, 5 + 2 * heals, 800)
    kits = dict.fromkeys(["climbing", "electrician", "foraging", "headhunter", "metalsmith", "mechanics"], "")
    kits |= {"carpentry": "hammer, saw", "medic": "first-aid kit", "musician": "instrument"}
    for skill, kit in (kits | {"trapping": "100 ft of fishing line, 5 hooks"}).items():
        assert ", ".join(view(club, make(skill=skill)).sheet.kit[8:]) == kit
    defences = {
        "machete": ("D6+2", "1–2", "19–20"),
        "axe": ("D8+2", "1–5", "15–20"),
        "hatchet": ("D6+2", "1", "15–20"),
        "tomahawks": ("D4+2", "1", "20"),
        "blunt": ("D4+2", "", "20"),
    }
    for defence, figures in defences.items():
        weapon, knife = view(club, make(defence=defence)).weapons
        assert (weapon.damage, weapon.sticks, weapon.critical, knife.damage) == (*figures, "3")
    assert view(club, make(skill="headhunter")).weapons[0].critical == "14–20"


def test_the_foods_the_waters_and_the_checks(club, make):
    lists = club.read(lambda state: lists_of(state.rules))
    cooked = {"breast": 280, "thigh": 109, "wing": 42, "drumstick": 76, "fish": 280}
    cooked |= {"bread": 90, "loaf": 12 * 90, "chocolate": 200, "beans": 100, "rice": 210}
    raw = {"breast": (150, 50), "thigh": (55, 50), "wing": (20, 50), "drumstick": (30, 50), "fish": (150, 25)}
    foods = {id: (calories, 0) for id, calories in cooked.items()} | {f"raw-{id}": each for id, each in raw.items()}
    assert {id: (food.calories, food.risk) for id, food in lists.foods.items()} == foods
    assert (lists.waters["running"].risk, lists.waters["standing"].risk) == (5, 25)
    make()
    for difficulty, to_best in (("easy", 5), ("medium", 10), ("hard", 15), ("very-hard", 19)):
        for face, result in ((to_best, "fails"), (to_best + 1, "passes")):
            assert result in club.run(fighting.z_dayz_check, 1, "wis", difficulty, answers=[face]).lines[0]


def test_an_axe_sticks_on_5_and_is_critical_on_15(club, make):
    club.run(fighting.z_dayz_attack, make(), "axe", -1, answers=[5])
    with pytest.raises(Refusal, match="pull free"):
        club.run(fighting.z_dayz_attack, 1, "axe", -1)
    club.run(fighting.z_dayz_recover_weapon, 1, "axe")
    club.run(fighting.z_dayz_attack, 1, "axe", -1, answers=[15, 2])
    assert club.read(character.zeds_facing, 1)[0].hp == 2


def test_a_second_grab_is_a_4_on_a_d4_and_a_bite_starts_the_clock(club, make):
    club.run(scene.z_dayz_add_zed, "zed")
    make()
    for key, dice, held in ((-1, [10], 0), (-1, [11, 2], 1), (-2, [3], 1), (-2, [4, 6], 2), (-1, [4], 2)):
        club.run(grabs.z_dayz_zed_attacks, key, 1, answers=dice)
        assert sum(zed.holds_them for zed in club.read(character.zeds_facing, 1)) == held
    club.run(infection.z_dayz_time_passes, 1, 10)
    club.run(infection.z_dayz_tourniquet, 1, "left-leg", True)
    club.run(infection.z_dayz_time_passes, 1, 21)
    with pytest.raises(Refusal, match="too late"):
        club.run(infection.z_dayz_amputate, 1, "left-leg")
    club.run(infection.z_dayz_time_passes, 1, 159, answers=[2, 1])
    club.run(editing.z_dayz_mark, 1, "crutches", True)
    assert (view(club).sheet.hp.now, view(club).moves["open"]) == (11, 21)


def test_going_short_costs_hit_points_and_stops_healing(club, make):
    club.run(meals.z_dayz_day_passes, make(skill="medic"), 8)
    assert view(club).sheet.hp.now == 13
    with pytest.raises(Refusal, match="went short"):
        club.run(healing.z_dayz_treat, 1, 1)
    club.run(meals.z_dayz_eat, 1, "rice", 4)
    club.run(meals.z_dayz_take_water, 1, "standing", answers=[5])
    club.run(healing.z_dayz_treat, 1, 1)
    seen = view(club)
    assert (seen.sheet.hp.now, seen.sheet.treatments, seen.scores["cha"]) == (15, 4, 13)
    assert "Ill" in seen.status


def test_a_zed_that_eats_five_becomes_an_alpha(club, make):
    club.run(turning.z_dayz_turn, make())
    club.run(editing.z_dayz_set_figure, 1, "zed.eaten", 4)
    club.run(scene.z_dayz_set_zed, -1, 3)
    club.run(turning.z_dayz_prey_on, 1, -1, answers=[8, 3])
    assert (view(club).sheet.hp.most, view(club).moves["open"], view(club).scores["str"]) == (20, 35, 15)


def test_a_sheet_outlasts_a_trade_a_death_and_switching_off(club, make):
    before = view(club, make()).sheet
    club.run(trade.trade, 1, club.gang("Crows"), Goods({}, (), (1,)), Goods(), False)
    club.run(casualties.record_outcome, 1, casualties.Outcome("dead"))
    for on in (False, True):
        club.run(switch_companion, "z-dayz", on)
    assert (view(club).sheet, view(club).gang_id) == (before, 2)


def test_the_printed_sheet_is_filled_or_blank(club, make):
    blank = printed(club.file, "z-dayz-character")
    make()
    filled = printed(club.file, "z-dayz-character", paper="letter")
    assert all(map(filled.holds, ["Walt", "Goldilocks", "15/15", "D8+2", "800 calories"]))
    for paper in (blank, filled):
        assert (len(paper.pages), paper.faults()) == (1, [])
    club.run(editing.z_dayz_write, 1, note := long_note(2000), ())
    assert printed(club.file, "z-dayz-character").holds(note)
    club.run(switch_companion, "z-dayz", False)
    assert printed(club.file, "z-dayz-character").text == blank.text


def test_thrown_tomahawks_strike_twice_without_strength_and_must_be_fetched(club, make):
    club.run(fighting.z_dayz_attack, make(defence="tomahawks"), "tomahawks", -1, True, answers=[19, 3, 20, 2])
    assert (club.read(character.zeds_facing, 1)[0].hp, view(club).weapons[0].away) == (3, "2 thrown")


def test_an_alpha_claws_twice_and_bites(club, make):
    club.run(scene.z_dayz_add_zed, "alpha")
    club.run(grabs.z_dayz_zed_attacks, -2, make(), answers=[7, 8, 4, 8, 6, 5])
    assert (view(club).sheet.hp.now, list(view(club).sheet.bites)) == (5, ["dominant-arm"])
    club.run(infection.z_dayz_amputate, 1, "dominant-arm")
    with pytest.raises(Refusal, match="dominant arm"):
        club.run(fighting.z_dayz_attack, 1, "axe", -2)


def test_foraging_and_trapping(club, make):
    for skill, face, calories in (
        ("foraging", 9, 200),
        ("climbing", 10, 300),
        ("trapping", 4, 300),
        ("trapping", 3, 0),
    ):
        club.run(meals.z_dayz_gather, id := make(skill=skill), answers=[face])
        assert view(club, id).sheet.eaten == calories


def test_a_played_zed_chooses_its_victim_in_a_moment_of_clarity(club, make):
    zed, _, victim = make(), make(), make()
    club.run(turning.z_dayz_turn, zed)
    club.run(turning.z_dayz_hunt, zed, answers=[3, str(victim), 11, 1])
    assert "Grabbed" in view(club, victim).status
    assert "breaks free" in club.run(fighting.z_dayz_break_free, victim, zed, answers=[8]).lines[0]


def test_only_legal_choices_make_a_character(club, make):
    dee = club.member(1, "Dee")
    for scores, defence, why in ((SCORES | {"cha": 15}, "axe", "each of them once"), (SCORES, "buck-knife", "defence")):
        with pytest.raises(Refusal, match=why):
            club.run(creating.z_dayz_create, dee, creating.Choices(scores, "goldilocks", "medic", defence))


def test_a_metalsmith_adds_2_to_a_blade_once_and_nothing_to_a_club(club, make):
    smith, batter = make(skill="metalsmith"), make(defence="blunt")
    club.run(fighting.z_dayz_hone, smith, smith, "axe")
    assert view(club, smith).weapons[0].damage == "D8+4"
    for owner, weapon in ((smith, "axe"), (batter, view(club, batter).weapons[0].id)):
        with pytest.raises(Refusal, match="any sharper"):
            club.run(fighting.z_dayz_hone, smith, owner, weapon)


def test_a_performance_adds_5_to_charisma(club, make):
    before = view(club, make(skill="musician")).scores["cha"]
    club.run(healing.z_dayz_perform, 1)
    assert view(club).scores["cha"] == before + 5


def test_a_hiking_pack_holds_three_days_of_rations(club, make):
    club.run(meals.z_dayz_pack_food, make(), "chocolate", 12)
    assert view(club).sheet.rations == 12 * 200
    with pytest.raises(Refusal, match="has room for"):
        club.run(meals.z_dayz_pack_food, 1, "chocolate", 4)


def test_an_ice_bath_takes_twelve_hours_straight(club, make):
    club.run(infection.z_dayz_bitten, make(), "body")
    for step in (True, False, True):
        club.run(infection.z_dayz_ice, 1, step)
        assert not club.run(infection.z_dayz_time_passes, 1, 12 * 60 - 1).reminders
    assert "12 hours in ice water" in club.run(infection.z_dayz_time_passes, 1, 1).reminders[0]


def test_a_zed_lasts_fourteen_days_without_a_bite(club, make):
    club.run(turning.z_dayz_turn, make())
    warned = [bool(club.run(meals.z_dayz_day_passes, 1, 8).reminders) for _ in range(14)]
    assert warned == [False] * 13 + [True]


@pytest.mark.parametrize(
    ("rule", "arguments", "dice"),
    [
        (infection.z_dayz_amputate, (1, "left-leg"), []),
        (editing.z_dayz_mark, (1, "left-leg", True), []),
        (infection.z_dayz_time_passes, (1, 120), [1]),
        (meals.z_dayz_day_passes, (1, 8), [2] * 23),
        (healing.z_dayz_damage, (2, 10), []),
        (editing.z_dayz_set_figure, (2, "hp.now", 0), []),
    ],
)
def test_a_hold_ends_with_the_limb_the_zed_or_the_day(club, make, rule, arguments, dice):
    make()
    club.run(turning.z_dayz_turn, zed := make())
    for faces in ([20, 2], [1]):
        club.run(grabs.z_dayz_zed_attacks, zed, 1, answers=faces)
    club.run(infection.z_dayz_tourniquet, 1, "left-leg", True)
    assert "Grabbed" in view(club).status
    club.run(rule, *arguments, answers=dice)
    assert "Grabbed" not in view(club).status
