import re
from pathlib import Path

import pytest

from zcampaign.errors import Refusal
from zcampaign.rulebook.checking.checks import check
from zcampaign.rulebook.files.loading import DATA, load_rules_pack, survival_rules
from zcampaign.rulebook.house import HouseRules
from zcampaign.rulebook.rules import Rules

SHIPPED = (DATA / "packs" / "survival.toml").read_text(encoding="utf-8")


@pytest.fixture
def load(tmp_path):
    def load(text):
        path = tmp_path / "ours.toml"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return load_rules_pack(path)

    return load


def table(id, *gives, die="D1"):
    gains = ", ".join(f'{{ id = "{each}" }}' for each in gives)
    return f'\n[tables.{id}]\nname = "{id}"\ndie = "{die}"\nrows = [{{ on = "1", gives = [{gains}] }}]\n'


def chain(depth):
    return "".join(table(f"t{at}", f"t{at + 1}" if at < depth else "food") for at in range(1, depth + 1))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('on = "3-7"', 'on = "3-5"', "tables.age: no row takes 6–7"),
        ('on = "3-7"', 'on = "2-7"', "tables.age: more than one row takes 2"),
        ('on = "3-7"', 'on = "7-3"', "tables.age: “7-3” is not a number or a range"),
        ('die = "D20"', 'die = "D21"', "tables.equipment: no row takes 21"),
        ('die = "D20"', 'die = "twenty"', "tables.equipment: “twenty” is not dice"),
        ('{ id = "car" }', '{ id = "tank" }', "tables.find.garage: row 10: there is no entry called “tank”"),
        ('{ id = "car" }', '{ id = "cook" }', "tables.find.garage: row 10: “cook” is not something that can be found"),
        ('{ id = "car" }', '{ id = "find.garage" }', "tables.find.garage: it leads back to itself"),
        ('{ id = "over-40" }', '{ id = "food" }', "tables.age: row 8: it must name one of the ages"),
        ('ammo = "smg-ammo"', 'ammo = "peas"', "items.smg: there is no ammo called “peas”"),
        ('"vehicle", cost = 2', '"vehicle", cost = -2', "items.car: "),
        ('"vehicle", cost = 2', '"vehicle", price = 2', "items.car: "),
        ('fits = ["mechanic"]', 'fits = ["pilot"]', "buildings.garage: there is no background called “pilot”"),
        ('effects = ["lucky"]', 'effects = ["flying"]', "skills.lucky: "),
        ('gang_size = "D4+3"', 'gang_size = "D1000"', "numbers.gang_size: this can come to 200 at most"),
        ("loner = {", "pistol = {", "skills.pistol: another entry has the same id"),
        ("leader-dies = {", "boss-dies = {", "reminders.leader-dies: the rules need this"),
        (
            'rows."find.medical" = [{ on = "5"',
            'rows."find.medical" = [{ on = "55"',
            "seven-cells: “find.medical” has no",
        ),
        ('{ id = "fuel", count = "2" }] }]', '{ id = "cook" }] }]', "switches.garage-fuel: row 5: “cook” is not"),
        ("format = 1", "format = 2", "made for a newer zcampaign"),
        ("[about]", "[about", "is not valid TOML"),
    ],
)
def test_a_fault_in_a_rules_pack_is_named_with_its_entry(load, old, new, message):
    assert old in SHIPPED
    with pytest.raises(Refusal, match=f"(?s)^ours.toml.*{re.escape(message)}"):
        load(SHIPPED.replace(old, new, 1))


def test_a_loop_through_several_tables_is_spelt_out(load):
    with pytest.raises(Refusal, match=r"tables\.a: it leads back to itself: a → b → a"):
        load(SHIPPED + table("a", "b") + table("b", "a"))


def test_tables_nest_twenty_deep_and_no_deeper(load):
    assert "t20" in load(SHIPPED + chain(20)).tables
    for depth in (21, 1500):
        with pytest.raises(Refusal, match=r"tables\.t1: tables can be nested 20 deep"):
            load(SHIPPED + chain(depth))


def test_a_table_that_fans_out_past_counting_is_refused(load):
    fan = "".join(table(f"t{at}", *[f"t{at + 1}" if at < 6 else "food"] * 9) for at in range(1, 7))
    with pytest.raises(Refusal, match=r"tables\.t1: one roll can lead to"):
        load(SHIPPED + fan)


def test_a_shipped_rules_pack_must_be_utf_8_and_within_ten_megabytes(load):
    with pytest.raises(Refusal, match="utf-8"):
        load(SHIPPED.encode("utf-16"))
    with pytest.raises(Refusal, match="10 MB"):
        load(b"#" * 10_000_001)


def test_a_clubs_own_entry_joins_the_choices_that_it_names():
    axe = {"name": "axe", "kind": "weapon", "among": ["non-heavy-weapon"]}
    rules = Rules(survival_rules().shipped, HouseRules(changes={"items": {"axe": axe}}))
    check(rules)
    assert "axe" in [gain.id for gain in rules.options("non-heavy-weapon")]
    assert "axe" not in survival_rules().items


def test_a_retired_entry_keeps_its_name_and_is_no_longer_offered():
    bow = {"name": "bow", "kind": "weapon", "among": ["bow-or-crossbow"], "retired": True}
    rules = Rules(survival_rules().shipped, HouseRules(changes={"items": {"bow": bow}}))
    assert ([gain.id for gain in rules.options("bow-or-crossbow")], rules.name("bow")) == (["crossbow"], "bow")


def test_an_unknown_switch_is_refused():
    with pytest.raises(Refusal, match="no house-rule switch called “easy”"):
        Rules(survival_rules().shipped, HouseRules(switched_on=("easy",)))


def test_the_page_of_rulings_has_a_row_for_every_switch():
    page = (Path(__file__).parents[2] / "docs" / "rulings.md").read_text(encoding="utf-8")
    assert [each.name for each in survival_rules().pack.switches.values() if f"| {each.name} |" not in page] == []


def test_the_rules_pack_credits_the_author_and_says_what_is_reconstructed():
    rules = survival_rules()
    assert "Stewart Watt" in rules.pack.about.credit
    assert all("reconstruction" in rules.tables[each.finds].note for each in rules.pack.buildings.values())
