from itertools import product
from random import Random

import pytest

from zcampaign.campaign import ledger
from zcampaign.errors import Refusal
from zcampaign.play.gangs import stores, trade, vehicles
from zcampaign.play.gangs.goods import Goods
from zcampaign.play.table import items, mechanics
from zcampaign.play.upkeep import breakdowns, paying
from zcampaign.play.wrap_up import ending


def garage(club, faces, hands=0, mech=0):
    """A truck and then motorbikes, fuelled and tested with these faces."""
    gang = club.gang(fuel=2 + len(faces), mech=mech)
    for _ in faces[1:]:
        club.vehicle(gang, "motorbike")
    for at in range(hands):
        club.member(gang, f"Gus {at}", "mechanic")
    club.run(paying.pay_upkeep, gang, answers=faces)
    return gang


def running(club, gang):
    return [vehicle.status.text == "Running" for vehicle in club.view(gang).vehicles]


def test_a_truck_that_rolls_three_runs_with_one_mechanic_and_one_mech(club):
    gang = garage(club, [3], hands=1, mech=1)
    assert club.run(breakdowns.repair_vehicles, gang).lines[0].endswith("3 + 1 + 2 = 6")
    assert (running(club, gang), club.stores(gang), club.owed(gang)) == ([True], {}, [])


@pytest.mark.parametrize(
    ("faces", "hands", "mech", "runs", "left"),
    [
        pytest.param([5], 0, 0, [False], 0, id="five fails"),
        pytest.param([3], 0, 4, [True], 1, id="MECH is worth one without a mechanic"),
        pytest.param([4], 1, 0, [False], 0, id="a mechanic's own one is not doubled"),
        pytest.param([4], 2, 0, [True], 0, id="mechanics share a vehicle"),
        pytest.param([5, 4], 1, 1, [True, True], 0, id="MECH is doubled on any vehicle"),
        pytest.param([1], 2, 1, [False], 1, id="doublings do not stack, and nothing is wasted"),
    ],
)
def test_mechanics_and_mech_add_to_a_failed_test(club, faces, hands, mech, runs, left):
    gang = garage(club, faces, hands, mech)
    club.run(breakdowns.repair_vehicles, gang)
    assert (running(club, gang), club.stores(gang).get("mech", 0)) == (runs, left)


def best_by_brute_force(faces, hands, mech):
    """Most running, then least MECH, then the base, over every way to share out the mechanics and the MECH."""

    def shares(total):
        return [share for share in product(range(total + 1), repeat=len(faces)) if sum(share) <= total]

    scores = []
    for helpers, parts in product(shares(hands), shares(mech)):
        runs = [face + h + p * (2 if hands else 1) >= 6 for face, h, p in zip(faces, helpers, parts, strict=True)]
        scores.append((sum(runs), -sum(parts), runs[0]))
    return max(scores)


def test_the_proposed_repairs_are_the_best_there_are(club):
    gang_id, random = garage(club, [1, 1, 1, 1], hands=3), Random(1)
    for _ in range(150):
        faces, hands, mech = [random.randint(1, 5) for _ in range(4)], random.randint(0, 3), random.randint(0, 5)
        with club.file.reading() as state:
            gang = state.gang(gang_id)
            ledger.enter(state, gang, "mech", mech, "")
            for vehicle, face in zip(gang.vehicles, faces, strict=True):
                vehicle.roll = face
            for member in gang.members[hands:]:
                member.background = "cook"
            plan = breakdowns.cheapest_repairs(state, gang)
        assert sum(repair.mechanics for repair in plan.values()) <= hands
        assert all(each.roll + fix.mechanics + fix.mech * (2 if hands else 1) >= 6 for each, fix in plan.items())
        score = len(plan), -sum(repair.mech for repair in plan.values()), any(vehicle.base for vehicle in plan)
        assert score == best_by_brute_force(faces, hands, mech), (faces, hands, mech)


def test_the_player_can_overrule_the_proposal(club):
    gang = garage(club, [5, 4], mech=2)
    club.settle(gang, "broken", "0+2")
    assert (running(club, gang), club.stores(gang)) == ([False, True], {})


def test_a_broken_vehicle_has_one_test_a_day_and_is_fuelled_and_tested_again_the_next(club):
    gang = garage(club, [1])
    with pytest.raises(Refusal, match="no vehicle waiting for its test"):
        club.run(breakdowns.roll_breakdowns, gang)
    club.next_day()
    assert club.owed(gang) == []
    club.run(stores.set_stock, gang, {"fuel": 3})
    club.run(paying.pay_upkeep, gang, answers=[6])
    assert (running(club, gang), club.stores(gang)) == ([True], {})


