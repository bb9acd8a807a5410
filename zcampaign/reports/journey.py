"""Where the convoy is on a plug-in's road, for the headings and buttons of the whole evening."""

from zcampaign import words
from zcampaign.reports.views import View


class Journey(View, frozen=True):
    day: str  # "Day 6 of 9"
    stop: str  # today's
    threat: str  # "Threat 2"
    waiting: str  # what the Road screen has to be dealt with before the game, as a button's label
    onward: str  # the same for after the game

    @property
    def dateline(self) -> str:
        return words.dotted(self.day, self.stop, self.threat)
