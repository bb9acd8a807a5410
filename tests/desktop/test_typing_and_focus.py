"""Where the keys go, and what becomes of a figure that is typed but not yet entered."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QScrollArea

from tests.desktop.player import settle


def type_into(player, name, digits):
    """A click as the system delivers it, at the figure's right-hand end."""
    field = player.find(name)
    at = field.mapTo(player.front, QPoint(field.width() - 30, field.height() // 2))
    QTest.mouseClick(player.front.windowHandle(), Qt.MouseButton.LeftButton, pos=at)
    settle()
    player.keys(*digits)


@pytest.fixture
def wrap_up(night):
    night.press("End game")
    return night


@pytest.mark.parametrize(
    "leave",
    [
        lambda player: player.press("Start day 2"),
        lambda player: player.press("Gangs"),
        lambda player: player.keys("Ctrl+5"),
        lambda player: player.window.close_campaign(),
        lambda player: player.window.close(),
        lambda player: player.window.change_look(),
    ],
    ids=["button", "sidebar", "shortcut", "closing", "quitting", "theme"],
)
def test_a_haul_that_is_typed_is_banked_however_the_player_moves_on(convoy, wrap_up, leave):
    type_into(wrap_up, "Food found by Bin Men", "3")
    leave(wrap_up)
    assert convoy.stores(convoy.bin_men)["food"] == 6 + 3


def test_typing_replaces_the_figure_that_was_clicked(convoy, wrap_up):
    wrap_up.plus("Food found by Bin Men")
    wrap_up.plus("Fuel found by Bin Men")
    type_into(wrap_up, "Food found by Bin Men", ["4", "Return"])
    assert convoy.stores(convoy.bin_men)["food"] == 6 + 4


def test_a_profile_that_is_typed_is_kept_on_leaving_the_screen(morning):
    morning.press("Rules", "Profiles")
    morning.find("Green AP").setFocus()
    morning.keys("5")
    morning.press("Gangs")
    assert list(morning.window.client.rules.house.profiles["green"].values()) == [5]


def test_digits_answer_the_question_that_was_open_when_the_battery_died(convoy, night, launch):
    night.press("Ganger down")
    night.window.close()
    again = launch(convoy.path)
    again.keys("2")
    assert again.question.why == "Walt is…"


def test_digits_answer_a_question_that_has_followed_to_another_screen(night):
    night.press("Ganger down", "Gangs")
    night.keys("2")
    assert night.question.why == "Walt is…"


def test_a_new_page_puts_the_focus_on_no_button(morning):
    morning.press("Set up the table")
    type_into(morning, "Buildings", "6")
    morning.press("Start the game")
    assert morning.all(QAbstractButton, "Enter 6") and not morning.all(QAbstractButton, "Enter 7")
    assert not isinstance(QApplication.focusWidget(), QAbstractButton)


def test_return_starts_the_game_from_the_last_field(morning):
    morning.press("Set up the table")
    morning.find("12 o’clock edge").setFocus()
    morning.keys("Return")
    assert "Turn 1" in morning.text()


def test_a_refusal_pushes_no_field_out_of_a_form(launch):
    player = launch()
    player.press("New campaign", "Create")
    assert "cannot be empty" in player.text()
    assert player.all(QScrollArea)[0].verticalScrollBar().maximum() == 0


def test_a_figure_steps_at_its_ends_and_is_typed_over_in_its_middle(convoy, launch):
    player = launch(convoy.path)
    player.press("Ammo")
    pistol = player.find("Pistol ammo")
    player.click(pistol, QPoint(8, 10))
    assert pistol.value() == 3 - 1
    player.click(pistol)
    player.keys("7")
    player.plus("Pistol ammo")
    assert pistol.value() == 7 + 1


def test_a_question_that_was_closed_on_another_screen_leaves_the_table_able_to_ask_again(night):
    night.press("Enter 1", "Rules", "Cancel")
    for _ in range(2):  # each change of the rules lays the table out anew
        night.press("Rules", "House rules", "Garage fuel", "Table")
    night.press("Enter 1", "Walt")
    assert night.question.die == "D10"
