import pytest

from zcampaign.campaign import backups, database


@pytest.fixture(autouse=True)
def backups_home(tmp_path_factory, monkeypatch):
    home = tmp_path_factory.mktemp("backups")
    monkeypatch.setenv(backups.HOME_VARIABLE, str(home))
    return home


@pytest.fixture(autouse=True)
def no_waiting_for_locks(monkeypatch):
    monkeypatch.setattr(database, "WAIT_SECONDS", 0.02)


@pytest.fixture
def saved(club):
    """The path of a closed campaign with one gang, one member and 8 food."""
    club.member(club.gang(food=8), "Dee", kit=["pistol"])
    club.file.close()
    return club.path
