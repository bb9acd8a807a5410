"""The Convoy screen, and the odds in the questions of a game."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from tests.desktop.test_fit import (
    assert_fits,
    crowd,  # noqa: F401
    long_name,
)
from zcampaign.play.gangs import trade
from zcampaign.play.gangs.goods import Goods
from zcampaign.play.table import buildings
from zcampaign_ui.desktop import settings, theme


@pytest.fixture
def player(convoy, launch):
    convoy.run(trade.trade, convoy.bin_men, convoy.night_shift, Goods({"fuel": 1}), Goods(), True)
    player = launch(convoy.path)
    assert player.window.workspace.showing == "Gangs"
    player.press("Convoy")
    return player


def rows(player, name):
    """The text of a table's cells, by the first line of each row's first cell."""
    table = player.cells(name)
    return {first.split(" · ")[0]: [cell.replace("\N{NO-BREAK SPACE}", " ") for cell in rest] for first, *rest in table}


def test_with_no_gang_it_says_what_to_do(club, launch):
    player = launch(club.path)
    player.press("Convoy", "Go to Gangs", "Roll a gang*", "Convoy")
    assert "Whole convoy" in rows(player, "Supplies")


def test_days_of_supply_for_each_gang_and_all_follow_what_is_done(player):
    def days(whose):
        return [cell.split(" · ")[0] for cell in rows(player, "Supplies")[whose][:3]]

    assert days("Bin Men") == ["4 days", "1 day", "Pistol 3 days"]
    assert days("Night Shift") == ["1 short", "2 days", "None needed"]
    assert days("Whole convoy") == ["2 days", "1 day", "Pistol 3 days"]
    player.menu("More for the loan*", "Repay")
    assert days("Bin Men")[:2] == ["4 days", "2 days"]
    assert not player.all(name="More for the loan*")
    player.keys("Ctrl+Z")
    assert days("Night Shift")[:2] == ["1 short", "2 days"]


def test_the_side_cards_add_up_the_stores_and_name_the_hungry(convoy, launch):
    convoy.next_day("charge")
    player = launch(convoy.path)
    player.press("Convoy")
    assert "Food 6, Fuel 5, MECH 3, IT 2, Med-packs 2, Ammo 3" in player.text()
    assert "Zoë\nHungry" in player.text()


def test_the_worst_shortage_leads_to_its_raid(player):
    assert "The next 5 days take 30 fuel: 19 short." in player.text() and "Garage: 30%, 0.6 on average" in player.text()
    player.press("Raid: *")
    assert "fuel dump" in (player.front.windowTitle() + player.text()).lower() and player.front is not player.window
    player.keys("Escape")
    player.menu("Other raids", "For med-packs", "The hospital")
    assert player.front is not player.window


def test_history_is_charted_for_the_convoy_or_a_gang_and_read_by_pointing(convoy, launch):
    convoy.next_day("charge")
    player = launch(convoy.path)
    player.press("Convoy", "History")
    chart = player.find("food: 6, 6; fuel: 5, 5")
    assert chart.accessibleDescription() == "food 6 · short on day 3; fuel 5 · short on day 2"
    plain = chart.grab().toImage()
    QTest.mouseMove(chart, QPoint(40, 60))
    assert chart.grab().toImage() != plain
    player.find("survivors: 6, 6")
    player.fill("Whose history", "Bin Men")
    player.fill("Stock", "Pistol ammo")
    player.find("pistol ammo: 3, 3")
    player.find("survivors: 4, 4")


def test_standings_are_ranked_by_any_column(night):
    night.keys("2", "B")
    night.press("Convoy", "Standings", "Rank by noise made")
    assert list(rows(night, "Standings")) == ["1. Night Shift", "2. Bin Men"]
    assert rows(night, "Standings")["1. Night Shift"][:4] == ["1", "0", "0", "3"]
    night.keys("Ctrl+Z")
    assert list(rows(night, "Standings")) == ["1. Bin Men", "1. Night Shift"]
    assert rows(night, "Standings")["1. Night Shift"][:4] == ["1", "0", "0", "0"]


def test_what_ifs_add_up_and_change_nothing(player, convoy):
    before = convoy.rows(), convoy.journal()
    player.press("What if")
    player.menu("Lose someone", "Priya (Cook)")
    assert rows(player, "What if, for the gang")["Food"] == ["4 days, using 2 food a day", "2 days, using 3 food a day"]
    player.menu("Take in a survivor", "A survivor (Cook)")
    assert rows(player, "What if, for the convoy")["Survivors"] == ["6", "6"]
    player.menu("Leave a vehicle", "*")
    assert rows(player, "What if, for the gang")["Fuel"] == ["1 day, using 3 fuel a day", "none needed"]
    assert player.find("Leave a vehicle").accessibleDescription() == "No vehicle is left."
    player.press("Stop supposing: Lose Priya*")
    assert rows(player, "What if, for the gang")["Survivors"] == ["4", "5"]
    player.fill("Whose what-if", "Night Shift")
    assert rows(player, "What if, for the gang")["Survivors"] == ["2", ""]
    assert (convoy.rows(), convoy.journal()) == before


def test_where_to_look_follows_the_house_rules(convoy, launch):
    convoy.switch("garage-fuel")
    player = launch(convoy.path)
    player.press("Convoy", "Where to look")
    sites = rows(player, "Where to look")
    assert sites["Garage"][0] == "0.8 · 40% chance" and sites["Garage"][1].endswith("64% chance")
    assert sites["Supermarket"][0] == "None. A first search averages 1.65 food · 0.20 survivors"
    player.fill("Looking for", "Looking for food")
    assert rows(player, "Where to look")["Supermarket"][0] == "1.65 · 60% chance"


def test_a_search_shows_its_odds_with_lucky_and_a_survivor_what_they_would_cost(night, convoy):
    night.run(buildings.set_building, convoy.bin_men, 1, "residential", 0, False)
    night.press("Search 1")
    assert "70% to find something · 91% with Lucky · the search after it 30%" in night.text()
    night.press("Walt", "8", "Convoy", "Meet the survivor*")
    night.roll(3, 1, 1, 1, 1, 1, 7)  # no trade; 1 food and 4 fuel
    assert "If they join Bin Men: food 3 days → 2 days (2 → 3 a day) · fuel 1 day → 2 days." in night.text()


def test_upkeep_and_entering_a_building_show_their_odds(morning):
    assert "(50%, or 100% with repairs)" in morning.text()
    morning.press("Try IT, Bin Men", "Spend 2 IT", "10", "Table", "Start the game", "Enter 1")
    assert "5.75 on average, 18 at most. With Stealthy: 2.58 on average, 12 at most, 33% none." in morning.text()
    morning.press("Dee")
    assert "They are shortest of fuel; best for it, if Priya searches: garage." in morning.text()
    assert morning.find("Garage").accessibleDescription().startswith("Garage: fuel: 100%")
    morning.press("Garage", "4")
    assert morning.find("Remove the D6").accessibleDescription().endswith("leaving D4: 2.5 on average")


def test_with_large_text_the_side_column_has_a_tab_until_the_window_has_room(convoy, launch):
    settings.put("text size", "150")
    theme.apply()
    player = launch(convoy.path)
    player.press("Convoy")
    assert player.all(name="Supplies") and not player.all(name="Other raids")
    player.press("Shortages")
    assert player.all(name="Other raids") and "Whole convoy" not in player.text()
    player.window.resize(1920, 1080)
    assert player.all(name="Other raids") and "Whole convoy" in player.text() and not player.all(name="Shortages")


def test_every_page_fits(crowd):  # noqa: F811
    crowd.press("Convoy", "More gangs")
    assert long_name("Gang8") in rows(crowd, "Supplies")
    for page in ("History", "Standings", "Where to look", "What if"):
        crowd.press(page)
        assert_fits(crowd, scrolling=True)
    crowd.menu("Lose someone", "P0*")
    assert_fits(crowd, scrolling=True)
