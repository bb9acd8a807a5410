import pytest

from zcampaign.dice.sources import AppDice
from zcampaign.service import Service


@pytest.fixture
def service(club):
    return Service(club.file, AppDice(1))
