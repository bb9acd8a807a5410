"""What only a process of its own can show: its imports, its console and its pipes."""

import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.campaign.failures import needs_posix
from zcampaign.errors import Refusal

COMMAND = [sys.executable, "-m", "zcampaign_ui"]


def modules_after(*lines):
    """With a stand-in for the window, so that only the command line’s imports count."""
    script = f"""
import sys, types
sys.modules["zcampaign_ui.desktop.app"] = types.SimpleNamespace(run=lambda path: 0)
from zcampaign_ui.cli import main
assert not any(main(line.split()) for line in {lines})
print(*sys.modules)"""
    return set(subprocess.check_output([sys.executable, "-c", script], text=True).splitlines()[-1].split())


def test_the_window_is_reached_without_loading_the_commands():
    assert not modules_after("", "club.zcampaign") & {"click", "msgspec", "sqlalchemy"}


def test_rolling_loads_no_database():
    assert not modules_after("roll spawn", "odds spawn", "--help") & {"sqlalchemy", "reportlab", "PySide6"}


@pytest.mark.usefixtures("cli")
def test_no_command_loads_qt():
    lines = "sample n --days 1 --gangs 1", "check n", "export n -o n.json", "print n -o n.pdf --sheet roster"
    assert not modules_after(*lines) & {"PySide6", "alembic"}


@pytest.mark.parametrize(
    ("line", "path"), [("", None), ("gone.zcampaign", Path("gone.zcampaign")), ("club", Path("club"))]
)
def test_the_window_gets_the_file_and_gives_the_exit_code(cli, monkeypatch, line, path):
    Path("club").touch()
    monkeypatch.setitem(
        sys.modules, "zcampaign_ui.desktop.app", SimpleNamespace(run=lambda got: 7 if got == path else 0)
    )
    assert cli(line).code == 7


def test_a_window_that_cannot_open_says_why(cli, monkeypatch):
    def run(path):
        raise Refusal("There is no display.")

    monkeypatch.setitem(sys.modules, "zcampaign_ui.desktop.app", SimpleNamespace(run=run))
    assert cli("").refusal() == "There is no display."


@pytest.mark.parametrize(
    ("line", "shown"), [("roll D6-3 --dice 1", b"-2  (D6-3: 1)"), ("roll 生存", b'There is no table called "??"')]
)
def test_a_console_that_is_not_utf_8_gets_plain_signs(line, shown):
    ran = subprocess.run([*COMMAND, *line.split()], capture_output=True, env=os.environ | {"PYTHONIOENCODING": "cp437"})
    assert (ran.stdout + ran.stderr).startswith(shown)


@needs_posix
def test_a_closed_pipe_ends_the_output_quietly():
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing) as pipe:
        assert subprocess.run([*COMMAND, "roll", "--list"], stdout=pipe, stderr=subprocess.PIPE).stderr == b""
