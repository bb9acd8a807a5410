import pytest
from msgspec.structs import replace
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLabel, QLineEdit, QPlainTextEdit

from tests.desktop.test_fit import assert_fits, long_name
from tests.desktop.test_window import open_tv
from tests.play.rules.test_scenario_games import DEPOT
from zcampaign.play.rules import scenarios
from zcampaign.play.wrap_up import ending
from zcampaign.reports.rules.scenarios import scenario_views, undrawn_as_written, undrawn_facts
from zcampaign.rulebook.files.loading import survival_rules
from zcampaign.rulebook.files.scenario_file import load_story, save_story
from zcampaign.rulebook.locals import Locals, Order, Person, Trade
from zcampaign.rulebook.pack import Gain
from zcampaign.rulebook.scenario import Draft, FixedBuilding, Objective, raids
from zcampaign.rulebook.scenario_facts import ActingFact, FactEffect, effect_of, text_of


@pytest.fixture
def author(convoy, launch):
    player = launch(convoy.path)
    player.press("Rules", "Scenarios")
    return player


def held(player):
    """All the text in the window and its forms, showing or not."""
    window = player.window
    texts = [each.text() for kind in (QLabel, QLineEdit) for each in window.findChildren(kind)]
    return "\n".join(texts + [each.toPlainText() for each in window.findChildren(QPlainTextEdit)])


def test_a_player_takes_and_edits_a_raid_without_seeing_a_fact(convoy, author):
    facts = tuple(map(text_of, raids()["fuel-dump"].facts))
    author.press("Take The fuel dump")
    assert "The loot is the app’s own suggestion" in author.text()
    author.fill("Name", "Junction 9")
    for tab in ("Story", "Objectives", "Locals", "Secret facts", "Buildings"):
        author.press(tab)
        assert_fits(author, scrolling=False)
        assert not any(fact in held(author) for fact in facts)
    author.press("Remove building 2", "Cache in building 1")
    author.fill("Cache, thing 1: how many", "9")
    author.press("Done")
    assert "Some of the loot is the app’s own" in author.text()
    author.press("Save", "Edit Junction 9", "Secret facts", "Buildings")
    author.fill("Name of building 3", "Lodge")
    author.press("Remove building 2")
    assert not any(fact in held(author) for fact in facts)
    author.press("Save")
    (saved,) = convoy.read(scenario_views)
    assert [(each.name, each.cache) for each in saved.buildings] == [("Pump house", "9 fuel"), ("Lodge", "")]
    assert convoy.read(undrawn_facts, 1) == facts
    effects = filter(None, map(effect_of, convoy.read(undrawn_as_written, 1)))
    assert [each.building for each in effects if each.building] == ["Lodge", "Pump house"]


def test_the_author_is_asked_before_the_facts_are_shown(convoy, launch):
    convoy.run(scenarios.write_scenario, replace(DEPOT, facts=("The code is 1961.",)))
    player = launch(convoy.path)
    player.press("Rules", "Scenarios", "Edit Depot", "Secret facts", "I am not playing*", "Cancel")
    assert "1961" not in held(player)
    player.press("I am not playing*", "Show them")
    assert "1961" in player.find("Fact 1").text()
    player.press("Remove fact 1", "Add several…")
    player.fill("Facts", "A fact\n" * 11)
    player.press("Add")
    assert "from 0 to 10, not 11" in player.text()
    player.fill("Facts", "One\n\nTwo")
    player.press("Add", "Save")
    assert convoy.read(undrawn_facts, 1) == ("One", "Two")


