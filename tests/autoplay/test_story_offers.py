"""Whatever is done about the finale, in whatever order, the campaign stays whole."""

from tests.autoplay.goals import until_goals_are_met
from tests.autoplay.night import Night
from tests.autoplay.offers import rules_in
from tests.season.story.telling import Telling


@until_goals_are_met
def test_every_rule_of_the_story_is_reached(club, random, goals):
    season = Telling(club, "last-ferry", gangs=1, people=8).to_finale(clues=1)
    season.on_paper()
    season.tick(season.gangs[0], "aboard", "boom")
    night, wanted = Night(club, random), rules_in("season.story")
    night.read_every_report()
    for _ in range(4):
        for id in ("rule_on_clue", "commit_stores", "give_up_seat", "tell_ending", "overrule_ending"):
            night.play(id)
        if not goals.rules_left(night, wanted):
            break
    night.check_all_can_be_undone_and_redone()
    assert not night.refused
