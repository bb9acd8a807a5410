"""Every benchmark has its baseline in its own group, so the ratios in brackets are ratios to that baseline."""

import compileall
import os
import shutil
from pathlib import Path

import pytest

from tests.benchmarks.sizes import SIZES
from tests.desktop.conftest import launch, own_laptop  # noqa: F401
from zcampaign.autoplay.sample import make_sample


@pytest.fixture(scope="session", autouse=True)
def bytecode():
    """For the benchmarks that start a process. Any install has it."""
    for package in ("zcampaign", "ui"):
        compileall.compile_dir(Path(__file__).parents[2] / package, quiet=1)


@pytest.fixture(autouse=True)
def syncing():
    """Every save waits for the disk, as in the app."""


@pytest.fixture(scope="session")
def sample_of(tmp_path_factory):
    """Gives the path of a sample of some size, which is played when it is first wanted.

    `SAMPLES` in the environment names a folder that keeps them from one run to the next.
    """
    folder = Path(os.environ.get("SAMPLES") or tmp_path_factory.mktemp("samples"))
    folder.mkdir(exist_ok=True)

    def sample_of(size="usual"):
        if not (path := folder / f"{size}.zcampaign").exists():
            make_sample(path, *SIZES[size], seed=int(os.environ.get("SEED", 2027)))
        return path

    return sample_of


@pytest.fixture
def size():
    """Unless the benchmark is marked with `at_each_size`."""
    return "usual"


@pytest.fixture
def sample(sample_of, size):
    return sample_of(size)


@pytest.fixture
def campaign(sample, tmp_path):
    """A copy to play on."""
    return tmp_path / shutil.copy(sample, tmp_path)
