"""Barter: goods of equal or greater value, at the rules' prices and resale shares."""

import pytest

from tests.companions.dza.survivors import Tested
from zcampaign.companions.dza.survivor.kit import barter, wear
from zcampaign.companions.dza.survivor.kit.barter import Deal, Lot, Ware, barter_as_survivor
from zcampaign.errors import Refusal


def names(who):
    return [item.name for item in who.sheet.items]


def test_resale_goes_by_quality_upgrade_and_what_is_left(club):
    ida = Tested(club, gear=["multipurpose-tool", "crossbow-bolts d8", "medical-kit"])
    values = []
    for _ in range(5):
        values.append(barter.resale(ida.figures, ida.sheet.items[0]))
        ida.do(wear.notch_survivor_item, 1)
    assert values == [7.5, 5, 2.5, 2.5, 1]
    ida.do(wear.hire_survivor_craftsman, 1, "upgrade")
    # The bolts are worth 4, less 20% for each of two sizes.
    assert [barter.resale(ida.figures, item) for item in ida.sheet.items] == [3, 1.8, None]


def test_a_trader_takes_equal_value(club):
    ida = Tested(club, gear=["gas-mask"], food=7)  # 12, so 9 at resale
    deal = Deal(Lot((1,), 3), (Ware("machete", 2),))
    assert "Gas mask and 3 days of rations for Machete × 2" in ida.do(barter_as_survivor, deal)
    assert (names(ida), ida.sheet.food) == (["Machete", "Machete"], 1)
    ida.do(barter_as_survivor, Deal(Lot((1,)), (Ware("medical-kit", price=8), Ware("rations")), interest=200))
    assert (names(ida), ida.sheet.items[1].value, ida.sheet.food) == (["Machete", "Medical kit"], 8, 3)


@pytest.mark.parametrize(
    ("deal", "why"),
    [
        (Deal(Lot((1,)), (Ware("multipurpose-tool"),)), "worth 1 more"),
        (Deal(Lot((1,)), (Ware("machete"),), interest=50), "worth 1.5 more"),
        (Deal(Lot((1,)), (Ware("gasoline"),)), "no price"),
        (Deal(Lot((1, 1)), (Ware("gas-mask"),)), "only once"),
        (Deal(Lot((1,), 2), (Ware("club"),)), "days of rations"),
        (Deal(Lot((9,)), (Ware("club"),)), "no longer on the sheet"),
        (Deal(Lot((1,)), partner_id=1, gets=Lot((1,))), "takes two"),
    ],
)
def test_a_deal_that_is_refused_moves_nothing(club, deal, why):
    ida = Tested(club, gear=["gas-mask"], food=3)
    before = ida.sheet
    with pytest.raises(Refusal, match=why):
        ida.do(barter_as_survivor, deal)
    assert ida.sheet == before


def test_two_survivors_swap(club):
    ida, walt = Tested(club, gear=["leather-jacket"]), Tested(club, "Walt", gear=["club", "revolver d4"], food=4)
    ida.do(barter_as_survivor, Deal(Lot((1,)), partner_id=walt.id, gets=Lot((2,), 2)))
    assert (names(ida), ida.sheet.items[0].die, ida.sheet.food, ida.figures.ac) == (["Revolver"], "d4", 4, 10)
    assert (names(walt), walt.sheet.food, walt.figures.ac) == (["Club", "Leather jacket"], 0, 10)
