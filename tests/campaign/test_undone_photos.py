from random import Random

import pytest

from zcampaign.campaign.storage.file import CampaignFile
from zcampaign.engine.runner import Runner
from zcampaign.errors import Refusal
from zcampaign.play.gangs import looks
from zcampaign.play.upkeep import days
from zcampaign.reports.gangs.members import photo
from zcampaign.service.checking import faults_on_disk

# Each is several pages long.
FIRST, SECOND = (b"\xff\xd8" + Random(seed).randbytes(20_000) for seed in (1, 2))


def holds_any_of(path, picture):
    data = path.read_bytes()
    return any(picture[at : at + 32] in data for at in range(0, len(picture), 500))


@pytest.fixture
def dee(club):
    return club.member(club.gang(), "Dee")


@pytest.mark.parametrize("played_on", [False, True])
def test_a_copy_holds_nothing_of_a_photo_that_was_undone(club, dee, played_on):
    club.run(looks.set_photo, dee, SECOND)
    Runner(club.file).undo()
    if played_on:
        club.run(days.rename_campaign, "Renamed")
    club.file.save_copy(copy := club.path.with_name("copy.zcampaign"))
    assert holds_any_of(club.path, SECOND) and not holds_any_of(copy, SECOND)
    assert faults_on_disk(copy) == []


def test_the_copy_undoes_to_earlier_photos_and_redoes_up_to_the_undone_one(club, dee):
    club.run(looks.set_photo, dee, FIRST)
    first = club.card(dee).photo
    club.run(looks.set_photo, dee, None)
    club.run(days.rename_campaign, "Before")
    club.run(looks.set_photo, dee, SECOND)
    club.run(days.rename_campaign, "After")
    for _ in range(3):
        Runner(club.file).undo()
    club.file.save_copy(copy := club.path.with_name("copy.zcampaign"))
    with CampaignFile.open(copy) as file:
        runner = Runner(file)
        runner.redo()
        with pytest.raises(Refusal, match="nothing to redo"):
            runner.redo()
        runner.undo()
        runner.undo()
        with file.reading() as state:
            assert state.gangs()[0].members[0].photo == first and photo(state, first) == FIRST
    assert faults_on_disk(copy) == []
    for _ in range(3):
        Runner(club.file).redo()
    assert club.read(photo, club.card(dee).photo) == SECOND


def test_a_copy_keeps_a_vehicle_s_photo_but_not_one_that_was_undone(club, dee):
    club.run(looks.set_vehicle_photo, 1, FIRST)
    club.run(looks.set_vehicle_photo, 1, SECOND)
    Runner(club.file).undo()
    club.file.save_copy(copy := club.path.with_name("copy.zcampaign"))
    assert holds_any_of(copy, FIRST) and not holds_any_of(copy, SECOND)
    assert faults_on_disk(copy) == []
