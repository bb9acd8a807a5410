"""The forecast, against really playing the days."""

from random import Random

import pytest

from tests.club import Club
from zcampaign.engine.runner import Runner
from zcampaign.play.gangs import recruiting, trade, vehicle_state, vehicles
from zcampaign.play.gangs.goods import Goods
from zcampaign.play.upkeep import forecast, loadout, paying, roll_call
from zcampaign.play.wrap_up import casualties
from zcampaign.reports.convoy.summary import convoy_view
from zcampaign.reports.convoy.supplies import tiles

DAYS = 7


def outlooks(club, gang):
    return club.read(lambda state: forecast.outlooks(state, state.gang(gang)))


def lucky_run(club, rule, *args):
    """Every die shows its highest face, so that vehicles run."""
    Runner(club.file, player=lambda roll: roll.sides).run(rule, *args)


def play_a_day(club, gang):
    """Pays all that is due, and says which stocks fell short."""

    def due(state):
        it = state.gang(gang)
        return paying.owes_upkeep(state, it), it.attendance == "playing" and it.loadout_day != state.day

    def short(state):
        it = state.gang(gang)
        missed = {state.rules.items[kit.item].ammo for kit in it.kit if kit in loadout.unloaded(state, it) and loading}
        missed |= {"food" for member in it.members if member.hungry_days and owes}
        return missed | {"fuel" for _ in vehicle_state.in_condition(state, it, "stranded")}

    owes, loading = club.read(due)
    if owes:
        lucky_run(club, paying.pay_upkeep, gang)
    if loading:
        club.run(loadout.load_out, gang)
    return club.read(short)


def assert_comes_true(club, gang):
    foreseen, today, ran_out = outlooks(club, gang), club.read(lambda state: state.day), {}
    for day in range(today, today + DAYS):
        for item in play_a_day(club, gang):
            ran_out.setdefault(item, day)
        stores = club.stores(gang)
        for item in foreseen.keys() - ran_out.keys():
            assert stores.get(item, 0) == foreseen[item].amount - foreseen[item].due_by(day), (item, day)
        club.next_day()
    assert ran_out == {item: each.runs_out for item, each in foreseen.items() if (each.runs_out or 999) < today + DAYS}


def injure(club, member, days):
    club.run(casualties.record_outcome, member, casualties.Outcome("injured", days))


def test_the_bill_halves_when_the_cook_is_well_again(club):
    gang = club.gang(food=16, fuel=7)
    injure(club, club.member(gang, "Priya", "cook"), 2)
    for name in ("Walt", "Dee", "June"):
        club.member(gang, name)
    assert outlooks(club, gang)["food"].days == 5  # 4, 4, 4, 2 and 2
    assert club.read(lambda state: tiles(state, state.gang(gang)))[0].remark.text == "5 days"
    assert_comes_true(club, gang)


def test_a_hunters_bow_is_free_and_an_injured_shooter_costs_nothing_until_well(club):
    gang = club.gang(bow_ammo=2, crossbow_ammo=1, assault_rifle_ammo=5)
    club.member(gang, "Tomás", "hunter", kit=["crossbow"])
    club.member(gang, "Dee", kit=["bow"])
    injure(club, club.member(gang, "Amara", kit=["isw"]), 1)
    days = {item: each.days for item, each in outlooks(club, gang).items()}
    assert days == {"food": 0, "fuel": 0, "bow-ammo": 2, "assault-rifle-ammo": 4}
    assert_comes_true(club, gang)


def test_a_recruit_eats_from_tomorrow(club):
    gang = club.gang(food=0)
    club.member(gang, "Walt")
    club.run(recruiting.recruit, gang, False, answers=[3, 1, 1, 1, 1, 1, 15])  # no trade, no weapon, 6 food
    assert outlooks(club, gang)["food"].days == 3  # 1, 2 and 2
    assert_comes_true(club, gang)


def test_an_absent_gang_pays_nothing_today_and_heals_a_day_later(club):
    gang = club.gang(food=5, fuel=3)
    injure(club, club.member(gang, "Priya", "cook"), 1)
    club.member(gang, "Walt")
    club.run(roll_call.set_attendance, gang, "absent")
    assert outlooks(club, gang)["food"].runs_out == 5  # nothing, 2, 2 and 1
    assert_comes_true(club, gang)


@pytest.mark.parametrize("seed", range(6))
def test_the_forecast_of_any_gang_comes_true(tmp_path, seed):
    random = Random(seed)
    with Club(tmp_path / "any.zcampaign") as club:
        stock = {item: random.randint(0, 9) for item in ("pistol_ammo", "bow_ammo", "shotgun_ammo")}
        gang = club.gang(food=random.randint(8, 25), fuel=random.randint(5, 25), **stock)
        for number in range(5):
            kit = random.sample(["pistol", "bow", "shotgun", "auto-shotgun", "missile-launcher"], random.randint(0, 2))
            member = club.member(gang, f"P{number}", random.choice(["cook", "hunter", "medic"]), kit=kit)
            if random.random() < 0.5:
                injure(club, member, random.randint(1, 4))
            if number == 2 and seed % 2:
                lucky_run(club, paying.pay_upkeep, gang)
        club.run(vehicles.park_vehicle, club.vehicle(gang, "car"), random.random() < 0.5)
        club.run(roll_call.set_attendance, gang, ["playing", "resting", "absent"][seed % 3])
        assert_comes_true(club, gang)


def test_the_convoys_days_are_those_that_sharing_really_gives(club):
    rich, poor = club.gang(food=8), club.gang("Night Shift", food=0)
    club.member(rich, "Walt")
    club.member(poor, "Dee")
    club.member(poor, "June")
    club.run(paying.pay_upkeep, rich)
    assert club.read(convoy_view).stocks()["food"].runs_out == 3  # 2 today and 3 tomorrow, of 7
    club.run(trade.trade, rich, poor, Goods({"food": 6}), Goods())
    club.run(paying.pay_upkeep, poor)
    hungry = []
    for answers in ((), ("charge",), ("charge",)):
        club.next_day(*answers)
        hungry.append(sum(gang.hungry for gang in club.read(convoy_view).gangs))
    assert hungry == [0, 0, 1]  # after days 1, 2 and 3
