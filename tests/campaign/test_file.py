"""Whatever is wrong with a file or a disk, the message names it and the file stays as it was."""

import os
import sqlite3
from contextlib import closing

import pytest

from tests.campaign.failures import as_a_plain_user, disk_full_at, edit, files_in, needs_posix, overwrite, zero_table
from tests.club import Club
from zcampaign.campaign.storage import database
from zcampaign.campaign.storage.backups import make_and_restore
from zcampaign.campaign.storage.checking import faults
from zcampaign.campaign.storage.file import CampaignFile
from zcampaign.engine.runner import Runner
from zcampaign.errors import FileTrouble
from zcampaign.play.gangs import stores
from zcampaign.play.upkeep import days
from zcampaign.reports.overview import overview, undo_and_redo


def name_in(path):
    with CampaignFile.open(path) as file, file.reading() as state:
        assert faults(state) == []
        return overview(state).name


def cut(path, size):
    os.truncate(path, size if size >= 0 else path.stat().st_size + size)


def other_database(path):
    path.unlink()
    edit(path, "CREATE TABLE recipe (name)")


KINDS_OF_DAMAGE = {
    "emptied": (lambda path: cut(path, 0), "is empty"),
    "cut inside its header": (lambda path: cut(path, 50), "damaged|not a zcampaign file"),
    "cut in half": (lambda path: cut(path, path.stat().st_size // 2), "cut short"),
    "one byte short": (lambda path: cut(path, -1), "cut short"),
    "all zeros": (lambda path: overwrite(path, 0, bytes(path.stat().st_size)), "start has been overwritten"),
    "zeros in the journal": (lambda path: zero_table(path, "line"), "is damaged"),
    "zeros in the members": (lambda path: zero_table(path, "member"), "is damaged"),
    "a spreadsheet": (lambda path: path.write_text("gang,name\n" * 200), "not a zcampaign file"),
    "another program's database": (other_database, "not a zcampaign file"),
    "newer": (lambda path: edit(path, f"PRAGMA user_version = {database.FORMAT + 1}"), "newer zcampaign. Update"),
    "no table": (lambda path: edit(path, "DROP TABLE loan"), "table “loan” is missing"),
    "no campaign table": (lambda path: edit(path, "DROP TABLE campaign"), "damaged: no such table: campaign"),
    "no column": (lambda path: edit(path, "ALTER TABLE member DROP notes"), "“member” has no column “notes”"),
    "no campaign row": (lambda path: edit(path, "DELETE FROM campaign"), "name, day and rules are missing"),
    "no gang row": (lambda path: edit(path, "DELETE FROM gang"), "row of its table “gang” is missing"),
    "no rules": (lambda path: edit(path, "DELETE FROM keepsake"), "row of its table “keepsake” is missing"),
    "garbled text": (lambda path: edit(path, "UPDATE campaign SET name = CAST(x'ff' AS TEXT)"), "is damaged"),
    "garbled schema": (
        lambda path: path.write_bytes(path.read_bytes().replace(b"TABLE loan", b"T\x96BLE loan")),
        "damaged",
    ),
    "garbled key": (
        lambda path: path.write_bytes(path.read_bytes().replace(b"gang (id)", b"gang (ix)")),
        "is damaged",
    ),
    "garbled id": (lambda path: edit(path, "UPDATE kit SET item = 'pispol'"), "“pispol”, which is not in its rules"),
    "garbled list": (lambda path: edit(path, "UPDATE member SET skills = '[x'"), "rows cannot be read"),
    "a trigger": (
        lambda path: edit(path, "CREATE TRIGGER t AFTER INSERT ON line BEGIN DELETE FROM kit; END"),
        "triggers or views",
    ),
}


@pytest.mark.parametrize(("damage", "message"), KINDS_OF_DAMAGE.values(), ids=KINDS_OF_DAMAGE)
def test_a_bad_file_is_refused_and_left_as_it_is(saved, damage, message):
    damage(saved)
    before = files_in(saved.parent)
    with pytest.raises(FileTrouble, match=message):
        CampaignFile.open(saved)
    assert files_in(saved.parent) == before


def test_opening_a_missing_file_does_not_make_it(tmp_path):
    with pytest.raises(FileTrouble, match="There is no campaign"):
        CampaignFile.open(tmp_path / "none.zcampaign")
    assert files_in(tmp_path) == {}


def test_opening_and_reading_write_nothing(saved):
    before = files_in(saved.parent), saved.stat().st_mtime_ns
    assert name_in(saved) == "Route 66"
    with CampaignFile.open(saved) as file:
        file.check_writable()
    assert (files_in(saved.parent), saved.stat().st_mtime_ns) == before


@pytest.mark.parametrize(
    "name",
    ["two words", "Zoë’s café 生存", "night #2", "100%25 %41", pytest.param("who?mode=ro", marks=needs_posix)],
)
def test_any_name_will_do_for_a_file_or_its_folder(tmp_path, monkeypatch, name):
    monkeypatch.setenv(make_and_restore.HOME_VARIABLE, str(tmp_path / f"{name} backups"))
    folder = tmp_path / name
    folder.mkdir()
    with Club(folder / f"{name}.zcampaign") as club:
        club.run(days.rename_campaign, "Renamed")
    make_and_restore.back_up(club.path)
    make_and_restore.restore(make_and_restore.backups_of(club.path)[0], folder / f"{name} 2.zcampaign")
    assert {file: name_in(folder / file) for file in files_in(folder)} == {
        f"{name}.zcampaign": "Renamed",
        f"{name} 2.zcampaign": "Renamed",
    }


@needs_posix
@pytest.mark.parametrize("room", ["none", "for the rollback journal only"])
def test_a_full_disk_loses_only_the_action_under_way(club, room):
    gang = club.gang(food=8)
    before = files_in(club.path.parent)
    with (
        pytest.raises(FileTrouble, match="disk is full"),
        disk_full_at(0 if room == "none" else club.path.stat().st_size),
    ):
        club.run(_write_a_long_journal)
    assert club.stores(gang) == {"food": 8}
    assert files_in(club.path.parent) == before
    club.run(stores.set_stock, gang, {"food": 5})
    assert club.stores(gang) == {"food": 5}
    assert club.read(faults) == []


def _write_a_long_journal(play):
    play.campaign.name = "Lost"
    play.note("x" * 100_000)
    return "a long night"


@needs_posix
def test_a_copy_that_does_not_fit_leaves_nothing_behind(club):
    before = files_in(club.path.parent)
    with pytest.raises(FileTrouble, match=r"copy\.zcampaign .* disk is full"), disk_full_at(20_000):
        club.file.save_copy(club.path.with_name("copy.zcampaign"))
    assert files_in(club.path.parent) == before


@needs_posix
@pytest.mark.parametrize(("locked", "cause"), [("file", "is read-only"), ("folder", "is in a read-only folder")])
def test_a_read_only_campaign_can_be_read_but_not_changed(saved, locked, cause):
    campaign = saved.read_bytes()
    with as_a_plain_user() as folder:
        path = folder / saved.name
        path.write_bytes(campaign)
        (path if locked == "file" else folder).chmod(0o555)
        with CampaignFile.open(path) as file:
            with pytest.raises(FileTrouble, match=cause):
                file.check_writable()
            with pytest.raises(FileTrouble, match=cause):
                Runner(file).run(days.rename_campaign, "Renamed")
        assert name_in(path) == "Route 66"
        assert files_in(folder) == {saved.name: campaign}


@needs_posix
def test_a_file_that_may_not_be_read_says_so(saved):
    campaign = saved.read_bytes()
    with as_a_plain_user() as folder:
        (path := folder / saved.name).write_bytes(campaign)
        path.chmod(0)
        with pytest.raises(FileTrouble, match="may read and write"):
            CampaignFile.open(path)


@needs_posix
def test_a_file_removed_while_open_can_still_be_saved_as_a_copy(club):
    club.run(days.rename_campaign, "Kept")
    club.path.unlink()
    with pytest.raises(FileTrouble, match=r"moved or deleted .*“Save a copy”"):
        club.run(days.rename_campaign, "Lost")
    assert files_in(club.path.parent) == {}
    club.file.save_copy(club.path)
    assert name_in(club.path) == "Kept"


@pytest.mark.parametrize("damage", ["emptied", "all zeros", "newer"])
def test_a_file_spoilt_while_open_is_not_written_to(club, damage):
    KINDS_OF_DAMAGE[damage][0](club.path)
    before = files_in(club.path.parent)
    with pytest.raises(FileTrouble, match=r"another program|overwritten"):
        club.run(days.rename_campaign, "Renamed")
    assert files_in(club.path.parent) == before


def test_two_windows_share_one_campaign_and_one_undo_history(club):
    gang = club.gang(food=8)
    with CampaignFile.open(club.path) as second:
        assert not second.changed_elsewhere()
        club.run(stores.set_stock, gang, {"food": 5})
        assert second.changed_elsewhere()
        assert not club.file.changed_elsewhere()
        Runner(second).undo()
    assert club.file.changed_elsewhere()
    assert club.stores(gang) == {"food": 8}
    assert club.read(faults) == []


@pytest.mark.parametrize("holding", ["BEGIN; SELECT * FROM gang", "BEGIN IMMEDIATE", "BEGIN EXCLUSIVE"])
def test_a_file_held_by_another_program_refuses_the_action_and_then_recovers(club, holding):
    with closing(sqlite3.connect(club.path)) as other:
        other.executescript(holding)
        with pytest.raises(FileTrouble, match="in use by another program"):
            club.run(days.rename_campaign, "Lost")
    assert name_in(club.path) == club.read(overview).name == "Route 66"
    assert club.read(undo_and_redo) == (None, None)
    club.run(days.rename_campaign, "Renamed")
    assert name_in(club.path) == "Renamed"


def test_a_copy_does_not_wait_for_ever_for_a_busy_file(club):
    with closing(sqlite3.connect(club.path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        with pytest.raises(FileTrouble, match=r"test\.zcampaign is in use"):
            club.file.save_copy(club.path.with_name("copy.zcampaign"))
    assert list(files_in(club.path.parent)) == [club.path.name]


def test_a_commit_syncs_the_deletion_of_its_journal(club):
    with club.file.reading() as state:
        assert state.session.connection().exec_driver_sql("PRAGMA synchronous").scalar() == 3  # EXTRA
