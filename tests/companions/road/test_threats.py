"""Zombies met on the road come on to the table."""

import pytest

from tests.companions.road.test_road import CIVILIANS, NIGHT, ZOMBIES, drive, views
from zcampaign.companions.road.outcomes import leave_road_encounter, make_road_scenario
from zcampaign.companions.road.threats import bring_road_zombies
from zcampaign.engine.runner import Runner
from zcampaign.errors import Refusal
from zcampaign.play.rules.companion_switch import switch_companion
from zcampaign.play.table import game
from zcampaign.play.wrap_up import ending
from zcampaign.reports.table.game import spawn_view


@pytest.fixture
def met(club):
    """Twenty zombies, met on day 1 before any game."""
    club.run(switch_companion, NIGHT, True)
    club.gang()
    drive(club, ZOMBIES)
    return club


def next_day(club):
    club.next_day("let-off")


def test_they_are_queued_once_as_the_game_starts_and_in_its_undo_step(met):
    met.run(switch_companion, "dza", True)
    drive(met, CIVILIANS)
    assert "next game starts with 20 zombies" in views(met)[1].warning
    before = met.rows()
    met.run(game.start_game, 4, answers=[7])
    spawn = met.read(spawn_view)
    assert (spawn.headline, spawn.where, spawn.more) == ("20 zombies", "7 o’clock edge", 0)
    Runner(met.file).undo()
    assert met.rows() == before
    met.run(game.start_game, 4, answers=[7])
    met.run(ending.end_game)
    next_day(met)
    met.start()
    assert met.read(spawn_view) is None


def test_they_keep_up_for_one_night(met):
    next_day(met)
    met.run(game.start_game, 4, answers=[7])
    assert met.read(spawn_view).source == "they followed the convoy"


def test_older_ones_come_only_when_they_are_asked_for(met):
    next_day(met)
    next_day(met)
    assert not views(met)[0].warning
    met.start()
    assert met.read(spawn_view) is None
    met.run(bring_road_zombies, 1, answers=[3])
    assert met.read(spawn_view).headline == "20 zombies"
    with pytest.raises(Refusal, match="already come"):
        met.run(bring_road_zombies, 1)


@pytest.mark.parametrize("step", [(leave_road_encounter, 1), (switch_companion, NIGHT, False)])
def test_driving_on_or_switching_off_leaves_them_behind(met, step):
    met.run(*step)
    met.start()
    assert met.read(spawn_view) is None


def test_those_of_a_scenario_wait_for_its_game(met):
    met.run(make_road_scenario, 1)
    met.start()
    assert met.read(spawn_view) is None
    met.run(ending.end_game)
    next_day(met)
    next_day(met)
    met.run(views(met)[0].play.call.rule, **views(met)[0].play.call.named)
    met.run(game.start_game, 4, answers=[7])
    assert met.read(spawn_view).headline == "20 zombies"
