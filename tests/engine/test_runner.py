import pytest

from zcampaign.campaign.storage.file import CampaignFile
from zcampaign.dice.sources import AppDice
from zcampaign.engine import to_settle
from zcampaign.engine.calls import Call
from zcampaign.engine.runner import CHANGED, Runner
from zcampaign.errors import Refusal
from zcampaign.play.gangs import founding, gains, recruiting, stores, trade
from zcampaign.play.gangs.goods import Goods
from zcampaign.play.rules import house_rules
from zcampaign.play.table import buildings, game, noises, searching
from zcampaign.play.upkeep import breakdowns, paying
from zcampaign.play.wrap_up import casualties, ending
from zcampaign.reports.table import game as table


@pytest.fixture
def runner(club, walt, june):
    """At the table with real dice; building 1 is a supermarket."""
    club.run(founding.set_dice, True)
    club.start()
    club.run(buildings.set_building, 1, 1, "supermarket", 0, False)
    return Runner(club.file, AppDice(1))


@pytest.fixture
def mid_search(runner, gang, walt):
    """Walt has rolled a 7, and the D6 for the food is being asked for."""
    runner.run(searching.search_building, gang, 1)
    runner.answer(str(walt))
    runner.answer(7)


def struck(club):
    return [line.dice for line in club.journal() if line.struck]


def test_typed_dice_are_asked_for_one_by_one_and_nothing_happens_until_the_last(club, runner, gang, mid_search):
    assert (runner.waiting.question.die, club.carried(gang)) == ("D6", {})
    with pytest.raises(Refusal, match="cannot show 7"):
        runner.answer(7)
    runner.answer(4)
    assert (runner.waiting, club.carried(gang), club.journal()[-1].dice) == (None, {"food": 4}, "D10: 7, D6: 4")


def test_the_app_rolls_one_die_or_the_rest_on_request(club, runner):
    runner.run(game.end_turn)
    runner.roll_for_me()
    assert len(runner.waiting.answers) == 1
    runner.roll_for_me(the_rest=True)
    assert (runner.waiting, club.read(table.spawn_view).owed) == (None, False)


def test_real_dice_can_be_one_gangs_alone(club, runner, gang, other):
    runner.run(founding.set_dice, False, other)
    runner.run(noises.make_noise, club.track(other), "mine")
    assert runner.waiting is None
    runner.run(noises.make_noise, club.track(gang), "mine")
    assert runner.waiting.question.why == "Sound of Bin Men: spawn table"


def test_reopening_gives_the_same_half_made_choice_with_the_same_dice(club, gang):
    runner = Runner(club.file, AppDice(1))
    runner.run(gains.meet_survivor, gang, None, 1)
    asked = runner.waiting
    club.reopen()
    runner = Runner(club.file, AppDice(2))
    assert runner.waiting == asked
    runner.answer("join")
    assert asked.question.why == f"Bin Men meet {club.view(gang).members[0].name}"


def test_noise_is_recorded_while_a_question_is_open_and_its_owed_spawn_counts(club, runner, gang, other, mid_search):
    asked = runner.waiting
    runner.run(noises.make_noise, club.track(other), "burst", 4)
    assert (runner.waiting, club.sound(other)) == (asked, 2)
    runner.answer(4)
    runner.run(game.end_turn)
    card = club.read(table.spawn_view)
    assert (card.owed, card.more, club.carried(gang)) == (True, 0, {"food": 4})


def test_a_typed_die_stands_when_another_gang_searches_first_and_takes_the_new_modifier(
    club, runner, gang, other, mid_search
):
    runner.run(buildings.set_building, other, 1, "supermarket", 1, False)
    line = club.journal()[-1]
    assert (runner.waiting, line.text, line.dice, struck(club)) == (None, "Walt searches 1: nothing", "D10: 7 −4", [])


def test_answers_that_no_longer_fit_are_dropped_and_the_player_is_told(club, runner, gang, walt, mid_search):
    club.member(gang, "Dee")
    outcome = runner.run(casualties.record_outcome, walt, casualties.Outcome("dead"))
    assert (outcome.reminders, runner.waiting.question.why) == ((CHANGED,), "Bin Men: who searches 1, supermarket?")
    assert struck(club) == ["D10: 7"]


def test_answers_stand_when_only_the_options_passed_over_have_changed(club, runner, gang, mid_search):
    runner.run(recruiting.recruit, gang, False)
    assert (runner.waiting.question.die, struck(club)) == ("D6", [])


def test_the_apps_own_dice_are_never_put_to_a_player(club, runner, gang, mid_search):
    runner.run(founding.set_dice, False)
    assert (runner.waiting, list(club.carried(gang))) == (None, ["food"])


def test_a_question_that_can_no_longer_be_answered_is_withdrawn(club, runner, mid_search):
    outcome = runner.run(ending.end_game)
    assert (runner.waiting, outcome.reminders[0][:31], struck(club)) == (
        None,
        "The open question was withdrawn",
        ["D10: 7"],
    )


