"""What many runs come to. A figure that the rules on trial do not have, such as clues with no story, is None."""

from collections import Counter
from collections.abc import Iterable, Sequence
from statistics import fmean

from msgspec import Struct

from zcampaign.autoplay.simulation.run import Run
from zcampaign.autoplay.simulation.trial import Trial
from zcampaign.reports.gangs.figures import Wants
from zcampaign.season.reports.starting import act_of_day

_PLACES = 4
_STOP = "stop:"


class Shortages(Struct, frozen=True):
    hungry: float  # the share of gangs in which anyone is
    stranded: float  # the share of gangs whose base has no fuel
    dry: float  # the share of guns without ammo

    @property
    def short(self) -> float:
        """One figure for comparing ways to play."""
        return fmean((self.hungry, self.stranded, self.dry))


class Day(Shortages, frozen=True):
    day: int
    people: float  # in the mean gang, counting one that is wiped out as none


class Act(Shortages, frozen=True):
    act: int
    first_day: int
    last_day: int


class Results(Struct, frozen=True):
    days: list[Day]
    acts: list[Act]
    overall: Shortages
    people: float  # after the last game
    wiped_out: float  # the share of gangs
    clues: float | None
    leader_holds: float | None
    founder_advances: float | None  # of one who lives to the end
    won: float | None
    endings: dict[str, float]  # the share of runs, by the ending's id
    stops: dict[str, float]  # visits in a run, by the kind of stop


def results_of(trial: Trial, runs: Sequence[Run]) -> Results:
    by_day = [[wants for run in runs for wants in run.days[at]] for at in range(trial.days)]
    gangs, sizes = trial.gangs * len(runs), [size for run in runs for size in run.sizes]
    acts: dict[int, list[int]] = {}
    for day in range(1, trial.days + 1):
        acts.setdefault(act_of_day(day, trial.days), []).append(day)
    endings = Counter(ending for run in runs if isinstance(ending := run.figures.get("ending"), str))
    stops = sorted({name for run in runs for name in run.figures if name.startswith(_STOP)})
    advances = (each for run in runs if isinstance(each := run.figures.get("founder_advances"), list))
    return Results(
        days=[
            Day(*_shortages(wants), day, _share(sum(each.people for each in wants), gangs))
            for day, wants in enumerate(by_day, 1)
        ],
        acts=[
            Act(*_shortages([wants for day in days for wants in by_day[day - 1]]), act, days[0], days[-1])
            for act, days in acts.items()
        ],
        overall=Shortages(*_shortages([wants for day in by_day for wants in day])),
        people=_share(sum(sizes), gangs),
        wiped_out=_share(sizes.count(0), gangs),
        clues=_mean(_numbers(runs, "clues")),
        leader_holds=_mean(leader_holds(run.half_way, run.renown) for run in runs if run.half_way),
        founder_advances=_mean(count for counts in advances for count in counts),
        won=_mean(_numbers(runs, "won")),
        endings={id: _share(count, len(runs)) for id, count in sorted(endings.items())},
        stops={name.removeprefix(_STOP): _share(sum(_numbers(runs, name)), len(runs)) for name in stops},
    )


def leader_holds(half_way: dict[int, int], end: dict[int, int]) -> float:
    """The chance that the half-way leader wins, if every tie were settled by lot."""
    leaders, winners = _ahead(half_way), _ahead(end)
    return len(leaders & winners) / (len(leaders) * len(winners)) if winners else 0


def _ahead(renown: dict[int, int]) -> set[int]:
    return {id for id, points in renown.items() if points == max(renown.values())}


def _shortages(gangs: Sequence[Wants]) -> tuple[float, float, float]:
    return (
        _share(sum(each.hungry for each in gangs), len(gangs)),
        _share(sum(each.stranded for each in gangs), len(gangs)),
        _share(sum(each.dry for each in gangs), sum(each.guns for each in gangs)),
    )


def _numbers(runs: Sequence[Run], name: str) -> list[float]:
    return [figure for run in runs if isinstance(figure := run.figures.get(name), int | float)]


def _share(part: float, whole: int) -> float:
    return round(part / whole, _PLACES) if whole else 0.0


def _mean(figures: Iterable[float]) -> float | None:
    listed = list(figures)
    return _share(sum(listed), len(listed)) if listed else None
