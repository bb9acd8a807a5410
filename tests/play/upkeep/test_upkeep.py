import pytest

from zcampaign.engine import to_settle
from zcampaign.engine.runner import Runner
from zcampaign.errors import Refusal
from zcampaign.play.gangs import founding, kit, recruiting, stores, trade, vehicles
from zcampaign.play.gangs.goods import Goods
from zcampaign.play.upkeep import days, intelligence, loadout, paying, roll_call
from zcampaign.play.wrap_up import casualties, ending
from zcampaign.play.wrap_up.casualties import Outcome
from zcampaign.reports.table import game
from zcampaign.reports.table.set_up import readiness
from zcampaign.reports.upkeep.steps import upkeep_view


def crowd(club, gang, size, cooks=0):
    return [club.member(gang, f"M{at}", "cook" if at < cooks else "no-background") for at in range(size)]


def hungry(club, gang):
    return {card.id: card.details.hungry_days for card in club.view(gang).members if card.hungry}


def statuses(club, gang):
    return [vehicle.status.text for vehicle in club.view(gang).vehicles]


@pytest.mark.parametrize(("size", "cooks", "bill"), [(5, 0, 5), (6, 1, 3), (7, 1, 4), (7, 2, 4), (1, 1, 1)])
def test_food_is_a_ration_each_or_half_rounded_up_with_any_number_of_cooks(club, size, cooks, bill):
    gang = club.gang(food=10)
    crowd(club, gang, size, cooks)
    club.run(paying.pay_upkeep, gang)
    assert (club.stores(gang), hungry(club, gang)) == ({"food": 10 - bill}, {})


def test_seven_with_two_cooks_and_three_food_leave_one_of_the_players_choice_hungry(club):
    gang = club.gang(food=3)
    people = crowd(club, gang, 7, cooks=2)
    assert club.read(upkeep_view, gang).supplies.remarks[0].text == "7 mouths, cook: 4 food, of 3"
    with pytest.raises(Refusal, match="1 must go Hungry"):
        club.run(paying.pay_upkeep, gang, True, answers=[()])
    club.run(paying.pay_upkeep, gang, True, answers=[(str(people[2]),)])
    assert (club.stores(gang), hungry(club, gang)) == ({}, {people[2]: 1})


def test_hungry_days_in_a_row_are_counted_and_a_meal_clears_them(club, gang, walt):
    club.next_day("charge")
    club.next_day("charge")
    assert hungry(club, gang) == {walt: 2}
    club.run(stores.set_stock, gang, {"food": 1})
    club.run(paying.pay_upkeep, gang)
    assert hungry(club, gang) == {}


def test_upkeep_is_paid_once(club, gang, walt):
    club.run(paying.pay_upkeep, gang)
    with pytest.raises(Refusal, match="nothing to pay"):
        club.run(paying.pay_upkeep, gang)


def test_the_injured_eat_and_give_no_bonus_and_the_dead_do_neither(club):
    gang = club.gang(food=9)
    hurt, dead, *_ = crowd(club, gang, 4, cooks=2)
    club.run(casualties.record_outcome, hurt, Outcome("injured", 1))
    club.run(casualties.record_outcome, dead, Outcome("dead"))
    club.run(paying.pay_upkeep, gang)
    assert club.stores(gang) == {"food": 6}


def test_recruits_eat_and_their_vehicles_pay_from_the_next_day(club, gang):
    club.run(recruiting.recruit, gang, True, answers=[3, 1, 1, 1, 1, 1, 18])
    club.next_day("charge")
    assert club.stores(gang) == {"food": 1, "fuel": 2}
    club.next_day("charge")
    assert club.stores(gang) == {"fuel": 1}


def test_the_bill_names_the_recruit_whom_it_leaves_out(club, gang):
    club.run(recruiting.recruit, gang, True, answers=[3, 1, 1, 1, 1, 1, 18])
    recruit = club.view(gang).members[-1].details.name
    assert club.read(upkeep_view, gang).supplies.remarks[0].text == f"Eating from tomorrow: {recruit}"
    club.next_day("charge")
    assert club.read(upkeep_view, gang).supplies.remarks[0].text == "1 mouth: 1 food, of 1"


def test_someone_traded_after_their_meal_does_not_eat_twice(club, gang, other, walt):
    club.run(paying.pay_upkeep, gang)
    club.run(stores.set_stock, other, {"food": 5})
    club.run(trade.trade, gang, other, Goods(members=(walt,)), Goods())
    club.run(paying.pay_upkeep, other)
    assert club.stores(other) == {"food": 5}


