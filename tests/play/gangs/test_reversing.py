"""Reversing an entry of the ledger never makes or destroys stock that passed between gangs."""

import pytest

from zcampaign.errors import Refusal
from zcampaign.play.gangs import stores, trade
from zcampaign.play.gangs.goods import Goods
from zcampaign.reports.journal import lines
from zcampaign.reports.journal.chronicle import chronicle


@pytest.fixture(autouse=True)
def stocked(club, gang, other):
    club.run(stores.set_stock, gang, {"food": 5, "fuel": 5})


def reverse(club, cause, item="food"):
    """The newest entry whose cause starts so."""
    entry = next(each for each in club.read(lines.entries) if each.cause.startswith(cause) and each.item == item)
    club.run(stores.reverse_entry, entry.id)


def food(club):
    return [club.stores(gang).get("food", 0) for gang in (1, 2)]


def debts(club):
    return [loan.text for loan in club.view(1).loans]


def story(club):
    return " ".join(happening.text for day in club.read(chronicle).days for happening in day.happenings)


@pytest.mark.parametrize("side", ["Trade: to", "Trade: from"])
def test_either_side_of_a_trade_takes_the_other_with_it(club, gang, other, side):
    club.run(trade.trade, gang, other, Goods({"food": 2}), Goods())
    reverse(club, side)
    assert food(club) == [5, 0]
    for each in ("Trade: to", "Trade: from"):
        with pytest.raises(Refusal, match="already been reversed"):
            reverse(club, each)
    reverse(club, "Reverses")
    assert food(club) == [3, 2]


def test_a_trade_cannot_be_reversed_once_the_taker_has_spent_it(club, gang, other):
    club.run(trade.trade, gang, other, Goods({"food": 2}), Goods())
    club.run(stores.set_stock, other, {"food": 1})
    with pytest.raises(Refusal, match="That takes 2 food, and Crows have 1"):
        reverse(club, "Trade: to")
    assert food(club) == [3, 1]


def test_what_was_never_lent_is_not_owed(club, gang, other):
    club.run(trade.trade, gang, other, Goods({"food": 2, "fuel": 1}), Goods(), True)
    reverse(club, "Loan: to")
    assert (food(club), debts(club)) == ([5, 0], ["Crows owe Bin Men 1 fuel, since day 1"])
    reverse(club, "Loan: from", "fuel")
    assert debts(club) == [] and "borrowed" not in story(club)


def test_what_was_never_repaid_is_owed_again(club, gang, other):
    club.run(trade.trade, gang, other, Goods({"food": 2}), Goods(), True)
    club.run(trade.close_loan, 1)
    with pytest.raises(Refusal, match="have repaid that 2 food"):
        reverse(club, "Loan: to")
    reverse(club, "Loan repaid: from")
    assert (food(club), debts(club)) == ([3, 2], ["Crows owe Bin Men 2 food, since day 1"])


@pytest.mark.parametrize(("repaid", "told"), [(True, "settled"), (False, "written off")])
def test_the_chronicle_says_how_a_loan_ended(club, gang, other, repaid, told):
    club.run(trade.trade, gang, other, Goods({"food": 2}), Goods(), True)
    club.run(trade.close_loan, 1, repaid)
    assert f"Their debt of 2 food to Bin Men was {told}." in story(club)
