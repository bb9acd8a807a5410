"""Changing the rules in the window."""

import re

import pytest

from tests.rulebook.test_house_rules_files import EXAMPLE
from tests.sheets.paper import printed
from zcampaign.play.rules import house_rules
from zcampaign.reports.rules.drafts import draft_of, draft_view
from zcampaign.rulebook.checking.checks import NOISE_KEYS
from zcampaign.rulebook.editing.edits import Edit
from zcampaign.rulebook.editing.fields import KINDS, entries_of
from zcampaign.rulebook.files.loading import survival_rules
from zcampaign_ui.desktop.frame import help
from zcampaign_ui.desktop.rules.odds_bar import OddsBar


@pytest.fixture
def editor(club, launch):
    player = launch(club.path)
    player.press("Rules")
    return player


def show_kind(player, name):
    player.press("Catalogue")
    player.pick_row("Kinds", name)


def odds(player):
    return [bar.accessibleName() for bar in player.all(OddsBar)]


def test_gaps_overlaps_loops_and_odds_show_as_a_table_is_typed(editor):
    editor.pick_row("Tables", "Garage finds")
    editor.press("Edit this table")
    editor.fill("Row 1: rolls", "1-2")
    assert "No row takes 3." in editor.text() and odds(editor)[:2] == ["20%", "10%"]
    editor.fill("Row 2: rolls", "2-4")
    assert "More than one row takes 2." in editor.text() and "No row takes" not in editor.text()
    editor.fill("Row 2: rolls", "3-4")
    editor.menu("Row 2, thing 1", "Tables", "Garage finds")
    assert "It leads back to itself: garage finds → garage finds." in editor.text()
    editor.press("Save")
    assert editor.front is not editor.window
    editor.menu("Row 2, thing 1", "Supplies", "Fuel")
    editor.fill("Row 2, thing 1: how many", "lots")
    assert "“lots” is not dice" in editor.text()
    editor.fill("Row 2, thing 1: how many", "d4")
    editor.press("Save")
    assert "D4 fuel" in editor.text().splitlines() and "house rule" in editor.text().splitlines()
    editor.press("Revert Garage finds")
    assert not editor.window.client.rules.changed


def test_a_table_is_added_and_rolled(editor):
    editor.press("New table", "Save")
    assert "It needs a name." in editor.text()
    editor.fill("Name", "weather")
    editor.fill("Dice", "D8")
    assert "No row takes 7–8." in editor.text()
    editor.press("Add a row")
    editor.fill("Row 3: rolls", "7-8")
    editor.menu("Row 1: more", "Remove this row")
    editor.fill("Row 1: rolls", "1-6")
    for row in (1, 2):
        editor.menu(f"Row {row}: more", "Say what happens, in words")
        editor.fill(f"Row {row}: words", "Fog")
    editor.menu("Add to Row 2", "Weapons", "Rifle")
    editor.menu("Row 2, thing 1", "Fitted with", "Scope")
    editor.menu("Row 2, thing 1", "State the ammo that comes with it")
    editor.press("Save", "Roll D8")
    assert "Fog · rifle with scope, D4 ammo for it" in editor.text()
    assert [row[-2] for row in editor.cells("Rows")] == ["75%", "25%"]
    assert re.search(r"Weather, row .*: Fog", editor.text())


def test_tab_goes_on_to_the_next_row_after_a_thing_is_added(editor):
    editor.press("New table")
    editor.menu("Add to Row 1", "Supplies", "Food")
    editor.find("Row 1: rolls").setFocus()
    stops = []
    for _ in range(5):
        editor.keys("Tab")
        stops.append(editor.front.focusWidget().accessibleName())
    assert stops == ["Row 1, thing 1: how many", "Row 1, thing 1", "Add to Row 1", "Row 1: more", "Row 2: rolls"]


def test_a_weapon_and_its_pool_are_added_in_one_undo_step(editor):
    show_kind(editor, "Weapons")
    editor.press("New weapon")
    editor.fill("Name", "Pistol")
    assert "There is already something called “pistol”." in editor.text()
    editor.fill("Name", "гвоздомёт")
    editor.press("Non-heavy weapon", "Save")
    rules = editor.window.client.rules
    weapon = rules.items[rules.options("non-heavy-weapon")[-1].id]
    assert (weapon.name, rules.name(weapon.ammo), weapon.cost) == ("гвоздомёт", "гвоздомёт ammo", 1)
    assert rules.options("standard-ammo")[-1].id == weapon.ammo
    editor.keys("Ctrl+Z")
    assert not editor.window.client.rules.changed


