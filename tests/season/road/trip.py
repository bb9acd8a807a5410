"""A convoy on the road, for tests."""

from zcampaign.play.wrap_up.ending import end_game
from zcampaign.season.reports.road import next_stops, road_view, todays_stop
from zcampaign.season.road import revealing, voting
from zcampaign.season.starting import start_season

PLENTY = {"food": 500, "fuel": 500, "mech": 5, "it": 50, "med_pack": 5}


class Trip:
    def __init__(self, club, gangs=1, days=12, start=True, **stock):
        self.club = club
        self.gangs = [club.gang(f"Gang {number}", **PLENTY | stock) for number in range(1, gangs + 1)]
        self.members = [club.member(gang, f"Walt {gang}") for gang in self.gangs]
        if start:
            club.run(start_season, days)

    @property
    def day(self):
        return self.club.read(lambda state: state.day)

    @property
    def view(self):
        return self.club.read(road_view)

    @property
    def here(self):
        return self.club.read(todays_stop)

    def look(self):
        if self.view.look_ahead:
            self.club.run(revealing.look_ahead)
        return self.club.read(next_stops)

    def play(self):
        self.club.start()
        self.club.run(end_game)

    def vote(self, gang, card):
        self.club.run(voting.vote_for_stop, card.day, gang, card.lane)

    def start_day(self, *answers):
        self.club.next_day("let-off", *answers)

    def drive(self, days=1):
        """To the first stop on offer that is not the story's."""
        for _ in range(days):
            if len(cards := self.look()) > 1:
                self.vote(self.gangs[0], next(card for card in cards if not card.is_story))
            self.start_day()
