"""The TV's moments, and what it shows between games. No clock runs by itself here: the tests move them."""

from enum import Enum
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QAbstractAnimation, QRect, Qt
from PySide6.QtWidgets import QApplication, QLabel

from tests.desktop.player import settle
from tests.desktop.table.test_club_night_at_the_table import enter_supermarket
from tests.desktop.test_fit import long_name, place
from tests.desktop.test_window import open_tv
from zcampaign.play.table import game
from zcampaign.play.wrap_up import casualties
from zcampaign.play.wrap_up.outcomes import Outcome
from zcampaign.reports.table import tv as reports
from zcampaign_ui.desktop import theme
from zcampaign_ui.desktop.pictured import Faces
from zcampaign_ui.desktop.table.sound_card import SoundCard
from zcampaign_ui.desktop.table.tv.building import TvBuilding
from zcampaign_ui.desktop.table.tv.line_up import LineUpBoard
from zcampaign_ui.desktop.table.tv.moment import MomentBanner


@pytest.fixture(autouse=True)
def stopped_clocks(monkeypatch):
    start = QAbstractAnimation.start

    def start_paused(clock):
        start(clock)
        clock.pause()

    monkeypatch.setattr(QAbstractAnimation, "start", start_paused)


def watch(player):
    tv = open_tv(player)
    tv.window.resize(1280, 720)
    settle()
    return tv


def showing(tv):
    return [each.accessibleName() for each in tv.all(MomentBanner)]


def wind(part, to=None):
    """To so many milliseconds, or to the end."""
    part.clock.setCurrentTime(part.clock.duration() if to is None else to)
    settle()


def find_two_food(night):
    night.press("Search 1", "Walt")
    night.roll(5)


def test_a_find_is_revealed_with_its_finder_and_its_counters_and_then_goes(convoy, night):
    enter_supermarket(night)
    tv = watch(night)
    assert not showing(tv)
    find_two_food(night)
    assert showing(tv) == ["Bin Men · Walt finds · 2 food"]
    (banner,) = tv.all(MomentBanner)
    assert banner.moment.portrait == convoy.view(convoy.bin_men).members[1].portrait
    assert banner.moment.details[0].badge.shape == "counter"
    wind(banner, 3000)
    assert place(banner).bottom() == 719 and not any(
        place(banner).intersects(place(card)) for card in tv.all(SoundCard)
    )
    wind(banner)
    assert not showing(tv)


def test_a_spawn_arrives_and_a_noise_goes_through_without_looking_for_moments(night, monkeypatch):
    tv = watch(night)
    night.press("Enter 2", "Walt")
    night.roll(9, 2, 6)
    assert showing(tv) == ["Bin Men · 6 zombies · In building 2"]
    monkeypatch.setattr(reports.events, "happened_after", lambda *_: pytest.fail("a plain noise read the events"))
    night.keys("S")
    assert tv.sound("Bin Men") == 1 and showing(tv)


def test_a_ganger_falls_with_what_they_drop_and_the_next_moment_replaces_it(night):
    enter_supermarket(night)
    find_two_food(night)
    tv = watch(night)
    night.press("Ganger down", "Walt", "Down")
    assert showing(tv) == ["Bin Men · Walt is down · and drops, 2 food"]
    (banner,) = tv.all(MomentBanner)
    wind(banner, 4000)
    night.press("Ganger down", "Priya", "Dead, kit kept")
    assert showing(tv) == ["Bin Men · Priya is dead · Green, Cook"] and banner.clock.currentTime() == 0
    wind(banner)
    assert not showing(tv)


def test_an_undo_takes_its_moment_away_and_neither_it_nor_a_redo_shows_one(night):
    tv = watch(night)
    night.press("Ganger down", "Walt", "Down", "Ganger down", "Priya", "Down")
    assert "Priya is down" in showing(tv)[0]
    for key in ("Ctrl+Z", "Ctrl+Z", "Ctrl+Y", "Ctrl+Y"):
        night.keys(key)
        assert not showing(tv)
    assert "2 down" in night.text()


def test_a_death_that_is_recorded_before_the_game_is_no_moment_of_it(convoy, morning):
    tv = watch(morning)
    morning.run(casualties.record_outcome, 1, Outcome("dead"))
    assert not showing(tv) and "Priya" in tv.text()
    morning.run(game.start_game, 4)
    assert "Turn 1" in tv.text() and not showing(tv)


