"""As shipped: a bike seats 2, a car 4, a van 8 and a truck 10, and a tow takes 2 fuel and earns 2 renown."""

import pytest
from msgspec import structs

from zcampaign.engine.runner import Runner
from zcampaign.errors import Refusal
from zcampaign.play.gangs import abilities, founding, gains, stores, vehicles
from zcampaign.play.gangs.goods import Goods
from zcampaign.play.table import buildings, game, mechanics
from zcampaign.play.table.gangers import acting
from zcampaign.play.upkeep import attendance, loadout
from zcampaign.play.wrap_up import casualties, ending
from zcampaign.rulebook.pack import Item
from zcampaign.rulebook.rules import Rules
from zcampaign.season.reports.seats import seats_in, spare_seats, tow_offers
from zcampaign.season.seats import counting
from zcampaign.season.seats.sitting_out import choose_who_sits_out
from zcampaign.season.seats.towing import tow_base
from zcampaign.season.starting import switch_season_part


def playing(club, gang):
    return club.read(lambda state: [each.name for each in abilities.fit(state, state.gang(gang))])


def is_late(club, gang):
    return club.read(lambda state: attendance.is_late(state, state.gang(gang)))


@pytest.fixture
def crowd(club, league):
    """The Ants have lost their truck, and have a car for six. Fi, the newest, leads."""
    club.run(vehicles.edit_vehicle, club.view(league.a).vehicles[0].id, "Banger", "car", False)
    ids = {name: club.member(league.a, name, kit=["pistol"]) for name in ("Bea", "Col", "Di", "Ed")}
    return ids | {"Fi": club.member(league.a, "Fi", skills=["leader"])}


def test_seats_of_each_kind_and_of_a_clubs_own(club, league):
    kinds = ("motorbike", "car", "van", "camper", "truck", "bus")
    assert [club.read(seats_in, kind) for kind in kinds] == [2, 4, 8, 8, 10, 10]
    pack, house = club.read(lambda state: (state.rules.shipped, state.rules.house))
    own = {"barge": Item("barge", "vehicle", cost=5, base=True), "jeep": Item("jeep", "vehicle", cost=3)}
    rules = Rules(structs.replace(pack, items=pack.items | own | {"bicycle": Item("bicycle", "vehicle")}), house)
    assert [counting.seats_in(rules, kind) for kind in ("barge", "jeep", "bicycle")] == [8, 6, 2]


def test_a_gang_can_be_rolled_in_the_middle_of_a_game(club, league):
    club.start()
    club.run(founding.set_dice, False)
    before = club.read(lambda state: len(state.gangs()))
    club.leave_questions(founding.roll_gang)
    assert club.read(lambda state: len(state.gangs())) == before + 1
    assert playing(club, club.read(lambda state: state.gangs()[-1].id))


def test_only_a_base_and_vehicles_that_are_paid_for_give_seats(club, league):
    car, bike = club.vehicle(league.a, "car"), club.vehicle(league.a, "motorbike")
    assert club.read(spare_seats, league.a) == 10 + 4 + 2 - 1
    club.run(vehicles.park_vehicle, car, True)
    league.pay(league.a, fuel=4)
    club.run(vehicles.mark_vehicle, bike, False)
    club.run(vehicles.park_vehicle, car, False)
    assert club.read(spare_seats, league.a) == 10 + 2 - 1  # the broken bike counts, and the unfuelled car does not
    league.next_day()
    league.pay(league.a, fuel=0)
    assert club.read(spare_seats, league.a) == 10 - 1


def test_the_newest_sit_out_but_not_a_leader_and_the_injured_need_no_seat(club, league, crowd):
    assert playing(club, league.a) == ["Al", "Bea", "Col", "Fi"]
    league.run(casualties.record_injury, crowd["Bea"], 2)
    assert playing(club, league.a) == ["Al", "Col", "Di", "Fi"]
    league.run(switch_season_part, "road", False)
    assert len(playing(club, league.a)) == 5 and club.read(spare_seats, league.a) is None


