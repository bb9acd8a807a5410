import pytest

from zcampaign.errors import Refusal
from zcampaign.play.gangs import trade
from zcampaign.play.gangs.goods import Goods
from zcampaign.play.wrap_up import casualties, ending
from zcampaign.play.wrap_up.casualties import Outcome
from zcampaign.reports.journal.chronicle import chronicle
from zcampaign.reports.wrap_up.outcomes import outcome_offers


def days_lost(club):
    return [fallen.day for fallen in club.read(chronicle).fallen]


@pytest.mark.parametrize("injuries", [(3, 1), (1, 3)])
def test_of_two_injuries_the_longer_stands(club, walt, injuries):
    for days in injuries:
        club.run(casualties.record_outcome, walt, Outcome("injured", days))
    assert club.card(walt).injured_days == 3


@pytest.fixture
def left_down(club, gang, walt):
    """Walt ended the game of day 1 down, and it is now day 3."""
    club.start()
    club.run(casualties.ganger_down, gang, answers=[str(walt), "down"])
    club.run(ending.end_game)
    club.next_day("let-off")
    club.next_day("let-off")


def test_a_death_that_was_left_to_settle_belongs_to_its_game(club, gang, left_down):
    club.settle(gang, "dead-0-1")
    assert (days_lost(club), club.journal()[-1].text) == ([1], "Walt: dead, kit kept, on day 1")


def test_a_death_in_a_later_game_is_not_dated_back(club, gang, walt, left_down):
    club.start()
    club.run(casualties.ganger_down, gang, answers=[str(walt), "dead-0-1"])
    assert days_lost(club) == [3]


def test_a_death_is_dated_by_hand_within_the_time_in_their_gang(club, gang, other, walt):
    club.next_day("let-off")
    club.run(trade.trade, gang, other, Goods(members=(walt,)), Goods())
    club.next_day("let-off")
    with pytest.raises(Refusal, match="still with Crows"):
        club.run(casualties.date_loss, walt, 2)
    club.run(casualties.record_outcome, walt, Outcome("dead"))
    for day in (1, 4):
        with pytest.raises(Refusal, match="The day on which Walt died must be from 2 to 3"):
            club.run(casualties.date_loss, walt, day)
    club.run(casualties.date_loss, walt, 2)
    assert days_lost(club) == [2]


def test_a_long_injury_is_offered_as_a_form(club, walt):
    longer = club.read(outcome_offers, walt)[-1]
    club.run(longer.call.rule, **longer.call.named, days=6)
    assert club.card(walt).injured_days == 6
