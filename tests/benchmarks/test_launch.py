"""From starting Python to a painted Table screen."""

import compileall
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.benchmark(group="launch")


def time_launch(benchmark, capsys, what, campaign):
    for package in ("zcampaign", "ui"):
        compileall.compile_dir(Path(__file__).parents[2] / package, quiet=1)  # as any install does
    command = [sys.executable, Path(__file__).with_name("first_paint.py"), what, campaign]
    done = benchmark.pedantic(
        subprocess.run, [command], {"capture_output": True, "check": True}, rounds=9, warmup_rounds=1
    )
    benchmark.extra_info["peak MB"] = peak = int(done.stdout)
    with capsys.disabled():
        print(f"\n{what}, {campaign.stem}: {peak} MB at most")


def test_floor(benchmark, capsys, club):
    time_launch(benchmark, capsys, "floor", club.path)


def test_launch(benchmark, capsys, campaign):
    time_launch(benchmark, capsys, "app", campaign)