def test_two_bills_in_one_day_cost_a_cook_no_more_than_one(club, gang, other, june):
    crowd(club, gang, 3, cooks=1)
    club.run(stores.set_stock, gang, {"food": 2})
    club.run(paying.pay_upkeep, gang)
    club.run(trade.trade, other, gang, Goods(members=(june,)), Goods())
    assert club.view(gang).upkeep == "upkeep not yet paid"
    club.run(paying.pay_upkeep, gang)
    assert (club.stores(gang), hungry(club, gang)) == ({}, {})


def test_a_cooks_leftovers_do_not_keep_overnight(club):
    gang = club.gang(food=2)
    crowd(club, gang, 1, cooks=1)
    club.next_day("charge")
    club.next_day("charge")
    assert club.stores(gang) == {}


@pytest.mark.parametrize(
    ("item", "cost"), {"motorbike": 1, "car": 2, "van": 3, "camper": 3, "truck": 3, "bus": 3}.items()
)
def test_each_vehicle_burns_its_fuel_and_takes_its_test(club, item, cost):
    gang = club.gang(fuel=10)
    club.vehicle(gang, item)
    club.run(paying.pay_upkeep, gang, answers=[6, 10])
    assert (club.stores(gang), statuses(club, gang)) == ({"fuel": 7 - cost}, ["Running", "Running"])


def test_when_short_the_player_picks_which_run_and_the_stranded_cost_nothing_and_take_no_test(club):
    gang = club.gang(fuel=3)
    car = club.vehicle(gang, "car")
    with pytest.raises(Refusal, match="take 5 fuel"):
        club.run(paying.pay_upkeep, gang, True, answers=[("1", str(car))])
    club.run(paying.pay_upkeep, gang, True, answers=[(str(car),), 6])
    assert (club.stores(gang), statuses(club, gang)) == ({"fuel": 1}, ["Stranded", "Running"])


def test_a_parked_vehicle_costs_nothing(club):
    gang = club.gang(fuel=5)
    club.run(vehicles.park_vehicle, club.vehicle(gang, "car"), True)
    club.run(paying.pay_upkeep, gang, answers=[6])
    assert (club.stores(gang), statuses(club, gang)) == ({"fuel": 2}, ["Running", "Parked"])


def test_a_resting_gang_pays_food_and_fuel_and_tests_but_pays_no_ammo(club):
    gang = club.gang(food=2, fuel=3, pistol_ammo=1)
    club.member(gang, "Walt", kit=["pistol"])
    club.run(roll_call.set_attendance, gang, "resting")
    club.run(paying.pay_upkeep, gang, answers=[6])
    for rule in (loadout.load_out, loadout.load_weapon):
        with pytest.raises(Refusal, match="no ammo"):
            club.run(rule, gang)
    assert club.stores(gang) == {"food": 1, "pistol-ammo": 1}


@pytest.mark.parametrize(("on", "left", "still_to_miss"), [(False, {"food": 2, "fuel": 3}, 1), (True, {"food": 1}, 0)])
def test_an_absent_gang_is_frozen_or_by_house_rule_pays_and_heals(club, on, left, still_to_miss):
    club.switch("absent-gangs-pay", on)
    gang = club.gang(food=2, fuel=3)
    walt = club.member(gang, "Walt")
    club.run(casualties.record_outcome, walt, Outcome("injured", 1))
    club.run(roll_call.set_attendance, gang, "absent")
    club.next_day(*["charge"] * on)
    assert (club.stores(gang), club.card(walt).injured_days) == (left, still_to_miss)


def test_a_gang_that_played_and_then_went_home_heals_like_any_other(club, gang, walt):
    club.run(paying.pay_upkeep, gang)
    club.start()
    club.run(casualties.record_outcome, walt, Outcome("injured", 1))
    club.run(roll_call.set_attendance, gang, "absent")
    club.run(ending.end_game)
    club.next_day()
    assert club.card(walt).injured_days == 0


def test_neither_an_absence_nor_joining_late_leaves_arrears(club, gang, walt):
    for _ in range(3):
        club.run(roll_call.set_attendance, gang, "absent")
        club.next_day()
    newcomers = club.gang("Crows")
    club.member(newcomers, "June")
    for each in (gang, newcomers):
        club.run(stores.set_stock, each, {"food": 9})
        club.run(paying.pay_upkeep, each)
        assert club.stores(each) == {"food": 8}


