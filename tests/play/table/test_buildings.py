import pytest

from zcampaign.errors import Refusal
from zcampaign.play.gangs import stores
from zcampaign.play.table import buildings, game, searching
from zcampaign.play.upkeep import intelligence
from zcampaign.reports.table import game as table

SUPERMARKET = 6


@pytest.fixture(autouse=True)
def at_table(club, walt, june):
    club.start()


def enter(club, gang, who, *answers, number=1):
    return club.run(buildings.enter_building, gang, number, answers=[str(who), *answers]).lines[0]


def search(club, gang, who, *answers):
    return club.run(searching.search_building, gang, 1, answers=[str(who), *answers]).lines[0]


def next_search(club, gang):
    return club.read(table.building_views, gang)[0].next_search.text


def win_it(club, gang):
    club.run(stores.set_stock, gang, {"it": 1})
    club.run(intelligence.attempt_it, gang, answers=["1", 10])


def test_the_first_ganger_in_reveals_the_type_and_rolls_a_spawn_that_counts_for_the_turn(club, gang, walt):
    assert enter(club, gang, walt, 7, 4, 2, 5) == "Walt enters 1: garage, 7 zombies"
    club.run(game.end_turn)
    card = club.read(table.spawn_view)
    assert (card.where, card.more) == ("In building 1", 0)


@pytest.mark.parametrize("rule", [searching.search_building, buildings.secure_building])
def test_a_building_is_entered_before_anything_else(club, gang, rule):
    with pytest.raises(Refusal, match="must enter"):
        club.run(rule, gang, 1)


def test_only_the_very_first_ganger_rolls_a_spawn(club, gang, other, walt, june):
    enter(club, gang, walt, SUPERMARKET, 1, 1)
    with pytest.raises(Refusal, match="already been entered"):
        enter(club, other, june)
    assert search(club, other, june, 4) == "June searches 1: 1 food"


def test_by_house_rule_each_gangs_first_rolls_a_spawn_until_it_is_secured(club, gang, other, walt, june):
    club.switch("spawn-for-each-gang")
    enter(club, gang, walt, SUPERMARKET, 1, 1)
    assert enter(club, other, june, 2, 6) == "June enters 1: supermarket, 6 zombies"
    third = club.gang("Latecomers")
    assert [club.read(table.building_views, each)[0].must_enter for each in (other, third)] == [False, True]
    club.run(buildings.secure_building, gang, 1)
    assert not club.read(table.building_views, third)[0].must_enter


@pytest.mark.parametrize(
    ("faces", "zombies"), [([3, 4], 4), ([6, 6, 5], 11), ([4, "D6", 4], 4), ([4, "D4", 6], 6), ([1], "no"), ([2], "no")]
)
def test_a_stealthy_ganger_removes_a_spawn_die_before_they_are_rolled(club, gang, faces, zombies):
    dee = club.member(gang, "Dee", skills=["stealthy-5"])
    assert enter(club, gang, dee, SUPERMARKET, *faces) == f"Dee enters 1: supermarket, {zombies} zombies (Stealthy)"
    assert club.read(table.turn_view).spawned == (zombies != "no")


def test_by_house_rule_or_by_choice_the_only_spawn_die_stays(club, gang):
    dee = club.member(gang, "Dee", skills=["stealthy-4"])
    assert enter(club, gang, f"{dee}-loud", SUPERMARKET, 1, 3).endswith("3 zombies")
    club.switch("one-die-stays")
    assert enter(club, gang, dee, SUPERMARKET, 1, 3, number=2).endswith("3 zombies")


def test_the_second_search_of_a_supermarket_turns_a_ten_into_three_food(club, gang, walt):
    club.search(gang, walt, "supermarket", 1)
    search(club, gang, walt, 10)
    assert (club.carried(gang), club.stores(gang)) == ({"food": 3}, {})


def test_each_search_is_harder_failures_included_and_the_fifth_is_hopeless(club, gang, walt):
    enter(club, gang, walt, SUPERMARKET, 1, 1)
    shown = []
    for _ in range(5):
        shown.append(next_search(club, gang))
        search(club, gang, walt, 1)
    assert shown == ["next 70%", "next −4 · 30%", "next −5 · 20%", "next −6 · 10%", "hopeless"]


@pytest.mark.parametrize(("on", "found"), [(False, "nothing"), (True, "3 food")])
def test_searches_count_across_gangs_or_by_house_rule_for_each(club, gang, other, walt, june, on, found):
    club.switch("searches-per-gang", on)
    club.search(gang, walt, "supermarket", 1)
    assert search(club, other, june, 6) == f"June searches 1: {found}"


def test_a_lucky_pair_is_one_search_and_amounts_are_rolled_after_the_pick(club, gang):
    club.search(gang, club.member(gang, "Dee", skills=["lucky"]), "supermarket", 8, 7, "7", 5)
    assert (club.carried(gang), club.owed(gang), next_search(club, gang)) == ({"food": 5}, [], "next −4 · 30%")


@pytest.mark.parametrize(("switch", "found"), [(None, {}), ("garage-fuel", {"fuel": 2})])
def test_a_five_in_a_garage_is_nothing_or_by_house_rule_fuel(club, gang, walt, switch, found):
    if switch:
        club.switch("seven-cells")
        club.switch(switch)
    club.search(gang, walt, "garage", 5)
    assert club.carried(gang) == found


def test_the_gun_shops_prize_can_be_d8_ammo_of_choice(club, gang, walt):
    club.search(gang, walt, "gun-shop", 10)
    club.settle(gang, "any-ammo", 8, "missile")
    assert club.carried(gang) == {"missile": 8}


def test_it_names_one_building_and_adds_up_to_five_to_the_first_search_after_the_die_is_seen(club, gang, walt):
    win_it(club, gang)
    assert "residential" in enter(club, gang, walt, "roll", 1, 1, 1, number=2)
    assert "garage" in enter(club, gang, walt, "garage", 1, 1)
    with pytest.raises(Refusal, match="not one of the choices"):
        search(club, gang, walt, 4, "10")
    assert search(club, gang, walt, 4, "9", 2) == "Walt searches 1: motorbike, 2 fuel (+5 IT)"
    assert next_search(club, gang) == "next −4 · 20%"  # a garage has nothing on a 5
    assert "office" in enter(club, gang, walt, 5, 1, 1, number=3)


def test_the_it_bonus_reaches_both_lucky_dice_and_is_no_other_gangs(club, gang, other, june):
    dee = club.member(gang, "Dee", skills=["lucky"])
    win_it(club, gang)
    enter(club, gang, dee, "supermarket", 1, 1)
    assert search(club, other, june, 3) == "June searches 1: nothing"
    assert search(club, gang, dee, 1, 5, "6") == "Dee searches 1: 3 food (+5 IT)"


def test_searches_set_by_hand_need_a_gang(club):
    with pytest.raises(Refusal, match="Choose the gang that went in or searched"):
        club.run(buildings.set_building, 0, 1, "office", 2, False)
