"""Objectives, their rewards, and caches."""

import pytest

from tests.play.table.objectives.depot import depot, plan_depot
from zcampaign.engine.runner import Runner
from zcampaign.errors import Refusal
from zcampaign.play.gangs import kit, stores
from zcampaign.play.rules import scenarios
from zcampaign.play.table import searching
from zcampaign.play.table.objectives.ticks import tick_objective, untick_objective
from zcampaign.play.wrap_up import ending, haul_corrections, paper_game
from zcampaign.reports.convoy.raids import mean_haul
from zcampaign.reports.journal.day_report import day_report
from zcampaign.reports.table.game import building_views
from zcampaign.reports.table.objectives import objectives_view
from zcampaign.rulebook.files.loading import survival_rules
from zcampaign.rulebook.pack import Gain
from zcampaign.rulebook.scenario import Objective


def met_by(club):
    return {each.id: [gang.text for gang in each.met_by] for each in club.read(objectives_view).objectives}


def test_a_reward_is_rolled_and_goes_to_the_stores_and_only_the_first_gang_gets_a_first(club, gang, walt, other):
    plan_depot(club)
    club.start()
    said = club.run(tick_objective, gang, "pumps", walt, answers=[4]).lines
    assert said == ("Bin Men meet an objective, by Walt: “Start the pumps” Reward: 5 fuel",)
    assert (club.stores(gang), club.carried(gang)) == ({"fuel": 5}, {})
    for who, cause in ((gang, "already met it"), (other, "Bin Men were first")):
        with pytest.raises(Refusal, match=cause):
            club.run(tick_objective, who, "pumps")
    for who in (other, gang):
        club.run(tick_objective, who, "diary")
    assert met_by(club) == {"pumps": ["Bin Men"], "alive": [], "diary": ["Crows", "Bin Men"]}
    assert "They earned 5 fuel as a reward. Walt met the objective “Start the pumps”." in club.read(day_report, 1)


def test_unticking_takes_back_every_kind_of_reward(club, gang, walt):
    reward = (Gain("food", "2"), Gain("hand-weapon"), Gain("car"), Gain("survivor"), Gain("any-ammo", "3"))
    plan_depot(club, objectives=(Objective("Win", reward, id="win"),))
    club.start()
    club.run(tick_objective, gang, "win", walt)
    assert (club.stores(gang), len(club.kit(walt)), len(club.owed(gang))) == ({"food": 2}, 1, 2)
    assert len(club.view(gang).vehicles) == 2
    club.reopen()
    club.run(untick_objective, gang, "win")
    assert (club.stores(gang), club.kit(walt), club.owed(gang), len(club.view(gang).vehicles)) == ({}, [], [], 1)
    assert "Win" not in club.read(day_report, 1)
    Runner(club.file).undo()
    assert (met_by(club), club.stores(gang)) == ({"win": ["Bin Men"]}, {"food": 2})


@pytest.mark.parametrize(
    ("reward", "use_it", "cause"),
    [
        (Gain("food", "2"), lambda club: club.run(stores.set_stock, 1, {"food": 1}), "2 food, and Bin Men have 1 left"),
        (Gain("hand-weapon"), lambda club: club.run(kit.lose_kit, 1), "no longer have all the kit"),
        (Gain("any-ammo", "3"), lambda club: club.settle(1, "pistol-ammo"), "already chosen"),
    ],
)
def test_a_reward_that_has_been_used_keeps_its_tick(club, gang, reward, use_it, cause):
    plan_depot(club, objectives=(Objective("Win", (reward,), id="win"),))
    club.start()
    club.run(tick_objective, gang, "win")
    use_it(club)
    with pytest.raises(Refusal, match=cause):
        club.run(untick_objective, gang, "win")


def test_it_can_be_ticked_after_a_paper_game_and_typing_the_haul_leaves_the_reward(club, gang, other):
    plan_depot(club)
    club.run(paper_game.record_paper_game, gang, answers=["paid"])
    club.run(tick_objective, gang, "pumps", answers=[1])
    club.run(haul_corrections.set_haul, gang, "fuel", 3)
    assert club.stores(gang) == {"fuel": 5}
    with pytest.raises(Refusal, match="Crows have not played today"):
        club.run(tick_objective, other, "diary")


def test_a_game_keeps_its_objectives_through_an_edit_and_its_wrap_up(club, gang, june):
    plan_depot(club)
    club.start()
    club.run(scenarios.write_scenario, depot(objectives=()), 1)
    club.run(ending.end_game)
    with pytest.raises(Refusal, match="June was not in today’s game with Bin Men"):
        club.run(tick_objective, gang, "diary", june)
    club.run(tick_objective, gang, "diary")
    assert met_by(club)["diary"] == ["Bin Men"]


def test_each_gang_finds_the_cache_once_and_only_the_first_finds_the_loot(club, gang, walt, other, june):
    plan_depot(club)
    club.start()
    club.search(gang, walt, "garage", 1, 3)
    assert [club.read(building_views, each)[0].has_loot for each in (gang, other)] == [False, True]
    club.run(searching.search_building, gang, 1, answers=[str(walt), 1])
    club.run(searching.search_building, other, 1, answers=[str(june), 1, 2])
    assert (club.carried(gang), club.carried(other)) == ({"mech": 1, "fuel": 3}, {"fuel": 2})


def test_a_raid_is_worth_its_caches_and_rewards_for_each_gang():
    # Fuel: a D4 for each gang, and D6+1 once. Food: 2 for each gang.
    assert mean_haul(survival_rules(), depot(), 6) == {"mech": 1, "fuel": 6 * 2.5 + 4.5, "food": 12}
