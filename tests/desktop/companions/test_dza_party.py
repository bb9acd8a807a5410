"""The road and the party of The Darkest Zombie Apocalypse, in the window and with real dice."""

import pytest

from tests.companions.dza.party import Band
from zcampaign.play.gangs import founding


@pytest.fixture
def band(club):
    band = Band(club, ("Ann", "Bo"))
    club.run(founding.set_dice, True)
    return band


@pytest.fixture
def player(band, launch):
    player = launch(band.club.path)
    player.press("Characters", "The party")
    return player


def test_a_cache_found_on_the_road_goes_to_a_gangs_stores(band, launch):
    player = launch(band.club.path)
    player.press("Road", "Suburb")
    player.fill("Encounter check", "Travelling: 16+ on a D20, 25%")
    player.press("Roll an encounter")
    player.roll(16, 3, 7, 4)
    assert "4 gallon cans of petrol" in player.text()
    player.menu("Give*", "Bin Men")
    assert band.club.stores(band.gang)["fuel"] == 9


def test_a_journey_day_through_camp_to_sleep(band, player):
    player.press("Plan…")
    player.fill("Destination", "The coast")
    player.fill("Days to go", "3")
    player.fill("Pace", "Slow, 10 miles")
    player.fill("Terrain", "Forest")
    player.press("Save")
    player.menu("Role of Ann*", "Guide")
    player.menu("Role of Bo*", "Lookout")
    player.press("Breakfast and set out", "Travel the morning")
    player.roll(16, 1, 1, 2, 3)
    assert "6 bandits, 1 bandit leader" in player.text()
    player.press("Open on the Road")
    assert player.find("Make it a scenario")
    player.press("Characters", "Rest at noon", "Travel the afternoon")
    player.roll(15)
    player.press("Make camp")
    player.roll(12, 9, 10)
    assert "A decent camp" in player.text()
    player.press("Guide and forage")
    player.roll(2, 10)
    assert "2.4 days to go" in player.text()
    player.menu("Activity of Ann", "Cook a hot meal")
    player.roll(10)
    player.press("Dinner and watch")
    player.roll(1)
    player.menu("Lookout", "A false alarm…")
    player.press("Roll")
    player.roll(10)
    player.press("Sleep")
    player.roll(3, 10, 9)
    assert "Slept well: Ann · Slept badly: Bo" in player.text()
    assert (band.track("fatigue"), band.each("food")) == ([1, 3], [8, 8])
    player.keys("Ctrl+Z")
    assert player.find("Sleep")


def test_a_day_passes_in_one_click_and_a_drive_needs_fuel(band, player):
    player.press("Plan…")
    player.fill("Way", "Pickup truck, 50 mph")
    player.press("Save")
    assert "That takes 2 gallons" in player.text() and not player.find("A day passes").isEnabled()
    player.menu("Gallons", "Take on supplies…")
    player.fill("Fuel", 3)
    player.press("Take", "A day passes")
    player.roll(1, 1, 10, 10, 1, 5, 5, 5, 5)
    assert (band.page.headline[0].text, band.record.gallons) == ("2", 1)


def test_a_base_is_fortified(player):
    player.press("Add a door or window…")
    player.fill("Name", "<b>Skylight")
    player.press("Add")
    player.menu("Fortify <b>Skylight", "By Bo")
    player.roll(13)
    assert "AC 15, 8 HP" in player.text()
