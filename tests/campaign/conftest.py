import pytest

from zcampaign.campaign.storage import database


@pytest.fixture(autouse=True)
def syncing():
    """Every save waits for the disk, as in the app."""


@pytest.fixture(autouse=True)
def no_waiting_for_locks(monkeypatch):
    monkeypatch.setattr(database, "WAIT_SECONDS", 0.02)


@pytest.fixture
def saved(club):
    """The path of a closed campaign with one gang, one member and 8 food."""
    club.member(club.gang(food=8), "Dee", kit=["pistol"])
    club.file.close()
    return club.path
