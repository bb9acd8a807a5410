"""One simulated campaign."""

from random import Random
from typing import Self

from msgspec import Struct

from zcampaign.autoplay.answers import Answers
from zcampaign.autoplay.player import Player
from zcampaign.autoplay.season.part import Figures
from zcampaign.autoplay.simulation.trial import Trial
from zcampaign.reports.gangs import figures
from zcampaign.reports.gangs.figures import Wants
from zcampaign.reports.rules.house_rule_offers import load_offer
from zcampaign.rulebook.house import HouseRules
from zcampaign.season.reports.renown import renown_of
from zcampaign.season.reports.starting import start_offer
from zcampaign.service import Service
from zcampaign.service.files import in_memory
from zcampaign.service.simulated import simulated


class Run(Struct, frozen=True):
    days: list[list[Wants]]  # of each gang that has anyone left, after the day's upkeep and before any towing
    sizes: list[int]  # of every gang, at the end
    half_way: dict[int, int]  # each gang's renown; empty where there is none
    renown: dict[int, int]  # the same at the end
    figures: Figures  # from the season's parts


class Runs:
    """Plays runs one after another on the same empty campaign, which keeps its compiled queries."""

    def __init__(self) -> None:
        self._empty = in_memory("Simulation")

    def play(self, trial: Trial, number: int) -> Run:
        answers = Answers(Random(f"{trial.seed}:{number}"))
        with simulated(self._empty, answers) as service:
            return play(service, answers, trial)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._empty.close()


def play(service: Service, answers: Answers, trial: Trial) -> Run:
    """The campaign must be empty, and `answers` must be its player."""
    player = Player(service, answers, trial.style, trial.assumed, figures_only=True)
    if trial.house != HouseRules():
        service.laptop.take(service.read(load_offer), name="The rules on trial", house=trial.house, replacing=False)
    for _ in range(trial.gangs):
        player.roll_gang()
    gang_ids = service.read(figures.active_gangs)
    if trial.story:
        service.laptop.take(service.read(start_offer), days=trial.days, parts=trial.parts, story=trial.story)
    days: list[list[Wants]] = []
    half_way: dict[int, int] = {}
    for day in range(1, trial.days + 1):
        player.do_upkeep()
        days.append([wants for id in player.gang_ids if (wants := service.read(figures.wants, id)).people])
        if not player.gang_ids:
            continue
        player.play_game()
        if trial.story and day == trial.days // 2:
            half_way = dict(service.read(renown_of))
        if day < trial.days:
            player.drive_on()
    return Run(
        days,
        [service.read(figures.headcount, id) for id in gang_ids],
        half_way,
        dict(service.read(renown_of)) if trial.story else {},
        {name: figure for part in player.parts for name, figure in part.figures().items()},
    )
