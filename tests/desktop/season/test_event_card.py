from tests.season.road_events.convoy import Convoy
from zcampaign.play.gangs import founding


def test_an_event_is_answered_in_one_click_and_the_organiser_can_overrule_it(club, launch):
    convoy = Convoy(club).meet("oak")
    club.run(founding.set_dice, True)
    player = launch(club.path)
    player.press("Road")
    assert "June, Strong" in player.text() and "Out for 2 games: June" in player.text()
    with player.within(1):
        player.press("Use the bow saw, in shifts")
    assert "Walt counts the rings" in player.text() and "Each gang: −1 food" in player.text()

    player.menu("Overrule the event", "Take back the result")
    assert club.stores(convoy.bin_men)["food"] == 5
    player.press("Find a long enough lever")
    player.roll(5)
    assert "rolled 5" in player.text() and "June of Crows rolls it into the ditch" in player.text()
