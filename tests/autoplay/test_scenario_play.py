"""The automatic player in a scenario."""

from random import Random

from tests.play.table.objectives.depot import plan_depot
from zcampaign.autoplay.answers import Answers
from zcampaign.autoplay.player import Player
from zcampaign.engine.events import happened
from zcampaign.play.table.facts.events import FactPlayed
from zcampaign.play.table.objectives.events import ObjectiveMet
from zcampaign.rulebook.pack import Gain
from zcampaign.rulebook.scenario_facts import FactEffect
from zcampaign.service import Service


def test_it_plays_its_fact_and_meets_objectives(club, gang, walt, other, june):
    plan_depot(club, gang, FactEffect("stash", gains=(Gain("fuel"),)))
    answers = Answers(Random(1))
    Player(Service(club.file, player=answers), answers).play_day()
    assert [each.event.gang_id for each in club.read(happened, FactPlayed)] == [gang]
    met = [each.event for each in club.read(happened, ObjectiveMet)]
    assert met and all(each.member_id for each in met)
