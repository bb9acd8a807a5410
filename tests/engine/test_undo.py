import pytest

from zcampaign.engine.runner import Runner
from zcampaign.errors import Refusal
from zcampaign.play.gangs import founding, stores
from zcampaign.play.table import noises
from zcampaign.reports.overview import undo_and_redo
from zcampaign.reports.table import game


def test_undo_and_redo_survive_reopening(club):
    empty = club.rows()
    Runner(club.file).run(founding.roll_gang)
    rolled = club.rows()
    for step, rows in ((Runner.undo, empty), (Runner.redo, rolled)):
        club.reopen()
        step(Runner(club.file))
        assert club.rows() == rows


def test_an_undone_id_is_never_used_again(club, gang):
    Runner(club.file).undo()
    club.reopen()
    assert club.gang("Crows") > gang


def test_a_new_action_ends_redo_and_the_undone_line_stays_struck(club, gang):
    runner = Runner(club.file)
    runner.run(stores.set_stock, gang, {"food": 1})
    runner.undo()
    runner.run(stores.set_stock, gang, {"food": 2})
    with pytest.raises(Refusal, match="nothing to redo"):
        runner.redo()
    assert [(line.text[-5:], line.struck) for line in club.journal()[-2:]] == [("0 → 1", True), ("0 → 2", False)]


def test_a_noise_and_the_spawn_that_the_app_rolls_are_one_step(club, gang):
    club.start()
    runner = Runner(club.file)
    changes = runner.run(noises.make_noise, club.track(gang), "burst", 4).changes
    assert changes.tables == {"track", "noise", "spawn", "line"}
    assert runner.undo().changes == changes
    assert (club.sound(gang), club.read(game.spawn_view)) == (0, None)


def test_a_house_rule_can_be_undone(club):
    club.switch("hard-times")
    Runner(club.file).undo()
    assert not club.read(lambda state: state.rules.switched_on("hard-times"))


def test_only_the_start_of_a_game_asks_before_it_is_undone(club, gang):
    assert not club.read(undo_and_redo)[0].milestone
    club.start()
    assert club.read(undo_and_redo)[0].milestone
