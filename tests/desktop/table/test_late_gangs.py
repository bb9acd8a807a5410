"""Under Hard times, a gang whose base does not run waits for turn 3."""

import pytest

from tests.desktop.test_fit import assert_fits
from tests.desktop.test_window import open_tv
from zcampaign.play.upkeep import paying

WHY = "Walkers are on foot, and arrive on turn 3."


@pytest.fixture
def player(club, launch):
    club.switch("hard-times")
    club.run(paying.pay_upkeep, club.gang("Drivers", fuel=3), answers=[10])
    club.run(paying.pay_upkeep, club.gang("Walkers", fuel=0))
    club.start()
    return launch(club.path)


def is_waiting(player):
    shown = "arrives on turn 3" in player.text()
    assert player.find("Shot, Walkers").isEnabled() != shown == bool(player.all(name="Let them in, Walkers"))
    return shown


def test_a_late_gang_makes_no_noise_and_says_why(player):
    assert is_waiting(player) and not player.all(name="Let them in, Drivers") and not player.all(name="Shots, Walkers")
    assert all(WHY in player.find(f"{name}, Walkers").toolTip() for name in ("Shot", "Burst", "Volley"))
    assert_fits(player, scrolling=False)
    for key in "SV":
        player.keys("1", "S", "2", key)
        assert WHY in player.text() and player.sound("Walkers") == 0


def test_the_organiser_lets_them_in_and_can_undo_it(player):
    tv = open_tv(player)
    assert "arrives on turn 3" in tv.text()
    player.press("Let them in, Walkers", "Shot, Walkers")
    assert not is_waiting(player) and player.sound("Walkers") == 1 and "arrives" not in tv.text()
    player.press("Gangs", "Undo*", "Undo*", "Table")
    assert is_waiting(player) and "arrives on turn 3" in tv.text()


def test_they_arrive_by_themselves_on_turn_three(player):
    player.press("End turn")
    assert is_waiting(player)
    player.press("End turn")
    assert not is_waiting(player)
