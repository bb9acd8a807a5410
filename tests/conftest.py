import os

import pytest

from tests.club import Club

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")


@pytest.fixture
def club(tmp_path):
    """A new campaign in a real file."""
    with Club(tmp_path / "test.zcampaign") as club:
        yield club
