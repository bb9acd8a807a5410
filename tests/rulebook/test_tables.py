from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
import pytest

from tests.rulebook.printed import BACKGROUNDS, BUILDINGS, ROW_FIVE, TABLES
from zcampaign.dice.ask import Ask
from zcampaign.dice.sources import Script
from zcampaign.rulebook.files.loading import survival_rules
from zcampaign.rulebook.house import HouseRules
from zcampaign.rulebook.odds import chance_of_anything, expected
from zcampaign.rulebook.rolling import roll_gains, roll_row, totals
from zcampaign.rulebook.rules import Rules

RULES = survival_rules()


def amounts(cell):
    """Each thing in a printed cell, with the sides of its dice and its plain number."""
    for part in filter(None, cell.split(", ")):
        amount, _, thing = part.rpartition(" ")
        terms = (amount or "1").split("+")
        yield thing, [int(term[1:]) for term in terms if "D" in term], sum(int(t) for t in terms if "D" not in t)


def outcomes(cell):
    """Every way for a printed cell to fall: the faces in order, and what they give."""
    if isinstance(cell, list):
        return [([face, *faces], got) for face, each in enumerate(cell, 1) for faces, got in outcomes(each)]
    things = list(amounts(cell))
    falls = product(*(product(*(range(1, side + 1) for side in sides)) for _, sides, _ in things))
    return [
        (
            [face for faces in fall for face in faces],
            {thing: sum(faces) + plus for (thing, _, plus), faces in zip(things, fall, strict=True)},
        )
        for fall in falls
    ]


def rolled(rules, faces, table=None, gains=(), modifier=0):
    script = Script(faces)
    ask = Ask(script)
    found = roll_gains(rules, ask, roll_row(rules, ask, table, "", modifier).gives if table else gains)
    script.check_all_used()
    return totals(found)


def die_of(cell, thing):
    if isinstance(cell, list):
        return icepool.d(len(cell)).map(lambda face: die_of(cell[face - 1], thing))
    dice = [sum(map(icepool.d, sides), plus) for name, sides, plus in amounts(cell) if name == thing]
    return sum(dice, icepool.Die([0]))


@pytest.mark.parametrize("table", TABLES)
def test_every_cell_gives_what_is_printed_for_every_fall_of_its_dice(table):
    assert RULES.tables[table].die == f"D{len(TABLES[table])}"
    for faces, got in outcomes(TABLES[table]):
        assert rolled(RULES, faces, table) == got, faces


@pytest.mark.parametrize("background", BACKGROUNDS)
def test_each_background_rolls_its_own_weapon_and_then_its_armour(background):
    for falls in product(*map(outcomes, BACKGROUNDS[background])):
        faces = [face for faces, _ in falls for face in faces]
        got = sum((Counter(got) for _, got in falls), Counter())
        assert rolled(RULES, faces, gains=RULES.pack.backgrounds[background].gives) == got, faces


@pytest.mark.parametrize("switch", ROW_FIVE)
def test_a_switch_for_row_five_changes_that_row_alone(switch):
    rules = Rules(RULES.shipped, HouseRules(switched_on=(switch,)))
    for building, cell in zip(BUILDINGS, ROW_FIVE[switch], strict=True):
        cells = TABLES[f"find.{building}"]
        for faces, got in outcomes([*cells[:4], cell, *cells[5:]]):
            assert rolled(rules, faces, f"find.{building}") == got, (building, faces)


def test_totals_beyond_a_table_take_its_first_or_last_row():
    assert rolled(RULES, [1], "find.residential", modifier=-6) == {}
    assert rolled(RULES, [10], "find.residential", modifier=5) == {"survivor": 2}


@pytest.mark.parametrize("modifier", [0, -4, -7, 5])
@pytest.mark.parametrize("table", TABLES)
def test_odds_of_every_table_agree_with_icepool(table, modifier):
    cells = TABLES[table]
    shifted = [cells[min(max(at + modifier, 0), len(cells) - 1)] for at in range(len(cells))]
    things = {thing for _, got in outcomes(shifted) for thing in got}
    assert expected(RULES, table, modifier) == {thing: die_of(shifted, thing).mean() for thing in things}


def test_the_mean_size_of_a_zombie_pack_is_23_over_4():
    assert expected(RULES, "spawn") == {"zombie": Fraction(23, 4)}


def test_the_chance_of_a_find_falls_70_30_20_10_0():
    chances = [chance_of_anything(RULES.tables["find.office"], modifier) for modifier in (0, -4, -5, -6, -7)]
    assert [chance * 100 for chance in chances] == [70, 30, 20, 10, 0]


_LIGHT = {"pistol", "heavy-pistol", "machine-pistol", "smg", "shotgun", "rifle", "assault-rifle", "bow", "crossbow"}
_HEAVY = {"isw", "machine-gun", "missile-launcher"}


@pytest.mark.parametrize(
    ("choice", "options"),
    [
        ("long-arm", {"shotgun", "rifle", "assault-rifle"}),
        ("heavy-weapon", _HEAVY),
        ("agreed-heavy-weapon", _HEAVY),
        ("non-heavy-weapon", {*_LIGHT, "hand-weapon", "auto-shotgun"}),
        ("standard-ammo", {f"{weapon}-ammo" for weapon in _LIGHT}),
        ("any-ammo", {*(f"{weapon}-ammo" for weapon in _LIGHT), "machine-gun-ammo", "missile"}),
        ("bow-or-crossbow", {"bow", "crossbow"}),
        ("enhancement", {"scope", "silencer", "bipod"}),
        ("armour", {"padded-armour", "flak-armour", "full-armour", "ghillie-suit"}),
        ("weapon-or-enhancement", {"non-heavy-weapon", "enhancement"}),
        ("gun-shop-prize", {"non-heavy-weapon", "enhancement", "any-ammo", "armour"}),
    ],
)
def test_each_choice_offers_what_the_rulings_say(choice, options):
    assert {gain.id for gain in RULES.options(choice)} == options
