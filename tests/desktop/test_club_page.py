"""The club's page, from the File menu, and its fresh copy."""

import shutil

import pytest

from tests.desktop.player import settle
from zcampaign.errors import FileTrouble
from zcampaign.play.gangs import founding
from zcampaign.play.table import game
from zcampaign.play.upkeep import days
from zcampaign.play.wrap_up import ending
from zcampaign.service import Service
from zcampaign.service.fresh_page import refresh_page
from zcampaign_ui.desktop.club_page import keeper
from zcampaign_ui.desktop.jobs import JobRunner


@pytest.fixture
def folder(tmp_path, file_dialog, monkeypatch):
    monkeypatch.setattr(keeper, "AFTER_GAME_MS", 1)
    (folder := tmp_path / "shared-folder").mkdir()
    file_dialog(folder)
    return folder


def wait_until_told(qtbot, player, words):
    qtbot.waitUntil(lambda: words in player.text(), timeout=30_000)


def keep_fresh(qtbot, player):
    player.menu_bar("File", "The club’s page…")
    player.press("Choose a folder…", "Go ahead")
    wait_until_told(qtbot, player, "The club’s page is up to date")


def test_it_is_saved_once_the_organiser_has_seen_what_it_holds(convoy, launch, file_dialog, tmp_path, qtbot):
    file_dialog(path := tmp_path / "club.html")
    player = launch(convoy.path)
    player.menu_bar("File", "The club’s page…")
    player.press("Save…")
    assert "Players’ names" in player.text() and not path.exists()
    player.press("Go ahead")
    wait_until_told(qtbot, player, "The club’s page is saved")
    assert "Tomás" in path.read_text(encoding="utf-8")


def test_the_copy_follows_each_night_and_rests_during_the_game(convoy, launch, folder, qtbot):
    (theirs := folder / "Route 66.html").write_text("the club’s own", encoding="utf-8")
    player, ours = launch(convoy.path), folder / "Route 66 2.html"
    keep_fresh(qtbot, player)
    before = ours.read_bytes()
    assert b'id="day-1"' not in before

    player.run(game.start_game, 4)
    qtbot.wait(30)
    assert not any(each.busy for each in player.window.findChildren(JobRunner)) and ours.read_bytes() == before
    player.run(ending.end_game)
    wait_until_told(qtbot, player, "The club’s page is up to date")
    assert b'id="day-1"' in ours.read_bytes()

    player.run(days.rename_campaign, "Route 67")
    player.window.close_campaign()
    assert b"Route 67" in ours.read_bytes()
    assert theirs.read_text(encoding="utf-8") == "the club’s own"
    assert b"shared-folder" not in convoy.path.read_bytes()


def test_a_folder_that_has_gone_is_told_of_at_the_next_opening(convoy, launch, folder, qtbot, monkeypatch):
    player = launch(convoy.path)
    keep_fresh(qtbot, player)
    shutil.rmtree(folder)
    player.run(founding.set_dice, False)
    player.window.close_campaign()

    monkeypatch.setattr(keeper, "OTHERWISE_MS", 1)
    player.window.open_campaign(convoy.path)
    wait_until_told(qtbot, player, "The club’s page is out of date")
    player.menu_bar("File", "The club’s page…")
    assert f"The folder {folder} has gone" in player.text() and not folder.exists()
    player.press("Stop")
    settle()
    assert "out of date" not in player.text()


@pytest.mark.parametrize(
    ("token", "edit"),
    [("another campaign’s", lambda page: page), ("ours", lambda page: page.replace(b"Route 66", b"Our club"))],
)
def test_a_page_that_it_did_not_write_is_left_alone(club, tmp_path, token, edit):
    with Service.open(club.path) as service:
        refresh_page(service, path := tmp_path / "club.html", token)
        path.write_bytes(theirs := edit(path.read_bytes()))
        with pytest.raises(FileTrouble, match="left as it is"):
            refresh_page(service, path, "ours")
    assert path.read_bytes() == theirs
