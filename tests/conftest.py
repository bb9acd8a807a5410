import os

import pytest

from tests.club import Club
from zcampaign.campaign import backups

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")


@pytest.fixture
def club(tmp_path):
    """A new campaign in a real file."""
    with Club(tmp_path / "test.zcampaign") as club:
        yield club


@pytest.fixture(autouse=True)
def backups_home(tmp_path_factory, monkeypatch):
    home = tmp_path_factory.mktemp("backups")
    monkeypatch.setenv(backups.HOME_VARIABLE, str(home))
    return home