def test_a_failing_vehicle_that_is_traded_is_its_new_owners_to_repair(club):
    gang, other = garage(club, [5]), club.gang("Crows", mech=1)
    club.run(trade.trade, gang, other, Goods(vehicles=(1,)), Goods())
    assert club.owed(gang) == []
    club.settle(other, "0+1")
    assert running(club, other) == [True, False]


def test_a_mechanic_gives_their_bonus_once_a_day_even_when_lent(club):
    gang, other = garage(club, [5], hands=1), club.gang("Crows", fuel=3)
    club.run(breakdowns.repair_vehicles, gang)
    club.run(paying.pay_upkeep, other, answers=[5])
    club.run(trade.trade, gang, other, Goods(members=(1,)), Goods(), True)
    club.run(breakdowns.repair_vehicles, other)
    assert (running(club, gang), running(club, other)) == ([True], [False])


@pytest.mark.parametrize(
    ("rule", "more", "faces"),
    [(vehicles.abandon_vehicle, [], []), (vehicles.mark_vehicle, [True], []), (mechanics.strip_own_vehicle, [], [1])],
)
def test_no_repair_is_left_to_settle_once_the_vehicle_needs_none(club, rule, more, faces):
    gang = garage(club, [1], hands=1)
    club.run(rule, 1, *more, answers=faces)
    assert club.owed(gang) == []


def test_only_a_mechanic_strips_a_vehicle_for_d4_mech_and_only_once_whoever_owns_it(club, gang, other, walt):
    with pytest.raises(Refusal, match="Only a mechanic"):
        club.run(mechanics.strip_own_vehicle, 1)
    for each in (gang, other):
        club.member(each, "Gus", "mechanic")
    club.run(mechanics.strip_own_vehicle, 1, answers=[3])
    club.run(trade.trade, gang, other, Goods(vehicles=(1,)), Goods())
    with pytest.raises(Refusal, match="already been stripped"):
        club.run(mechanics.strip_own_vehicle, 1)
    assert (club.stores(gang), club.view(other).vehicles[0].wreck) == ({"mech": 3}, True)


def test_a_vehicle_on_the_table_is_stripped_once_for_all_gangs_and_its_mech_is_carried(club, gang, other):
    for each in (gang, other):
        club.member(each, "Gus", "mechanic")
    club.start()
    club.run(mechanics.strip_vehicle, gang, answers=["2", 4])
    for rule in (mechanics.strip_vehicle, mechanics.hot_wire):
        with pytest.raises(Refusal, match="not one of the choices"):
            club.run(rule, other, answers=["2"])
    assert (club.carried(gang), club.stores(gang)) == ({"mech": 4}, {})


@pytest.mark.parametrize("background", ["mechanic", "police"])
def test_a_mechanic_or_the_police_can_hot_wire_a_vehicle_that_pays_from_tomorrow(club, gang, walt, background):
    club.run(paying.pay_upkeep, gang)
    club.start()
    with pytest.raises(Refusal, match="can hot-wire"):
        club.run(mechanics.hot_wire, gang)
    club.member(gang, "Gus", background)
    club.run(mechanics.hot_wire, gang, answers=["1", "car"])
    club.run(ending.end_game)
    view = club.view(gang)
    assert ([vehicle.item for vehicle in view.vehicles], view.upkeep) == (["truck", "car"], "upkeep paid")


def test_a_flamethrower_takes_a_mechanic_and_exactly_ten_mech(club):
    gang = club.gang(mech=9)
    with pytest.raises(Refusal, match="Only a mechanic"):
        club.run(mechanics.build_flamethrower, 1)
    club.member(gang, "Gus", "mechanic")
    with pytest.raises(Refusal, match="takes 10 MECH"):
        club.run(mechanics.build_flamethrower, 1)
    club.run(stores.set_stock, gang, {"mech": 11})
    club.run(mechanics.build_flamethrower, 1)
    assert (club.stores(gang), club.view(gang).vehicles[0].flamethrower) == ({"mech": 1}, True)


def test_a_flamethrower_burns_one_fuel_a_shot_and_is_out_with_its_vehicle(club):
    gang = club.gang(fuel=2)
    club.run(vehicles.edit_vehicle, 1, "Betsy", "truck", True)
    club.start()
    club.run(items.use_item, gang, answers=["flamethrower-1"])
    assert club.stores(gang) == {"fuel": 1}
    club.run(vehicles.mark_vehicle, 1, False)
    with pytest.raises(Refusal, match="out of this game"):
        club.run(items.use_item, gang)


def test_a_gang_that_loses_its_base_moves_into_another_big_enough(club, gang):
    for item in ("car", "van"):
        club.vehicle(gang, item)
    club.run(vehicles.abandon_vehicle, 1)
    assert [vehicle.base for vehicle in club.view(gang).vehicles] == [False, True]
