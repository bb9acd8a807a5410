import gc
import os
from itertools import count

import pytest

from tests.club import Club
from zcampaign.campaign.storage import database
from zcampaign.campaign.storage.backups import make_and_restore
from zcampaign.service.files import new_campaign

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
# As on the command line. At Python's own threshold, a tenth of the time goes on looking for garbage.
gc.set_threshold(250_000)
_folder_numbers = count()


@pytest.fixture
def tmp_path(tmp_path_factory):
    """pytest's own lists every earlier test's folder to number the next."""
    return tmp_path_factory.mktemp(f"test-{next(_folder_numbers)}", numbered=False)


@pytest.fixture(scope="session")
def new_campaign_bytes(tmp_path_factory):
    new_campaign(path := tmp_path_factory.mktemp("new") / "new.zcampaign", "Route 66")
    return path.read_bytes()


@pytest.fixture
def club(tmp_path, new_campaign_bytes):
    """A new campaign in a real file."""
    (path := tmp_path / "test.zcampaign").write_bytes(new_campaign_bytes)
    with Club(path, new=False) as club:
        yield club


@pytest.fixture(autouse=True)
def backups_home(tmp_path_factory, monkeypatch):
    home = tmp_path_factory.mktemp(f"backups-{next(_folder_numbers)}", numbered=False)
    monkeypatch.setenv(make_and_restore.HOME_VARIABLE, str(home))
    return home


@pytest.fixture(scope="session")
def browser():
    """One Chromium for each worker, started by the first test that needs it. Give each test a context of its own."""
    from tests.browser import started_browser

    with started_browser() as started:
        yield started


@pytest.fixture(autouse=True)
def syncing(monkeypatch):
    """Saves do not wait for the disk. The folders whose subject is the file, or its speed, replace this."""
    monkeypatch.setattr(database, "sync_each_commit", lambda sqlite: sqlite.execute("PRAGMA synchronous = OFF"))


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
