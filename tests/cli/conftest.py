import json
from typing import NamedTuple

import pytest

from zcampaign.autoplay.sample import make_sample
from zcampaign_ui.cli import main


class Ran(NamedTuple):
    code: int
    out: str
    err: str

    def json(self):
        assert (self.code, self.err) == (0, "")
        return json.loads(self.out)

    def refusal(self):
        """The one line that a mistake gets."""
        assert self.code != 0
        assert self.out == ""
        [line] = self.err.splitlines()
        return line


@pytest.fixture
def cli(capsys, tmp_path, monkeypatch):
    """Runs a command line in an empty folder. Only the first argument is split at spaces."""
    monkeypatch.chdir(tmp_path)

    def run(line, *more):
        return Ran(main([*line.split(), *map(str, more)]), *capsys.readouterr())

    return run


@pytest.fixture(scope="session")
def sample_bytes(tmp_path_factory):
    path = tmp_path_factory.mktemp("sample") / "sample.zcampaign"
    make_sample(path, 2, 2, seed=1)
    return path.read_bytes()


@pytest.fixture
def sample(sample_bytes, tmp_path):
    (path := tmp_path / "s.zcampaign").write_bytes(sample_bytes)
    return path
