"""Checking, watching and working on a campaign's file, with no window."""

from threading import Event

import pytest

from tests.campaign.failures import edit, needs_posix
from zcampaign.campaign.storage.backups import make_and_restore
from zcampaign.errors import FileTrouble
from zcampaign.play.upkeep import days
from zcampaign.reports.overview import overview
from zcampaign.service import Service
from zcampaign.service.background import Worker
from zcampaign.service.backups import restore
from zcampaign.service.checking import check_campaign
from zcampaign.service.file_watch import FileWatch
from zcampaign.service.files import new_campaign


class Watched:
    def __init__(self, path):
        self.service, self.warnings, self._woken = Service.open(path), [], Event()
        self.watch = FileWatch(self.service, self.warnings.append, self._woken.set)

    def notice(self):
        """Once the file has been compared with its backups."""
        self._woken.clear()
        self.watch.look()
        assert self._woken.wait(20)
        return self.watch.look()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.watch.finish()
        self.service.close()


def name_in(path):
    with Service.open(path) as service:
        return service.read(overview).name


@pytest.fixture
def behind(club):
    """The campaign was renamed under a watch, and then the file from before that was put back."""
    older = club.path.read_bytes()
    with Watched(club.path):
        club.run(days.rename_campaign, "Later")
    club.file.close()
    club.path.write_bytes(older)
    return club.path


@pytest.mark.parametrize(
    "change",
    [
        "facts = replace(facts, 'gang_id', 'gang_ix')",
        "facts = json_set(facts, '$.gang_id', 'one')",
        "kind = 'unheard-of', facts = json_set(facts, '$.type', 'unheard-of')",
    ],
)
def test_check_finds_an_event_that_is_json_but_not_of_its_kind(club, walt, change):
    with Service.open(club.path) as service:
        assert check_campaign(service) == []
        edit(club.path, f"UPDATE event SET {change} WHERE id = 1")
        assert check_campaign(service) == ["Event 1 of its history cannot be read."]


def test_a_campaign_with_a_garbled_event_is_not_backed_up(club, walt):
    edit(club.path, "UPDATE event SET facts = substr(facts, 2) WHERE id = 1")
    with pytest.raises(FileTrouble, match=r"was not backed up.*Event 1"):
        make_and_restore.back_up(club.path)


def test_a_sound_campaign_gets_a_backup_and_no_notice(club):
    with Watched(club.path) as watched:
        assert watched.notice() is None
    assert len(make_and_restore.backups_of(club.path)) == 1 and not watched.warnings


def test_the_notice_of_a_file_that_is_behind_holds_the_later_play(behind, tmp_path):
    with Watched(behind) as watched:
        notice = watched.notice()
    assert notice.kind == "behind" and name_in(restore(behind, notice.backup, tmp_path)) == "Later"


def test_keeping_this_version_ends_the_notice(behind):
    with Watched(behind) as watched:
        watched.watch.keep_this_version(watched.notice())
        assert watched.notice() is None


@needs_posix
def test_a_file_that_is_moved_away_is_gone_until_it_is_back(club):
    with Watched(club.path) as watched:
        moved = club.path.rename(club.path.with_name("moved.zcampaign"))
        assert watched.watch.look().kind == "gone"
        moved.rename(club.path)
        assert watched.notice() is None


@needs_posix
def test_a_replacement_that_cannot_be_opened_is_tried_again_when_it_changes(club, tmp_path):
    with Watched(club.path) as watched:
        (other := tmp_path / "other").write_bytes(bytes(5000))
        other.replace(club.path)
        assert watched.watch.look().kind == "replaced"
        with watched.watch.opening_again():
            Service.open(club.path)
        assert watched.watch.look().kind == "unusable"
        new_campaign(other, "Theirs")
        other.replace(club.path)
        assert watched.watch.look().kind == "replaced"


def test_a_worker_sees_what_was_played_between_its_jobs(club):
    with Service.open(club.path) as service:
        worker = Worker(service)
        assert worker.submit(lambda own: own.read(overview).name).result() == "Route 66"
        club.run(days.rename_campaign, "Later")
        assert worker.submit(lambda own: own.read(overview).name).result() == "Later"
        worker.close()
        worker.wait_until_closed()
