"""The people brought through, the winner and the awards, and the next season's file."""

import pytest

from tests.club import Club, a_photo
from tests.season.renown.league import Evenings, ended_season
from zcampaign.campaign import attachments
from zcampaign.campaign.models import Member
from zcampaign.engine.runner import Runner
from zcampaign.errors import Refusal
from zcampaign.play.gangs.goods import Goods
from zcampaign.play.rules.companion_switch import switch_companion
from zcampaign.play.wrap_up.casualties import Outcome, record_outcome
from zcampaign.play.wrap_up.paper_game import record_paper_game
from zcampaign.reports.overview import rules_in_force
from zcampaign.season.growth.wounds import add_wound
from zcampaign.season.record import season_of
from zcampaign.season.renown.awards import AS_EARNED, overrule_award
from zcampaign.season.renown.hall import PASTS
from zcampaign.season.reports.hall_of_fame import hall_of_fame
from zcampaign.season.reports.honours import honours_view, plan_next_season
from zcampaign.season.reports.renown import renown_of
from zcampaign.season.story.ending import tell_ending
from zcampaign.season.story.files import shipped_story
from zcampaign.season.story.record import story_of
from zcampaign.service.checking import trouble_with
from zcampaign.service.files import new_campaign_from


def awards(club):
    return {each.name: (each.holder, each.why) for each in club.read(honours_view).awards}


def test_people_count_for_the_gang_that_first_had_them_and_a_late_death_is_taken_off(club, league):
    league.give(league.b, league.a, Goods(members=(league.people[league.b],)))
    league.go_to_finale()
    league.night()
    assert club.read(honours_view) is None
    league.run(tell_ending)
    assert league.renown == [2, 2, 2] and club.read(honours_view).headline == "Ants, Bees and Crows share the season"
    league.run(record_outcome, league.people[league.c], Outcome("dead"))
    assert league.renown == [2, 2, 1]


def test_awards_say_why_and_the_organiser_can_overrule_one(club):
    league = ended_season(club)
    view = club.read(honours_view)
    assert view.headline == "Bees win the season" and view.reason.startswith("6 renown · 2 ahead of Ants")
    earned = {
        "The Reaper": ("Al", "Put down 7 zombies in 1 game. The runner-up had 4."),
        "Safe Hands": ("Bo", "Met 1 objective in 1 game. Nobody else did."),
    }
    assert awards(club) == earned
    league.run(overrule_award, "reaper", league.people[league.c], "Did it with a spoon")
    league.run(overrule_award, "good-neighbours", league.a)
    assert awards(club)["The Reaper"] == ("Cy", "Did it with a spoon") and awards(club)["Good Neighbours"][0] == "Ants"
    Runner(club.file).undo()
    league.run(overrule_award, "reaper", AS_EARNED)
    assert awards(club) == earned


def test_the_next_season_keeps_rules_fame_and_veterans_and_leaves_the_old_file_alone(club, tmp_path):
    league = ended_season(club)
    al, photo = league.people[league.a], a_photo()
    club.switch("searches-per-gang")
    club.run(switch_companion, "shooting-at-zombies", True)
    club.run(add_wound, al, "season.bad-knee")
    with club.file.writing() as session:
        session.get(Member, al).photo = attachments.keep(session, photo)
    before, path = club.path.read_bytes(), tmp_path / "second.zcampaign"
    plan = club.read(plan_next_season, {league.a: al}, shipped_story("last-ferry"), 8)
    new_campaign_from(path, "Second", plan)
    with pytest.raises(Refusal):
        new_campaign_from(club.path, "Over it", plan)
    assert club.path.read_bytes() == before and not trouble_with(path)

    with Club(path, new=False) as new:
        rules, ants, was = new.read(rules_in_force), new.view(1), club.view(league.a)
        assert rules.switched_on("searches-per-gang") and "shooting-at-zombies" in rules.pack.companions
        assert new.read(story_of) == shipped_story("last-ferry") and new.read(season_of).days == 8
        assert (ants.name, ants.emblem, ants.motto) == (was.name, was.emblem, was.motto) and 4 <= len(ants.members) <= 7
        veteran, old = ants.members[0], was.members[0]
        assert (veteran.name, veteran.portrait, veteran.marks) == ("Al", old.portrait, old.marks) and old.marks
        assert new.read(lambda state: attachments.fetch(state.session, veteran.portrait.photo)) == photo
        assert new.read(PASTS.all) == {veteran.id: "Veteran of Batch Nine: 1 game, 7 zombies"}
        assert list(new.read(renown_of).values()) == [0, 0, 0]
        assert new.read(hall_of_fame) == club.read(hall_of_fame)

        second = Evenings(new)
        second.go_to_finale()
        second.run(record_paper_game, 1)
        second.run(tell_ending)
        assert [each.number for each in new.read(hall_of_fame)] == [2, 1]


def test_a_next_season_that_fails_leaves_no_file(club, tmp_path):
    league = ended_season(club)
    story = shipped_story("last-ferry")
    with pytest.raises(Refusal, match="Bo is not with Ants"):
        club.read(plan_next_season, {league.a: league.people[league.b]}, story, 8)

    def fail(play):
        raise Refusal("No.")

    plan, files = club.read(plan_next_season, {}, story, 8), set(tmp_path.iterdir())
    with pytest.raises(Refusal):
        new_campaign_from(tmp_path / "second.zcampaign", "Second", plan._replace(steps=(*plan.steps, fail)))
    assert set(tmp_path.iterdir()) == files
