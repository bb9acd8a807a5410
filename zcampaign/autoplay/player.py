"""The automatic player. Like any front end, it reads reports and takes their offers."""

from functools import cached_property

from zcampaign.autoplay.answers import Answers
from zcampaign.autoplay.assumptions import Assumptions
from zcampaign.autoplay.hands import Hands, find
from zcampaign.autoplay.noisy_table import FEWEST_STANDING, NoisyTable
from zcampaign.autoplay.quartermaster import Quartermaster
from zcampaign.autoplay.season.part import Part
from zcampaign.autoplay.season.parts import parts_for
from zcampaign.autoplay.styles import ORDINARY, Style
from zcampaign.autoplay.table import Table
from zcampaign.reports import single_offers
from zcampaign.reports.gangs import figures
from zcampaign.reports.gangs.gang_offers import founding_offers
from zcampaign.reports.overview import rules_in_force
from zcampaign.reports.upkeep.steps import lesson_offer
from zcampaign.season.reports.road import todays_threat
from zcampaign.service import Service

_LESSONS = 0.2  # a gang's chance of one, each day
_AS_USUAL = Assumptions()


class Player(Hands):
    """Plays every gang. If the campaign is to have a season, start it before the first day is played.

    With `figures_only` it takes no step that cannot change a simulation's figures. Otherwise it plays a night as a
    club does, with lessons, noises and zombie packs, and lets no gang die out.
    """

    def __init__(
        self,
        service: Service,
        answers: Answers,
        style: Style = ORDINARY,
        assumed: Assumptions = _AS_USUAL,
        *,
        figures_only: bool = False,
    ) -> None:
        super().__init__(service, answers, style, assumed)
        self._table = Table(self) if figures_only else NoisyTable(self)
        self._quartermaster = Quartermaster(self, 0 if figures_only else FEWEST_STANDING)
        self.gang_ids: tuple[int, ...] = ()  # today's

    @cached_property
    def parts(self) -> list[Part]:
        return parts_for(self) if "season" in self.read(rules_in_force).pack.companions else []

    def roll_gang(self, played_by: str = "") -> None:
        rules = self.read(rules_in_force)
        base = self.random.choice([id for id in rules.catalogue("vehicle") if rules.items[id].base])
        self.take(find("roll_gang", self.read(founding_offers)), base=base, player=played_by)

    def play_day(self, *, stop_mid_game: bool = False) -> None:
        """Plays what is left of today, and starts the next day."""
        self.do_upkeep()
        self.play_game(stop_mid_game=stop_mid_game)
        if not stop_mid_game:
            self.drive_on()

    def do_upkeep(self) -> None:
        self._count_heads()
        for part in self.parts:
            part.before_upkeep(self.gang_ids)
        self._quartermaster.settle()
        for gang_id in self.gang_ids if isinstance(self._table, NoisyTable) else ():
            if self.random.random() < _LESSONS:
                self.take(self.read(lesson_offer, gang_id))
        self._quartermaster.do_upkeep(self.gang_ids)

    def play_game(self, *, stop_mid_game: bool = False) -> None:
        self._quartermaster.try_it(self.gang_ids)
        for part in self.parts:
            part.before_game(self.gang_ids)
        threat = self.read(todays_threat)
        if isinstance(self._table, NoisyTable):
            self._table.play_turns(self.gang_ids, threat, stop_mid_game=stop_mid_game)
        else:
            self._table.play(self.gang_ids, threat, counting_kills=bool(self.parts))
        self._quartermaster.settle()
        for part in () if stop_mid_game else self.parts:
            part.after_game(self.gang_ids)

    def drive_on(self) -> None:
        for part in self.parts:
            part.on_the_road(self.gang_ids)
        self.take(self.read(single_offers.start_day))

    def _count_heads(self) -> None:
        """A gang with nobody left retires."""
        with self.service.reading():
            people = {id: self.read(figures.headcount, id) for id in self.read(figures.active_gangs)}
        self.gang_ids = tuple(id for id, count in people.items() if count)
        for gang_id in people:
            if gang_id not in self.gang_ids:
                self.take(self.read(single_offers.retire, gang_id))
