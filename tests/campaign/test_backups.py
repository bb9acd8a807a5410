import shutil
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest

from tests.campaign.failures import disk_full_at, edit, files_in, needs_posix, zero_table
from tests.club import Club
from zcampaign.campaign.storage.backups import make_and_restore
from zcampaign.campaign.storage.backups.make_and_restore import back_up, backups_of, folder_of, newest_of_each, restore
from zcampaign.campaign.storage.checking import faults
from zcampaign.campaign.storage.file import CampaignFile
from zcampaign.engine.runner import Runner
from zcampaign.errors import FileTrouble
from zcampaign.play.gangs import founding
from zcampaign.play.upkeep import days
from zcampaign.reports.overview import overview

NOW = datetime(2027, 6, 30, 22, tzinfo=UTC)  # a Wednesday


def back_up_at(club, *times):
    for time in times:
        club.run(days.rename_campaign, str(time))
        back_up(club.path, time)


def minutes_up_to(end, count):
    return [end - timedelta(minutes=ago) for ago in reversed(range(count))]


def test_a_backup_says_what_it_holds(club):
    club.gang("Bin Men")
    club.gang("Zoë’s Lot")
    club.run(days.rename_campaign, "Long Winter")
    made = back_up(club.path, NOW)
    assert backups_of(club.path) == [made]
    assert made.made == NOW
    assert made.contents[:4] == ("Long Winter", 1, ("Bin Men", "Zoë’s Lot"), "renaming the campaign")


def test_backups_are_kept_in_the_users_data_folder(tmp_path, monkeypatch):
    monkeypatch.delenv(make_and_restore.HOME_VARIABLE)
    monkeypatch.setattr("platformdirs.user_data_path", lambda app, appauthor: tmp_path / app)
    assert folder_of(tmp_path / "club.zcampaign").parent == tmp_path / "zcampaign" / "backups"


def test_campaigns_of_one_name_in_two_folders_have_their_own_backups(saved, monkeypatch):
    back_up(saved)
    monkeypatch.chdir(saved.parent)
    assert len(backups_of(saved.relative_to(saved.parent))) == 1
    assert backups_of(saved.parent / "elsewhere" / saved.name) == []


def test_a_backup_is_made_after_any_change_and_only_then(club):
    runner = Runner(club.file)
    changes = [
        lambda: runner.run(days.rename_campaign, "Renamed"),
        runner.undo,
        runner.redo,
        lambda: runner.run(founding.roll_gang, by_hand=True, base="truck"),
        lambda: runner.answer(1),
    ]
    assert back_up(club.path)
    for change in changes:
        change()
        assert back_up(club.path)
        assert back_up(club.path) is None
    assert len(backups_of(club.path)) == 6


@pytest.mark.parametrize("damage", [lambda path: path.unlink(), lambda path: zero_table(path, "gang")])
def test_a_lost_campaign_is_restored_with_its_undo_history(saved, damage):
    back_up(saved)
    damage(saved)
    restore(backups_of(saved)[0], saved.with_name("restored.zcampaign"))
    with CampaignFile.open(saved.with_name("restored.zcampaign")) as file:
        Runner(file).undo()
        with file.reading() as state:
            assert [(gang.name, gang.members) for gang in state.gangs()] == [("Bin Men", [])]
            assert faults(state) == []


def test_restoring_overwrites_nothing(saved):
    backup, before = back_up(saved), saved.read_bytes()
    with pytest.raises(FileTrouble, match="already exists"):
        restore(backup, saved)
    assert saved.read_bytes() == before


@pytest.mark.parametrize(
    "damage", [lambda path: zero_table(path, "line"), lambda path: edit(path, "UPDATE keepsake SET data = x'00'")]
)
def test_a_damaged_campaign_displaces_no_backup(club, damage):
    back_up_at(club, *minutes_up_to(NOW, 10))
    before = files_in(folder_of(club.path))
    club.run(days.rename_campaign, "Renamed")
    damage(club.path)
    with pytest.raises(FileTrouble, match="damaged"):
        back_up(club.path, NOW)
    assert files_in(folder_of(club.path)) == before


@needs_posix
def test_a_backup_that_does_not_fit_leaves_the_others(club):
    back_up(club.path)
    before = files_in(folder_of(club.path))
    club.gang()
    with pytest.raises(FileTrouble, match=r"test\.zcampaign was not backed up.*disk is full"), disk_full_at(20_000):
        back_up(club.path)
    assert files_in(folder_of(club.path)) == before


def test_a_damaged_backup_is_not_restored_and_is_made_again(saved):
    spoilt = back_up(saved)
    zero_table(spoilt.path, "line")
    with pytest.raises(FileTrouble, match="damaged"):
        restore(spoilt, saved.with_name("restored.zcampaign"))
    assert list(files_in(saved.parent)) == [saved.name]
    assert back_up(saved).serial == 2


def test_what_is_not_a_readable_backup_is_neither_listed_nor_deleted(club):
    back_up(club.path, NOW).path.write_bytes(b"")
    (folder_of(club.path) / "my own.zcampaign").write_bytes(club.path.read_bytes())
    strays = files_in(folder_of(club.path))
    assert backups_of(club.path) == []
    back_up_at(club, *minutes_up_to(NOW, 11)[:-1], NOW)
    assert strays.items() <= files_in(folder_of(club.path)).items()


