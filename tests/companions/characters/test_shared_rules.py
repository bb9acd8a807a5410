"""What the role-play systems share."""

from zcampaign.companions.characters.checks import edge_of, roll_check
from zcampaign.companions.characters.hit_points import HitPoints
from zcampaign.companions.characters.scores import modifier
from zcampaign.companions.characters.tracks import Threshold, Track
from zcampaign.dice.ask import Ask
from zcampaign.dice.sources import Script


def test_modifiers():
    assert [modifier(score) for score in (1, 2, 3, 8, 9, 10, 11, 12, 19, 20)] == [-5, -4, -4, -1, -1, 0, 0, 1, 4, 5]


def test_advantage_keeps_the_higher_die_and_cancels_disadvantage():
    edges = "advantage", "disadvantage", edge_of("advantage", "advantage", "disadvantage")
    assert [roll_check(Ask(Script([9, 17])), "check", "", 1, 10, edge).total for edge in edges[:2]] == [18, 10]
    assert edges[2] == "normal"


def test_temporary_hit_points_go_first():
    hp = HitPoints(5, 8, temporary=2)
    hp.hurt(3)
    assert (hp.temporary, hp.now, hp.heal(20)) == (0, 4, 4)


def test_a_track_stops_at_its_ends_and_tells_each_threshold_crossed():
    low, high = Threshold(20), Threshold(30)
    track = Track("Stress", 40, thresholds=(high, low))
    assert track.move(19, 99) == (40, (low, high))
    assert track.move(20, 9) == (29, ())
    assert track.move(30, -99) == (0, ())
