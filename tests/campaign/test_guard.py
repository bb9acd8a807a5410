"""An open campaign whose file is copied over, renamed over or deleted."""

import os
import shutil

import pytest

from tests.campaign.failures import edit, files_in, needs_posix, overwrite, zero_table
from tests.club import Club
from zcampaign.campaign.storage.checking import faults
from zcampaign.campaign.storage.file import CampaignFile
from zcampaign.campaign.storage.guard import FileGone, FileReplaced
from zcampaign.engine.runner import Runner
from zcampaign.errors import FileTrouble
from zcampaign.play.gangs import stores
from zcampaign.play.upkeep import days
from zcampaign.reports.overview import overview
from zcampaign.service.checking import faults_on_disk

WHOLE_SECOND = 1_800_000_000


def copy_over(source, path):
    shutil.copyfile(source, path)


def copy_over_unseen(source, path):
    """As on a disk whose clock is too coarse to show it."""
    shutil.copyfile(source, path)
    os.utime(path, (WHOLE_SECOND, WHOLE_SECOND))


def rename_over(source, path):
    source.replace(path)


WAYS = [copy_over, copy_over_unseen, pytest.param(rename_over, marks=needs_posix)]


def older(club, other):
    shutil.copyfile(club.path, other)
    club.run(days.rename_campaign, "Ours")


def diverged(club, other):
    """With as many commits as ours, so that SQLite sees no change and keeps its cached pages."""
    older(club, other)
    with CampaignFile.open(other) as file:
        Runner(file).run(stores.set_stock, 1, {"food": 3})


def before_an_undo(club, other):
    shutil.copyfile(club.path, other)
    Runner(club.file).undo()


def another_campaign(club, other):
    with Club(other) as theirs:
        theirs.gang("Theirs")


def laid_out_differently(club, other):
    club.file.save_copy(other)
    edit(other, "PRAGMA page_size = 1024; VACUUM; PRAGMA schema_version = 1;")


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("make", [older, diverged, before_an_undo, another_campaign])
def test_nothing_is_written_to_a_file_that_changed_underneath(club, make, way):
    club.gang(food=8)
    make(club, other := club.path.with_name("other.zcampaign"))
    os.utime(club.path, (WHOLE_SECOND, WHOLE_SECOND))
    club.read(overview)
    way(other, club.path)
    before = files_in(club.path.parent)
    copy = club.path.with_name("copy.zcampaign")
    for step in (
        lambda: club.run(days.rename_campaign, "Lost"),
        lambda: club.read(overview),
        lambda: club.file.save_copy(copy),
        club.file.check_in_place,
    ):
        with pytest.raises(FileReplaced, match=r"test\.zcampaign has been replaced"):
            step()
    assert files_in(club.path.parent) == before
    assert faults_on_disk(club.path) == []


def test_the_same_play_with_its_tables_on_other_pages_is_not_written_to(club):
    club.gang(food=8)
    laid_out_differently(club, other := club.path.with_name("other.zcampaign"))
    copy_over(other, club.path)
    with pytest.raises(FileReplaced):
        club.run(days.rename_campaign, "Lost")
    assert club.path.read_bytes() == other.read_bytes()


def test_a_copy_that_lands_in_the_middle_of_an_action_is_not_written_to(club):
    club.gang(food=8)
    another_campaign(club, other := club.path.with_name("other.zcampaign"))

    with pytest.raises(FileReplaced), club.file.writing() as session:
        session.connection().exec_driver_sql("UPDATE campaign SET name = 'Lost'")
        shutil.copy2(other, club.path)
    assert files_in(club.path.parent) == dict.fromkeys([club.path.name, other.name], other.read_bytes())


def test_a_file_that_is_only_half_copied_is_not_written_to(club):
    club.gang(food=8)
    zero_table(club.path, "loan")
    os.utime(club.path, (1, 1))
    before = club.path.read_bytes()
    with pytest.raises(FileTrouble, match="damaged"):
        club.run(days.rename_campaign, "Lost")
    assert club.path.read_bytes() == before


def test_a_later_version_that_is_copied_over_is_played_on(club):
    gang = club.gang(food=8)
    with CampaignFile.open(shutil.copyfile(club.path, club.path.with_name("other.zcampaign"))) as other:
        Runner(other).run(stores.set_stock, gang, {"food": 3})
    copy_over(other.path, club.path)
    assert club.file.changed_elsewhere()
    club.run(days.rename_campaign, "Renamed")
    assert (club.stores(gang), faults_on_disk(club.path)) == ({"food": 3}, [])


def test_two_windows_take_turns_at_playing_undoing_and_redoing(club):
    gang = club.gang(food=8)
    with CampaignFile.open(club.path) as second:
        for food, (one, other) in enumerate([(club.file, second), (second, club.file)] * 2):
            Runner(one).run(stores.set_stock, gang, {"food": food})
            Runner(other).undo()
            Runner(one).redo()
    assert (club.stores(gang), club.read(faults)) == ({"food": 3}, [])


@needs_posix
def test_a_file_that_is_moved_away_and_back_is_played_on(club):
    moved = club.path.rename(club.path.with_name("moved.zcampaign"))
    with pytest.raises(FileGone):
        club.file.check_in_place()
    moved.rename(club.path)
    club.run(days.rename_campaign, "Renamed")
    assert club.read(overview).name == "Renamed"


def test_the_check_reads_the_disk_and_not_what_a_connection_remembers(club):
    club.member(club.gang(), "Dee")
    assert club.read(faults) == []
    overwrite(club.path, club.path.read_bytes().index(b"Dee16-40"), b"Dfe")
    assert "undo history does not fit" in faults_on_disk(club.path)[0]
