"""Whatever is pressed, the window stays whole. pytest-qt fails a test on any error inside a slot or an event."""

import random

import pytest
import shiboken6
from PySide6.QtWidgets import QApplication, QLayout, QLayoutItem

from zcampaign_ui.desktop.frame.question_panel import QuestionPanel

KEYS = [
    *["Tab"] * 8,
    *["Escape"] * 3,
    *("Shift+Backtab", "Return", "Space", "Left", "Right", "Down", "Ctrl+Z", "Ctrl+Return"),
    *"1122356DEESRUMTQV",
]


def layout_items():
    """Qt deletes these without telling Python, which then takes a new object at the same address for the old one."""
    wrappers = shiboken6.Shiboken.getAllValidWrappers()
    return [each for each in wrappers if isinstance(each, QLayoutItem) and not isinstance(each, QLayout)]


@pytest.mark.parametrize("seed", [1, 2])
def test_random_keys_leave_every_open_question_showing(night, seed):
    keys, asked = random.Random(seed), 0
    for _ in range(200):
        night.keys(keys.choice(KEYS))
        if night.question and night.front is night.window and not QApplication.activePopupWidget():
            asked += 1
            assert night.all(QuestionPanel)
    assert asked > 20
    assert not layout_items()


def test_an_editor_that_is_laid_out_again_keeps_no_layout_item(night):
    night.press("Rules", "Edit this table", "Add a row")
    night.keys("Tab")
    assert not layout_items()
