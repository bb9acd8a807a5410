"""Running trials. The results are the same on any number of cores."""

from collections.abc import Generator, Sequence
from contextlib import closing
from itertools import islice

from msgspec.structs import replace

from zcampaign import limits
from zcampaign.autoplay.simulation.results import Results, results_of
from zcampaign.autoplay.simulation.run import Run, Runs
from zcampaign.autoplay.simulation.trial import Trial, check
from zcampaign.autoplay.simulation.workers import Job, core_count, play_elsewhere
from zcampaign.autoplay.styles import CARELESS, ORDINARY
from zcampaign.progress import Progress, unheard
from zcampaign.season.reports.road import shipped_stop_kinds

Steps = Generator[float, None, list[Results]]  # yields the share that is done, and is closed to cancel it
_WORTH_A_PROCESS = 150  # gangs times days, which take about as long as a process does to start
_PATIENCE = 0.2  # seconds


def simulate(trials: Sequence[Trial], progress: Progress = unheard, cores: int | None = None) -> list[Results]:
    cores = core_count() if cores is None else limits.check_number(cores, "The number of cores", limits.CORES, 1)
    jobs = _jobs(trials)
    cores = min(cores, sum(trial.gangs * trial.days for trial, _ in jobs) // _WORTH_A_PROCESS)
    with closing(_summed(trials, play_elsewhere(jobs, cores, _PATIENCE) if cores > 1 else _play_here(jobs))) as steps:
        while True:
            try:
                progress(next(steps))
            except StopIteration as end:
                results: list[Results] = end.value
                return results


def in_background(trials: Sequence[Trial]) -> Steps:
    """For a window: no step waits for a run."""
    return _summed(trials, play_elsewhere(_jobs(trials), core_count(), patience=0))


def other_ways(trial: Trial) -> dict[str, Trial]:
    """Careless play, and always voting for one kind of stop, each by its name or id."""
    styles = {kind: replace(ORDINARY, always_votes_for=kind) for kind in shipped_stop_kinds()}
    return {name: replace(trial, style=style) for name, style in ({CARELESS.name: CARELESS} | styles).items()}


def _jobs(trials: Sequence[Trial]) -> list[Job]:
    for trial in trials:
        check(trial)
    return [(trial, number) for trial in trials for number in range(1, trial.runs + 1)]


def _play_here(jobs: Sequence[Job]) -> Generator[float, None, list[Run]]:
    played = []
    with Runs() as runs:
        for job in jobs:
            played.append(runs.play(*job))
            yield len(played) / len(jobs)
    return played


def _summed(trials: Sequence[Trial], playing: Generator[float, None, list[Run]]) -> Steps:
    runs = iter((yield from playing))
    return [results_of(trial, list(islice(runs, trial.runs))) for trial in trials]
