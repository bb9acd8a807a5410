"""A random night seldom has a party, so its moves are also played in one that does."""

from random import Random

from sqlalchemy import select

from tests.autoplay.moves import move
from tests.autoplay.party_moves import PARTY_MOVES
from tests.autoplay.test_any_night import Night
from zcampaign.campaign.history import Action
from zcampaign.campaign.storage import checking
from zcampaign.companions.dza.reports.party import party_page
from zcampaign.companions.dza.survivor.making.creation import roll_survivor
from zcampaign.play.rules.companion_switch import switch_companion


def test_any_run_of_party_moves_leaves_the_campaign_whole_and_can_be_undone_and_redone(club):
    night = Night(club, random := Random(1))
    club.run(switch_companion, "dza", True)
    gang = club.gang(food=9, fuel=9)
    for name in ("Priya", "Walt", "Zoë"):
        night.runner.run(roll_survivor, club.member(gang, name))
    for _ in range(2):
        for name in (*PARTY_MOVES, *["pass_party_time", "pass_party_time", "do_camp_activity"] * 2):
            night.step(night.runner.start, move(club, random, name))
            night.answer_or_not()
            club.read(party_page, gang)
    labels = " ".join(club.read(lambda state: list(state.session.scalars(select(Action.label)))))
    assert all(played in labels for played in ("dusk for", "camp activity", "fortifying", "horde"))
    night.undo_and_redo_all()
    assert club.read(checking.faults) == []