def test_every_part_is_written_in_the_window_and_comes_back_from_its_file(launch, file_dialog, tmp_path):
    def give(button, word, thing, count):
        guest.press(button)
        guest.menu(f"Add to {word}", "Suppl*", thing)
        guest.fill(f"{word}, thing 1: how many", count)
        guest.press("Done")

    file_dialog(path := tmp_path / "mill.zscenario")
    guest = launch()
    guest.menu("Write a scenario for a club", "A new scenario…")
    guest.fill("Name", "The mill")
    guest.press("Buildings", "Add a building")
    guest.fill("Name of building 1", "Loft")
    guest.fill("Door of building 1", "Barred")
    give("Cache in building 1", "Cache", "Food", "D6")
    guest.press("Objectives", "Add an objective")
    guest.fill("Objective 1", "Start the wheel.")
    guest.fill("Who can meet objective 1", "First gang only")
    give("Reward for objective 1", "Reward", "Fuel", "3")
    guest.press("Locals", "Add locals", "Remove order 1", "They will parley", "Add a named local", "Add a trade")
    guest.menu("Add an order", "Guard a building")
    guest.menu("Add an order", "Leave on a turn")
    for name, value in {
        "Name of the locals": "Millers",
        "Number of locals": 3,
        "Their mood": "Angry",
        "Name of local 1": "Dusty",
        "Weapon of local 1": "Shotgun",
        "Order 3: turn": 5,
        "Locals who would join a gang": 1,
        "Times that a gang can make trade 1": 2,
    }.items():
        guest.fill(name, value)
    give("Price in trade 1", "Price", "Fuel", "2")
    give("Goods in trade 1", "Goods", "Food", "4")
    guest.press("Secret facts", "Add a fact")
    guest.fill("Fact 1", "The sacks are double.")
    guest.press("Effect of fact 1", "Trap", "Stash", "Done")
    assert "something to be found" in guest.text()
    guest.fill("Building", "Loft")
    give("In the stash", "Stash", "Food", "2")
    assert "picks up 2 food in Loft" in guest.text() and not guest.all(name="Noise")
    guest.press("Done", "Save as a file…", "Close")

    orders = Order("leave-at-half"), Order("guard", 1), Order("leave-on-turn", 5)
    trade = Trade((Gain("fuel", "2"),), (Gain("food", "4"),), 2)
    written = Draft(
        "The mill",
        locals="Millers",
        facts=(ActingFact("The sacks are double.", FactEffect("stash", "Loft", (Gain("food", "2"),))),),
        buildings=(FixedBuilding(name="Loft", door="barred", cache=(Gain("food", "D6"),)),),
        objectives=(Objective("Start the wheel.", (Gain("fuel", "3"),), True, "objective-1"),),
        local_group=Locals("Millers", 3, (Person("Dusty", "shotgun"),), "angry", orders, "", True, (trade,), 1),
    )
    assert load_story(path, survival_rules()) == (written,)
    guest.menu("Write a scenario for a club", "Change a scenario file…")
    guest.press("Buildings", "Objectives", "Locals", "Save in mill.zscenario")
    assert load_story(path, survival_rules()) == (written,)


def test_a_scenario_is_written_sets_up_the_table_and_gives_its_loot(convoy, author):
    author.press("Write a scenario")
    author.fill("Name", "The mill")
    author.press("Locals", "Add locals")
    author.fill("Name of the locals", "Millers")
    author.fill("Notes on their orders", "They guard the door.")
    author.press("Buildings", "Add a building")
    for name, text in {
        "Name of building 1": "Flour loft",
        "Type of building 1": "Supermarket",
        "Other buildings": 2,
    }.items():
        author.fill(name, text)
    author.press("Loot in building 1")
    author.menu("Add to Loot", "Suppl*", "Fuel")
    author.fill("Loot, thing 1: how many", "plenty")
    author.press("Done")
    assert "“plenty” is not dice" in author.text()
    author.fill("Loot, thing 1: how many", "5")
    author.press("Done", "Save and play it today", "Table")
    assert author.find("Buildings").value() == 3 and "5 fuel" in author.text()
    assert "suggestion" not in author.text()
    author.press("Start the game")
    assert "Flour loft" in open_tv(author).text()
    author.menu("More", "The scenario’s brief")
    assert "They guard the door." in author.text()
    author.press("Close", "Enter 1", "Walt*")
    author.roll(1, 1)
    author.press("Search 1", "Walt*")
    author.roll(6)
    assert convoy.carried(convoy.bin_men) == {"food": 3, "fuel": 5}


def test_tab_goes_through_a_new_building_in_the_order_that_is_seen(author):
    author.press("Take The farm", "Buildings", "Add a building")
    visited = []
    for _ in range(8):
        visited.append(author.front.focusWidget().accessibleName())
        author.keys("Tab")
    row = [f"{part} building 5" for part in ("Name of", "Type of", "Door of", "Cache in", "Loot in", "Remove")]
    assert visited == [*row, "Add a building", "Other buildings"]


def test_escape_asks_before_it_discards_writing(author):
    author.press("Take The farm")
    author.keys("Esc")
    assert author.front is author.window
    author.press("Write a scenario", "Secret facts", "Add a fact")
    author.fill("Fact 1", "An hour’s work")
    author.keys("Esc")
    author.press("Keep editing")
    assert "An hour’s work" in held(author)
    author.press("Cancel", "Discard them")
    assert author.front is author.window