def test_the_players_choice_holds_through_the_game_and_is_proposed_next_time(club, league, crowd):
    with pytest.raises(Refusal, match="2 seats short"):
        club.run(choose_who_sits_out, league.a, answers=[(str(crowd["Bea"]),)])
    club.run(choose_who_sits_out, league.a, answers=[(str(crowd["Bea"]), str(crowd["Col"]))])
    league.run(stores.set_stock, league.a, {"pistol-ammo": 9})
    league.run(loadout.load_out, league.a)
    assert club.stores(league.a)["pistol-ammo"] == 9 - 2  # only Di's and Ed's
    league.start()
    league.run(casualties.record_outcome, crowd["Di"], casualties.Outcome("dead"))
    assert playing(club, league.a) == ["Al", "Ed", "Fi"]  # a death frees no seat in mid-game
    with pytest.raises(Refusal, match="Bea is not on the table"):
        club.read(acting.on_table, crowd["Bea"])
    league.run(ending.end_game)
    league.next_day()
    assert playing(club, league.a) == ["Al", "Bea", "Ed", "Fi"]


def test_meeting_a_survivor_shows_each_gangs_seats(club, league, crowd):
    runner = Runner(club.file)
    runner.run(gains.meet_survivor, league.a, None, 1)
    details = {option.label: option.detail for option in runner.waiting.question.options}
    assert details["Join Ants"] == "no seat free: 3 would sit out" and details["Pass to Bees"] == "9 seats free"


def test_no_survivor_joins_a_gang_of_twelve_on_the_road(club, league, crowd):
    for name in "GHIJKL":
        club.member(league.a, name)
    runner = Runner(club.file)
    runner.run(gains.meet_survivor, league.a, None, 1)
    question = runner.waiting.question
    assert [option.label for option in question.options] == ["Decline", "Pass to Bees", "Pass to Crows"]
    assert "Ants are full: on the road, nobody joins a gang of 12." in question.detail


def test_a_mechanic_can_strip_the_vehicle_that_gave_them_their_seat(club, league, crowd):
    car = club.vehicle(league.a, "car")
    club.member(league.a, "Gus", background="mechanic")
    before = club.stores(league.a).get("mech", 0)
    club.run(mechanics.strip_own_vehicle, car, answers=[2])
    assert "Gus" not in playing(club, league.a) and club.stores(league.a)["mech"] > before


def test_a_tow_costs_fuel_earns_renown_and_brings_the_gang_on_time(club, league):
    league.pay(league.a, fuel=9)
    league.pay(league.b, fuel=0)
    league.pay(league.c, fuel=4)
    ants, crows = club.read(tow_offers, league.b)
    assert ants.label == "Ants: 2 fuel of 6, +2 renown" and "fuel" in crows.why_not and is_late(club, league.b)
    league.run(tow_base, league.a, league.b)
    assert club.stores(league.a)["fuel"] == 4 and league.renown == [2, 0, 0] and not is_late(club, league.b)
    assert club.view(league.b).vehicles[0].status.text == "Towed" and not club.read(tow_offers, league.b)


def test_a_gang_that_has_walked_in_and_acted_needs_no_tow(club, league):
    league.pay(league.a, fuel=9)
    league.pay(league.b, fuel=0)
    league.run(game.start_game)
    league.run(game.let_in, league.b)
    assert not club.read(tow_offers, league.b)[0].why_not
    league.run(buildings.set_building, league.b, 1, "office", 0, False)
    league.run(buildings.secure_building, league.b, 1)
    assert "already come on foot" in club.read(tow_offers, league.b)[0].why_not
    assert not club.view(league.b).extra.remarks


def test_two_gangs_that_tow_each_other_every_day_earn_for_one_tow_an_act(league):
    for day, (tower, towed) in enumerate([(league.a, league.b), (league.b, league.a)] * 2):
        if day:
            league.next_day()
        league.pay(tower, fuel=9)
        league.pay(towed, fuel=0)
        league.run(tow_base, tower, towed)
    assert league.renown == [2 + 2, 0, 0]  # four days are two acts


@pytest.mark.parametrize("loan", [False, True])
def test_a_gang_that_hands_its_fuel_over_to_be_towed_earns_nobody_anything(league, loan):
    league.fuel(league.a, 3)
    league.fuel(league.b, 3)
    league.give(league.b, league.a, Goods({"fuel": 3}), loan)
    league.pay(league.a)
    league.pay(league.b)
    league.run(tow_base, league.a, league.b)
    assert league.renown == [0, 0, 0]
