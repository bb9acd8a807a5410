"""A night's kills as totals."""

import pytest

from zcampaign.engine.runner import Runner
from zcampaign.errors import Refusal
from zcampaign.play.table.zombie_packs.kills import put_down_zombies
from zcampaign.play.table.zombie_packs.regrouping import add_zombie_pack
from zcampaign.play.wrap_up import ending, paper_game
from zcampaign.play.wrap_up.kills import set_kills
from zcampaign.reports.kills import kill_totals


@pytest.fixture
def fought(club):
    """Dee has 2 kills from the table, and her gang 3 more."""
    club.id = club.gang()
    club.dee, club.walt = club.member(club.id, "Dee"), club.member(club.id, "Walt")
    club.start()
    club.run(add_zombie_pack, 9)
    club.run(put_down_zombies, 1, club.id, club.dee, 2)
    club.run(put_down_zombies, 1, club.id, None, 3)
    club.run(ending.end_game)
    return club


def totals(club, day=None):
    kills = club.read(kill_totals, day)
    return kills.by_member[club.dee], kills.by_member[club.walt], kills.by_gang[club.id]


def test_a_total_replaces_what_was_credited_at_the_table(fought):
    for member, kills, after in ((fought.dee, 2, (2, 0, 5)), (fought.dee, 6, (6, 0, 9)), (None, 1, (6, 0, 7))):
        fought.run(set_kills, fought.id, member, kills)
        assert totals(fought) == after


def test_a_total_is_a_step_of_undo_even_straight_after_an_undo(fought):
    for kills in (4, 7):
        fought.run(set_kills, fought.id, fought.walt, kills)
        assert totals(fought) == (2, kills, 5 + kills)
        Runner(fought.file).undo()
        assert totals(fought) == (2, 0, 5)


def test_a_paper_game_takes_totals_and_each_day_keeps_its_own(fought):
    fought.next_day("let-off")
    with pytest.raises(Refusal, match="not finished a game today"):
        fought.run(set_kills, fought.id, fought.dee, 1)
    fought.run(paper_game.record_paper_game, fought.id, answers=["paid"])
    fought.run(set_kills, fought.id, fought.dee, 1)
    assert [totals(fought, day) for day in (1, 2, None)] == [(2, 0, 5), (1, 0, 1), (3, 0, 6)]


def test_a_bad_total_is_refused(fought):
    stranger = fought.member(fought.gang("Crows"), "Ivy")
    for member, kills, reason in ((stranger, 1, "Ivy is not one of Bin Men"), (None, -1, "from 0 to 9,999")):
        with pytest.raises(Refusal, match=reason):
            fought.run(set_kills, fought.id, member, kills)
