"""A season with three gangs, whose nights have objectives that the test chooses."""

from zcampaign.dice.questions import Choice, Roll
from zcampaign.engine.runner import Runner
from zcampaign.play.gangs import stores, trade
from zcampaign.play.gangs.goods import Goods
from zcampaign.play.rules import scenarios
from zcampaign.play.table import game
from zcampaign.play.table.objectives.ticks import tick_objective
from zcampaign.play.upkeep import days, paying, roll_call
from zcampaign.play.wrap_up import ending
from zcampaign.play.wrap_up.kills import set_kills
from zcampaign.rulebook.scenario import Draft, Objective
from zcampaign.season.record import season_of
from zcampaign.season.reports.renown import ledger_lines, renown_of
from zcampaign.season.road_events.answering import waiting_scene
from zcampaign.season.road_events.overruling import drop_road_event
from zcampaign.season.starting import start_season
from zcampaign.season.story.ending import tell_ending

NIGHT = Draft("Drill", objectives=tuple(Objective(f"Task {id}", id=id) for id in "abc"))
_SAVED = {}


def _obliging(question):
    """Every die shows its highest face, and no bill that a test has left is charged."""
    if isinstance(question, Roll):
        return question.sides
    if isinstance(question, Choice):
        return "let-off" if question.id == "unpaid" else question.options[0].id
    return question.proposed


def _played_once(club, play):
    """Later tests get a copy of the file, which is much quicker than playing it again."""
    if saved := _SAVED.get(play.__name__):
        club.file.close()
        club.path.write_bytes(saved)
        club.reopen()
    else:
        play()
        _SAVED[play.__name__] = club.path.read_bytes()


class Evenings:
    def __init__(self, club):
        self.club = club

    def run(self, rule, *args, **kwargs):
        return Runner(self.club.file, player=_obliging).run(rule, *args, **kwargs)

    def next_day(self):
        """The day's event is set aside, since some give renown."""
        if scene := self.club.read(waiting_scene):
            self.run(drop_road_event, scene.meeting.event)
        self.run(days.start_day, self.club.read(lambda state: state.day) + 1)

    def go_to_finale(self):
        for _ in range(self.club.read(lambda state: season_of(state).last_day - state.day)):
            self.next_day()


class League(Evenings):
    """On day 1 of 6. Each gang has a truck and one member."""

    a, b, c = 1, 2, 3

    def __init__(self, club):
        super().__init__(club)
        self.people = {self.a: 1, self.b: 2, self.c: 3}
        _played_once(club, self._found)

    def _found(self):
        for gang, member in (("Ants", "Al"), ("Bees", "Bo"), ("Crows", "Cy")):
            self.club.member(self.club.gang(gang), member)
        self.club.run(scenarios.write_scenario, NIGHT)
        self.run(start_season, 6)

    @property
    def renown(self):
        """In the order of the gangs' ids. Each total must be the sum of its ledger."""
        totals = self.club.read(renown_of)
        assert totals == {id: sum(line.points for line in self.club.read(ledger_lines, id)) for id in totals}
        return list(totals.values())

    def start(self, absent=()):
        for gang in absent:
            self.run(roll_call.set_attendance, gang, "absent")
        self.run(scenarios.choose_scenario, 1)
        self.run(game.start_game, 2)

    def night(self, met=None, absent=()):
        """`met` gives each gang's objectives, as letters."""
        self.start(absent)
        for gang, letters in (met or {}).items():
            for letter in letters:
                self.run(tick_objective, gang, letter)
        self.run(ending.end_game)

    def fuel(self, gang, amount):
        self.run(stores.set_stock, gang, {"fuel": amount, "food": 30})

    def pay(self, gang, fuel=None):
        if fuel is not None:
            self.fuel(gang, fuel)
        self.run(paying.pay_upkeep, gang)

    def give(self, giver, taker, goods, loan=False):
        self.run(trade.trade, giver, taker, goods, Goods(), loan)


def ended_season(club):
    """Only the finale was played. Bo met an objective, Al put down 7 zombies, and Cy 4."""
    league = League(club)

    def play_finale():
        league.go_to_finale()
        league.start()
        league.run(tick_objective, league.b, "a", league.people[league.b])
        league.run(ending.end_game)
        for gang, count in ((league.a, 7), (league.c, 4)):
            league.run(set_kills, gang, league.people[gang], count)
        league.run(tell_ending)

    _played_once(club, play_finale)
    return league
