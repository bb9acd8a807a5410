"""Every stated limit is refused by name, within a cap on memory and time."""

import os
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux holds a process to these caps")
def test_each_limit_is_refused_within_the_caps(tmp_path):
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(Path(__file__).parents[2]), *sys.path])}
    command = [sys.executable, "-m", "tests.cli.over_limits"]
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    limits = ["1,000", "1,000", "1,000", "50", "200", "10 MB", "20 deep", "10 MB", "100 MB", "50", "200", "20,000"]
    for refusal, limit in zip(done.stderr.splitlines(), [*limits, "1,000,000", "25 MB"], strict=True):
        assert limit in refusal