def frames(night, tv, name):
    night.press("Ganger down", name, "Down")
    (banner,) = tv.all(MomentBanner)
    pictures = []
    for time in (0, 100, 500, 3000):
        wind(banner, time)
        pictures.append(tv.window.grab().toImage())
    return pictures


def test_with_reduced_motion_the_same_moment_appears_without_moving(night):
    tv = watch(night)
    *entering, arrived = frames(night, tv, "Walt")
    assert arrived not in entering
    night.keys("Ctrl+Z")
    night.menu_bar("View", "Reduce motion")
    assert frames(night, tv, "Walt") == [arrived] * 4
    wind(tv.all(MomentBanner)[0])
    assert not showing(tv)
    night.menu_bar("View", "Reduce motion")
    assert not theme.reduced_motion()


@pytest.mark.parametrize(("preference", "reduced"), [("NoPreference", False), ("ReducedMotion", True)])
def test_motion_follows_the_system_where_qt_tells_of_it(monkeypatch, preference, reduced):
    preferences = Enum("MotionPreference", "NoPreference ReducedMotion")
    hints = SimpleNamespace(accessibility=lambda: SimpleNamespace(motionPreference=lambda: preferences[preference]))
    with monkeypatch.context() as newer_qt:
        newer_qt.setattr(Qt, "MotionPreference", preferences, raising=False)
        newer_qt.setattr(QApplication, "styleHints", lambda: hints)
        assert theme.reduced_motion() is reduced


def test_between_games_it_shows_the_standings_the_gangs_and_the_fallen(convoy, night):
    tv = watch(night)
    night.keys("2")
    night.press("Enter 1", "Zoë")
    night.roll(5, 1, 1)
    night.press("Search 1", "Zoë")
    night.roll(5)
    night.press("End game")
    assert place(tv.find("1. Night Shift")).top() < place(tv.find("2. Bin Men")).top()
    assert f"“{convoy.view(convoy.bin_men).motto}”" in tv.text() and "The fallen" not in tv.text()
    night.run(casualties.record_outcome, 1, Outcome("dead"))
    assert "Died on day 1" in tv.text() and tv.all(name="Portrait of Priya")
    assert {each.accessibleDescription() for each in tv.all(Faces)} == {"Walt, Dee and Amara", "Tomás and Zoë"}


@pytest.mark.parametrize("gangs", [0, 1, 5, 40])
def test_its_pages_turn_until_every_gang_and_all_the_fallen_have_been_shown(club, launch, gangs):
    names = [long_name(f"Gang{number}") for number in range(gangs)]
    ids = [club.gang(name) for name in names]
    fallen = [long_name(f"Lost{number}") for number in range(6 if gangs else 0)]
    for name in fallen:
        club.run(casualties.record_outcome, club.member(ids[0], name), Outcome("dead"))
    tv, seen = watch(launch(club.path)), set()
    (board,) = tv.all(LineUpBoard)
    for _ in range(10):
        labels = [label for label in tv.all(QLabel) if label.text()]
        seen |= {label.text() for label in labels}
        assert tv.window.height() == 720 and all(tv.window.rect().contains(place(label)) for label in labels)
        assert all(label.height() >= label.fontMetrics().height() for label in labels)
        wind(board)
    assert seen >= {*names, *fallen, "Route 66 · Day 1"}


def test_it_takes_a_new_theme_at_once(morning):
    tv = watch(morning)
    morning.menu_bar("View", "Theme", "Dark")
    (name,) = [label for label in tv.all(QLabel) if label.text() == "Bin Men"]
    assert name.palette().windowText().color() == theme.colour("plain")


def test_a_buildings_finds_are_large_and_whole_and_the_oldest_are_counted_if_they_do_not_fit(night):
    tv = watch(night)
    night.press("Enter 1", "Walt")
    night.roll(1, 1, 1)
    night.press("Search 1", "Walt")
    night.roll(9)  # 2 food, and a survivor
    card = tv.find("Building 1, *", TvBuilding)
    size, placed = card.lay_out_finds(QRect(0, 0, 600, 80))
    assert size > 1 and [find.text for find, _ in placed] == ["survivor", "2 food"]
    _, placed = card.lay_out_finds(QRect(0, 0, 182, 30))
    assert [find.text for find, _ in placed] == ["survivor", "1 more"]
    _, placed = card.lay_out_finds(QRect(0, 0, 135, 30))
    assert [find.text for find, _ in placed] == ["survivor …"]
