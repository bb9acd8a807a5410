"""A campaign saved in any format opens whole in this one."""

import shutil

import pytest

from tests.campaign.keeping import SAVED
from zcampaign.campaign import checking, database, ledger
from zcampaign.campaign.file import CampaignFile
from zcampaign.play.runner import Runner
from zcampaign.reports.gang import gang_view
from zcampaign.reports.overview import undo_and_redo


@pytest.fixture(params=range(1, database.FORMAT + 1))
def file(request, tmp_path):
    with CampaignFile.open(tmp_path / shutil.copy(SAVED / f"format-{request.param}.zcampaign", tmp_path)) as file:
        yield file


def test_it_holds_all_that_was_saved(file):
    with file.reading() as state:
        assert checking.faults(state) == []
        gang = gang_view(state, 1)
        assert (state.day, gang.name, ledger.stock(state.gang(1), "fuel")) == (4, "Zoë’s R&D", 9 - 2)
        assert len(gang.loans) == 1 and state.rules.switched_on("garage-fuel")
        assert list(state.rules.pack.companions) == ["shooting-at-zombies"]
    runner = Runner(file)
    assert runner.waiting.question.why == "Late Arrivals: members"
    runner.answer(2)
    with file.reading() as state:
        assert len(gang_view(state, 3).to_settle) == 2 + 3


def test_it_undoes_to_its_start_and_redoes(file):
    def step(direction, at):
        while True:
            with file.reading() as state:
                if not undo_and_redo(state)[at]:
                    return state.day, [gang_view(state, gang.id) for gang in state.gangs()]
            direction()

    runner = Runner(file)
    runner.cancel()
    end = step(runner.redo, 1)
    assert step(runner.undo, 0) == (1, [])
    assert step(runner.redo, 1) == end
