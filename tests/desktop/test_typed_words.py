"""Words that have been typed are never thrown away without a question."""

import pytest


def type_a_member(player):
    player.menu("Recruit", "Type one in…")
    player.fill("Notes", "Red hat")


def type_a_reason(player):
    player.press("Ammo")
    player.fill("Why", "Red hat")


def type_a_table(player):
    player.press("Rules", "New table")
    player.fill("Name", "Red hat")


def type_some_loot(player):
    player.press("Rules", "Scenarios", "Take The fuel dump", "Buildings", "Loot in building 1")
    player.menu("Add to Loot", "Suppl*", "Fuel")
    player.fill("Loot, thing 1: how many", "2D4")


@pytest.mark.parametrize("begin", [type_a_member, type_a_reason, type_a_table, type_some_loot])
def test_every_way_of_closing_a_form_asks_first(convoy, launch, begin):
    player = launch(convoy.path)
    begin(player)
    form = player.front
    for close in (lambda: player.keys("Escape"), lambda: player.press("Cancel"), form.close, player.window.close):
        close()
        assert "Discard your changes?" in player.text()
        player.keys("Escape")
        assert player.front is form and player.window.client
    player.press("Cancel", "Discard them")
    assert player.front is not form and "Discard your changes?" not in player.text()


@pytest.mark.parametrize("way", [["Ammo"], ["Rules", "Edit this table"]])
def test_a_form_with_nothing_typed_closes_at_once(convoy, launch, way):
    player = launch(convoy.path)
    player.press(*way)
    player.keys("Escape")
    assert player.front is player.window


def test_a_reason_with_no_change_is_not_dropped(convoy, launch):
    player = launch(convoy.path)
    type_a_reason(player)
    player.press("Set")
    assert "No figure has changed" in player.text() and player.find("Why").text() == "Red hat"


def test_a_form_outlasts_a_change_of_theme(convoy, launch):
    """The system changes it at dusk."""
    player = launch(convoy.path)
    player.menu("Other ways", "Type one in…")
    player.fill("Name", "Crows")
    player.window.change_look()
    player.press("On to its members")
    assert player.front.windowTitle() == "Type in a member"


def test_the_table_edge_outlasts_a_change_of_theme_and_a_restart(convoy, morning, launch):
    morning.press("Set up the table")
    morning.find("12 o’clock edge").setFocus()
    morning.keys(*"BAR")
    morning.window.change_look()
    assert morning.find("12 o’clock edge").text() == "bar"
    morning.find("12 o’clock edge").setFocus()
    morning.keys("End", "N")
    morning.window.close()
    again = launch(convoy.path)
    again.press("Table")
    assert again.find("12 o’clock edge").text() == "barn"