def test_the_wrap_up_offers_the_next_chapter_and_the_days_report(convoy, launch):
    for draft in (DEPOT, Draft("The mill")):
        convoy.run(scenarios.write_scenario, draft)
    player = launch(convoy.path)
    player.press("Rules", "Scenarios", "Edit Depot")
    player.fill("Next chapter", "The mill")
    player.press("Save and play it today", "Table", "Start the game")
    player.run(ending.end_game)
    player.press("Copy the day’s report")
    preview = player.find("Report").toPlainText()
    player.press("Copy")
    assert QGuiApplication.clipboard().text() == preview and preview.startswith("Route 66, day 1: Depot")
    player.press("Table", "Play it on day 2", "Let them off*", "Table")
    assert player.find("Today’s game").text() == "The mill"
    player.press("Journal")
    player.fill("Day", "Day 2")
    player.press("Copy the day’s report")
    assert "day 2" in player.find("Report").toPlainText()
    player.fill("Day of the gazette", "Day 1")
    player.press("Copy")
    assert QGuiApplication.clipboard().text().startswith("Route 66, day 1: Depot")


def test_a_guest_with_no_campaign_writes_a_story_that_the_club_loads_unseen(convoy, launch, file_dialog, tmp_path):
    file_dialog(tmp_path / "mill.zscenario")
    guest = launch()
    guest.menu("Write a scenario for a club", "A new scenario…")
    guest.fill("Name", "The mill")
    guest.press("Secret facts", "Add a fact")
    guest.fill("Fact 1", "The wheel turns backwards.")
    guest.press("Save and go on to the next chapter")
    guest.fill("Name", "The weir")
    guest.press("Save in mill.zscenario", "Close")
    guest.menu("Write a scenario for a club", "Change a scenario file…")
    guest.fill("Brief", "Bring flour.")
    guest.press("Save in mill.zscenario", "Close")

    player = launch(convoy.path)
    player.press("Rules", "Scenarios", "Load a file…")
    assert all(text in player.text() for text in ("Bring flour.", "1 secret fact", "Followed by The weir"))
    assert "backwards" not in held(player)
    player.press("Add to the campaign")
    assert "Next: The weir" in player.text() and "backwards" not in held(player)
    assert convoy.read(undrawn_facts, 2) == ("The wheel turns backwards.",)
    file_dialog(tmp_path / "again")
    player.menu("More for The mill", "Save as a file…")
    assert (tmp_path / "again.zscenario").read_bytes() == (tmp_path / "mill.zscenario").read_bytes()


def test_a_file_that_names_unknown_kit_adds_nothing(convoy, author, file_dialog, tmp_path):
    file_dialog(path := tmp_path / "dojo.zscenario")
    save_story(path, [Draft("Dojo", buildings=(FixedBuilding("office", loot=(Gain("katana"),)),))])
    author.press("Load a file…")
    assert "dojo.zscenario cannot be used. Dojo needs “katana”" in author.text()
    assert convoy.read(scenario_views) == ()


def test_a_raid_is_planned_from_upkeep_and_removed_while_unplayed(convoy, morning):
    morning.menu("Today’s game", "Plan a raid", "The hospital*")
    morning.press("Save and play it today")
    assert morning.find("Today’s game").text() == "The hospital"
    morning.press("Rules", "Scenarios")
    morning.menu("More for The hospital", "Remove")
    assert convoy.read(scenario_views) == () and "None yet" in morning.text()


def test_the_largest_scenario_fits(convoy, launch):
    building = FixedBuilding("garage", long_name("Shed"), (Gain("assault-rifle-ammo", "2D6"),) * 8)
    big = Draft(long_name("Raid"), "word " * 4000, long_name("Locals"), None, "word " * 4000, (building,) * 60, 0)
    side = Locals(
        "",
        named=(Person(long_name("Local"), "missile-launcher"),) * 30,
        orders=tuple(Order("guard", number) for number in range(1, 13)),
        trades=(Trade((Gain("fuel"),), building.loot),) * 4,
    )
    big = replace(big, objectives=(Objective(long_name("Win"), building.loot),) * 6, local_group=side)
    convoy.run(scenarios.add_story, (big, big))
    convoy.run(scenarios.choose_scenario, 2)
    player = launch(convoy.path)
    for steps in (["Table"], ["Rules", "Scenarios"], ["Edit Raid*"], ["Objectives"], ["Locals"], ["Buildings"]):
        player.press(*steps)
        assert_fits(player, scrolling=True)
    assert not player.find("Add a building").isEnabled()
