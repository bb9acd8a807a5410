import os

import pytest

from tests.club import Club
from zcampaign.campaign.storage.backups import make_and_restore

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")


@pytest.fixture
def club(tmp_path):
    """A new campaign in a real file."""
    with Club(tmp_path / "test.zcampaign") as club:
        yield club


@pytest.fixture(autouse=True)
def backups_home(tmp_path_factory, monkeypatch):
    home = tmp_path_factory.mktemp("backups")
    monkeypatch.setenv(make_and_restore.HOME_VARIABLE, str(home))
    return home


@pytest.fixture
def gang(club):
    """The Bin Men: a truck, and nothing else."""
    return club.gang()


@pytest.fixture
def other(club, gang):
    return club.gang("Crows")


@pytest.fixture
def walt(club, gang):
    return club.member(gang, "Walt")


@pytest.fixture
def june(club, other):
    return club.member(other, "June")
