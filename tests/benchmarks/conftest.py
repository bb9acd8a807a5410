"""Every benchmark has its baseline in its own group, so the ratios in brackets are ratios to that baseline."""

import os
import shutil

import pytest

from tests.desktop.conftest import launch, own_laptop  # noqa: F401
from zcampaign.autoplay.sample import make_sample

SIZES = {"usual": (4, 12), "120-days": (4, 120), "40-gangs": (40, 12)}


@pytest.fixture(autouse=True)
def syncing():
    """Every save waits for the disk, as in the app."""


@pytest.fixture(scope="session")
def sample_of(tmp_path_factory):
    """Gives the path of a sample of some size, which is played when it is first wanted."""
    folder = tmp_path_factory.mktemp("samples")

    def sample_of(size="usual"):
        if not (path := folder / f"{size}.zcampaign").exists():
            make_sample(path, *SIZES[size], seed=int(os.environ.get("SEED", 2027)))
        return path

    return sample_of


@pytest.fixture(scope="session", params=SIZES)
def sample(request, sample_of):
    return sample_of(request.param)


@pytest.fixture
def campaign(sample, tmp_path):
    """A copy to play on."""
    return tmp_path / shutil.copy(sample, tmp_path)
