"""Nothing is clipped or off the screen at 1280×650, with eight gangs, twelve buildings and 60-character names."""

from itertools import combinations

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QAbstractButton, QAbstractSpinBox, QComboBox, QLabel, QScrollArea

from zcampaign.play import days, game, vehicles
from zcampaign_ui.widgets.text import Line
from zcampaign_ui.workspace import SCREENS


def long_name(start):
    return f"{start} ".ljust(60, "W")


@pytest.fixture
def crowd(club, launch):
    club.run(days.rename_campaign, long_name("Campaign"))
    for number in range(1, 9):
        gang = club.gang(long_name(f"Gang{number}"), food=3, fuel=4, pistol_ammo=1, it=2)
        club.run(vehicles.add_vehicle, gang, "car", long_name("Car"))
        for member in range(7):
            club.member(
                gang, long_name(f"P{member}"), "mechanic", ["teacher", "lucky", "leader"][: member % 4], ["pistol"]
            )
    club.run(game.start_game, 12, long_name("Edge"))
    return launch(club.path)


def place(widget):
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


def assert_fits(player, *, scrolling):
    front = player.front
    assert front.width() <= 1280 and front.height() <= 650
    for area in player.all(QScrollArea):
        assert area.horizontalScrollBar().maximum() == 0
        assert scrolling or area.verticalScrollBar().maximum() == 0
    controls = [each for kind in (QAbstractButton, QAbstractSpinBox, QComboBox) for each in player.all(kind)]
    for each in controls + player.all(QLabel):
        assert each.parentWidget().rect().contains(each.geometry()), each.accessibleName() or each.text()
    for each in controls:
        assert each.width() >= min(28, each.sizeHint().width()) and each.height() >= 16, each.accessibleName()
    for label in player.all(QLabel):
        if label.text() and label.wordWrap():
            assert label.height() >= label.heightForWidth(label.width()), label.text()
        elif isinstance(label, Line):
            assert label.height() >= label.fontMetrics().height(), label.text()
    seen = [place(each) for each in controls if not each.visibleRegion().isEmpty() and not scrolling]
    assert not any(one.intersects(other) for one, other in combinations(seen, 2))


def test_table_holds_eight_gangs_and_twelve_buildings_without_scrolling(crowd):
    assert len(crowd.all(name="Shot, *")) == 8 and len(crowd.all(name="Enter *")) == 12
    assert_fits(crowd, scrolling=False)
    for number in range(1, 13):
        crowd.press(f"Enter {number}", "P0 *")
        for _ in range(2):
            crowd.press(f"Search {number}", "P0 *")
    crowd.press("Ganger down", "P0 *", "Down", "Mine or missile, Gang1*")
    assert_fits(crowd, scrolling=False)
    crowd.press("Search 1")
    assert_fits(crowd, scrolling=False)


def test_every_screen_fits(crowd):
    for screen in SCREENS:
        crowd.press(screen)
        assert_fits(crowd, scrolling=True)
    crowd.press("Upkeep", "Choose who goes without, Gang1*")
    assert_fits(crowd, scrolling=True)
    crowd.press("Cancel", "Table", "End game")
    assert_fits(crowd, scrolling=True)


def test_every_form_fits(crowd):
    crowd.press("Gangs")
    for opening in (
        lambda: crowd.menu("Trade", "Gang2*"),
        lambda: crowd.menu("Recruit", "Type one in…"),
        lambda: crowd.press("Ammo"),
        lambda: crowd.menu_bar("Help", "Keyboard shortcuts"),
        lambda: crowd.menu_bar("File", "New campaign…"),
    ):
        opening()
        assert crowd.front is not crowd.window
        assert_fits(crowd, scrolling=True)
        crowd.keys("Escape")


def test_table_grows_as_one_with_the_window_and_shrinks_again(night):
    def heights():
        return [night.find(name).height() for name in ("Shot, Bin Men", "End turn", "Ganger down")]

    small = heights()
    night.window.resize(1920, 1080)
    assert heights() == [pytest.approx(1.5 * each, abs=2) for each in small]
    night.window.resize(1280, 650)
    assert heights() == small


def test_a_question_under_a_screen_brings_no_second_scroll_bar(night):
    night.press("Ganger down", "Upkeep")
    assert night.all(QScrollArea)[0].verticalScrollBar().maximum() == 0


def test_twelve_buildings_fit_under_full_sized_sound_cards(convoy, launch):
    convoy.run(game.start_game, 12)
    assert_fits(launch(convoy.path), scrolling=False)
