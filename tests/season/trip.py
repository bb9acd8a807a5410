"""A club on the season's road, with dice that the tests need not give."""

from random import Random

from zcampaign.autoplay.answers import Answers
from zcampaign.engine.runner import Runner
from zcampaign.play.table import game
from zcampaign.play.upkeep import days
from zcampaign.play.wrap_up import ending
from zcampaign.season.starting import start_season


def run(club, rule, *args):
    Runner(club.file, player=Answers(Random(1))).run(rule, *args)


def set_out(club, length=9, day=1):
    """Two gangs, on the morning of that day."""
    for name, people in (("Bin Men", ("Priya", "Walt")), ("Night Shift", ("Tomás", "Zoë"))):
        gang = club.gang(name, food=40, fuel=40)
        for person in people:
            club.member(gang, person)
    run(club, start_season, length)
    for each in range(2, day + 1):
        run(club, days.start_day, each)


def play_the_game(club):
    run(club, game.start_game, 8)
    run(club, ending.end_game)
