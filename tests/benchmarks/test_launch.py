"""From starting Python to a painted Table screen, and from there to each other screen."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.benchmarks.sizes import at_each_size, headline
from tests.benchmarks.test_window import GROUP, stopwatch
from zcampaign_ui.desktop.frame.workspace import SCREENS

pytestmark = [pytest.mark.benchmark(group="launch"), headline]


def first_paint(*arguments):
    return [sys.executable, Path(__file__).with_name("first_paint.py"), *arguments]


def time_launch(benchmark, capsys, what, campaign):
    command = first_paint(what, campaign)
    done = benchmark.pedantic(
        subprocess.run, [command], {"capture_output": True, "check": True}, rounds=7, warmup_rounds=1
    )
    benchmark.extra_info["peak MB"] = peak = int(done.stdout)
    with capsys.disabled():
        print(f"\n{what}, {campaign.stem}: {peak} MB at most")


def test_floor(benchmark, capsys, club):
    time_launch(benchmark, capsys, "floor", club.path)


def test_launch_without_a_season(benchmark, capsys, club):
    for name in ("Bin Men", "Crows", "Magpies", "Night Shift"):
        club.member(club.gang(name), "Walt")
    club.start()
    time_launch(benchmark, capsys, "app", club.path)


@at_each_size
def test_launch(benchmark, capsys, campaign):
    time_launch(benchmark, capsys, "app", campaign)


@pytest.mark.benchmark(group=GROUP, timer=stopwatch)
@pytest.mark.parametrize("screen", [name for name in ("Road", *SCREENS) if name != "Table"])
def test_first_visit(benchmark, campaign, screen):
    """In a new process each time, since much of it is imports. The floor is that of test_window."""

    def visit():
        stopwatch.now += float(subprocess.check_output(first_paint("app", campaign, screen)))

    benchmark.pedantic(visit, rounds=3)
