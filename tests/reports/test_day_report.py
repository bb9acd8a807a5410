import pytest

from tests.play.rules.test_scenario_games import DEPOT
from tests.play.rules.test_scenarios import roll_it
from zcampaign.engine.runner import Runner
from zcampaign.errors import Refusal
from zcampaign.play.gangs import trade
from zcampaign.play.gangs.goods import Goods
from zcampaign.play.rules import scenarios
from zcampaign.play.wrap_up import ending, haul_corrections
from zcampaign.reports.journal.day_report import day_report
from zcampaign.rulebook.scenario import Draft


def test_it_tells_the_day_with_no_fact_and_nothing_undone(club):
    gang = club.gang()
    walt = club.member(gang, "Walt")
    club.next_day("let-off")
    club.run(scenarios.add_story, (DEPOT, Draft("The mill")))
    club.run(scenarios.choose_scenario, 2)
    roll_it(club, gang)
    club.start()
    club.search(gang, walt, "supermarket", 6, number=2)
    club.run(ending.end_game)
    club.run(haul_corrections.set_haul, gang, "fuel", 9)
    Runner(club.file).undo()
    assert club.read(day_report, 2).splitlines() == [
        "Route 66, day 2: Depot",
        "Three items for Bin Men",
        "Bin Men went out, and came back with three items. "
        "In one turn the convoy went into one building and met no zombies.",
        "",
        "• Bin Men brought back 3 food.",
        "",
        "Next chapter: The mill",
    ]
    assert club.read(day_report, 1).endswith("\n\n• Bin Men took to the road: Walt.")


def test_it_fits_one_chat_message_and_says_who_is_left_out(club):
    for number in range(40):
        club.gang(f"{number} ".ljust(200, "W"))
    report = club.read(day_report, 1)
    assert len(report) <= 2000
    assert report.endswith(f"…and {40 - report.count('•')} more gangs.")


def test_an_empty_day_says_so_and_a_day_to_come_is_refused(club):
    assert (
        club.read(day_report, 1) == "Route 66, day 1: On the road\nNothing to tell yet\nNo game has been played today."
    )
    with pytest.raises(Refusal, match="from 1 to 1"):
        club.read(day_report, 2)


def test_someone_who_is_traded_away_is_still_told_of_under_the_gang_that_they_set_out_with(club, gang, other, walt):
    club.next_day("let-off")
    club.run(trade.trade, gang, other, Goods(members=(walt,)), Goods())
    assert "• Bin Men took to the road: Walt." in club.read(day_report, 1)
