"""Playing runs in other processes, one for each core. They are spawned afresh, as Windows and a built app require."""

import gc
import multiprocessing
import os
import signal
import threading
import traceback
from collections.abc import Generator, Iterator, Sequence
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import cast

from zcampaign import limits
from zcampaign.autoplay.simulation.run import Run, Runs
from zcampaign.autoplay.simulation.trial import Trial
from zcampaign.errors import Refusal

Job = tuple[Trial, int]  # with the run's number


def core_count() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(usable, limits.CORES)


def play_elsewhere(jobs: Sequence[Job], cores: int, patience: float) -> Generator[float, None, list[Run]]:
    """Yields the share that is done, at least every `patience` seconds. Closing it ends every process."""
    context = multiprocessing.get_context("spawn")
    processes: list[BaseProcess] = []
    playing: dict[Connection, int | None] = {}  # the job that each has; none until it has started up
    unplayed = iter(range(len(jobs)))
    runs: dict[int, Run] = {}
    try:
        for _ in range(min(cores, len(jobs))):
            ours, theirs = context.Pipe()
            playing[ours] = None
            with theirs, _ignoring_ctrl_c():
                process = context.Process(target=_work, args=(theirs,), daemon=True)
                process.start()
                processes.append(process)
        while len(runs) < len(jobs):
            for pipe in cast(list[Connection], wait(list(playing), patience)):
                run = _hear(pipe)
                if (done := playing[pipe]) is not None:
                    runs[done] = run
                playing[pipe] = following = next(unplayed, None)
                if following is not None:
                    pipe.send(jobs[following])
            yield len(runs) / len(jobs)
        return [runs[at] for at in range(len(jobs))]
    except (EOFError, OSError):
        raise Refusal("The simulation lost one of its processes. The computer may be short of memory.") from None
    finally:
        for each in processes:
            each.kill()
        for each in processes:
            each.join()
        for pipe in playing:
            pipe.close()


def _hear(pipe: Connection) -> Run:
    heard: Run | Exception = pipe.recv()
    if isinstance(heard, Exception):
        raise heard
    return heard


def _work(pipe: Connection) -> None:
    """It ends by itself if the app is killed, since the pipe then closes."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.freeze()  # what has been imported is never garbage
    gc.set_threshold(50_000)
    with Runs() as runs, suppress(EOFError, ConnectionError):
        pipe.send(None)
        while True:
            trial, number = pipe.recv()
            try:
                pipe.send(runs.play(trial, number))
            except Refusal as refusal:
                pipe.send(Refusal(str(refusal)))
            except Exception as fault:
                pipe.send(RuntimeError(f"Run {number} failed:\n{''.join(traceback.format_exception(fault))}"))


@contextmanager
def _ignoring_ctrl_c() -> Iterator[None]:
    """A process that starts meanwhile inherits this, and so prints no traceback if Ctrl+C comes while it loads."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
