from zcampaign.engine.events import happened
from zcampaign.play.wrap_up import casualties, ending, events, haul_corrections
from zcampaign.play.wrap_up.outcomes import Outcome


def recorded(club, *kinds):
    return [each.event for each in club.read(happened, *kinds)]


def test_a_haul_is_banked_item_by_item_and_then_corrected(club, gang, walt):
    club.start()
    club.search(gang, walt, "residential", 7, 4)
    club.run(ending.end_game)
    club.run(haul_corrections.set_haul, gang, "pistol-ammo", 3)
    assert recorded(club, events.HaulBanked, events.GameEnded, events.HaulCorrected) == [
        events.HaulBanked(gang, "pistol", 1),
        events.HaulBanked(gang, "pistol-ammo", 4),
        events.GameEnded(None, 1),
        events.HaulCorrected(gang, "pistol-ammo", 4, 3),
    ]


def test_a_death_is_redated_and_then_turns_out_to_be_an_injury(club, gang, walt):
    club.next_day("let-off")
    club.start()
    club.run(casualties.ganger_down, gang, answers=[str(walt), "down"])
    club.run(casualties.record_outcome, walt, Outcome("dead"))
    club.run(casualties.date_loss, walt, 1)
    club.run(casualties.record_outcome, walt, Outcome("injured", 2))
    kinds = events.WentDown, events.MemberLost, events.LossRedated, events.LossReversed, events.Injured
    assert recorded(club, *kinds) == [
        events.WentDown(gang, walt),
        events.MemberLost(gang, walt, "dead", 2, kit_kept=True),
        events.LossRedated(gang, walt, "dead", was=2, day=1),
        events.LossReversed(gang, walt),
        events.Injured(gang, walt, days=2, until=4, longer_stands=False),
    ]