def test_backups_thin_to_one_a_day_then_a_week_then_a_month(club):
    def on(month, day, hour=20, year=2027):
        return datetime(year, month, day, hour, tzinfo=UTC)

    months = [on(11, 3, year=2026), on(11, 24, year=2026)]
    weeks = [on(5, 3), on(5, 7), on(5, 10)]  # Monday, Friday, Monday
    nights = [on(6, 22, 19), on(6, 22, 21), on(6, 23)]
    tonight = minutes_up_to(NOW, 12)
    back_up_at(club, *months, *weeks, *nights, *tonight)
    kept = [backup.made for backup in reversed(backups_of(club.path))]
    assert kept == [*months[1:], *weeks[1:], *nights[1:], *tonight[2:]]


def test_the_newest_backup_stays_the_newest_when_the_clock_is_put_back(club):
    back_up_at(club, NOW, NOW - timedelta(days=400))
    assert backups_of(club.path)[0].contents.name == club.read(overview).name


def test_a_new_campaign_thins_nothing_of_an_earlier_one_at_its_path(club):
    back_up_at(club, *minutes_up_to(NOW - timedelta(hours=1), 3))
    earlier = backups_of(club.path)
    club.file.close()
    club.path.unlink()
    with Club(club.path) as later:
        back_up_at(later, *minutes_up_to(NOW, 11))
    assert backups_of(club.path)[10:] == earlier


def play_on(path, *times):
    with CampaignFile.open(path) as file:
        for time in times:
            Runner(file).run(days.rename_campaign, f"{path.stem} {time:%H:%M}")
            back_up(path, time)


def names(path):
    return [backup.contents.name for backup in backups_of(path)]


def test_backups_follow_a_campaign_that_is_moved_again_and_again(saved):
    first, second = minutes_up_to(NOW, 2)
    play_on(saved, first)
    (saved.parent / "stick").mkdir()
    moved = saved.rename(saved.parent / "stick" / "moved.zcampaign")
    assert names(moved) == ["test 21:59"]
    play_on(moved, second)
    assert names(moved.rename(saved.with_name("renamed.zcampaign"))) == ["moved 22:00", "test 21:59"]


def test_a_moved_campaign_that_is_then_damaged_still_has_all_its_backups(saved):
    play_on(saved, NOW - timedelta(minutes=1))
    moved = saved.rename(saved.with_name("moved.zcampaign"))
    play_on(moved, NOW)
    moved.write_bytes(b"")
    assert names(moved) == ["moved 22:00", "test 21:59"]


def test_a_campaign_damaged_in_the_move_is_found_among_the_newest_of_each(saved):
    play_on(saved, *minutes_up_to(NOW, 2))
    (moved := saved.rename(saved.with_name("moved.zcampaign"))).write_bytes(b"")
    assert names(moved) == []
    assert [backup.contents.name for backup in newest_of_each()] == ["test 22:00"]


def test_two_copies_share_the_backups_of_their_past_and_no_others(saved):
    play_on(saved, NOW - timedelta(hours=2))
    copy = shutil.copy(saved, saved.with_name("copy.zcampaign"))
    play_on(saved, NOW - timedelta(hours=1))
    play_on(copy, *minutes_up_to(NOW, 12))
    assert names(saved) == ["test 21:00", "test 20:00"]
    assert names(copy)[9:] == ["copy 21:51", "test 20:00"]


def test_an_older_copy_put_in_its_place_thins_nothing_that_came_after_it(saved):
    older = saved.read_bytes()
    play_on(saved, *minutes_up_to(NOW - timedelta(hours=1), 2))
    saved.write_bytes(older)
    play_on(saved, *minutes_up_to(NOW, 12))
    assert names(saved)[9:] == ["test 21:51", "test 21:00", "test 20:59"]


def test_worker_threads_back_up_while_play_goes_on(tmp_path, monkeypatch):
    monkeypatch.setattr("zcampaign.campaign.storage.database.WAIT_SECONDS", 30)
    with Club(tmp_path / "busy.zcampaign") as club, ThreadPoolExecutor(2) as workers:
        jobs = []
        for night in range(8):
            club.run(days.rename_campaign, f"Night {night}")
            jobs.append(workers.submit(back_up, club.path))
    made = [backup for job in jobs if (backup := job.result())]
    assert set(made) == set(backups_of(club.path))
    assert backups_of(club.path)[0].contents.name == "Night 7"


GARBLED = [
    "UPDATE stock SET amount = 9",
    "UPDATE member SET name = 'Dfe'",
    "UPDATE member SET experience = 'x'",
    "UPDATE action SET changes = replace(changes, 'Dee', 'Dfe')",
    "UPDATE member SET skills = '7'",
]


@pytest.mark.parametrize("garble", GARBLED)
def test_values_that_are_garbled_but_valid_displace_no_backup(club, garble):
    club.member(club.gang(food=8), "Dee")
    back_up(club.path, NOW)
    before = files_in(folder_of(club.path))
    club.run(days.rename_campaign, "Renamed")
    edit(club.path, garble)
    with pytest.raises(FileTrouble, match=r"was not backed up\. test\.zcampaign is damaged"):
        back_up(club.path, NOW)
    assert files_in(folder_of(club.path)) == before


def test_backups_of_an_older_format_neither_thin_nor_are_thinned(club, monkeypatch):
    """They cannot have the thorough check, so any of them may be the last good one."""
    back_up_at(club, *minutes_up_to(NOW, 10))
    club.run(days.rename_campaign, "Renamed")
    monkeypatch.setattr("zcampaign.campaign.storage.database.FORMAT", backups_of(club.path)[0].contents.format + 1)
    back_up(club.path, NOW)
    assert len(backups_of(club.path)) == 11
