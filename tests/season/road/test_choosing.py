"""From one stop to the next: votes, the organiser, and days that are out of the ordinary."""

import pytest

from tests.season.road.trip import Trip
from zcampaign.engine.runner import Runner
from zcampaign.errors import Refusal
from zcampaign.play.gangs.founding import retire_gang
from zcampaign.play.rules.scenarios import remove_scenario, start_day_with, write_scenario
from zcampaign.play.wrap_up.paper_game import record_paper_game
from zcampaign.reports.rules.scenario_offers import game_choice, game_offers
from zcampaign.reports.rules.scenarios import newest_scenario, scenario_list, scenario_views
from zcampaign.rulebook.scenario import Draft
from zcampaign.season.renown.ledger import earn
from zcampaign.season.reports.road import ballot_of, coming_stop
from zcampaign.season.road.overruling import change_stop
from zcampaign.season.road.voting import choose_stop, vote_for_stop
from zcampaign.season.starting import start_season, switch_season_part


def take(club, offer):
    club.run(offer.call.rule, **offer.call.named)


def own_scenario(club):
    club.run(write_scenario, Draft("Bridge too far"))
    return club.read(newest_scenario)


def test_the_next_stops_come_after_the_game_and_most_votes_win(club):
    trip = Trip(club, gangs=3)
    assert (trip.here.name, trip.view.next) == ("Home", ())
    trip.play()
    first, second, *_ = trip.view.next
    for gang in trip.gangs:
        trip.vote(gang, first)
    for gang in trip.gangs[:2]:
        trip.vote(gang, second)
    assert [len(card.voters) for card in trip.view.next[:2]] == [1, 2]
    trip.start_day()
    assert club.read(game_choice).name == trip.here.name == second.name


@pytest.mark.parametrize("behind", [0, 1])
def test_the_gang_with_the_least_renown_breaks_a_tie(club, behind):
    trip = Trip(club, gangs=3)  # the third has as little, but does not vote
    club.run(lambda play: earn(play, play.gang(trip.gangs[1 - behind]), "road") or "renown")
    cards = trip.look()
    for gang, card in zip(trip.gangs[:2], cards, strict=False):
        trip.vote(gang, card)
    assert f"Gang {behind + 1} have the least renown" in trip.view.remark
    trip.start_day()
    assert trip.here.name == cards[behind].name


def test_the_organiser_overrules_the_vote_and_can_hand_it_back(club):
    trip = Trip(club)
    first, second, *_ = trip.look()
    trip.vote(trip.gangs[0], first)
    take(club, second.go)
    assert club.read(coming_stop).name == second.name
    take(club, club.read(coming_stop).go)
    assert club.read(coming_stop).name == first.name


def test_a_vote_that_is_taken_back_or_whose_gang_retires_does_not_count(club):
    trip = Trip(club, gangs=2)
    card = trip.look()[0]
    for gang in trip.gangs:
        trip.vote(gang, card)
    take(club, club.read(ballot_of, trip.gangs[0]).offers[0])
    club.run(retire_gang, trip.gangs[1])
    assert club.read(coming_stop) is None


def test_a_day_with_no_game_and_no_vote_asks_once_and_can_be_undone(club):
    trip = Trip(club)
    lane = next(node.lane for node in trip.view.nodes if node.day == 2)
    before = club.rows()
    trip.start_day(str(lane))
    reached = trip.here
    assert (reached.day, reached.lane) == (2, lane)
    Runner(club.file).undo()
    assert club.rows() == before
    trip.start_day(str(lane))
    assert trip.here == reached


def test_a_stale_or_impossible_choice_is_refused(club):
    trip = Trip(club)
    card = trip.look()[0]
    with pytest.raises(Refusal, match="cannot reach"):
        club.run(choose_stop, 2, 7)
    trip.drive()
    with pytest.raises(Refusal, match="choosing for day 3"):
        club.run(vote_for_stop, card.day, trip.gangs[0], card.lane)


def test_a_paper_game_leads_to_the_vote(club):
    trip = Trip(club)
    club.run(record_paper_game, trip.gangs[0], answers=["paid"])
    assert len(club.read(ballot_of, trip.gangs[0]).offers) in (2, 3)


def test_a_late_start_a_late_gang_and_play_after_the_finale(club):
    trip = Trip(club, start=False)
    trip.play()
    club.run(start_season, 6)
    assert trip.here is None
    trip.start_day()
    assert (trip.day, trip.view.day, trip.here.name) == (2, 1, "Home")
    trip.drive(3)
    late = club.gang("Latecomers")
    card = trip.look()[-1]
    trip.vote(late, card)
    trip.start_day()
    assert trip.here.name == card.name
    trip.drive()
    assert trip.here.is_story and trip.day == 7
    trip.start_day()
    assert (trip.here, trip.look(), club.read(game_choice).name) == (None, (), "Scavenging")
    assert [node.state for node in trip.view.nodes].count("visited") == 6


def test_the_road_can_be_left_and_joined_again(club):
    trip = Trip(club)
    club.run(switch_season_part, "road", False)
    trip.start_day()
    assert (trip.view, club.read(game_choice).name) == (None, "Scavenging")
    trip.play()
    club.run(switch_season_part, "road", True)
    trip.drive()
    assert trip.here.day == 3


def test_stops_stay_out_of_the_clubs_scenarios(club):
    trip = Trip(club)
    own_scenario(club)
    trip.drive(2)
    assert [each.name for each in club.read(scenario_list)] == ["Bridge too far"]
    assert [each.name for each in club.read(scenario_views)] == [trip.here.name, "Bridge too far"]
    labels = [offer.label for offer in club.read(game_offers)]
    assert labels == [f"Today’s stop: {trip.here.name}", "Scavenging", "Bridge too far"]


def test_the_organiser_puts_a_scenario_at_a_far_stop(club):
    trip, scenario = Trip(club), own_scenario(club)
    node = next(node for node in trip.view.nodes if node.day == 3)
    club.run(change_stop, node.day, node.lane, scenario)
    trip.drive()
    trip.vote(trip.gangs[0], next(card for card in trip.look() if card.name == "Bridge too far"))
    trip.start_day()
    assert club.read(lambda state: state.campaign.scenario_id) == scenario


def test_a_stop_whose_scenario_is_removed_is_what_it_was(club):
    trip, scenario = Trip(club), own_scenario(club)
    card = trip.look()[0]
    club.run(change_stop, card.day, card.lane, scenario)
    club.run(remove_scenario, scenario)
    trip.vote(trip.gangs[0], card)
    trip.start_day()
    assert club.read(game_choice).name == trip.here.name == card.name


def test_a_scenario_that_starts_the_day_is_played_at_the_stop(club):
    trip, scenario = Trip(club), own_scenario(club)
    trip.vote(trip.gangs[0], card := trip.look()[0])
    club.run(start_day_with, 2, scenario, answers=["let-off"])
    assert (trip.here.name, club.read(game_choice).name) == (card.name, "Bridge too far")


def test_todays_stop_can_be_changed_until_the_table_is_set(club):
    trip = Trip(club)
    trip.drive()
    club.run(change_stop, 2, trip.here.lane, "marina")
    assert club.read(game_choice).name == f"{trip.here.place} marina"
    with pytest.raises(Refusal, match="no kind of stop"):
        club.run(change_stop, 2, trip.here.lane, "moon")
    club.start()
    with pytest.raises(Refusal, match="already been set up"):
        club.run(change_stop, 2, trip.here.lane, "farm")
