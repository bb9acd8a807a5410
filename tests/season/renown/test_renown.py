"""As shipped: a night earns 1, an objective 2 (4 in the last act), and nobody ends a night below half the best."""

import pytest

from zcampaign.engine.runner import Runner
from zcampaign.errors import Refusal
from zcampaign.play.gangs import stores, trade
from zcampaign.play.gangs.goods import Goods
from zcampaign.play.rules import scenarios
from zcampaign.play.table import buildings, searching
from zcampaign.play.table.gangers.med_packs import use_med_pack
from zcampaign.play.table.objectives.ticks import tick_objective, untick_objective
from zcampaign.play.wrap_up.casualties import set_down
from zcampaign.play.wrap_up.paper_game import record_paper_game
from zcampaign.reports.table.enemy import other_lines
from zcampaign.season.renown.earning import adjust_renown
from zcampaign.season.reports.renown import ledger_lines, standings
from zcampaign.season.starting import switch_season_part


def test_each_point_has_its_cause_and_unticking_and_undo_keep_the_ledger_true(club, league):
    league.night({league.a: "ab", league.b: "a"})
    assert league.renown == [1 + 4, 1 + 2, 1 + 2]
    assert [(each.text, each.points) for each in club.read(ledger_lines, league.c)] == [
        ("Kept up with the convoy", 2),
        ("Played", 1),
    ]
    assert [each.place_text for each in club.read(standings)] == ["1st of 3", "joint 2nd of 3", "joint 2nd of 3"]
    league.run(untick_objective, league.a, "b")
    assert league.renown == [1 + 2, 1 + 2, 1 + 1]
    Runner(club.file).undo()
    assert league.renown == [5, 3, 3]


def test_the_last_act_counts_double_and_a_night_on_paper_counts(league):
    for _ in range(4):
        league.next_day()
    league.run(scenarios.choose_scenario, 1)
    league.run(record_paper_game, league.a)
    league.run(tick_objective, league.a, "a")
    assert league.renown == [1 + 4, 2, 2]


@pytest.mark.parametrize("others_meet", ["", "a", "abc"])
def test_staying_away_never_pays_as_well_as_playing_and_doing_nothing(club, league, others_meet):
    met = {league.a: others_meet, league.b: others_meet}
    league.night(met)
    *best, idle = league.renown
    league.next_day()
    league.night(met, absent=[league.c])
    absent = league.renown[2] - idle
    assert absent == idle - 1 and absent == len(others_meet) and absent < min(best)


def test_a_gang_that_misses_the_best_night_can_still_win(league):
    league.night({league.a: "abc"}, absent=[league.c])
    assert league.renown == [7, 4, 3]
    for _ in range(2):
        league.next_day()
        league.night({league.a: "a", league.c: "abc"})
    assert league.renown == [7 + 2 * 4, 4 + 2 * 4, 3 + 2 * 7]


def test_a_late_gang_starts_level_with_the_last_and_no_higher(club, league):
    league.night({league.a: "abc", league.b: "ab"})
    league.next_day()
    club.gang("Ducks")
    assert league.renown == [7, 5, 4, 4]


def test_goods_people_and_loans_passed_to_and_fro_earn_nothing(league):
    league.fuel(league.a, 9)
    goods = Goods({"fuel": 9, "food": 30}, members=(league.people[league.a],))
    for loan_id in (1, 3):
        league.give(league.a, league.b, goods)
        league.give(league.b, league.a, goods)
        league.give(league.a, league.b, goods, loan=True)
        league.run(trade.close_loan, loan_id)
        league.give(league.a, league.b, goods, loan=True)
        league.run(trade.close_loan, loan_id + 1, False)
        league.give(league.b, league.a, goods)
    assert league.renown == [0, 0, 0]


def test_saving_another_gangs_ganger_earns_once_an_act(club, league):
    club.member(league.a, "Doc", "medic")
    league.run(stores.set_stock, league.a, {"med-pack": 3})
    league.start()
    for patient in (league.people[league.a], league.people[league.b], league.people[league.b]):
        league.run(set_down, patient, True)
        club.run(use_med_pack, league.a, answers=[str(patient), "up"])
    assert league.renown == [2, 0, 0]


def test_the_organiser_adjusts_with_a_reason(club, league):
    league.run(adjust_renown, league.b, -2, "Ate the dice")
    assert league.renown == [0, -2, 0] and club.read(ledger_lines, league.b)[0].text == "The organiser · Ate the dice"
    for points, reason in ((0, "Nothing"), (101, "Too much"), (1, " ")):
        with pytest.raises(Refusal):
            league.run(adjust_renown, league.b, points, reason)


def test_the_last_gangs_first_empty_search_is_rolled_again_with_no_question(club, league):
    def search(gang, *dice):
        club.run(searching.search_building, gang, 1, league.people[gang], answers=dice)

    for gang in (league.a, league.b):
        league.run(adjust_renown, gang, 1, "A head start")
    league.start()
    league.run(tick_objective, league.c, "a")  # the help was fixed when the game started
    for gang in (league.c, league.a):
        club.run(buildings.set_building, gang, 1, "garage", 0, False)
    assert "Crows" in club.read(other_lines)[-1].text
    search(league.c, 1, 1)
    search(league.c, 1)
    search(league.a, 1)
    assert "underdog" not in [line.id for line in club.read(other_lines)]


def test_nobody_is_helped_while_all_are_level(club, league):
    assert not any(each.searches_again for each in club.read(standings))


def test_with_the_road_off_nothing_is_earned(club, league):
    league.run(switch_season_part, "road", False)
    league.night({league.a: "a"})
    assert club.read(standings) == ()
    league.run(switch_season_part, "road", True)
    assert league.renown == [0, 0, 0]
