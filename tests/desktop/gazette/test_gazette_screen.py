"""The gazette in the window: writing in it, and sending it to the club."""

import subprocess
import sys
from io import BytesIO

import pytest
from PIL import ExifTags, Image
from PySide6.QtGui import QGuiApplication

from tests.club import played_once
from tests.desktop.spreadsheets.test_spreadsheets import drop
from tests.desktop.test_fit import assert_fits
from zcampaign.play.upkeep import days
from zcampaign.play.wrap_up import paper_game
from zcampaign.play.wrap_up.haul_corrections import set_haul
from zcampaign.reports.gangs.members import photo
from zcampaign.reports.gazette.editions import gazette
from zcampaign.season.starting import start_season
from zcampaign.service.checking import check_campaign


@played_once
def _play_on_paper(club, *gangs):
    for gang in gangs:
        club.run(paper_game.record_paper_game, gang, answers=["paid"])
    club.run(set_haul, gangs[0], "food", 7)
    club.run(set_haul, gangs[1], "fuel", 3)


@pytest.fixture
def player(convoy, launch):
    _play_on_paper(convoy, convoy.bin_men, convoy.night_shift)
    QGuiApplication.clipboard().clear()
    return launch(convoy.path)


def paper(player, day=1):
    return player.window.client.read(gazette, day)


def test_the_wrap_up_copies_the_picture_in_one_click_once_the_notice_has_been_read(player):
    clipboard = QGuiApplication.clipboard()
    player.press("Table", "Wrap-up", "Copy the gazette")
    assert "Players’ names" in player.text() and "Secret facts" in player.text()
    player.press("Cancel")
    assert clipboard.image().isNull()
    player.press("Copy the gazette", "Go ahead")
    assert not clipboard.image().isNull()
    clipboard.clear()
    with player.within(1):
        player.press("Copy the gazette")
    assert not clipboard.image().isNull() and "The gazette of day 1 is copied" in player.text()


def test_the_organiser_changes_words_from_the_keyboard_and_hears_of_a_correction(player):
    player.keys("Ctrl+8")
    assert_fits(player, scrolling=True)
    player.find("Change the headline").setFocus()
    player.keys("Return", "Ctrl+A", "N", "O", "Escape", "Return", "Ctrl+A", "H", "I", "Return")
    assert paper(player).headline.text == "hi" and player.find("Change the headline").hasFocus()
    player.keys("Ctrl+Z")
    assert paper(player).headline.text == paper(player).headline.made

    player.press("Change the paragraph on Bin Men")
    player.fill("A gang’s paragraph", "<b>Seven</b> tins")
    player.keys("Ctrl+Return")
    player.run(set_haul, 1, "food", 8)
    assert "<b>Seven</b> tins" in player.text() and "The story behind your words has changed" in player.text()
    player.press("Copy text")
    assert "is copied. The story has changed since you wrote the paragraph on Bin Men." in player.text()
    player.press("Use the app’s words: the paragraph on Bin Men")
    assert "Seven</b>" not in player.text() and "story behind" not in player.text()

    player.press("Change the lead", "Leave it out")
    assert paper(player).lead.text == ""
    player.press("Put it back*")
    assert paper(player).lead.text
    other = paper(player).leads[1].headline
    player.press(f"Lead with: {other}")
    assert paper(player).headline.text == other


def test_words_that_are_being_typed_are_never_lost(player, convoy):
    player.run(days.start_day, 2)
    player.press("Gazette")
    player.menu("Write for a gang", "Night Shift")
    player.fill("Write-up", "x" * 4_001)
    player.press("The day after")
    assert "can have 4,000 characters at most" in player.text() and len(player.find("Write-up").toPlainText()) == 4_001
    player.fill("Write-up", "We hid.")
    player.press("Journal")
    assert [each.write_up for each in paper(player).gangs if each.name == "Night Shift"] == ["We hid."]
    player.press("Gazette", "Change the title")
    player.fill("The title", "The Bugle")
    player.window.close()
    assert convoy.read(gazette, 1).title == "The Bugle"


