"""The window, when its file is copied over, renamed over or deleted."""

import gc

import pytest

from tests.campaign.failures import needs_posix, overwrite
from tests.desktop.player import settle
from zcampaign.campaign.storage.backups import later_play, make_and_restore
from zcampaign.service import file_watch
from zcampaign.service.checking import faults_on_disk
from zcampaign.service.files import new_campaign
from zcampaign_ui.desktop import window
from zcampaign_ui.desktop.jobs import JobRunner


@pytest.fixture(autouse=True)
def watchful(monkeypatch):
    monkeypatch.setattr(window, "_WATCH_MS", 20)


@pytest.fixture
def sees(qtbot):
    return lambda player, text: qtbot.waitUntil(lambda: text in player.text())


@pytest.fixture
def theirs(tmp_path):
    new_campaign(path := tmp_path / "theirs.zcampaign", "Theirs")
    return path


@pytest.fixture
def behind(convoy, night, launch, sees):
    """Two bursts were played, the window was closed, and the file from before them was put back."""
    older = convoy.path.read_bytes()
    night.press("Burst, Bin Men", "Burst, Bin Men")
    night.window.close()
    convoy.path.write_bytes(older)
    player = launch(convoy.path)
    sees(player, "test.zcampaign is behind what this laptop has seen.\nIt lacks 2 steps")
    return player


def test_play_goes_on_under_the_banner_and_the_later_version_is_got_back(convoy, behind, launch):
    behind.keys("S")
    assert behind.sound("Bin Men") == 1 and behind.front is behind.window
    behind.press("Get it back")
    assert behind.sound("Bin Men") == 6 and "is behind" not in behind.text()
    assert behind.window.client.service.path.name == "test restored, day 1.zcampaign"
    assert launch(convoy.path).sound("Bin Men") == 1


def test_the_older_version_is_kept_for_good_from_the_keyboard(convoy, behind):
    behind.keys("Ctrl+Shift+K")
    assert "is behind" not in behind.text() and behind.sound("Bin Men") == 0
    behind.window.close()
    assert later_play.missing_from(convoy.path) is None


def test_play_since_the_last_backup_outlasts_a_copy_over_the_open_file(qtbot, convoy, night, sees):
    older = convoy.path.read_bytes()
    qtbot.waitUntil(lambda: bool(make_and_restore.backups_of(convoy.path)))
    night.press("Burst, Bin Men")
    qtbot.waitUntil(lambda: any("burst" in each.contents.last_action for each in later_play.last_seen(convoy.path)))
    convoy.path.write_bytes(older)
    sees(night, "It lacks 1 step")
    night.press("Shot, Night Shift")
    assert (night.sound("Bin Men"), night.sound("Night Shift"), faults_on_disk(convoy.path)) == (0, 1, [])
    night.press("Get it back")
    assert night.sound("Bin Men") == 3


@needs_posix
def test_the_window_turns_to_the_campaign_that_is_renamed_over_its_own(convoy, night, theirs, sees):
    night.press("Burst, Bin Men")
    theirs.replace(convoy.path)
    sees(night, "replaced by another campaign.\nIt held Route 66")
    assert night.window.windowTitle() == "Theirs – zcampaign"
    night.press("Get it back")
    assert night.sound("Bin Men") == 3


@needs_posix
def test_an_open_form_is_waited_for_and_exports_no_other_campaign(convoy, night, theirs, sees, file_dialog, tmp_path):
    night.menu_bar("File", "Export…")
    theirs.replace(convoy.path)
    file_dialog(out := tmp_path / "out.csv")
    night.press("Save as CSV")
    sees(night, "Nothing was exported")
    assert "has been replaced" in night.text() and not out.exists()
    assert night.window.windowTitle() == "Route 66 – zcampaign"


def test_a_half_copied_file_is_opened_once_it_is_whole(convoy, night, sees):
    whole = convoy.path.read_bytes()
    convoy.path.write_bytes(whole[:9000])
    sees(night, "replaced by a file that cannot be opened")
    convoy.path.write_bytes(whole)
    sees(night, "has been opened again")
    night.press("Shot, Bin Men")
    assert night.sound("Bin Men") == 1 and "cannot be opened" not in night.text()


@needs_posix
def test_a_deleted_file_is_reported_fails_the_check_and_loses_nothing(convoy, night, sees):
    night.press("Burst, Bin Men")
    convoy.path.unlink()
    sees(night, "test.zcampaign has been moved or deleted.")
    night.menu_bar("File", "Check campaign")
    assert "The campaign has faults" in night.text() and "moved or deleted" in night.text()
    night.press("Restore a backup…", "Route 66, day 1*")
    assert night.sound("Bin Men") == 3


def test_check_reads_the_disk(convoy, night):
    night.menu_bar("File", "Check campaign")
    night.press("Close")
    overwrite(convoy.path, convoy.path.read_bytes().index(b"Priya16-40"), b"Proya")
    night.menu_bar("File", "Check campaign")
    assert "undo history does not fit" in night.text()


def test_two_windows_see_each_others_play_and_no_banner(qtbot, convoy, night, launch):
    second = launch(convoy.path)
    night.press("Burst, Bin Men")
    qtbot.waitUntil(lambda: second.sound("Bin Men") == 3)
    second.press("Undo*")
    qtbot.waitUntil(lambda: night.sound("Bin Men") == 0)
    qtbot.wait(150)
    assert "test.zcampaign" not in night.text() + second.text()


def test_a_backup_is_made_on_closing(convoy, night):
    night.press("Burst, Bin Men")
    night.window.close()
    assert "burst" in make_and_restore.backups_of(convoy.path)[0].contents.last_action


def test_backups_are_made_during_a_long_game(qtbot, convoy, night, monkeypatch):
    qtbot.waitUntil(lambda: bool(make_and_restore.backups_of(convoy.path)))
    night.press("Burst, Bin Men")
    monkeypatch.setattr(file_watch, "BACK_UP_EVERY", 0.05)
    qtbot.waitUntil(lambda: "burst" in make_and_restore.backups_of(convoy.path)[0].contents.last_action)


def test_a_figure_being_typed_is_saved_when_another_window_takes_its_field_away(convoy, night):
    night.press("End game")
    field = night.find("Experience of Priya")
    field.setFocus()
    field.selectAll()
    night.keys("7")
    convoy.next_day()
    night.window.client.service.catch_up()
    assert convoy.view(convoy.bin_men).members[0].details.experience == 7


def test_a_job_cut_short_by_a_change_of_look_closes_its_connection_on_its_own_thread(qtbot, night, caplog):
    night.press("Print")
    jobs, done = night.window.findChild(JobRunner), []
    jobs.cancel()
    steps = jobs.aside(lambda service, _: done.append(service.path))
    night.window.change_look()
    next(steps, None)  # as its timer may, between the hiding of the screen and its deletion
    qtbot.waitUntil(lambda: bool(done))
    del jobs, steps
    night.window.close()
    settle()
    qtbot.wait(50)
    gc.collect()
    assert "same thread" not in caplog.text
