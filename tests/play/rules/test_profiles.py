"""The base game's profiles. The figures here are made up for the tests, and are not Combat Zone's."""

import pytest

from tests.club import Club
from zcampaign.errors import Refusal
from zcampaign.play.gangs import members
from zcampaign.play.rules import house_rules
from zcampaign.reports.overview import rules_in_force
from zcampaign.reports.rules.in_force import house_rules_in_force
from zcampaign.rulebook import profiles
from zcampaign.rulebook.editing.edits import Edit
from zcampaign.rulebook.editing.pasted_profiles import read_pasted
from zcampaign.rulebook.files.house_rules_file import load_house_rules_file, save_house_rules_file
from zcampaign.rulebook.files.loading import survival_rules
from zcampaign.rulebook.profiles import Cell
from zcampaign.rulebook.rolling import Found

RULES = survival_rules()
KATANA = Edit("items", "club-katana", {"name": "katana", "kind": "weapon"})


def type_in(club, id, **figures):
    club.run(house_rules.set_profiles, tuple(Cell(id, column, str(text)) for column, text in figures.items()))


def line(club, id):
    return list(profiles.line(club.read(rules_in_force), id).items())


def test_a_new_campaign_has_no_figures(club, gang):
    card = club.card(club.member(gang, "Walt", kit=["pistol", "flak-armour"]))
    assert (card.stats, [piece.lines for piece in card.kit]) == ((), [(), ()])


def test_the_finished_line_has_age_skills_armour_and_hunger_in_it(club, gang):
    type_in(club, "green", Move="50 cm", AP=20, Toughness=30, Dice="7D7")
    type_in(club, "flak-armour", Toughness="+5", Move="−3")
    club.switch("hard-times")
    details = members.Details("Dee", "under-16", "female", "green", "cook", ("fast", "fit", "strong"), hungry_days=1)
    club.run(members.add_member, gang, details, (Found("flak-armour"),))
    assert club.view(gang).members[0].profile == ("Move 49 cm", "AP 21", "Toughness 34", "Close combat +2", "Dice 7D7")


def test_armours_do_not_add_up(club, gang):
    type_in(club, "padded-armour", Toughness=3, Morale=1)
    type_in(club, "flak-armour", Toughness=5)
    walt = club.member(gang, "Walt", kit=["flak-armour", "flak-armour", "padded-armour"])
    assert club.card(walt).profile == ("Toughness +5", "Morale +1")


def test_a_weapon_has_its_own_line_and_its_enhancements(club, gang):
    type_in(club, "rifle", Damage="lots", range="far")
    type_in(club, "scope", Notes="sees further")
    details = members.Details("Dee", "16-40", "female", "green", "cook", ())
    club.run(members.add_member, gang, details, (Found("rifle", fitted=("scope",)),))
    (rifle,) = club.view(gang).members[0].kit
    assert [(each.name, str(each)) for each in rifle.lines] == [
        ("rifle", "Range far · Damage lots"),
        ("scope", "Notes sees further"),
    ]


def test_a_column_is_renamed_with_its_figures_and_removed_with_them(club):
    type_in(club, "bow", Range="far", Damage="lots")
    club.run(house_rules.set_profile_column, "weapons", "Range", "Reach")
    assert line(club, "bow") == [("Reach", "far"), ("Damage", "lots")]
    club.run(house_rules.set_profile_column, "weapons", "Damage", "")
    club.run(house_rules.set_profile_column, "weapons", "", "Damage")
    assert line(club, "bow") == [("Reach", "far")]
    with pytest.raises(Refusal, match="already a column called “ap”"):
        club.run(house_rules.set_profile_column, "gangers", "", "ap")


@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        (Cell("green", "AP", "lots"), "Green, AP: “lots” is not a whole number"),
        (Cell("food", "Range", "1"), "no Quality, armour or weapon called “food”"),
        (Cell("bow", "Notes", "x" * 121), "Bow, Notes can have 120 characters at most"),
        (Cell("bow", " ", "1"), "heading cannot be empty"),
    ],
)
def test_a_bad_cell_is_refused_with_its_place(club, cell, cause):
    with pytest.raises(Refusal, match=cause):
        club.run(house_rules.set_profiles, (Cell("veteran", "AP", "9"), cell))
    assert line(club, "veteran") == []


