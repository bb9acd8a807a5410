"""The yellow buttons of a season's evening, and a convoy in which one gang comes on foot."""

from tests.season.trip import set_out
from zcampaign.play.gangs.stores import set_stock
from zcampaign.season.story.files import SHIPPED, shipped_story


def test_the_first_day_leads_to_the_opening_and_the_keys_start_with_a_gang_that_has_arrived(club, launch):
    set_out(club)
    player = launch(club.path)
    player.press("Gangs", "How it begins…")
    assert shipped_story(SHIPPED[0]).opening.title in player.text()
    player.run(set_stock, 1, {"fuel": 0})
    player.run(set_stock, 2, {"mech": 9})
    player.press("Upkeep for day 1", "Pay for all*", "Set up the table")
    assert "Bin Men: on foot" in player.text() and "How it begins…" not in player.text()
    player.press("Start the game")
    player.keys("S")
    assert player.sound("Night Shift") == 1


def test_the_set_up_leads_back_to_an_event_that_waits(club, launch):
    set_out(club, day=2)
    player = launch(club.path)
    player.press("Table", "On the way here…")
    assert "If nobody chooses today" in player.text()
