"""Two quick clicks are two wherever players repeat themselves, and one wherever twice would be a slip."""

import pytest
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication

from tests.desktop.player import LEFT


@pytest.mark.parametrize(("noise", "sound"), [("Shot", 1 + 1), ("Explosion", 2 + 2), ("Burst", 3 + 3)])
def test_two_quick_clicks_are_two_noises(night, noise, sound):
    night.double_click(f"{noise}, Bin Men")
    assert night.sound("Bin Men") == sound


def test_two_quick_clicks_are_two_volleys(night):
    night.double_click("3 shots, Bin Men")
    assert night.sound("Bin Men") == 3 + 3


def test_two_dice_that_show_the_same_face_are_two_quick_clicks(night):
    night.keys("M", "1", "2", "1", "Return", "4")  # the first of three dice for the distance
    night.double_click("4")
    assert "2 zombies, 1 o’clock, 120 cm" in night.text()


def test_two_quick_clicks_add_two_buildings(night):
    night.double_click("Add building")
    assert len(night.all(name="Enter *")) == 4 + 2


def test_two_quick_clicks_undo_two_steps(night):
    night.keys("S", "X", "B")
    night.double_click("Undo*")
    assert night.sound("Bin Men") == 1


def test_a_double_click_ends_one_turn(convoy, night):
    night.press("Dice: real")
    night.double_click("End turn")
    assert "Turn 2" in night.text()


@pytest.mark.parametrize("name", ["Shot, Bin Men", "3 shots, Bin Men"])
def test_the_second_half_of_a_double_click_on_something_else_makes_no_noise(night, name):
    night.press("Table")
    under = night.find(name)
    at = QPointF(under.width() - 10, under.height() / 2)
    for kind in (QEvent.Type.MouseButtonDblClick, QEvent.Type.MouseButtonRelease):
        event = QMouseEvent(kind, at, at, LEFT, LEFT, Qt.KeyboardModifier.NoModifier)
        event.setTimestamp(10_000)
        QApplication.sendEvent(under, event)
    assert night.sound("Bin Men") == 0
