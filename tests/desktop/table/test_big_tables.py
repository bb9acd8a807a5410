"""Table and the TV with many gangs, many buildings and long names."""

from itertools import combinations

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from tests.desktop.player import settle
from tests.desktop.test_fit import place
from tests.desktop.test_window import open_tv
from zcampaign import limits
from zcampaign.play.table import game
from zcampaign_ui.desktop.table.building_card import BuildingCard
from zcampaign_ui.desktop.table.sound_card import SoundCard
from zcampaign_ui.desktop.table.spawn_card import SpawnCard
from zcampaign_ui.desktop.table.tv.window import TvWindow


def seat(club, gangs, buildings):
    for number in range(1, gangs + 1):
        club.gang(f"Gang {number}")
    club.run(game.start_game, buildings)


def full_tv(player):
    tv = open_tv(player)
    tv.window.resize(1280, 720)
    settle()
    return tv


@pytest.mark.parametrize(
    ("gangs", "buildings"), [(4, 16), (10, 16), (2, 60), (11, 21), (limits.GANGS, limits.BUILDINGS)]
)
def test_the_tv_shows_every_gang_and_building(club, launch, gangs, buildings):
    seat(club, gangs, buildings)
    tv = full_tv(launch(club.path))
    assert (len(tv.all(SoundCard)), len(tv.all(BuildingCard))) == (gangs, buildings)
    cards = [*tv.all(SoundCard), *tv.all(BuildingCard), *tv.all(SpawnCard)]
    assert all(card.height() >= card.minimumSizeHint().height() for card in cards)
    places = list(map(place, cards))
    assert tv.window.height() == 720 and all(map(tv.window.rect().contains, places))
    assert not any(one.intersects(other) for one, other in combinations(places, 2))


def test_the_tv_on_a_second_screen_never_asks_for_the_keyboard(night, monkeypatch):
    monkeypatch.setattr(night.window, "screen", lambda: None)  # so the only screen counts as another
    night.keys("F8")
    tv = night.window.findChild(TvWindow)
    assert tv.isFullScreen() and Qt.WindowType.WindowDoesNotAcceptFocus in tv.windowFlags()


@pytest.mark.parametrize(
    ("name", "edge"),
    [
        ("Bin Men", "the window"),
        ("The Closing Down Sale Irregulars", "the side by the fire door and the bar"),
        (("Long name " * 20).strip(), "W" * limits.NAME),
    ],
    ids=["short", "long", "longest"],
)
def test_the_spawn_card_cuts_no_text_off(club, launch, name, edge):
    club.gang(name)
    club.run(game.start_game, 4, edge)
    player = launch(club.path)
    empty = player.all(SpawnCard)[0].height()
    player.keys("M", "M")
    assert name != "Bin Men" or player.all(SpawnCard)[0].height() == empty
    for viewer in (player, full_tv(player)):
        (card,) = viewer.all(SpawnCard)
        labels = [each for each in card.findChildren(QLabel) if each.isVisible() and each.text()]
        shown = " ".join(each.text() for each in labels).replace("\u200b", "")
        assert f"noise from {name}" in shown and "1 more" in shown and f"12 is {edge}" in shown
        for label in labels:
            assert place(card).contains(place(label))
            if label.wordWrap():
                assert label.heightForWidth(label.width()) <= label.height()
            else:
                assert label.fontMetrics().horizontalAdvance(label.text()) <= label.width()


def test_the_picked_gang_is_still_picked_after_a_restart(convoy, night, launch):
    night.keys("2")
    night.window.close()
    again = launch(convoy.path)
    again.keys("S")
    assert (again.sound("Bin Men"), again.sound("Night Shift")) == (0, 1)


def test_a_gang_on_the_second_page_stays_picked_through_a_restart_and_a_new_look(club, launch):
    seat(club, 11, 4)
    player = launch(club.path)
    player.press("More gangs")
    player.keys("2")
    player.window.change_look()
    player.keys("S")
    player.window.close()
    again = launch(club.path)
    again.keys("S")
    assert again.sound("Gang 11") == 2
    again.press("Earlier gangs")
    again.keys("S")
    assert again.sound("Gang 1") == 1
