"""Runs in other processes."""

import multiprocessing

import pytest

from zcampaign.autoplay.simulation.run import Runs
from zcampaign.autoplay.simulation.trial import Trial
from zcampaign.autoplay.simulation.workers import play_elsewhere
from zcampaign.errors import Refusal
from zcampaign.season.story.files import shipped_story


def finish(steps):
    try:
        while True:
            next(steps)
    except StopIteration as end:
        return end.value


def test_a_run_is_the_same_in_any_process_with_any_hash_seed_and_after_any_other(monkeypatch):
    monkeypatch.setenv("PYTHONHASHSEED", "4711")
    trial = Trial(seed=3, story=shipped_story("last-ferry"), days=6, gangs=2)
    elsewhere = finish(play_elsewhere([(trial, 1), (trial, 2)], cores=2, patience=1))
    with Runs() as runs:
        second, first = runs.play(trial, 2), runs.play(trial, 1)
    assert elsewhere == [first, second]
    assert first != second
    assert multiprocessing.active_children() == []


def test_a_process_that_dies_is_reported_and_takes_the_others_with_it():
    steps = play_elsewhere([(Trial(seed=1), number) for number in range(4)], cores=2, patience=0.01)
    next(steps)
    multiprocessing.active_children()[0].kill()
    with pytest.raises(Refusal, match="lost one of its processes"):
        finish(steps)
    assert multiprocessing.active_children() == []
