"""The window around the screens: Welcome, looks, the TV, staying awake, and other windows on the same file."""

import sys

import pytest
from PySide6.QtCore import QEvent, QObject, QRect, Qt
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel

from tests.desktop.player import Player, settle
from zcampaign.play.rules.scenarios import Draft, choose_scenario, write_scenario
from zcampaign.play.table import game, noises
from zcampaign.play.upkeep import days
from zcampaign_ui.desktop import awake, settings, theme
from zcampaign_ui.desktop.frame.workspace import SCREENS
from zcampaign_ui.desktop.table.tv.window import TvWindow


def open_tv(player):
    player.keys("F8")
    return Player(player.window.findChild(TvWindow))


def test_the_sample_opens_in_the_middle_of_a_game(launch, tmp_path):
    player = launch()
    player.press("Try a sample campaign")
    assert player.window.windowTitle() == "Route 66 – zcampaign"
    gangs = player.window.client.service.read(lambda state: [gang.name for gang in state.gangs()])
    # The last stop may have locals, who are a fifth side.
    assert "Day 12" in player.text() and [len(player.all(name=f"Shot, {name}")) for name in gangs] == [1] * 4
    assert player.window.client.service.path.is_relative_to(tmp_path)


def test_a_new_campaign_asks_once_about_hard_times_and_never_overwrites(launch, tmp_path):
    (tmp_path / "A B.zcampaign").write_text("mine")
    player = launch()
    player.press("New campaign", "Create")
    assert "name cannot be empty" in player.text()
    player.fill("Name", "A/B")
    player.fill("Folder", str(tmp_path))
    player.fill("Going without", "Play Hard times")
    player.press("Create")
    assert player.window.client.rules.switched_on("hard-times")
    assert player.window.client.service.path == tmp_path / "A B 2.zcampaign"
    assert (tmp_path / "A B.zcampaign").read_text() == "mine"


def test_a_recent_campaign_is_one_click_from_welcome(convoy, launch):
    player = launch(convoy.path)
    player.menu_bar("File", "Close campaign")
    player.press("test")
    assert "Priya" in player.text()


def test_a_foreign_file_is_refused_and_the_open_campaign_stays(night, file_dialog, tmp_path):
    (tmp_path / "notes.zcampaign").write_text("not a campaign at all" * 20)
    file_dialog(tmp_path / "notes.zcampaign")
    night.menu_bar("File", "Open…")
    assert "not a zcampaign file" in night.text()
    night.press("Close", "Shot, Bin Men")
    assert night.sound("Bin Men") == 1


def test_users_text_stays_text(club, launch):
    name = "<b>R&D</b> [*]"
    club.run(days.rename_campaign, name)
    club.member(club.gang(name), "<img src=x> &amp;")
    player = launch(club.path)
    for screen in SCREENS:
        player.press(screen)
        assert all(label.textFormat() == Qt.TextFormat.PlainText for label in player.all(QLabel) if label.text())
    player.press("Gangs")
    assert player.find(name, QAbstractButton).text() == "<b>R&&D</b> [*]"
    assert player.window.windowHandle().title() == f"{name} – zcampaign"


@pytest.mark.parametrize(("name", "page"), [("Light", "#efe8d8"), ("Dark", "#11161c"), ("High contrast", "#000000")])
def test_a_theme_changes_the_window_and_keeps_the_open_question(night, name, page):
    night.press("Enter 1")
    night.menu_bar("View", "Theme", name)
    assert night.window.grab().toImage().pixelColor(134, 400).name() == page
    night.press("Walt")
    assert night.question.sides == 10


@pytest.mark.parametrize("name", ["light", "dark", "contrast"])
def test_text_is_legible_in_every_theme(name):
    def luminance(role):
        parts = [
            part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
            for part in theme.colour(role).getRgbF()[:3]
        ]
        return 0.2126 * parts[0] + 0.7152 * parts[1] + 0.0722 * parts[2] + 0.05

    settings.put("theme", name)
    theme.apply()
    pairs = [(ink, ground) for ink in ("plain", "muted", "good", "bad") for ground in ("page", "card")]
    for pair in [*pairs, ("ink", "accent"), ("dust", "side")]:
        dim, bright = sorted(map(luminance, pair))
        assert bright / dim >= (7 if name == "contrast" else 4.5), pair  # WCAG's AAA and AA


@pytest.mark.parametrize("open_meanwhile", [False, True])
def test_questions_are_still_asked_after_the_table_has_been_laid_out_anew(night, open_meanwhile):
    night.press("Enter 1")
    if not open_meanwhile:
        night.press("Cancel")
    night.window.resize(1920, 1080)
    if not open_meanwhile:
        night.press("Enter 1")
    night.press("Walt")
    assert night.question.sides == 10


