import pytest

from zcampaign.errors import Refusal
from zcampaign.exchange.roster_reading import read_roster
from zcampaign.rulebook.loading import survival_rules


@pytest.fixture
def read(tmp_path):
    """Reads text or bytes as a roster file."""

    def read(contents, name="Crew.csv", rules=None):
        (path := tmp_path / name).write_bytes(contents.encode() if isinstance(contents, str) else contents)
        return read_roster(path, rules or survival_rules())

    return read


@pytest.fixture
def refusal(read):
    def refusal(*args):
        with pytest.raises(Refusal) as raised:
            read(*args)
        return str(raised.value)

    return refusal
