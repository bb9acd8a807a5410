"""Where the season meets the rest of a club night."""

import re
import tomllib

from tests.season.growth.crew import Crew
from tests.season.road.trip import Trip
from tests.season.story.telling import Telling
from tests.season.trip import run
from zcampaign.play.gangs.stores import set_stock
from zcampaign.play.upkeep import intelligence, paying, roll_call
from zcampaign.play.wrap_up.paper_game import record_paper_game
from zcampaign.reports.overview import overview, rules_in_force
from zcampaign.reports.table.set_up import readiness
from zcampaign.rulebook.files.loading import DATA
from zcampaign.season.record import season_of
from zcampaign.season.reports.story.so_far import story_view
from zcampaign.season.road.figures import HOME, kinds_of
from zcampaign.season.road.overruling import change_stop
from zcampaign.season.starting import start_season, switch_season_part


def todays_brief(club):
    return club.read(lambda state: state.scenario and state.scenario.brief)


def test_a_night_on_paper_leads_on_to_the_road_though_a_gang_rested(club):
    trip = Trip(club, gangs=2)
    club.run(roll_call.set_attendance, trip.gangs[1], "resting")
    run(club, record_paper_game, trip.gangs[0])
    assert club.read(overview).journey.onward == "Where next?"


def test_a_season_starts_tomorrow_if_today_was_played_on_paper(club):
    trip = Trip(club, start=False)
    run(club, record_paper_game, trip.gangs[0])
    club.run(start_season)
    assert club.read(season_of).first_day == 2


def test_todays_stop_goes_and_comes_with_the_road(club):
    Trip(club)
    brief = todays_brief(club)
    club.run(switch_season_part, "road", False)
    assert todays_brief(club) is None
    club.run(switch_season_part, "road", True)
    assert brief and todays_brief(club) == brief


def test_the_set_up_says_who_comes_on_foot(club):
    trip = Trip(club, gangs=2)
    club.run(set_stock, trip.gangs[0], {"fuel": 0})
    club.run(paying.pay_upkeep, trip.gangs[0])
    assert club.read(readiness)[0].text == "Gang 1: on foot, arriving on turn 3"


def test_a_second_stop_of_a_kind_has_a_brief_of_its_own(club):
    trip, briefs = Trip(club), []
    for _ in range(2):
        trip.drive()
        club.run(change_stop, trip.day, trip.here.lane, "marina")
        briefs.append(todays_brief(club))
    assert briefs[0].startswith("Thirty boats") and briefs[1].startswith("It was regatta weekend")
    rules = club.read(rules_in_force)
    assert [id for id, kind in kinds_of(rules).items() if not kind.second_brief] == [HOME]


def test_nobody_in_a_story_has_a_first_name_that_a_ganger_can_be_given():
    names = tomllib.loads((DATA / "names.toml").read_text("utf-8"))
    told = " ".join(path.read_text("utf-8") for path in (DATA / "stories").glob("*.toml"))
    assert set(re.findall(r"\w+", told)) & {*names["male"], *names["female"]} <= {"June"}  # the month


def test_the_set_up_says_who_has_not_rolled_for_last_nights_wound(club):
    crew = Crew(club, food=20, fuel=20)
    crew.leave_down()
    crew.next_day()
    club.run(paying.pay_upkeep, crew.gang, answers=[10])
    assert club.read(readiness)[0].text == "Bin Men: a casualty not yet settled"


def test_it_at_a_stop_with_no_secret_facts_helps_with_a_building_and_scouts(club):
    trip = Trip(club)
    club.run(intelligence.attempt_it, trip.gangs[0], answers=["10", 1])
    assert club.read(lambda state: intelligence.has_it_benefit(state, state.gang(trip.gangs[0])))
    assert [node.day for node in trip.view.nodes if node.state == "scouted"] == [3]


def test_the_opening_of_a_season_that_starts_tomorrow_stays_up_until_its_first_game(club):
    trip = Trip(club, start=False)
    trip.play()
    club.run(start_season)
    assert club.read(story_view).is_new
    trip.start_day()
    assert club.read(story_view).is_new
    trip.play()
    assert not club.read(story_view).is_new


def test_a_clues_brief_says_which_objective_finds_it(club):
    Telling(club, "batch-nine", gangs=1, people=1).drive(to_clue=True)
    assert todays_brief(club).endswith("The first objective finds the clue.")
