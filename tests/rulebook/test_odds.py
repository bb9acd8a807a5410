from fractions import Fraction

import icepool
import pytest

from tests.rulebook import oracle
from tests.rulebook.printed import BUILDINGS, TABLES
from zcampaign.rulebook.files.loading import survival_rules
from zcampaign.rulebook.house import HouseRules
from zcampaign.rulebook.odds import chance_of_anything, expected
from zcampaign.rulebook.rules import Rules
from zcampaign.rulebook.search_odds import SearchOdds
from zcampaign.rulebook.zombie_packs import zombie_pack_size

RULES = survival_rules()
WAYS = [(0, 0, 1), (0, 0, 2), (0, 5, 1), (0, 5, 2), (-4, 0, 2), (-5, 5, 1), (-7, 0, 2)]


def with_tables(tables):
    """Each table as a die and what its faces give."""
    rows = {id: [{"on": str(n), "gives": list(row)} for n, row in enumerate(faces, 1)] for id, faces in tables.items()}
    changes = {id: {"name": id, "die": f"D{len(rows[id])}", "rows": rows[id]} for id in tables}
    return Rules(RULES.shipped, HouseRules(changes={"tables": changes}))


@pytest.mark.parametrize("thing", ["food", "fuel", "it", "med-pack", "survivor"])
def test_searches_agree_with_icepool_with_lucky_and_the_it_bonus(thing):
    for building in BUILDINGS:
        for way in WAYS:
            amount = oracle.kept(TABLES[f"find.{building}"], thing, *way)
            assert SearchOdds(RULES, [thing]).search(building, *way) == (amount.mean(), amount.probability(">", 0))


def test_a_choice_is_taken_as_whatever_gives_most_of_the_wanted_ammo():
    pistol = "D4 it"  # the oracle's one thing stands for pistol ammo
    cells = ["", "", "", "D4 it", "D4+2 it", [pistol] * 5 + [""], ["D6 it"] * 5 + [""], "", "", "D8 it"]
    for way in WAYS:
        amount = oracle.kept(cells, "it", *way)
        assert SearchOdds(RULES, ["pistol-ammo"]).search("gun-shop", *way) == (
            amount.mean(),
            amount.probability(">", 0),
        )


def test_part_of_the_it_bonus_can_stop_short_of_an_empty_row():
    # At −5 a 4 reaches row 4, and so does a 5, although all of its bonus would take it on to the empty row 5.
    assert chance_of_anything(RULES.tables["find.garage"], -5, bonus=5) == Fraction(7, 10)


def test_lucky_turns_70_and_30_percent_into_91_and_51():
    assert [chance_of_anything(RULES.tables["find.office"], at, dice=2) * 100 for at in (0, -4)] == [91, 51]


def test_the_best_building_follows_the_clubs_own_tables():
    assert list(SearchOdds(RULES, ["fuel"]).buildings()) == ["garage"]
    cans = [[], [{"id": "fuel", "count": "D6-2"}], [{"id": "fuel"}, {"id": "fuel", "count": "D4-3"}]]
    rules = with_tables({"cans": cans, "find.office": [[{"id": "cans", "count": "D4-1"}], [{"id": "fuel"}]]})
    can = icepool.Die([0, (icepool.d6 - 2).clip(0), 1 + (icepool.d4 - 3).clip(0)])
    office = icepool.Die([(icepool.d4 - 1) @ can, 1])
    found = SearchOdds(rules, ["fuel"]).buildings()
    assert list(found) == ["office", "garage"]
    assert found["office"] == (office.mean(), office.probability(">", 0))
    assert expected(rules, "find.office") == {"fuel": office.mean()}


def test_tables_nested_as_deep_as_allowed_are_counted_without_visiting_every_path():
    tables = {
        f"t{at}": [[{"id": f"t{at + 1}", "fitted": ["scope"] * (face % 2)}] for face in range(10)] for at in range(18)
    }
    rules = with_tables(tables | {"t18": [[{"id": "pistol"}], []], "find.office": [[{"id": "t0"}]]})
    half = Fraction(1, 2)
    assert expected(rules, "find.office") == {"pistol": half, "pistol-ammo": half * 5 / 2, "scope": half * 9}
    assert SearchOdds(rules, ["pistol"]).search("office") == (half, half)


@pytest.mark.parametrize(("stealthy", "one_stays"), [(False, False), (True, False), (True, True)])
def test_the_size_of_a_zombie_pack_agrees_with_icepool(stealthy, one_stays):
    rules = Rules(RULES.shipped, HouseRules(switched_on=("one-die-stays",) * one_stays))
    size = oracle.pack(stealthy=stealthy, one_stays=one_stays)
    assert zombie_pack_size(rules, stealthy=stealthy) == (size.mean(), size.max_outcome(), size.probability(0))


def test_the_size_of_a_zombie_pack_follows_an_edited_spawn_table():
    rules = with_tables({"spawn": [[], [{"id": "zombie", "count": "D4+D8-3"}], [{"id": "zombie", "count": "5"}]]})
    for stealthy, dice in ((False, icepool.d4 + icepool.d8), (True, icepool.d4)):
        size = icepool.Die([0, (dice - 3).clip(0), 5])
        assert zombie_pack_size(rules, stealthy=stealthy) == (size.mean(), size.max_outcome(), size.probability(0))
