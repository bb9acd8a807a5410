"""With its three parts off, a season leaves the published game as it is."""

import json
from random import Random

from zcampaign.autoplay.answers import Answers
from zcampaign.autoplay.player import Player
from zcampaign.engine.calls import Call
from zcampaign.engine.offers import Offer
from zcampaign.exchange.json_export import campaign_json
from zcampaign.season.starting import start_season, switch_season_part
from zcampaign.service.files import in_memory
from zcampaign.service.simulated import in_one_sitting

PARTS = ("road", "advancement", "wounds")


def played(before):
    """Two gangs for three nights, with the same dice and the same choices after whatever comes before."""
    dice = Random(1)
    answers, empty = Answers(dice), in_memory("Route 66")
    with in_one_sitting(empty, answers) as service:
        for call in before:
            service.laptop.take(Offer("", call))
        dice.seed(7)
        player = Player(service, answers, figures_only=True)
        player.parts = []
        player.roll_gang()
        player.roll_gang()
        for _ in range(3):
            player.play_day()
        whole = json.loads(service.read(campaign_json, lambda share: None))
    empty.close()
    return whole["gangs"], whole["ledger"]


def test_the_same_dice_give_the_same_campaign():
    gangs, ledger = played([])
    assert len(ledger) > 30
    assert played([Call(start_season), *(Call(switch_season_part, part, False) for part in PARTS)]) == (gangs, ledger)