def test_profiles_are_no_house_rules_and_outlast_reverting_them(club):
    club.run(house_rules.edit_rules, (KATANA,))
    type_in(club, "club-katana", Damage="lots")
    type_in(club, "bow", Range="far")
    club.run(house_rules.revert_all_rules)
    rules = club.read(rules_in_force)
    assert (rules.house.figures, house_rules_in_force(rules)) == ({"bow": {"Range": "far"}}, [])


def test_a_pack_carries_them_with_their_columns(club, tmp_path):
    club.run(house_rules.edit_rules, (KATANA,))
    club.run(house_rules.set_profile_column, "weapons", "Range", "Long reach")
    type_in(club, "club-katana", Notes='a "sharp" one', **{"Long reach": 1})
    type_in(club, "full-armour", Move=-9, Save="77+")
    save_house_rules_file(path := tmp_path / "ours.toml", club.read(rules_in_force), "Ours")
    with Club(tmp_path / "next.zcampaign") as other:
        type_in(other, "bow", Range="far")
        other.run(house_rules.load_house_rules, "Ours", load_house_rules_file(path, RULES).house, False)
        assert line(other, "club-katana") == [("Long reach", "1"), ("Notes", 'a "sharp" one')]
        assert line(other, "full-armour") == [("Move", "−9"), ("Save", "77+")]
        assert line(other, "bow") == [("Range", "far")]


def test_a_typed_pack_needs_no_list_of_columns(club, tmp_path):
    (path := tmp_path / "ours.toml").write_text('[figures."Heavy pistol"]\nShort = 11\nLong = "22"\n')
    club.run(house_rules.load_house_rules, "Ours", load_house_rules_file(path, RULES).house, False)
    assert line(club, "heavy-pistol") == [("Short", "11"), ("Long", "22")]
    assert profiles.columns(club.read(rules_in_force), "weapons") == ("Short", "Long")


@pytest.mark.parametrize(
    "text",
    [
        "Weapon\tShort\tLong\r\nHeavy Pistol\t11\t22\r\nLaser\t1\t2\r\nsmgs\t33\t44\r\n",
        "| Weapon | Short | Long |\n|---|---|---|\n| Heavy pistol | 11 | 22 |\n| Laser | 1 | 2 |\n| SMG | 33 | 44 |",
        "Weapon,Short,Long\nHeavy pistol,11,22\nLaser,1,2\nSMG,33,44",
        "      Short  Long\nHeavy pistol   11   22\nLaser  1  2\nSMG   33   44",
        "Weapon Short Long\nHeavy pistol 11 22\nLaser 1 2\nSMG 33 44",
    ],
)
def test_a_pasted_table_goes_by_its_names_and_headings(text):
    pasted = read_pasted(RULES, "weapons", text)
    assert [(cell.id, cell.column, cell.text) for cell in pasted.cells] == [
        ("heavy-pistol", "Short", "11"),
        ("heavy-pistol", "Long", "22"),
        ("smg", "Short", "33"),
        ("smg", "Long", "44"),
    ]
    assert pasted.left_out == ("Laser",)


def test_bare_figures_fill_the_grid_from_where_they_are_pasted():
    cells = read_pasted(RULES, "gangers", "1\t2\n3\t4\n", ("average", "AP")).cells
    assert cells == tuple(
        map(Cell, ["average", "average", "veteran", "veteran"], ["AP", "Toughness", "AP", "Toughness"], "1234")
    )


@pytest.mark.parametrize(
    ("text", "at", "cause"),
    [
        ("", None, "rows start with a name, such as “Green”"),
        ("1\t2", ("green", "Morale"), "Green has a figure with no column"),
        ("1\n2", ("ghillie-suit", "AP"), "That has 2 rows, and from here the grid has 1"),
    ],
)
def test_a_table_that_does_not_fit_is_refused(text, at, cause):
    with pytest.raises(Refusal, match=cause):
        read_pasted(RULES, "gangers", text, at)
