"""A random night seldom has these two companions on, so their moves are also played in one that does."""

from random import Random

from sqlalchemy import select

from tests.autoplay.moves import move
from tests.autoplay.table_companion_moves import TABLE_COMPANION_MOVES
from tests.autoplay.test_any_night import Night
from zcampaign.campaign.history import Action
from zcampaign.campaign.storage import checking
from zcampaign.companions.night_of_the_dead.exposure import pass_exposed_time, set_exposure_clock
from zcampaign.play.rules.companion_switch import switch_companion


def test_any_run_of_them_leaves_the_campaign_whole_and_can_be_undone_and_redone(club):
    night = Night(club, random := Random(1))
    for id in ("shooting-at-zombies", "night-of-the-dead"):
        club.run(switch_companion, id, True)
    gang = club.gang()
    for name, weapon in (("Priya", "pistol"), ("Walt", "shotgun"), ("Zoë", "bow")):
        club.member(gang, name, kit=[weapon])
    club.start()
    club.run(set_exposure_clock, "empty", 0)
    club.run(pass_exposed_time, answers=[1, 12])
    for _ in range(4):
        for name in (*TABLE_COMPANION_MOVES, "end_turn", "ganger_down"):
            night.step(night.runner.start, move(club, random, name))
            night.answer_or_not()
    labels = " ".join(club.read(lambda state: list(state.session.scalars(select(Action.label)))))
    assert all(played in labels for played in ("shot by", "reload by", "setting rounds", "changing the kinds"))
    night.undo_and_redo_all()
    assert club.read(checking.faults) == []
