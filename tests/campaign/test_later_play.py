"""An older version put in a campaign's place is noticed, and what it overwrote can be had back."""

import shutil

import pytest

from tests.campaign.failures import edit
from tests.club import Club
from zcampaign.campaign.storage.backups import make_and_restore
from zcampaign.campaign.storage.backups.later_play import dismiss, last_seen, missing_from, remember
from zcampaign.campaign.storage.file import CampaignFile
from zcampaign.engine.runner import Runner
from zcampaign.play.gangs import founding
from zcampaign.play.upkeep import days


def play(path, *names, then=remember):
    with CampaignFile.open(path) as file:
        for name in names:
            Runner(file).run(days.rename_campaign, name)
            then(path)


def elsewhere(path):
    """Another laptop keeps its own copies."""


@pytest.fixture
def behind(saved):
    older = saved.read_bytes()
    play(saved, "One", "Two", "Three")
    saved.write_bytes(older)
    return saved


def test_an_older_version_says_how_much_it_lacks_and_the_rest_is_restored(behind):
    later = missing_from(behind)
    assert later.headline == "test.zcampaign is behind what this laptop has seen."
    assert later.detail == "It lacks 3 steps, up to “renaming the campaign” on day 1."
    make_and_restore.restore(later.backup, restored := behind.with_name("restored.zcampaign"))
    with CampaignFile.open(restored) as file:
        Runner(file).undo()
        with file.reading() as state:
            assert state.campaign.name == "Two"


def test_only_one_copy_is_kept_of_a_campaign_that_goes_forward(saved):
    play(saved, "One", "Two", "Three")
    play(saved, "Four", then=elsewhere)
    assert [each.contents.name for each in last_seen(saved)] == ["Three"]
    assert missing_from(saved) is None


def test_a_backup_alone_is_enough_to_notice(saved):
    older = saved.read_bytes()
    play(saved, "One", then=make_and_restore.back_up)
    saved.write_bytes(older)
    assert missing_from(saved).backup.contents.name == "One"


def test_the_offer_outlasts_playing_on_and_the_thinning_of_backups(behind):
    play(behind, *map(str, range(12)), then=lambda path: (remember(path), make_and_restore.back_up(path)))
    later = missing_from(behind)
    assert later.detail == "It lacks 3 steps, up to “renaming the campaign” on day 1, and has 12 other steps instead."
    assert later.backup.contents.name == "Three"


def test_a_copy_elsewhere_is_a_campaign_of_its_own(behind):
    assert missing_from(shutil.copyfile(behind, behind.with_name("copy.zcampaign"))) is None


def test_putting_the_later_version_back_ends_the_warning(behind):
    remember(behind)
    shutil.copyfile(missing_from(behind).backup.path, behind)
    assert missing_from(behind) is None


def test_a_new_campaign_at_a_deleted_ones_path_is_not_behind(club):
    play(club.path, "One")
    club.file.close()
    club.path.unlink()
    with Club(club.path):
        assert missing_from(club.path) is None


def test_keeping_the_older_version_is_for_good_and_deletes_nothing(behind):
    dismiss(behind, missing_from(behind).backup)
    play(behind, "Ours")
    assert missing_from(behind) is None
    assert [backup.contents.name for backup in make_and_restore.restorable(behind)] == ["Three"]


def test_a_second_loss_is_noticed_after_the_first_was_dismissed(behind):
    dismiss(behind, missing_from(behind).backup)
    older = behind.read_bytes()
    play(behind, "Ours")
    behind.write_bytes(older)
    assert missing_from(behind).backup.contents.name == "Ours"


def test_two_lost_branches_are_offered_one_after_the_other(behind):
    older = behind.read_bytes()
    play(behind, "Ours")
    behind.write_bytes(older)
    offered = []
    while later := missing_from(behind):
        offered.append(later.backup.contents.name)
        dismiss(behind, later.backup)
    assert offered == ["Three", "Ours"]


def ask(runner):
    runner.run(founding.roll_gang, by_hand=True, base="truck")
    runner.answer(1)  # its size; the first member’s dice are then asked one by one


@pytest.mark.parametrize(
    ("first", "then", "detail"),
    [
        (Runner.reload, Runner.undo, "It lacks the undoing of 1 step."),
        (Runner.undo, Runner.redo, "It lacks the redoing of 1 step."),
        (ask, lambda runner: runner.answer(1), "It lacks an open question as it was last left, with its answers."),
    ],
)
@pytest.mark.parametrize("seen_here", [True, False])
def test_undo_redo_and_answers_count_though_they_write_no_line(saved, first, then, detail, seen_here):
    with CampaignFile.open(saved) as file:
        first(runner := Runner(file))
        remember(saved)
        older = saved.read_bytes()
        then(runner)
    if seen_here:
        remember(saved)
        saved.write_bytes(older)
        assert missing_from(saved).detail == detail
    else:  # done on another laptop, so the file is ahead
        assert missing_from(saved) is None


def test_an_undo_that_was_redone_leaves_nothing_missing(saved):
    older = saved.read_bytes()
    with CampaignFile.open(saved) as file:
        Runner(file).undo()
        Runner(file).redo()
    remember(saved)
    saved.write_bytes(older)
    assert missing_from(saved) is None


@pytest.mark.parametrize(("garbled", "offered"), [(False, ["One"]), (True, [])])
def test_the_version_last_seen_of_a_deleted_campaign_is_restorable_if_sound(saved, garbled, offered):
    if garbled:
        edit(saved, "UPDATE stock SET amount = 9")
    play(saved, "One")
    saved.unlink()
    assert [backup.contents.name for backup in make_and_restore.restorable(saved)] == offered