def test_text_size_is_adjustable_and_remembered(night):
    usual = night.find("End turn").font().pixelSize()
    night.keys("Ctrl+=", "Ctrl+=")
    assert night.find("End turn").font().pixelSize() == round(usual * 1.3) and settings.get("text size") == "130"
    night.keys("S")
    assert night.sound("Bin Men") == 1


def test_the_tv_follows_the_game_and_has_no_controls(night):
    tv = open_tv(night)
    night.press("Burst, Night Shift", "Enter 2", "Walt")
    night.roll(9, 2, 6)
    assert tv.sound("Night Shift") == 3 and "Turn 1" in tv.text()
    assert "Building 2, Medical" in tv.text() and "6 zombies" in tv.text()
    assert not tv.all(QAbstractButton)
    night.press("End game")
    assert "Route 66 · Day 1" in tv.text()


def test_the_tv_never_shows_a_secret(convoy, launch):
    convoy.run(write_scenario, Draft("Farm", facts=("The code is 1961",)))
    convoy.run(choose_scenario, 1)
    convoy.run(game.start_game)
    player = launch(convoy.path)
    tv = open_tv(player)
    player.press("Upkeep", "Try IT, Bin Men", "Spend 2 IT", "10", "Others look away, Bin Men")
    assert "1961" in player.text() and "Farm" in tv.text() and "1961" not in tv.text()
    player.press("Hide it", "Table", "Enter 1", "Walt")
    player.roll(9, 2, 6)
    assert "6 zombies" in tv.text() and "1961" not in tv.text()
    player.press("End game")
    assert "Standings" in tv.text() and "1961" not in tv.text()


def test_the_tv_comes_back_when_its_monitor_is_gone(night):
    tv = open_tv(night).window
    tv.move(9000, 9000)
    QGuiApplication.instance().screenRemoved.emit(tv.screen())
    settle()
    assert night.window.screen().geometry().contains(tv.geometry().center())


def test_the_tv_opens_within_one_very_wide_screen(night, monkeypatch):
    room = QRect(0, 0, 5120, 1440)
    monkeypatch.setattr(QScreen, "availableGeometry", lambda _: room)
    assert room.contains(open_tv(night).window.geometry())


def test_the_laptop_stays_awake_for_as_long_as_the_game_lasts(qtbot, night, monkeypatch):
    holds = []
    monkeypatch.setattr(awake, "_hold", holds.append)
    qtbot.waitUntil(lambda: bool(holds))
    assert not holds[0].is_set()
    night.press("End game")
    qtbot.waitUntil(holds[0].is_set)


def test_a_change_made_elsewhere_shows_up(qtbot, convoy, night):
    convoy.run(noises.make_noise, 2, "burst")
    qtbot.waitUntil(lambda: night.sound("Night Shift") == 3)


def test_qt_keeps_its_count_of_none_and_true(night):
    """Some PySide6 wheels lose a reference on each call, and on Python 3.11 the app then aborts in a long game."""
    label, client = QLabel(), night.window.client
    before = sys.getrefcount(None), sys.getrefcount(True)
    for _ in range(3000):
        label.setText("x")
        client.said.emit("x", "plain")
    assert sys.getrefcount(None) > before[0] - 500 and sys.getrefcount(True) > before[1] - 500


def test_a_long_game_does_not_pile_up_widgets(night):
    night.press("Dice: real", "Enter 1", "Walt")
    night.keys(*["M", "Space"] * 26)  # a pack for every letter
    counts = []
    for _ in range(2):
        for _ in range(8):
            night.keys("B", "Space", "Ctrl+Return", "Space")
        counts.append(len(QApplication.allWidgets()))
    assert counts[1] <= counts[0]


def test_a_change_of_theme_keeps_the_picked_gang_the_shown_gang_and_the_tabs(night):
    night.keys("2")
    night.press("Gangs", "Night Shift", "Convoy", "Standings", "Rules", "Rulings")
    for name in ("Dark", "High contrast"):
        night.menu_bar("View", "Theme", name)
    for screen, tab in (("Rules", "Rulings"), ("Convoy", "Standings"), ("Gangs", "Night Shift")):
        night.press(screen)
        assert night.find(tab).accessibleDescription() == "chosen"
    night.press("Table")
    night.keys("S")
    assert night.sound("Night Shift") == 1


def test_a_button_is_painted_as_left_once_its_menu_has_the_pointer(morning):
    class Paints(QObject):
        def eventFilter(self, _, event):
            if event.type() == QEvent.Type.Paint:
                pointed_at.append(button.underMouse())
            return False

    button, pointed_at = morning.find("Trade, Bin Men"), []
    button.setAttribute(Qt.WidgetAttribute.WA_UnderMouse)
    button.installEventFilter(Paints(button))
    QTest.mousePress(button, Qt.MouseButton.LeftButton)
    QTest.mouseRelease(button, Qt.MouseButton.LeftButton)
    settle()
    assert pointed_at[-1] is False
