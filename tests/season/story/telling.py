"""A small season with a story, moved along by the rules alone."""

import re
from pathlib import Path
from random import Random

from zcampaign.autoplay.answers import Answers
from zcampaign.dice.sources import AppDice
from zcampaign.engine.runner import Runner
from zcampaign.play.table.objectives.ticks import tick_objective, todays_objectives
from zcampaign.play.upkeep.days import start_day
from zcampaign.play.wrap_up.paper_game import record_paper_game
from zcampaign.season.reports.road import next_stops
from zcampaign.season.reports.story.ending import ending_view
from zcampaign.season.reports.story.finale import finale_view
from zcampaign.season.reports.story.so_far import story_view
from zcampaign.season.starting import start_season

MANUAL = Path(__file__).parents[3] / "docs" / "stories.md"
EXAMPLE = re.search(r"```toml\n(.*?)```", MANUAL.read_text("utf-8"), re.S)[1]


class Telling:
    def __init__(self, club, story, gangs=2, people=2):
        self.club = club
        self.gangs = [club.gang(f"Gang {number}", "van", food=90, fuel=40, mech=9) for number in range(1, gangs + 1)]
        self.members = {gang: [club.member(gang, f"Person {gang}.{n}") for n in range(people)] for gang in self.gangs}
        self.run(start_season, days=6, story=story)

    def run(self, rule, *args, **kwargs):
        return Runner(self.club.file, AppDice(1), player=Answers(Random(1))).run(rule, *args, **kwargs)

    def on_paper(self, gangs=None):
        for gang in gangs or self.gangs:
            self.run(record_paper_game, gang)

    def tick(self, gang, *objectives):
        for objective in objectives or [self.club.read(todays_objectives)[0].id]:
            self.run(tick_objective, gang, objective)

    def drive(self, *, to_clue=False):
        """Plays today on paper, if it has not been played, and starts the next day."""
        if not self.club.read(next_stops):
            self.on_paper(self.gangs[:1])
        cards = self.club.read(next_stops)
        if go := next((card for card in cards if card.is_story == to_clue), cards[0]).go:
            self.run(go.call.rule, **go.call.named)
        self.run(start_day, self.club.read(lambda state: state.day) + 1)

    def to_finale(self, clues=0):
        """Finds the first so many clues on the way."""
        for day in range(2, 7):
            self.drive(to_clue=day - 1 <= clues)
            if day - 1 <= clues:
                self.on_paper(self.gangs[:1])
                self.tick(self.gangs[0])
        return self

    story = property(lambda self: self.club.read(story_view))
    finale = property(lambda self: self.club.read(finale_view))
    ending = property(lambda self: self.club.read(ending_view))
