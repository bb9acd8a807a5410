"""A sample campaign: part of a season, really played through the rules by the automatic player."""

from collections.abc import Callable
from itertools import cycle, islice
from pathlib import Path
from random import Random

from zcampaign import limits
from zcampaign.autoplay.answers import Answers
from zcampaign.autoplay.player import Player
from zcampaign.service.files import in_memory, save_copy
from zcampaign.service.seasons import SHIPPED, USUAL_DAYS, begin_season
from zcampaign.service.simulated import in_one_sitting
from zcampaign.writing import check_free

NAME = "Route 66"
MOST_DAYS = 1000
_DAYS_TO_COME = 4
_PLAYERS = ("Ann Example", "Bob Sample", "Cat Specimen", "Dan Demo", "Eve Standin", "Fay Makebelieve")


def make_sample(
    path: Path,
    gang_count: int = 4,
    day_count: int = 12,
    seed: int | None = None,
    on_day: Callable[[int], None] | None = None,
) -> None:
    """The last day is left in the middle of its game. `on_day` hears of each day played, and may raise to cancel."""
    limits.check_number(gang_count, "The number of gangs", limits.GANGS, 1)
    limits.check_number(day_count, "The number of days", MOST_DAYS, 1)
    check_free(path)
    answers = Answers(Random(seed))
    with in_memory(NAME) as campaign:
        with in_one_sitting(campaign, answers) as service:
            player = Player(service, answers)
            for name in islice(cycle(_PLAYERS), gang_count):
                player.roll_gang(name)
            begin_season(service, SHIPPED[0], max(USUAL_DAYS, day_count + _DAYS_TO_COME))
            for day in range(1, day_count + 1):
                player.play_day(stop_mid_game=day == day_count)
                if on_day:
                    on_day(day)
        save_copy(campaign, path)
