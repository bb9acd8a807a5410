"""Whatever is done about seats, towing, renown and awards, the campaign stays whole."""

from tests.autoplay.goals import until_goals_are_met
from tests.autoplay.night import Night
from tests.autoplay.offers import rules_in
from tests.season.renown.league import ended_season


@until_goals_are_met
def test_every_rule_of_seats_and_renown_is_reached(club, random, goals):
    league = ended_season(club)
    league.next_day()
    for number in range(10):
        club.member(league.b, f"Bee {number}")
    league.pay(league.a, fuel=9)
    league.pay(league.b, fuel=0)
    night, wanted = Night(club, random), [*rules_in("season.seats"), *rules_in("season.renown")]
    for id in reversed(wanted):
        for _ in range(10):
            if night.has_reached(id):
                break
            if not night.offers.find(id):
                night.read_every_report()
            night.play(id)
    night.check_all_can_be_undone_and_redone()
    goals.rules_left(night, wanted)
