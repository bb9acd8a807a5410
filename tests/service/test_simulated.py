from random import Random

from zcampaign.autoplay.answers import Answers
from zcampaign.autoplay.player import Player
from zcampaign.exchange.roster_export import gang_views
from zcampaign.service.files import in_memory
from zcampaign.service.simulated import simulated


def gangs_after_three_days(service, answers):
    player = Player(service, answers)
    for _ in range(3):
        player.roll_gang()
    for _ in range(3):
        player.play_day()
    return service.read(lambda state: list(gang_views(state, lambda *_: None)))


def test_a_simulation_ends_as_the_same_campaign_does_when_it_is_saved_step_by_step():
    answers = Answers(Random(5))
    with in_memory("Saved", player=answers) as service:
        saved = gangs_after_three_days(service, answers)
    answers = Answers(Random(5))
    with simulated(in_memory("Simulated", player=answers), answers) as service:
        assert gangs_after_three_days(service, answers) == saved
