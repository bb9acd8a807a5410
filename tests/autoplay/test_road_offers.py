"""Whatever is done on the road, in whatever order, the campaign stays whole."""

from tests.autoplay.goals import until_goals_are_met
from tests.autoplay.night import Night
from tests.autoplay.offers import rules_in
from tests.season.road.trip import Trip
from zcampaign.play.rules.scenarios import write_scenario
from zcampaign.rulebook.scenario import Draft

IN_ORDER = ("look_ahead", "vote_for_stop", "change_stop", "choose_stop", "start_day")


@until_goals_are_met
def test_every_rule_of_the_road_is_reached(club, random, goals):
    Trip(club, gangs=2, days=6)
    club.run(write_scenario, Draft("Bridge too far"))
    night = Night(club, random)
    for _ in range(2):
        for id in IN_ORDER:
            if id in IN_ORDER[:2]:
                night.read_every_report()
            night.play(id)
    night.check_all_can_be_undone_and_redone()
    assert set(rules_in("season.road")) >= set(IN_ORDER[:-1])
    goals.rules_left(night, IN_ORDER)
    assert not night.refused
