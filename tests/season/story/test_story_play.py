import pytest

from tests.season.story.telling import Telling
from zcampaign.errors import Refusal
from zcampaign.play.gangs.stores import set_stock
from zcampaign.play.table.game import end_turn, start_game
from zcampaign.play.table.objectives.ticks import todays_objectives, untick_objective
from zcampaign.play.wrap_up.casualties import record_outcome
from zcampaign.play.wrap_up.outcomes import Outcome
from zcampaign.season.renown.ledger import totals_by_cause
from zcampaign.season.story.clues import rule_on_clue
from zcampaign.season.story.ending import give_up_seat, overrule_ending, tell_ending
from zcampaign.season.story.finale import commit_stores


def renown_for(club, cause):
    return {gang: points[cause] for gang, points in club.read(totals_by_cause).items() if points.get(cause)}


def test_a_clue_costs_a_detour_and_follows_the_tick_that_wins_it(club):
    season = Telling(club, "batch-nine")
    one, two = season.gangs
    assert [chapter.number for chapter in season.story.chapters] == ["Opening"]
    with pytest.raises(Refusal, match="has not been"):
        season.run(rule_on_clue, "pass", True)
    season.drive(to_clue=True)
    assert [chapter.number for chapter in season.story.chapters] == ["Opening", "Act I"]
    assert "Gang 2 burn 1 fuel on the detour" in [line.text for line in club.journal()]
    season.on_paper()
    season.tick(one, "parcel")
    assert not season.story.clues
    season.tick(one, "pass")
    assert [clue.id for clue in season.story.clues] == ["pass"] and list(renown_for(club, "clue")) == [one]
    season.run(untick_objective, one, "pass")
    assert not season.story.clues and not renown_for(club, "clue")
    season.run(rule_on_clue, "pass", True)
    assert season.story.clues[0].change == "The door of the Loading bay starts open"
    season.tick(two, "pass")
    assert len(season.story.clues) == 1


def test_clues_and_spending_change_the_table_and_the_waves_come(club):
    season = Telling(club, "open-all-year", gangs=3, people=1).to_finale(clues=3)
    one, two, three = season.gangs
    season.run(set_stock, three, {"mech": 1})
    with pytest.raises(Refusal, match="takes 2 MECH, and Gang 3 have 1"):
        season.run(commit_stores, three, "shutters")
    for gang in (one, two):
        season.run(commit_stores, gang, "shutters")
    assert "Secured from the start: North tower." in club.read(lambda state: state.scenario.brief)
    for advantage in ("shutters", "ditch", "ditch"):
        season.run(commit_stores, one, advantage)
    assert club.stores(one)["mech"] == 9 - 2 * 2
    assert renown_for(club, "finale") == {one: 3, two: 1}
    with pytest.raises(Refusal, match="already has"):
        season.run(commit_stores, two, "shutters")
    assert [each.id for each in club.read(todays_objectives)] == ["keep", "gate", "posts", "moat"]

    season.run(start_game, 6)
    assert club.read(lambda state: [each.number for each in state.game.buildings if each.secured]) == [1, 3, 4]
    with pytest.raises(Refusal, match="has begun"):
        season.run(commit_stores, two, "ditch")
    said = [" ".join(season.run(end_turn).reminders) for _ in range(8)]
    assert [turn for turn, text in enumerate(said, 1) if "A wave comes: 2 more packs" in text] == [1, 3, 5, 6, 7]
    assert "last turn" in said[6] and "Time is up" in said[7]


def test_the_ending_follows_its_stated_rules_on_paper_and_can_be_overruled(club):
    season = Telling(club, "batch-nine", gangs=3, people=1).to_finale(clues=1)
    one, two, _ = season.gangs
    assert season.finale.ways_to_win == (
        "Kill the vat + Stop the fans + Get out + 1 clue",
        "Kill the vat + 1 advantage",
    )
    with pytest.raises(Refusal, match="yet to be played"):
        season.run(tell_ending)
    season.on_paper()
    season.tick(one, "vat", "fans", "out")
    season.tick(two, "out")
    season.run(tell_ending)
    assert (season.ending.id, season.ending.won) == ("a-still-summer", False)  # one gang of three is not half
    season.tick(two, "vat")
    season.run(overrule_ending)
    assert (season.ending.id, season.ending.won) == ("six-weeks", True)
    season.run(overrule_ending, "batch-ten")
    club.reopen()
    assert (season.ending.id, season.ending.why) == ("batch-ten", "By the organiser’s ruling")


def test_too_few_seats_are_dealt_evenly_and_the_epilogues_name_who_stayed_and_who_died(club):
    season = Telling(club, "last-ferry", people=5).to_finale()
    one, two = season.gangs
    season.on_paper()
    season.tick(one, "aboard", "boom")
    for member in season.members[two][:2]:
        season.run(record_outcome, member, Outcome("dead"))
    assert (season.finale.seats, season.finale.people, season.finale.short_of_seats) == (8, 8, ())
    child = club.member(one, "Tot", age="under-16")
    assert [(gang.name, gang.staying) for gang in season.finale.short_of_seats] == [("Gang 1", "Person 1.4")]
    season.run(give_up_seat, season.members[one][0])
    season.run(tell_ending)
    told = {each.gang_id: each for each in season.ending.epilogues}
    assert season.ending.id == "next-spring"
    assert [each.text for each in told[one].stayed] == ["Person 1.0"] and told[one].text.count("Person 1.0") == 1
    assert club.card(child).name in [each.text for each in told[one].through]
    assert "Person 2.0 and Person 2.1" in told[two].text and len(told[two].through) == 3
    assert told[one].place == "1st" and "2nd" in told[two].text


def test_eight_gangs_have_eight_different_epilogues(club):
    season = Telling(club, "batch-nine", gangs=8, people=1).to_finale()
    season.on_paper(season.gangs[:1])
    season.run(tell_ending)
    texts = [each.text.replace(each.through[0].text, "X") for each in season.ending.epilogues]
    openings = {text[:25] for text in texts}
    assert len(openings) == 8 and not any("{" in text for text in texts)
