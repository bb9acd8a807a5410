"""Tables that count things, modify one another and roll again."""

from collections import Counter
from fractions import Fraction

import pytest

from zcampaign.dice.ask import Ask, Unanswered
from zcampaign.errors import Refusal
from zcampaign.rulebook.files.house_rules_file import load_house_rules_file, save_house_rules_file
from zcampaign.rulebook.files.loading import survival_rules
from zcampaign.rulebook.odds import expected, mean_outcome
from zcampaign.rulebook.rolling import as_stores, roll_table, totals
from zcampaign.rulebook.search_odds import SearchOdds

PACK = """
[buildings.garage]
finds = "lay-by"

[tables.lay-by]
name = "lay-by"
die = "D4"
then = [{ id = "ditch" }]
rows = [
    { on = 1, text = "A jam of {D2} hours", again = true },
    { on = 2, mark = "threat", things = [{ name = "dog", count = "D2", times = "D2" }] },
    { on = 3, things = [{ name = "can", count = "D3-1", worth = [{ id = "fuel", count = "D2" }, { id = "mech" }] }] },
    { on = 4, text = "A bend", gives = [{ id = "ditch", modifier = 1, same_modifier = true }] },
]

[tables.ditch]
name = "ditch"
die = "D3"
rows = [{ on = "1-2" }, { on = 3, text = "A spill", gives = [{ id = "fuel" }] }]
"""


@pytest.fixture
def load(tmp_path):
    def load(text=PACK):
        (path := tmp_path / "ours.toml").write_text(text)
        return survival_rules().with_house(load_house_rules_file(path, survival_rules()).house)

    return load


def every_way(roll, faces=()):
    """Each result of trying every face of every die that is asked for, with its chance."""
    left = list(faces)

    def source(question):
        if not left:
            raise Unanswered(question)
        return left.pop(0)

    try:
        return [(roll(Ask(source)), Fraction(1))]
    except Unanswered as stop:
        sides = stop.question.sides
    return [(r, chance / sides) for face in range(1, sides + 1) for r, chance in every_way(roll, (*faces, face))]


@pytest.mark.parametrize("modifier", [-1, 0, 2])
def test_the_odds_are_those_of_trying_every_die(load, modifier):
    rules = load()

    def roll(ask):
        outcome = roll_table(rules, ask, "lay-by", "", modifier)
        return outcome.things, totals(as_stores(rules, ask, outcome))

    things, stores, any_fuel = Counter(), Counter(), 0
    for (counted, found), chance in every_way(roll):
        things.update({name: count * chance for name, count in counted.items()})
        stores.update({id: count * chance for id, count in found.items()})
        any_fuel += chance * ("fuel" in found)
    assert mean_outcome(rules, "lay-by", modifier).things == +things
    assert expected(rules, "lay-by", modifier) == +stores
    assert SearchOdds(rules, ["fuel"]).search("garage", modifier) == (stores["fuel"], any_fuel)


def test_the_words_of_nested_tables_make_one_result(load):
    rules = load()
    [(outcome, _)] = every_way(lambda ask: roll_table(rules, ask, "lay-by", ""), [1, 2, 4, 2, 2])
    assert outcome.describe(rules) == "A jam of 2 hours · A bend · A spill · 1 fuel"


def test_saving_house_rules_keeps_counts_modifiers_and_second_rolls(load, tmp_path):
    save_house_rules_file(tmp_path / "saved.toml", load(), "Ours")
    assert load((tmp_path / "saved.toml").read_text()).tables == load().tables


@pytest.mark.parametrize(
    ("was", "now", "cause"),
    [
        ("{D2}", "{D2 or so}", "is not dice"),
        ('times = "D2"', 'times = "lots"', "“lots” is not dice"),
        ('count = "D2", times = "D2"', 'count = "2000", times = "2000"', "1,000,000 at most"),
        ('mark = "threat"', 'mark = "foe"', "Use one of: people, threat"),
        ('{ id = "mech" }', '{ id = "ditch" }', "cannot be worth a roll"),
        ('{ id = "mech" }', '{ id = "zombie" }', "not something that can be found"),
        ('{ id = "mech" }', '{ id = "pistol", count = 400 }', "together they can be worth 500"),
        ('{ id = "fuel" }', '{ id = "fuel", modifier = 1 }', "takes no modifier"),
        ('then = [{ id = "ditch" }]', 'then = [{ id = "lay-by" }]', "leads back to itself"),
        ('then = [{ id = "ditch" }]', 'then = [{ id = "dza.nowhere" }]', "no entry called “dza.nowhere”"),
        ("[tables.lay-by]", "[tables.equipment]", "cannot count things"),
    ],
)
def test_a_fault_is_named(load, was, now, cause):
    with pytest.raises(Refusal, match=cause):
        load(PACK.replace(was, now))