def test_one_of_every_kind_can_be_added_and_all_are_listed_in_words(editor):
    kinds = [kind for kind in KINDS.values() if kind.blank is not None and kind.section != "tables"]
    for at, kind in enumerate(kinds):
        show_kind(editor, kind.many)
        editor.press(f"New {kind.one}")
        editor.fill("Name", f"Thing {at}")
        if kind.section == "choices":
            editor.menu("Add to Options", "Vehicles", "Car")
        editor.press("Save")
        assert editor.find(f"Remove Thing {at}")
    editor.press("House rules")
    assert "new vehicle · Fuel a day: 2" in editor.text() and "club-" not in editor.text()
    editor.press("Revert all…", "Revert all")
    assert "There are no house rules yet." in editor.text()


def test_every_shipped_entry_survives_its_form_unchanged():
    rules = survival_rules()
    for kind in KINDS.values():
        for id in entries_of(rules, kind):
            view = draft_view(rules, kind, id, draft_of(rules, kind, id))
            assert (view.differs, view.faults) == (False, ())


def test_changes_are_listed_printed_and_reverted_one_by_one(editor, club):
    editor.press("Catalogue", "Edit Sound that brings a spawn")
    editor.fill("Sound that brings a spawn", 0)
    assert "a whole number of 1 or more" in editor.text()
    editor.fill("Sound that brings a spawn", 8)
    editor.press("Save")
    show_kind(editor, "Vehicles")
    editor.press("Edit Car")
    editor.fill("Fuel a day", 1)
    editor.press("Save", "House rules")
    assert "8 (was 10)" in editor.text() and "Fuel a day: 1 (was 2)" in editor.text()
    assert "(was 10)" in printed(club.file, "reference").text
    editor.press("Revert Car")
    assert editor.window.client.rules.changed == [("numbers", "spawn_at")]


def test_retiring_what_a_table_gives_names_the_table(editor):
    show_kind(editor, "Vehicles")
    editor.press("Edit Car", "Retired*")
    assert "Garage finds: row 10: it needs “car”, which would be out of play." in editor.text()


def test_a_rules_pack_is_previewed_loaded_and_saved(club, launch, file_dialog, tmp_path):
    club.run(house_rules.edit_rules, (Edit("numbers", "spawn_at", 12), Edit("numbers", "silence", 1)))
    player = launch(club.path)
    file_dialog(path := tmp_path / "tuesday.toml")
    path.write_text(EXAMPLE.replace('"1-3"', '"1-2"'), encoding="utf-8")
    player.press("Rules", "House rules", "Load a pack…")
    assert "tuesday.toml: tables.shed: no row takes 3." in player.text()
    path.write_text(EXAMPLE, encoding="utf-8")
    player.press("Close", "Load a pack…")
    assert "8 changes" in player.text() and "8 (was 12)" in player.text()
    player.press("Drop our other house rules")
    assert "9 changes" in player.text() and "2 (was 1)" in player.text()
    assert player.window.client.rules.numbers.spawn_at == 12
    player.press("Load")
    path.unlink()
    assert (player.window.client.rules.numbers.spawn_at, player.window.client.rules.numbers.silence) == (8, 2)
    player.press("Save as a pack…", "Load a pack…")
    assert "already has all that is in it" in player.text() and not player.find("Load").isEnabled()


def test_a_noise_added_mid_game_has_its_key_and_is_on_the_shortcut_sheet(night):
    night.press("Rules")
    show_kind(night, "Noises")
    night.press("New noise")
    night.fill("Name", "chainsaw")
    night.fill("Sound", 4)
    night.fill("Key", "S")
    assert "S is already the key of “shot”." in night.text()
    night.fill("Key", "W")
    night.press("Save", "Table")
    night.keys("W")
    assert night.sound("Bin Men") == 4
    night.keys("F1")
    assert "W\nChainsaw" in night.text()


def test_no_noise_can_take_a_key_of_the_table_or_of_a_question():
    assert not {key for key, _ in (*help.TABLE_KEYS.values(), *help.QUESTION_KEYS)} & set(NOISE_KEYS)
