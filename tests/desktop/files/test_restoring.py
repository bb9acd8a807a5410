"""Backups, damaged files and faults in the program, as the window meets them."""

import gc
import sqlite3
import sys
from contextlib import closing

import pytest
from PySide6.QtWidgets import QApplication

from tests.campaign.failures import edit
from tests.desktop.player import Player, settle
from zcampaign.campaign.storage import database
from zcampaign.campaign.storage.backups import make_and_restore
from zcampaign.play.table import noises
from zcampaign_ui.desktop import app


@pytest.fixture
def start(qapp, monkeypatch):
    """Starts the app as its command does."""
    windows = []

    def start(path=None):
        monkeypatch.setattr(sys, "excepthook", sys.excepthook)
        windows.append(app.start(path)[1])
        gc.unfreeze()
        return Player(windows[-1])

    yield start
    for window in windows:
        window.close()
        window.deleteLater()
    settle()


def held(path):
    return [(backup.contents.day, backup.contents.last_action) for backup in make_and_restore.backups_of(path)]


def test_the_last_campaign_is_reopened_on_table_during_a_game(convoy, night, start):
    night.press("Burst, Bin Men")
    night.window.close()
    again = start()
    assert again.window.windowTitle() == "Route 66 – zcampaign" and again.sound("Bin Men") == 3


def test_backups_are_made_on_opening_and_as_the_day_ends(qtbot, convoy, night):
    qtbot.waitUntil(lambda: held(convoy.path) == [(1, "start of the game of day 1")])
    night.press("End game")
    qtbot.waitUntil(lambda: held(convoy.path)[0] == (1, "end of the game"))
    night.press("Start day 2")
    qtbot.waitUntil(lambda: held(convoy.path)[0] == (2, "start of day 2"))


def test_a_backup_says_what_it_holds_and_is_restored_beside_the_campaign(convoy, night):
    make_and_restore.back_up(convoy.path)
    night.press("Burst, Bin Men")
    night.menu_bar("File", "Restore a backup…")
    oldest = night.all(name="Route 66, day 1*")[-1]
    assert "Up to: start of the game of day 1 · 2 gangs: Bin Men, Night Shift" in oldest.toolTip()
    night.click(oldest)
    assert night.window.client.service.path == convoy.path.with_name("test restored, day 1.zcampaign")
    assert night.sound("Bin Men") == 0
    assert convoy.read(lambda state: state.game.tracks[0].sound) == 3


def test_a_damaged_campaign_is_left_alone_and_a_backup_is_offered(convoy, start):
    make_and_restore.back_up(convoy.path)
    convoy.file.close()
    convoy.path.write_bytes(cut := convoy.path.read_bytes()[:9000])
    player = start(convoy.path)
    assert "damaged" in player.text()
    player.press("Route 66, day 1*")
    assert "Priya" in player.text() and convoy.path.read_bytes() == cut


def test_damage_that_the_first_screen_meets_is_reported_with_a_backup(convoy, night, start):
    night.window.close()
    make_and_restore.back_up(convoy.path)
    edit(convoy.path, "UPDATE building SET type = 'garafe'")
    player = start(convoy.path)
    assert "test.zcampaign is damaged" in player.text() and player.window.client is None
    player.press("Route 66, day 1*")
    assert player.sound("Bin Men") == 0 and len(player.all(name="Undo*")) == 1


def test_damage_that_is_met_later_is_not_called_a_fault_in_the_program(convoy, night, start):
    night.window.close()
    make_and_restore.back_up(convoy.path)
    player = start(convoy.path)
    edit(convoy.path, "UPDATE building SET type = 'garafe'")
    player.window.client.service.catch_up()
    assert "test.zcampaign is damaged" in player.text() and "safe" not in player.text()
    assert player.all(name="Route 66, day 1*")


def test_a_campaign_that_was_damaged_in_a_move_is_offered_the_laptops_other_backups(convoy, start):
    make_and_restore.back_up(convoy.path)
    (moved := convoy.path.with_name("moved.zcampaign")).write_bytes(bytes(5000))
    player = start(moved)
    assert "If it was moved or renamed" in player.text()
    player.press("Route 66, day 1*")
    assert "Priya" in player.text()


def test_a_read_only_campaign_says_so_on_opening_and_offers_a_copy(convoy, start, file_dialog, monkeypatch):
    before, connect = convoy.path.read_bytes(), database._connect
    # As SQLite itself opens a file that may not be written, which a test cannot arrange for root.
    monkeypatch.setattr(
        database, "_connect", lambda at: connect(at.replace("test.zcampaign?mode=rw", "test.zcampaign?mode=ro"))
    )
    player = start(convoy.path)
    assert "test.zcampaign is read-only" in player.text()
    file_dialog(copy := convoy.path.with_name("ours.zcampaign"))
    player.press("Play on in a copy…")
    assert player.front is player.window and player.window.client.service.path == copy
    assert convoy.path.read_bytes() == before


def test_a_campaign_removed_while_open_can_still_be_saved(convoy, night, file_dialog, launch, tmp_path):
    night.press("Shot, Bin Men")
    convoy.path.unlink()
    night.press("Shot, Bin Men")
    assert "Save a copy" in night.text() and night.sound("Bin Men") == 1
    file_dialog(tmp_path / "saved.zcampaign")
    night.menu_bar("File", "Save a copy…")
    assert launch(tmp_path / "saved.zcampaign").sound("Bin Men") == 1


def test_check_campaign_finds_a_stock_that_is_not_its_ledger(convoy, night):
    night.menu_bar("File", "Check campaign")
    assert "The campaign is sound" in night.text()
    night.press("Close")
    with closing(sqlite3.connect(convoy.path)) as other, other:
        other.execute("UPDATE stock SET amount = 50 WHERE item = 'grenade'")
    night.menu_bar("File", "Check campaign")
    assert "Bin Men have 50 grenade, but the ledger comes to 2." in night.text()


def test_a_fault_in_the_program_is_rolled_back_and_offers_a_log(
    convoy, night, start, monkeypatch, file_dialog, tmp_path
):
    night.window.close()
    player = start(convoy.path)
    with monkeypatch.context() as faulty:
        faulty.setattr(noises.spawns, "call_up", lambda *_: 1 / 0)
        player.press("Burst, Bin Men", "Burst, Bin Men", "Burst, Bin Men", "Explosion, Bin Men")
    file_dialog(tmp_path / "log.txt")
    player.press("Save a log to report it…")
    assert "ZeroDivisionError" in (tmp_path / "log.txt").read_text()
    assert convoy.read(lambda state: state.game.tracks[0].sound) == 9
    player.press("Shot, Night Shift")
    assert player.sound("Night Shift") == 1 and QApplication.activeModalWidget() is None
