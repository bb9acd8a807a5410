import pytest

from zcampaign.errors import Refusal
from zcampaign.play.gangs import kit, stores, trade
from zcampaign.play.gangs.goods import Goods
from zcampaign.play.upkeep import paying
from zcampaign.play.wrap_up import casualties
from zcampaign.play.wrap_up.casualties import Outcome


@pytest.fixture(autouse=True)
def stocked(club, gang, other):
    club.run(stores.set_stock, gang, {"food": 5})
    club.run(stores.set_stock, other, {"fuel": 5})


def test_anything_can_be_traded_and_brings_no_ammo(club, gang, other):
    walt = club.member(gang, "Walt", kit=["pistol", "rifle"])
    car = club.vehicle(other, "car")
    club.run(trade.trade, gang, other, Goods({"food": 2}, (2,), (walt,)), Goods({"fuel": 1}, vehicles=(car,)))
    assert (club.stores(gang), club.stores(other)) == ({"food": 3, "fuel": 1}, {"food": 2, "fuel": 4})
    theirs = club.view(other)
    assert ([card.name for card in theirs.members], club.kit(walt), theirs.spare[0].name) == (
        ["Walt"],
        ["pistol"],
        "rifle",
    )
    assert [vehicle.item for vehicle in club.view(gang).vehicles] == ["truck", "car"]


@pytest.mark.parametrize(
    "gets", [Goods({"fuel": 6}), Goods({"fuel": -1}), Goods({"food": 1}), Goods(vehicles=(1,)), Goods({"gold": 1})]
)
def test_both_sides_move_or_neither(club, gang, other, gets):
    before = club.rows()
    with pytest.raises(Refusal):
        club.run(trade.trade, gang, other, Goods({"food": 2}), gets)
    assert club.rows() == before


def test_the_dead_and_the_kit_lost_with_them_cannot_be_traded(club, gang, other):
    walt = club.member(gang, "Walt", kit=["pistol"])
    club.run(casualties.record_outcome, walt, Outcome("dead", kit_kept=False))
    for goods in (Goods(members=(walt,)), Goods(kit=(1,))):
        with pytest.raises(Refusal, match="no longer have"):
            club.run(trade.trade, gang, other, goods, Goods())


def test_a_vehicle_traded_after_its_fuel_and_test_has_neither_again(club, gang, other):
    car = club.vehicle(other, "car")
    club.run(paying.pay_upkeep, other, answers=[6, 6])
    club.run(trade.trade, other, gang, Goods(vehicles=(car,)), Goods())
    club.run(paying.pay_upkeep, gang)
    assert [vehicle.status.text for vehicle in club.view(gang).vehicles] == ["Stranded", "Running"]


def test_a_loan_shows_for_both_until_it_is_repaid_once(club, gang, other):
    club.run(trade.trade, gang, other, Goods({"food": 2}), Goods(), True)
    assert [club.view(each).loans[0].text for each in (gang, other)] == ["Crows owe Bin Men 2 food, since day 1"] * 2
    club.run(trade.close_loan, 1)
    with pytest.raises(Refusal, match="already closed"):
        club.run(trade.close_loan, 1)
    assert (club.view(gang).loans, club.stores(gang)) == ((), {"food": 5})


def test_a_loan_that_cannot_be_repaid_can_be_written_off(club, gang, other):
    club.run(kit.add_kit, gang, None, "pistol")
    club.run(trade.trade, gang, other, Goods(kit=(1,)), Goods(), True)
    club.run(kit.lose_kit, 1)
    with pytest.raises(Refusal, match="no longer have"):
        club.run(trade.close_loan, 1)
    club.run(trade.close_loan, 1, False)
    assert club.view(gang).loans == ()
