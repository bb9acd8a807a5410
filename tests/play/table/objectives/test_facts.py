"""Playing secret facts."""

import pytest
from msgspec.structs import replace

from tests.exchange import rosters
from tests.play.table.objectives.depot import BUILDINGS, SECRET, STASH, depot, plan_depot
from zcampaign.engine.runner import Runner
from zcampaign.errors import Refusal
from zcampaign.play.gangs import stores
from zcampaign.play.rules import scenarios
from zcampaign.play.table import buildings, game, noises, searching, spawns
from zcampaign.play.table.facts.playing import play_fact
from zcampaign.play.table.facts.traps import disarm_trap, spring_trap
from zcampaign.play.table.locals.side import side_of
from zcampaign.play.table.zombie_packs import listing, regrouping
from zcampaign.play.wrap_up import ending, paper_game
from zcampaign.reports.journal.day_report import day_report
from zcampaign.reports.table import tv
from zcampaign.reports.table.objectives import objectives_view
from zcampaign.reports.table.secret_facts import hand_of
from zcampaign.rulebook.pack import Gain
from zcampaign.rulebook.scenario_facts import FactEffect

TRAP = FactEffect("trap", "Gatehouse", noise="burst")


def start(club, holder, effect):
    plan_depot(club, holder, effect)
    club.start()


def enter(club, gang, member, number=2):
    """It finds one zombie."""
    return club.run(buildings.enter_building, gang, number, answers=[str(member), 1, 1])


def moves(club):
    return club.read(lambda state: [(pack.move, pack.lure) for pack in listing.on_table(state)])


def in_public(club):
    return repr([club.journal(), club.read(objectives_view), club.read(tv.newest_moment), club.read(day_report, 1)])


def test_a_stash_is_carried_once_its_building_is_entered_and_only_once(club, gang, walt):
    start(club, gang, STASH)
    with pytest.raises(Refusal, match="must enter building 2 first"):
        club.run(play_fact, 1, member_id=walt)
    enter(club, gang, walt)
    assert SECRET not in in_public(club)
    said = club.run(play_fact, 1, member_id=walt).lines
    assert said == (f"Bin Men play a secret fact: “{SECRET}”", "Walt takes 2 fuel from 2")
    assert club.carried(gang) == {"fuel": 2} and SECRET in club.read(tv.newest_moment).quote
    with pytest.raises(Refusal, match="already been played"):
        club.run(play_fact, 1, member_id=walt)
    Runner(club.file).undo()
    assert (club.carried(gang), club.read(objectives_view).holders) == ({}, (gang,))


def test_a_price_is_paid_from_the_stores_and_then_from_what_is_carried(club, gang, walt):
    start(club, gang, FactEffect("stash", gains=(Gain("food", "4"),), cost=(Gain("mech", "2"),)))
    club.run(stores.set_stock, gang, {"mech": 1})
    with pytest.raises(Refusal, match="takes 2 MECH, and Bin Men have 1"):
        club.run(play_fact, 1, member_id=walt)
    club.search(gang, walt, "garage", 1, 1)
    club.run(play_fact, 1, member_id=walt)
    assert (club.stores(gang), club.carried(gang)) == ({}, {"fuel": 1, "food": 4})


def test_after_a_paper_game_a_stash_goes_to_the_stores(club, gang):
    plan_depot(club, gang, STASH)
    with pytest.raises(Refusal, match="have not played today"):
        club.run(play_fact, 1)
    club.run(paper_game.record_paper_game, gang, answers=["paid"])
    club.run(play_fact, 1)
    assert club.stores(gang) == {"fuel": 2}


def test_a_stash_that_nobody_went_for_is_not_given_at_the_wrap_up(club, gang, walt):
    start(club, gang, STASH)
    enter(club, gang, walt, 1)
    club.run(ending.end_game)
    with pytest.raises(Refusal, match="Nobody entered building 2"):
        club.run(play_fact, 1)


def test_a_trap_stays_secret_until_another_gang_walks_into_it(club, gang, walt, other, june, tmp_path):
    start(club, gang, TRAP)
    assert club.run(play_fact, 1).lines == ("Bin Men lay a secret fact face down",)
    club.reopen()
    rosters.export(club, export := tmp_path / "export.json")
    assert "desk" not in in_public(club) + export.read_text(encoding="utf-8") and not club.read(hand_of, other)
    enter(club, gang, walt)
    assert club.sound(gang) == 0 and SECRET not in in_public(club)
    for _ in range(2):
        club.run(searching.search_building, other, 2, answers=[str(june), 1])
    assert (club.sound(gang), club.sound(other)) == (0, 3) and SECRET in in_public(club)


