"""Whatever is done about seats, towing, renown and awards, the campaign stays whole."""

from random import Random

from tests.autoplay.night import Night
from tests.autoplay.offers import rules_in
from tests.season.renown.league import ended_season


def test_every_rule_of_seats_and_renown_is_reached(club):
    league = ended_season(club)
    league.next_day()
    for number in range(10):
        club.member(league.b, f"Bee {number}")
    league.pay(league.a, fuel=9)
    league.pay(league.b, fuel=0)
    night, wanted = Night(club, Random(1)), [*rules_in("season.seats"), *rules_in("season.renown")]
    for id in reversed(wanted):
        for _ in range(10):
            if night.has_reached(id):
                break
            if not night.offers.find(id):
                night.read_every_report()
            night.play(id)
    night.check_all_can_be_undone_and_redone()
    assert [id for id in wanted if not night.has_reached(id)] == []
