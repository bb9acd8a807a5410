"""The wrap-up with several gangs."""

from collections import Counter

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QAbstractButton, QAbstractSpinBox

from tests.desktop.player import settle
from tests.desktop.test_fit import assert_fits, place
from zcampaign.play.table import game
from zcampaign.play.wrap_up import ending
from zcampaign_ui.desktop.wrap_up.gang_tab import GangTab


@pytest.fixture
def after_game(club, launch):
    def after_game(gangs, members=1):
        for number in range(1, gangs + 1):
            gang = club.gang(f"Gang {number}", food=4)
            for member in range(members):
                club.member(gang, f"P{number}{member}")
        club.run(game.start_game, 4)
        club.run(ending.end_game)
        player = launch(club.path)
        player.press("Table")
        return player

    return after_game


def test_eight_gangs_are_in_sight_and_the_rest_are_counted(club, after_game):
    player = after_game(9)
    assert_fits(player, scrolling=False)
    assert len(player.all(name="Wrap-up of *")) == 8 and "Gangs 1–8 of 9" in player.text()
    player.press("More gangs")
    player.plus("Food found by Gang 9")
    assert club.stores(9) == {"food": 5}


def test_a_gang_is_opened_in_one_click_and_stays_open(club, after_game):
    player = after_game(5)
    with player.within(2):
        player.press("Wrap-up of Gang 5")
        player.plus("Food found by Gang 5")
    player.window.change_look()
    player.plus("Food found by Gang 5")
    assert [club.stores(gang)["food"] for gang in (1, 5)] == [4, 6] and "2 food" in player.text()


def test_a_figure_that_is_being_typed_goes_to_its_own_gang_when_another_is_opened(club, after_game):
    player = after_game(2)
    player.find("Food found by Gang 1").setFocus()
    player.keys("3")
    player.click(player.all(GangTab)[1], QPoint(3, 40))
    assert [club.stores(gang)["food"] for gang in (1, 2)] == [7, 4]
    assert player.find("Food found by Gang 2").value() == 0


def test_a_casualty_takes_two_clicks_in_a_gang_that_is_not_open(club, after_game):
    player = after_game(5)
    with player.within(2):
        player.menu("Casualty of Gang 5", "P50 · Unhurt", "Injured, misses 2 days")
    assert club.view(5).members[0].injured_days == 2
    player.press("Wrap-up of Gang 5")
    assert player.find("Outcome for P50").text() == "Injured, back on day 4"
    player.menu("Outcome for P50", "Unhurt")
    assert "P50: unhurt" in player.text() and "Undo P50, unhurt" in player.text()


def test_those_who_are_down_are_counted_beside_their_gang(night):
    night.keys("2")
    night.press("Ganger down", "Zoë", "Down", "End game")
    assert [night.find(f"Casualty of {gang}").text() for gang in ("Bin Men", "Night Shift")] == ["Casualty", "1 down"]


def test_every_field_says_whose_it_is(after_game):
    player = after_game(2, members=2)
    names = [each.accessibleName() for each in player.all(QAbstractSpinBox)]
    assert len(names) > 10 and all(name.endswith((" by Gang 1", " P10", " P11")) for name in names)
    buttons = Counter(each.accessibleName() for each in player.all(QAbstractButton))
    assert max(buttons.values()) == 1


def test_a_gang_of_seven_fits_a_small_window_and_fills_a_large_one(after_game):
    player = after_game(1, members=7)
    assert_fits(player, scrolling=False)
    player.window.resize(1920, 1080)
    settle()
    assert place(player.find("Outcome for P16")).bottom() > 850
    assert place(player.find("Experience of P11")).right() > 1800


@pytest.mark.parametrize("field", ["Food found by Bin Men", "Experience of Priya"])
def test_a_figure_that_is_being_typed_is_not_given_to_a_gang_that_opens_by_itself(convoy, night, field):
    night.menu("More for Bin Men", "Leave early")
    night.find(field).setFocus()
    night.keys("3")
    night.run(ending.leave_early, convoy.night_shift)
    night.keys("Return")
    assert night.all(name="Food found by Night Shift")

    def gained(gang, food):
        return convoy.stores(gang).get("food", 0) - food + convoy.view(gang).members[0].details.experience

    assert (gained(convoy.bin_men, 6), gained(convoy.night_shift, 0)) == (3, 0)


def test_kills_are_typed_for_each_ganger_and_for_the_gang(after_game):
    player = after_game(1)
    player.fill("Kills by P10", 4)
    player.plus("Unnamed kills by Gang 1")
    assert "5 kills tonight" in player.text()
    player.menu_bar("Edit", "Undo*")
    assert "4 kills tonight" in player.text() and player.find("Unnamed kills by Gang 1").value() == 0
