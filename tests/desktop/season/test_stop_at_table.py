"""Today's stop on the screens that a club had before its season."""

from tests.season.road.trip import Trip
from zcampaign.season.road.overruling import change_stop


def test_convoy_points_to_the_road_and_the_set_up_shows_the_stop(club, launch):
    trip = Trip(club, fuel=0)
    trip.drive()
    club.run(change_stop, 2, trip.here.lane, "fuel-dump")
    name = trip.here.name
    player = launch(club.path)
    player.press("Convoy")
    assert f"Today’s stop, {name}, has about" in player.text() and "Raid:" not in player.text()
    player.press("Table")
    assert "in each spawn" in player.text() and "1–8 Garage" in player.text()
    player.menu("Today’s game", "Scavenging")
    assert "in each spawn" in player.text() and "1–8 Garage" not in player.text()
    player.menu("Today’s game", f"Today’s stop: {name}")
    assert "1–8 Garage" in player.text()
