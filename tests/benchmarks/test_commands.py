"""Each subcommand from a cold start, beside a script that only opens a campaign through SQLAlchemy."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.benchmarks.sizes import SIZES

pytestmark = pytest.mark.benchmark(group="subcommand")

ALONE = ["new made.zcampaign", "roll find.garage", "odds equipment"]
ON_A_CAMPAIGN = [
    "print c.zcampaign -o out.pdf",
    "check c.zcampaign",
    "export c.zcampaign -o out.json",
    "export c.zcampaign -o out.csv",
    "export c.zcampaign -o out.xlsx",
    "export c.zcampaign -o out.html",
    "import c.zcampaign roster.csv",
]


@pytest.fixture
def time_command(benchmark, capsys, request, tmp_path):
    (tmp_path / "roster.csv").write_text("Name,Kit\n" + "".join(f"Ganger {at},pistol\n" for at in range(7)))

    def time_command(line, campaign=None, rounds=3):
        def afresh():
            (tmp_path / "made.zcampaign").unlink(missing_ok=True)
            if campaign:
                shutil.copy(campaign, tmp_path / "c.zcampaign")

        def run():
            command = [sys.executable, Path(__file__).with_name("command.py"), *line.split()]
            return subprocess.run(command, cwd=tmp_path, capture_output=True, check=True)

        done = benchmark.pedantic(run, setup=afresh, rounds=rounds)
        benchmark.extra_info["peak MB"] = peak = int(done.stdout.split()[-1])
        with capsys.disabled():
            print(f"\n{request.node.name}: {peak} MB at most")

    return time_command


def test_floor(time_command, club):
    time_command("floor c.zcampaign", club.path)


@pytest.mark.parametrize("line", ALONE)
def test_command(time_command, line):
    time_command(line)


@pytest.mark.parametrize("line", ON_A_CAMPAIGN)
def test_command_on_a_campaign(time_command, sample, line):
    time_command(line, sample)


@pytest.mark.parametrize("size", list(SIZES)[1:])
@pytest.mark.parametrize("line", ON_A_CAMPAIGN[:3])
def test_command_on_a_large_campaign(time_command, sample, line):
    time_command(line, sample)


def test_sample(time_command):
    time_command("sample made.zcampaign --seed 1", rounds=1)
