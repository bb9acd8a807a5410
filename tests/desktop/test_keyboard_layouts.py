"""The Table's keys on keyboards whose digit row or letters type something else."""

from types import SimpleNamespace

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from tests.desktop.player import settle
from zcampaign_ui.desktop.widgets import keyboard

PLAIN, CTRL = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ControlModifier
# Where keys lie, by their QWERTY names: X11's key code, Windows's scan code and macOS's virtual key.
PLACES = {
    "1": (10, 0x02, 0x12),
    "2": (11, 0x03, 0x13),
    "5": (14, 0x06, 0x17),
    "6": (15, 0x07, 0x16),
    "0": (19, 0x0B, 0x1D),
    "Q": (24, 0x10, 0x0C),
    "R": (27, 0x13, 0x0F),
    "S": (39, 0x1F, 0x01),
    "L": (46, 0x26, 0x25),
    "Z": (52, 0x2C, 0x06),
    "V": (55, 0x2F, 0x09),
    "M": (58, 0x32, 0x2E),
}
AZERTY = {"1": "&", "2": "é", "5": "(", "6": "-", "0": "à", "M": ",", "Q": "a"}
RUSSIAN = {"R": "к", "S": "ы", "L": "д", "Z": "я", "M": "ь", "V": "м"}
GREEK = {"S": "σ", "Q": ";"}


@pytest.fixture(params=["linux"])
def system(request, monkeypatch):
    monkeypatch.setattr(keyboard, "sys", SimpleNamespace(platform=request.param, maxunicode=0x10FFFF))
    return request.param


def key_event(system, place, text, held=PLAIN):
    x11, windows, mac = PLACES[place]
    scan, virtual = {"linux": (x11, 0), "win32": (windows, 0), "darwin": (0, mac)}[system]
    return QKeyEvent(QEvent.Type.KeyPress, ord(text.upper()), held, scan, virtual, 0, text)


@pytest.fixture
def press(system):
    def press(layout, places, held=PLAIN):
        for place in places:
            target = QApplication.activePopupWidget() or QApplication.focusWidget()
            QApplication.sendEvent(target, key_event(system, place, layout[place], held))
            settle()

    return press


@pytest.mark.parametrize("system", ["linux", "win32", "darwin"], indirect=True)
def test_each_system_says_where_a_key_lies(system):
    for place, text in [*RUSSIAN.items(), *GREEK.items(), *((digit, AZERTY[digit]) for digit in "12560")]:
        assert keyboard.as_on_qwerty(key_event(system, place, text)).key() == ord(place)
    assert keyboard.as_on_qwerty(key_event(system, "1", "!", Qt.KeyboardModifier.ShiftModifier)) is None
    for place in "MQ":
        assert keyboard.as_on_qwerty(key_event(system, place, AZERTY[place])) is None


def test_azerty_digits_pick_a_gang_a_volley_and_a_screen(night, press):
    press(AZERTY, "2")
    night.keys("S", "V")
    press(AZERTY, "5")
    assert (night.sound("Bin Men"), night.sound("Night Shift")) == (0, 1 + 5)
    press(AZERTY, "2", CTRL)
    assert night.window.workspace.showing == "Gangs"


def test_azerty_digits_are_options_and_faces(night, press):
    night.keys("Right", "E")
    press(AZERTY, "2025")  # Walt, a D10's 10, and the dice for the zombies inside
    assert "Building 1, Restaurant" in night.text() and "5 zombies" in night.text()


def test_azerty_digits_type_a_figure(night, press):
    night.keys("V", "A")
    night.front.activateWindow()
    settle()
    press(AZERTY, "6")
    night.keys("Return")
    assert night.sound("Bin Men") == 6


def test_russian_and_greek_letters_make_noise_undo_and_roll(night, press):
    press(RUSSIAN, "SS")
    press(GREEK, "S")
    press(RUSSIAN, "Z", CTRL)
    assert night.sound("Bin Men") == 2
    press(RUSSIAN, "M")
    first = night.question
    press(RUSSIAN, "R")
    assert first and night.question != first


def test_russian_letters_are_typed_as_they_are_into_a_field(morning, press):
    morning.press("Set up the table")
    morning.find("12 o’clock edge").setFocus()
    press(RUSSIAN, "SL")
    assert morning.find("12 o’clock edge").text() == "ыд"
