import pytest
from PySide6.QtWidgets import QAbstractButton

from tests.desktop.test_fit import assert_fits
from zcampaign.play.rules.companion_switch import switch_companion
from zcampaign.reports.rules.scenarios import scenario_views
from zcampaign.rulebook.pack import Gain, Thing

NIGHT = "night-of-the-dead"


@pytest.fixture
def driver(convoy, launch):
    convoy.run(switch_companion, NIGHT, True)
    player = launch(convoy.path)
    player.press("Road")
    return player


def edit_table(player, title):
    player.press("Rules")
    player.pick_row("Tables", title)
    player.press("Edit this table")


def test_the_road_shows_only_while_a_companion_with_one_is_on(convoy, launch):
    player = launch(convoy.path)
    assert not player.all(QAbstractButton, "Road")
    player.press("Rules", "Companions", "Night of the Dead", "The Darkest*")
    assert len(player.all(QAbstractButton, "Road")) == 1
    player.press("Road")
    player.fill("Road rules", "The Darkest Zombie Apocalypse")
    player.press("Forest", "Roll an encounter", "15")
    assert "No encounter" in player.text() and "Forest · Travelling" in player.text()
    assert_fits(player, scrolling=False)


def test_from_a_road_encounter_to_a_scenario_played(convoy, driver):
    driver.press("Rural −2", "Roll an encounter")
    driver.roll(4, 5, 3, 3, 4, 5)
    assert "20 zombies" in driver.text()
    assert_fits(driver, scrolling=False)
    driver.press("Make it a scenario", "Play it today")
    assert driver.find("Today’s game").text() == "20 zombies, day 1"
    driver.press("Table", "Start the game")
    assert "20 zombies, day 1" in driver.text() and "they followed the convoy" in driver.text()
    driver.press("Road")
    assert "between two games" in driver.find("Roll an encounter").toolTip()
    driver.press("Back to the table", "End game", "Road")
    assert "Played on day 1" in driver.text() and not driver.all(QAbstractButton, "Play it*")


def test_people_are_sized_up_and_recruited_and_a_find_is_given(convoy, driver):
    driver.press("A vehicle")
    driver.roll(3, 3, 3, 6)
    assert "The app’s own suggestion: car" in driver.text()
    driver.press("Suburban", "Roll an encounter")
    driver.roll(3, 3, 3, 3, 5)
    driver.menu("Attitude", "A good situation −2")
    driver.roll(2, 3)
    assert "Police · Deserters, or cut off from command · Helpful" in driver.text()
    driver.menu("Recruit one for", "Night Shift")
    driver.roll(3, 1, 1, 1, 1, 1, 15)
    driver.press("Join Night Shift")
    driver.menu("Give it to", "Night Shift")
    view = convoy.view(convoy.night_shift)
    assert (len(view.members), len(view.vehicles)) == (3, 2)
    assert not driver.all(QAbstractButton, "Drive on")


def test_the_apps_dice_ask_nothing(driver):
    driver.press("Type in real dice", "Roll an encounter")
    assert not driver.question and "Nothing met yet" not in driver.text()


def test_a_set_encounter_starts_a_scenario(convoy, driver):
    driver.menu("Set encounters", "The deer stand")
    assert "The loot is the app’s own suggestion" in driver.text()
    driver.press("Save")
    assert [each.name for each in convoy.read(scenario_views)] == ["The deer stand"]


@pytest.mark.parametrize(
    ("id", "title"),
    [
        ("basic", "Road encounter"),
        ("building", "Roadside building"),
        ("zombies", "Zombies met"),
        ("car-loot", "Loot in the car"),
    ],
)
def test_editing_a_table_loses_none_of_it(driver, id, title):
    before = driver.window.client.rules.tables[f"{NIGHT}.{id}"]
    edit_table(driver, title)
    driver.fill("Note", "Ours")
    driver.press("Save")
    after = driver.window.client.rules.tables[f"{NIGHT}.{id}"]
    assert (after.note, after.rows, after.then) == ("Ours", before.rows, before.then)


def test_a_row_is_given_all_that_an_encounter_needs(driver):
    edit_table(driver, "Road encounter")
    for item in ("Count creatures*", "Roll again, once", "A threat*"):
        driver.menu("Row 1: more", item)
    driver.fill("Row 1, count 1: name", "wolf")
    driver.fill("Row 1, count 1: plural", "wolves")
    driver.fill("Row 1, count 1: how many", "D4")
    driver.menu("Add to Row 1, count 1: worth", "Supplies", "Food")
    driver.menu("Row 1, thing 1", "Roll it with a modifier")
    driver.fill("Row 1, thing 1: modifier", 3)
    driver.press("Save")
    row = driver.window.client.rules.tables[f"{NIGHT}.basic"].rows[0]
    assert (row.things, row.again, row.mark) == (
        (Thing("wolf", "wolves", "D4", worth=(Gain("food"),)),),
        True,
        "threat",
    )
    assert row.gives == (Gain(f"{NIGHT}.animals", modifier=3, same_modifier=True),)


def test_the_road_grows_into_a_large_window(driver):
    small = driver.find("Roll an encounter").font().pixelSize()
    driver.window.resize(1920, 1080)
    driver.press("Rural −2", "Roll an encounter")
    driver.roll(4, 5, 3, 3, 4, 5)
    for name in ("Roll an encounter", "Make it a scenario"):
        assert driver.find(name).font().pixelSize() > 1.3 * small
