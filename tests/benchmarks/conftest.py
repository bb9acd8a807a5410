"""Every benchmark has its baseline in its own group, so the ratios in brackets are ratios to that baseline."""

import os
import shutil

import pytest

from tests.ui.conftest import launch, own_laptop  # noqa: F401
from zcampaign.play.sample import make_sample

SIZES = {"usual": (4, 12), "120-days": (4, 120), "40-gangs": (40, 12)}


@pytest.fixture(scope="session", params=SIZES)
def sample(request, tmp_path_factory):
    path = tmp_path_factory.mktemp("samples") / f"{request.param}.zcampaign"
    make_sample(path, *SIZES[request.param], seed=int(os.environ.get("SEED", 2027)))
    return path


@pytest.fixture
def campaign(sample, tmp_path):
    """A copy to play on."""
    return tmp_path / shutil.copy(sample, tmp_path)