def test_words_over_the_limit_outlast_the_page_and_the_window_asks_before_closing(player, convoy):
    window = player.window
    player.press("Gazette")
    player.menu("Write for a gang", "Night Shift")
    player.fill("Write-up", "x" * 4_001)
    window.close_campaign()
    window.open_campaign(convoy.path, "Gazette")
    player.menu("Write for a gang", "Night Shift")
    assert len(player.find("Write-up").toPlainText()) == 4_001
    player.press("Journal")
    assert not window.close() and "4,000 characters at most" in player.text()
    player.press("Keep editing")
    assert len(player.find("Write-up").toPlainText()) == 4_001 and not window.close()
    player.press("Discard them and close")
    QGuiApplication.processEvents()
    assert not window.isVisible() and not any(each.write_up for each in convoy.read(gazette, 1).gangs)


def test_the_days_report_is_added_to_before_it_is_copied(player):
    player.run(days.start_day, 2)
    player.press("Journal", "Copy the day’s report")
    words = player.find("Report").toPlainText() + "\nNext week: Tuesday."
    player.fill("Report", words)
    player.press(f"Lead with: {paper(player).leads[1].headline}")
    player.fill("Day of the gazette", "Day 2")
    assert "Tuesday" not in player.find("Report").toPlainText()
    player.press("The day before", "Copy")
    assert QGuiApplication.clipboard().text() == words and words.startswith("Route 66, day 1")
    player.press("Use the app’s words")
    assert "Tuesday" not in player.find("Report").toPlainText()


def test_dropped_photos_are_upright_small_and_without_camera_data(player, tmp_path, file_dialog):
    exif = Image.Exif()
    exif.update({ExifTags.Base.Orientation: 6, ExifTags.Base.Model: "A phone"})
    Image.new("RGB", (1000, 500), "red").save(tmp_path / "a.jpg", exif=exif)
    Image.new("RGB", (30, 20), "blue").save(tmp_path / "b.png")
    (tmp_path / "c.jpg").write_text("not a picture")
    player.press("Gazette")
    drop(player, tmp_path / "a.jpg", tmp_path / "b.png")
    kept = Image.open(BytesIO(player.window.client.read(photo, paper(player).photos[0].photo)))
    assert kept.size == (400, 800) and not kept.getexif()
    file_dialog(tmp_path / "c.jpg")
    player.press("Add a photo")
    assert "c.jpg is not a picture" in player.text()
    player.press("Change the caption of photo 2")
    player.fill("Caption", "The mall")
    player.press("Save", "Remove photo 1")
    assert [each.caption for each in paper(player).photos] == ["The mall"]
    assert check_campaign(player.window.client.service) == []


def test_an_earlier_day_is_saved_and_printed(player, tmp_path, file_dialog):
    player.run(days.start_day, 2)
    player.run(days.start_day, 3)
    player.press("Let them off*", "Gazette", "The day after")
    assert not player.find("Copy picture").isEnabled()
    player.fill("Day of the gazette", "Day 1")
    file_dialog(tmp_path / "day")
    player.press("Save picture…", "Go ahead")
    with Image.open(tmp_path / "day.png") as saved:
        assert saved.format == "PNG"
    player.press("Club’s page…", "Close", "Print the gazette")
    assert player.find("Day of the gazette*").currentText() == "Day 1"


def test_the_road_leads_to_the_latest_gazette(convoy, launch):
    convoy.run(start_season, 12, ("road",))
    _play_on_paper(convoy, convoy.bin_men, convoy.night_shift)
    player = launch(convoy.path)
    player.press("Road", "Day 1’s gazette")
    assert paper(player).headline.text in player.text() and player.find("The road so far*")


def test_the_screen_opens_without_loading_the_sheets():
    code = "import sys, zcampaign_ui.desktop.gazette.screen; sys.exit('reportlab' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