def test_a_retired_gang_is_kept_pays_nothing_and_cannot_be_seated(club, gang, walt):
    club.run(founding.retire_gang, gang)
    club.next_day()
    with pytest.raises(Refusal, match="have retired"):
        club.run(roll_call.set_attendance, gang, "playing")
    assert (club.view(gang).upkeep, hungry(club, gang)) == ("retired", {})


def test_a_gang_that_comes_back_does_not_share_its_successors_colour(club, gang):
    club.run(founding.retire_gang, gang)
    successor = club.gang("Crows")
    club.run(founding.bring_back_gang, gang)
    assert club.view(gang).colour != club.view(successor).colour


def test_asking_twice_for_the_next_day_does_not_skip_one(club):
    club.run(days.start_day, 2)
    with pytest.raises(Refusal, match="It is day 2"):
        club.run(days.start_day, 2)


@pytest.mark.parametrize("on", [False, True])
def test_only_in_hard_times_do_the_hungry_lose_an_ap_and_think_of_leaving_on_the_third_day(club, gang, walt, on):
    club.switch("hard-times", on)
    for _ in range(3):
        assert club.owed(gang) == []
        club.next_day("charge")
        assert club.card(walt).profile == ("AP −1",) * on
    assert len(club.owed(gang)) == on


@pytest.mark.parametrize(("answer", "fate"), [("stays", None), ("leaves", "gone")])
def test_the_player_says_whether_the_hungry_leave(club, gang, walt, answer, fate):
    club.switch("hard-times")
    for _ in range(3):
        club.next_day("charge")
    club.settle(gang, answer)
    assert (club.card(walt).fate, club.owed(gang)) == (fate, [])


@pytest.mark.parametrize(
    ("on", "fuel", "faces", "late"), [(0, 0, [], 0), (1, 0, [], 1), (1, 3, [5], 1), (1, 3, [6], 0)]
)
def test_only_in_hard_times_does_a_gang_whose_base_does_not_run_arrive_on_turn_three(club, on, fuel, faces, late):
    club.switch("hard-times", bool(on))
    gang = club.gang(fuel=fuel)
    club.gang("On time")
    club.run(paying.pay_upkeep, gang, answers=faces)
    club.start()
    assert [remark.text for remark in club.read(game.sides)[0].warnings] == ["Arrives on turn 3"] * late


def test_one_it_person_and_two_it_make_a_six_into_eleven(club):
    gang = club.gang(it=3)
    club.member(gang, "Dev", "it-expert")
    outcome = club.run(intelligence.attempt_it, gang, answers=["2", 6])
    assert (outcome.lines, club.stores(gang)) == (("Bin Men spend 2 IT: 6 + 1 + 4 = 11, success",), {"it": 1})


@pytest.mark.parametrize(("people", "spent", "least"), [(0, 2, 9), (1, 0, 10), (2, 1, 7)])
@pytest.mark.parametrize("short", [0, 1])
def test_it_needs_eleven_is_spent_either_way_and_is_tried_once_a_day(club, people, spent, least, short):
    gang = club.gang(it=2)
    for at in range(people):
        club.member(gang, f"Dev {at}", "it-expert")
    outcome = club.run(intelligence.attempt_it, gang, answers=[str(spent), least - short])
    assert outcome.lines[0].endswith("nothing learnt" if short else "success")
    assert club.stores(gang).get("it", 0) == 2 - spent
    with pytest.raises(Refusal, match="had today’s"):
        club.run(intelligence.attempt_it, gang)


def test_it_is_not_spent_on_a_game_that_is_over(club):
    gang = club.gang(it=5)
    club.start()
    club.run(ending.end_game)
    assert club.read(upkeep_view, gang).it.offers == ()
    with pytest.raises(Refusal, match="before the game"):
        club.run(intelligence.attempt_it, gang)


def test_two_pistols_an_isw_and_a_hunters_bow_cost_two_pistol_and_two_assault_rifle_rations(club):
    gang = club.gang(pistol_ammo=5, assault_rifle_ammo=5, bow_ammo=5)
    club.member(gang, "Walt", kit=["pistol", "isw"])
    club.member(gang, "Ivy", "hunter", kit=["bow", "pistol"])
    club.run(kit.add_kit, gang, None, "pistol")
    club.run(loadout.load_out, gang)
    assert club.stores(gang) == {"pistol-ammo": 3, "assault-rifle-ammo": 3, "bow-ammo": 5}
    with pytest.raises(Refusal, match="already loaded"):
        club.run(loadout.load_out, gang)


