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
    for _ in range(8):
        night.read_every_report()
        for id in (missed := [id for id in wanted if not night.has_reached(id)]):
            night.play(id)
        if not missed:
            break
    night.check_all_can_be_undone_and_redone()
    assert not missed
