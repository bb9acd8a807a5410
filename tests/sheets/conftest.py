import pytest

from zcampaign.autoplay.sample import make_sample
from zcampaign.campaign.storage.file import CampaignFile


@pytest.fixture(scope="session")
def played(tmp_path_factory):
    """Three gangs, left in the middle of the game of day 5. No test may change it."""
    path = tmp_path_factory.mktemp("paper") / "played.zcampaign"
    make_sample(path, 3, 5, seed=3)
    with CampaignFile.open(path) as file:
        yield file