def test_a_trade_that_ends_a_shortage_leaves_a_fresh_bill_unpaid(club, gang, other, walt):
    club.member(gang, "Dee")
    club.run(stores.set_stock, gang, {"food": 1, "fuel": 3})
    club.run(stores.set_stock, other, {"food": 1})
    runner = Runner(club.file)
    runner.run(paying.pay_upkeep, gang, True)
    runner.run(trade.trade, other, gang, Goods({"food": 1}), Goods())
    assert (runner.waiting, club.stores(gang)) == (None, {"food": 2, "fuel": 3})


def test_an_older_question_comes_back_after_a_newer_one(club, runner, gang, other, june, mid_search):
    asked = runner.waiting
    runner.run(casualties.ganger_down, other)
    runner.answer(str(june))
    runner.answer("down")
    assert runner.waiting == asked


def test_going_back_to_a_survivor_does_not_roll_a_new_one(club, gang, walt):
    club.start()
    club.search(gang, walt, "residential", 10)
    runner, asked = Runner(club.file, AppDice(1)), []
    for row in (1, 2, 1):
        runner.run(to_settle.settle, row)
        asked.append(runner.waiting.question)
    assert asked[0] == asked[2] != asked[1]
    runner.answer("decline")
    runner.answer("decline")
    assert (runner.waiting, club.owed(gang), struck(club)) == (None, [], [])


def test_the_same_call_twice_acts_once(club, runner, gang, mid_search):
    runner.run(searching.search_building, gang, 1)
    runner.answer(4)
    assert (runner.waiting, club.read(table.building_views, gang)[0].searches) == (None, 1)


def test_undo_first_takes_back_typed_answers_then_the_question_then_the_last_action(club, runner, mid_search):
    before = club.rows()
    runner.undo()
    assert (runner.waiting.question.why, struck(club)) == ("Walt searches 1", ["D10: 7"])
    runner.undo()
    assert runner.waiting.answers == ()
    runner.undo()
    assert (runner.waiting, club.rows()) == (None, before)
    assert runner.undo().lines == ("Undone: setting building 1",)


def test_undoing_a_wrong_noise_does_not_lose_the_survivor_who_was_waiting(club, gang, walt):
    club.start()
    runner = Runner(club.file, AppDice(1))
    runner.run(gains.meet_survivor, gang, None, 1)
    asked = runner.waiting
    runner.run(noises.make_noise, club.track(gang), "shot")
    runner.undo()
    assert (runner.waiting, club.sound(gang)) == (asked, 0)


def test_cancel_leaves_nothing_but_struck_rolls(club, runner, gang, walt):
    before, lines = club.rows(), len(club.journal())
    runner.run(searching.search_building, gang, 1)
    runner.answer(str(walt))
    runner.answer(7)
    runner.cancel()
    assert (club.rows(), Runner(club.file).waiting) == (before, None)
    assert [(line.dice, line.struck) for line in club.journal()[lines:]] == [("D10: 7", True)]


def test_real_breakdown_dice_can_wait_and_come_before_any_repair(club, runner, gang):
    club.vehicle(gang, "car")
    club.run(stores.set_stock, gang, {"fuel": 5})
    runner.run(paying.pay_upkeep, gang)
    runner.cancel()
    assert (club.stores(gang), club.owed(gang)) == ({}, ["Roll for breakdowns"])
    with pytest.raises(Refusal, match="before any is repaired"):
        runner.run(breakdowns.repair_vehicles, gang)
    club.settle(gang, 6, 5)
    assert club.owed(gang) == ["Allocate mechanics and MECH"]


def test_a_question_answered_in_one_window_cannot_be_answered_again_in_another(club, runner, gang, mid_search):
    with CampaignFile.open(club.path) as file:
        Runner(file).answer(2)
    with pytest.raises(Refusal, match="another window"):
        runner.answer(6)
    assert (runner.waiting, club.carried(gang)) == (None, {"food": 2})


def test_a_question_closed_in_another_window_does_not_hold_up_the_next(club, runner, gang, other):
    runner.run(casualties.ganger_down, gang)
    with CampaignFile.open(club.path) as file:
        Runner(file).cancel()
    runner.run(casualties.ganger_down, other)
    assert runner.waiting.question.why == "Crows: who is down?"


def test_two_windows_add_to_the_same_track(club, runner, gang):
    with CampaignFile.open(club.path) as file:
        for each in (runner, Runner(file), runner):
            each.run(noises.make_noise, club.track(gang), "shot")
    assert club.sound(gang) == 3


def test_a_roll_for_its_own_sake_is_in_the_journal_and_costs_no_redo(club, runner):
    runner.undo()
    club.run(house_rules.roll_on_table, "find.garage", answers=[10, 3])
    assert club.journal()[-1].text == "Garage finds, row 10: car, 3 fuel"
    assert runner.redo().lines == ("Redone: setting building 1",)


@pytest.mark.parametrize(
    "written", ["", '["rmtree", {}]', '["settle", {}]', '["settle", {"id": "x"}]', '["settle", {"a": 1}]']
)
def test_a_saved_call_can_name_only_a_rule_with_its_own_arguments(written):
    with pytest.raises(Refusal, match="can be read"):
        Call.read(written)
