"""Objectives and secret facts through the window."""

from tests.desktop.table.test_tv import showing, watch
from tests.play.table.objectives.depot import SECRET, STASH, plan_depot
from zcampaign.play.table import buildings, game
from zcampaign.play.table.facts.playing import play_fact
from zcampaign.play.table.objectives.ticks import tick_objective
from zcampaign.play.upkeep import loadout, paying
from zcampaign.play.wrap_up import ending


def at_the_depot(convoy, launch):
    """Bin Men have 3 fuel, hold the fact about the stash, and have entered its building."""
    plan_depot(convoy, convoy.bin_men, STASH)
    for gang in (convoy.bin_men, convoy.night_shift):
        convoy.run(paying.pay_upkeep, gang, answers=[9])
        convoy.run(loadout.load_out, gang)
    convoy.run(game.start_game, 4)
    convoy.run(buildings.set_building, convoy.bin_men, 2, "office", 0, False)
    return launch(convoy.path)


def test_a_scavenging_game_shows_no_objectives(night):
    assert "Objectives" not in night.text()


def test_the_tv_lists_the_objectives_and_shows_a_fact_only_once_it_is_played(convoy, launch):
    player = at_the_depot(convoy, launch)
    tv = watch(player)
    assert "Start the pumps" in tv.text() and "desk" not in tv.text()
    player.run(tick_objective, convoy.night_shift, "diary")
    assert showing(tv) == ["Night Shift · Objective met · Read the foreman’s diary"]
    player.run(play_fact, 1, member_id=1)
    assert showing(tv) == [f"Bin Men · A secret is out · “{SECRET}”"]


def test_objectives_and_a_stash_from_the_table_to_the_wrap_up(convoy, launch):
    player = at_the_depot(convoy, launch)
    with player.within(4):
        player.press("Objectives")
        player.menu("Tick, naming a ganger: Start the pumps", "Walt")
        player.roll(4)
    assert convoy.stores(convoy.bin_men)["fuel"] == 3 + 4 + 1 and "by Walt" in player.text()
    player.keys("2")
    assert not player.find("Tick: Start the pumps").isEnabled()

    player.keys("F3")
    assert "has drawn no secret fact" in player.text()
    player.keys("Esc", "1")
    assert "desk" not in player.text()
    player.press("Secret fact (others look away)")
    assert SECRET in player.text() and "picks up 2 fuel in Gatehouse (2)" in player.text()
    player.press("Dee")
    assert convoy.carried(convoy.bin_men) == {"fuel": 2} and SECRET in player.text()
    player.keys("F2")
    assert "Facts played" not in player.text()

    player.run(ending.end_game)
    player.press("Tick: Get everyone out alive", "Untick: Start the pumps")
    assert (convoy.stores(convoy.bin_men)["fuel"], convoy.stores(convoy.bin_men)["food"]) == (3 + 2, 6 + 2)
