import pytest

from zcampaign.campaign.records import RecordStore
from zcampaign.engine.dry_run import dry_run


class Counts(RecordStore[int]):
    """A subclass, so that the snapshot of saved shapes does not take it for one of the app's."""


@pytest.fixture
def counts():
    return Counts("test.counts", int)


def test_a_record_that_has_been_read_still_follows_each_change(club, counts):
    def change(state):
        with dry_run(state) as play:
            counts.put(play, 1, 10)
            seen = [counts.get(play, 1)]
            counts.put(play, 1, 11)
            seen.append(counts.get(play, 1))
            counts.remove(play, 1)
            seen.append(counts.get(play, 1))
            counts.put(play, 1, 12)
            return [*seen, counts.get(play, 1), counts.all(play)]

    assert club.read(change) == [10, 11, None, 12, {1: 12}]


def test_a_dry_run_leaves_no_trace_in_a_record_that_has_been_read(club, counts):
    def change(state):
        with dry_run(state) as play:
            counts.put(play, 1, 10)
            counts.get(play, 1)
            with dry_run(play) as inner:
                counts.put(inner, 1, 11)
                counts.put(inner, 2, 20)
                counts.all(play)
            return counts.get(play, 1), counts.get(play, 2)

    assert club.read(change) == (10, None)