def test_each_weapon_costs_its_own_rations(club, gang):
    own = ["pistol", "heavy-pistol", "machine-pistol", "smg", "shotgun", "rifle", "assault-rifle", "bow", "crossbow"]
    weapons = [*own, "auto-shotgun", "isw", "machine-gun", "missile-launcher", "hand-weapon"]
    club.member(gang, "Walt", kit=weapons)
    bill = {f"{weapon}-ammo": 1 for weapon in own} | {"shotgun-ammo": 3, "assault-rifle-ammo": 3, "machine-gun-ammo": 3}
    club.run(stores.set_stock, gang, {pool: cost + 1 for pool, cost in bill.items()} | {"missile": 1})
    club.run(loadout.load_out, gang)
    assert club.stores(gang) == dict.fromkeys([*bill, "missile"], 1)


def test_the_player_picks_which_weapons_are_loaded_and_the_pick_is_remembered(club):
    gang = club.gang(assault_rifle_ammo=2)
    walt = club.member(gang, "Walt", kit=["assault-rifle", "isw"])
    with pytest.raises(Refusal, match="takes 3 assault rifle ammo"):
        club.run(loadout.load_out, gang, True, answers=[("kit-1", "kit-2")])
    club.run(loadout.load_out, gang, True, answers=[("kit-2",)])
    club.next_day("let-off")
    club.run(stores.set_stock, gang, {"assault-rifle-ammo": 3})
    club.run(loadout.load_out, gang)
    assert [piece.loaded for piece in club.card(walt).kit] == [False, True]


def test_a_gang_that_has_not_loaded_is_warned_at_the_table(club):
    gang = club.gang(pistol_ammo=1)
    club.member(gang, "Walt", kit=["pistol"])
    club.run(paying.pay_upkeep, gang)
    assert club.read(readiness)[0].text == "Bin Men: weapons not yet loaded"
    club.start()
    assert [remark.text for remark in club.read(game.sides)[0].warnings] == ["Not loaded"]
    club.run(loadout.load_out, gang)
    assert club.read(game.sides)[0].warnings == ()


def test_a_found_weapon_is_loaded_from_found_ammo_and_stays_loaded_when_banked(club, gang, walt):
    club.start()
    club.search(gang, walt, "residential", 7, 2)
    club.run(loadout.load_weapon, gang, answers=["loot-1"])
    club.run(ending.leave_early, gang)
    assert (club.stores(gang), club.card(walt).kit[0].loaded) == ({"pistol-ammo": 1}, True)


def test_someone_past_three_hungry_days_is_asked_again_each_day(club, gang, walt):
    for _ in range(4):
        club.next_day("charge")
    club.switch("hard-times")
    for days_hungry in (5, 6):
        club.next_day("charge")
        runner = Runner(club.file)
        runner.run(to_settle.settle, club.view(gang).to_settle[0].id)
        assert runner.waiting.question.why == f"Walt has gone hungry for {days_hungry} days. Do they leave?"
        runner.answer("stays")
        assert club.owed(gang) == []


def test_the_base_cannot_be_parked(club, gang):
    with pytest.raises(Refusal, match="is the base, and goes wherever the convoy does"):
        club.run(vehicles.park_vehicle, club.view(gang).vehicles[0].id, True)


@pytest.mark.parametrize("how", ["make_base", "abandon_vehicle"])
def test_a_parked_vehicle_that_becomes_the_base_pays_and_tests(club, how):
    gang = club.gang(fuel=9)
    truck, van = club.view(gang).vehicles[0].id, club.vehicle(gang, "van")
    club.run(vehicles.park_vehicle, van, True)
    if how == "make_base":
        club.run(vehicles.make_base, van)
        club.run(vehicles.park_vehicle, truck, True)
    else:
        club.run(vehicles.abandon_vehicle, truck)
    club.run(paying.pay_upkeep, gang, answers=[6])
    assert (club.stores(gang), club.view(gang).vehicles[-1].status.text) == ({"fuel": 6}, "Running")


def test_a_base_that_an_older_campaign_has_parked_pays_all_the_same(club):
    gang = club.gang(fuel=9)
    with club.file.writing() as session:
        session.connection().exec_driver_sql("UPDATE vehicle SET parked = 1")
    club.run(paying.pay_upkeep, gang, answers=[6])
    assert (club.stores(gang), club.view(gang).vehicles[0].status.text) == ({"fuel": 6}, "Running")
