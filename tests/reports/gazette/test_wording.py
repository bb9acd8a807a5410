"""Figures and changes, as the gazette puts them into words."""

from tests.reports.gazette.test_days import on_paper
from tests.season.growth.crew import Crew
from zcampaign.play.wrap_up import casualties, kills
from zcampaign.reports.gazette.editions import gazette
from zcampaign.reports.gazette.gathering.table import short_objective
from zcampaign.reports.gazette.phrases import clauses
from zcampaign.season.reports.gazette.upshot import upshot
from zcampaign.season.road_events.record import Change


def test_the_standings_name_three_kinds_of_loot_and_three_do_not_share_an_award(club, gang, other, walt, june):
    club.member(third := club.gang("Owls", food=9, fuel=9), "Dee")
    on_paper(club, gang, food=3, fuel=2, it=1)
    on_paper(club, other, food=2, fuel=2, it=1, mech=1)
    assert [each.figure for each in club.read(gazette, 1).awards] == ["6 items each"]
    on_paper(club, third, food=6)
    day = club.read(gazette, 1)
    hauls = [row.brought_back for row in day.standings]
    assert hauls == ["3 food, 2 fuel, 1 IT", "2 food, 2 fuel, 2 other items", "6 food"] and not day.awards


def test_a_road_events_upshot_names_each_gang_once(club, gang, other, walt):
    toll = [Change("stores", id, "fuel", -2) for id in (gang, other)]
    assert club.read(upshot, [*toll, Change("later")], 2) == "Every gang lost 2 fuel."
    more = [Change("renown", gang, amount=1), Change("hurt", gang, amount=2, row_id=walt), Change("threat", amount=-1)]
    assert club.read(upshot, toll + more, 2) == (
        "Bin Men lost 2 fuel and gained 1 renown. Crows lost 2 fuel. "
        "Walt was hurt, and out for two games. The night’s threat fell by one."
    )


def test_an_objective_is_quoted_without_its_remark():
    assert short_objective("Get out (half the gangs): leave by the gate") == "Get out"


def test_a_lasting_wound_that_costs_no_days_is_told(club):
    Crew(club).wound(7)
    assert club.read(lambda state: gazette(state, state.day)).gangs[0].words.text.count("the shakes") == 1


def test_clauses_with_lists_in_them_are_kept_apart():
    assert clauses(["Al ran", "Bo hid"]) == "Al ran, and Bo hid"
    assert clauses(["Al ran", "Bo, Cy and Di hid", "Ed sang"]) == "Al ran; Bo, Cy and Di hid; and Ed sang"


def test_a_surname_is_not_said_in_two_sentences_running(club, gang):
    walt = club.member(gang, "Walt Park")
    on_paper(club, gang)
    club.next_day()
    on_paper(club, gang, food=1)
    club.run(kills.set_kills, gang, walt, 4)
    club.run(casualties.record_outcome, walt, casualties.Outcome("injured", 2))
    text = club.read(gazette, 2).gangs[0].words.text
    assert (text.count("Walt Park"), text.count("Walt")) == (1, 2)
