import pytest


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