@pytest.mark.parametrize(("by_hand", "sound"), [((disarm_trap, 1), 0), ((spring_trap, 1, 2), 3), (None, 3)])
def test_a_trap_in_a_building_of_the_holders_choice_ends_once(club, gang, other, june, by_hand, sound):
    start(club, gang, replace(TRAP, building=""))
    (fact,) = club.read(hand_of, gang)
    assert [each.label for each in fact.offers] == ["Pump house (1)", "Gatehouse (2)", "Strongroom (3)", "Building 4"]
    club.run(play_fact, 1, 1)
    if by_hand:
        club.run(*by_hand)
    enter(club, other, june, 1)
    assert club.sound(other) == sound


def test_a_code_opens_the_door(club, gang, walt):
    start(club, gang, FactEffect("code", "Strongroom"))
    with pytest.raises(Refusal, match="coded door"):
        enter(club, gang, walt, 3)
    club.run(play_fact, 1)
    assert enter(club, gang, walt, 3).lines[0].startswith("Walt enters 3")


def test_a_password_changes_the_mood_towards_its_holder_alone(club, gang, other):
    start(club, gang, FactEffect("password"))
    club.run(play_fact, 1)
    assert [club.read(side_of).attitude(each).mood for each in (gang, other)] == ["friendly", "wary"]


def test_a_spawn_point_moves_the_pack_that_waits(club, gang):
    start(club, gang, FactEffect("spawn-point", "Gatehouse"))
    with pytest.raises(Refusal, match="Wait for a pack"):
        club.run(play_fact, 1)
    club.run(game.end_turn, answers=[1, 3, 5])
    club.run(play_fact, 1)
    waiting = club.read(lambda state: [(s.zombies, s.building, s.hour) for s in spawns.unplaced(state, state.table())])
    assert waiting == [(3, 2, None)]


@pytest.mark.parametrize(
    ("effect", "second_die", "expected"),
    [
        (FactEffect("lure", "Gatehouse"), [], [("lured", 2), ("lured", 2)]),
        (FactEffect("hold"), [7], [("held", None), ("arrow", None)]),
    ],
)
def test_a_lure_draws_every_pack_and_a_hold_stops_one(club, gang, walt, effect, second_die, expected):
    start(club, gang, effect)
    with pytest.raises(Refusal, match="No pack is on the table"):
        club.run(play_fact, 1)
    enter(club, gang, walt, 1)  # so that none wanders in
    for count in (3, 4):
        club.run(regrouping.add_zombie_pack, count)
    club.run(play_fact, 1, zombie_pack_id=1)
    club.run(game.end_turn, answers=second_die)
    assert moves(club) == expected


def test_a_barricade_secures_its_building(club, gang, walt):
    start(club, gang, FactEffect("secure", "Gatehouse"))
    enter(club, gang, walt)
    club.run(play_fact, 1)
    assert club.read(lambda state: state.building(2).secured)


@pytest.mark.parametrize(("shots", "left"), [(5, 2), (2, 0)])
def test_a_hush_takes_sound_off(club, gang, shots, left):
    start(club, gang, FactEffect("hush", amount=3))
    club.run(noises.make_noise, club.track(gang), "shot", shots)
    club.run(play_fact, 1)
    assert club.sound(gang) == left


def test_a_fact_with_no_effect_is_shown(club, gang):
    start(club, gang, None)
    club.run(play_fact, 1)
    assert [each.text for each in club.read(objectives_view).played] == [SECRET]


def test_a_hidden_fact_follows_its_building_when_that_is_renamed(club, gang):
    plan_depot(club, gang, STASH)
    renamed = (BUILDINGS[0], replace(BUILDINGS[1], name="Lodge"))
    club.run(scenarios.write_scenario, replace(depot(), facts=None, buildings=renamed), 1)
    club.start()
    assert "in Lodge (2)" in club.read(hand_of, gang)[0].does
    club.run(scenarios.write_scenario, replace(depot(), facts=None), 1)  # the game keeps the name that it began with
    assert "in Lodge (2)" in club.read(hand_of, gang)[0].does
