"""A convoy on the road, and a way to put any event in front of it."""

from zcampaign.engine.runner import Runner
from zcampaign.play.upkeep.days import start_day
from zcampaign.season.reports.road_events import todays_event
from zcampaign.season.road_events import answering, drawing
from zcampaign.season.road_events.casting import Casting
from zcampaign.season.road_events.record import memory_of
from zcampaign.season.road_events.shapes import road_events
from zcampaign.season.starting import start_season


def put_on(play, event_id):
    subject = Casting(play).find(road_events(play.rules)[event_id].needs)
    drawing.start(play, memory_of(play), event_id, subject, 0)
    return "an event"


class Convoy:
    """The Bin Men have had no part yet and come first, so Walt is the subject."""

    def __init__(self, club, days=12):
        self.club = club
        self.bin_men = club.gang("Bin Men", food=5, fuel=5, pistol_ammo=1, rifle_ammo=2)
        self.crows = club.gang("Crows", food=1, fuel=5, mech=2)
        self.walt = club.member(self.bin_men, "Walt", kit=["pistol", "rifle"])
        self.ida = club.member(self.bin_men, "Ida", "cook")
        self.june = club.member(self.crows, "June", "cook", ["strong"])
        self.bao = club.member(self.crows, "Bao", "mechanic")
        club.run(start_season, days)

    def meet(self, event_id):
        self.event_id = event_id
        self.club.run(put_on, event_id)
        return self

    def answer(self, option_id, *dice):
        return self.club.run(answering.answer_road_event, self.event_id, option_id, answers=dice)

    def next_day(self):
        """Nobody pays, and the convoy takes the first road."""

        def player(question):
            options = [option.id for option in getattr(question, "options", ())]
            return "let-off" if "let-off" in options else options[0] if options else 1

        Runner(self.club.file, player=player).run(start_day, self.club.read(lambda state: state.day) + 1)

    @property
    def view(self):
        return self.club.read(todays_event)

    def option(self, label):
        return next(option for option in self.view.options if option.offer.label.startswith(label))


def texts(chips):
    return [chip.text for chip in chips]
