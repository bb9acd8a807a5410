import pytest

from tests.season.renown.league import League


@pytest.fixture
def league(club):
    return League(club)
