"""No edit that the rules accept breaks a season that is under way."""

from itertools import cycle, islice
from random import Random

from tests.season.editing import meddler
from zcampaign.autoplay.answers import Answers
from zcampaign.autoplay.player import Player
from zcampaign.play.rules import house_rules
from zcampaign.reports.rules.house_rule_offers import edit_offer, revert_all_offer
from zcampaign.reports.rules.in_force import house_rules_in_force
from zcampaign.season.reports import honours, renown, road, road_events, road_picture
from zcampaign.season.reports.story import ending, finale, so_far
from zcampaign.service.files import in_memory
from zcampaign.service.seasons import SHIPPED, begin_season

DAYS = 6
REPORTS = (
    road.road_view,
    road_picture.map_view,
    road_events.todays_event,
    renown.standings,
    renown.how_to_earn,
    honours.honours_view,
    so_far.story_view,
    finale.finale_view,
    ending.ending_view,
    lambda state: house_rules_in_force(state.rules),
)


def play_while_meddling(seed):
    """Returns the ways of meddling that were accepted."""
    random, answers, accepted = Random(seed), Answers(Random(seed)), set()
    ways = cycle(random.sample(meddler.WAYS, len(meddler.WAYS)))
    with in_memory("Meddled with", player=answers) as service:
        player = Player(service, answers, figures_only=True)
        for _ in range(2):
            player.roll_gang()
        begin_season(service, SHIPPED[seed % len(SHIPPED)], DAYS)
        for day in range(1, DAYS + 1):
            for step in (player.do_upkeep, player.play_game, player.drive_on)[: 3 if day < DAYS else 2]:
                if random.random() < 0.15 and not service.read(house_rules.why_no_revert_of_all):
                    service.laptop.take(service.read(revert_all_offer))
                for way in islice(ways, 2):
                    if edits := service.read(meddler.accepted_edits, way, random):
                        service.laptop.take(service.read(edit_offer), edits=edits)
                        accepted.add(way)
                for report in REPORTS:
                    service.read(report)
                step()
        assert service.read(ending.ending_view)
    return accepted


def test_a_season_reaches_its_ending_whatever_is_edited_on_the_way():
    assert len(play_while_meddling(seed=1)) > len(meddler.WAYS) / 2
