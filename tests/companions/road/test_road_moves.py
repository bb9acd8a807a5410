from random import Random

from tests.autoplay.moves import move
from tests.autoplay.road_moves import ROAD_MOVES
from tests.autoplay.test_any_night import Night
from zcampaign.campaign.storage import checking
from zcampaign.companions.road.encounters import roll_road_extra
from zcampaign.companions.road.record import ENCOUNTERS
from zcampaign.play.rules.companion_switch import switch_companion

NIGHT = "night-of-the-dead"


def test_any_moves_on_the_road_can_be_undone_and_redone(club):
    night = Night(club, Random(2))
    club.gang()
    for companion in (NIGHT, "dza"):
        club.run(switch_companion, companion, True)
    for _ in range(3):  # so that there are people and finds to pick from
        club.run(roll_road_extra, NIGHT, "parked-car", "", False, answers=[1] * 8)
    seen = []
    for name in [*sorted(ROAD_MOVES, key=lambda name: name.startswith("leave"))] * 4:
        night.step(night.runner.start, move(club, night.random, name), rule=name)
        night.answer_or_not()
        seen += club.read(ENCOUNTERS.all).values()
    for done in ("given_to", "met", "added", "scenario_id", "left"):
        assert any(getattr(encounter, done) for encounter in seen), done
    night.undo_and_redo_all()
    assert club.read(checking.faults) == []
