"""A campaign of an older format that may not be written, and so cannot be migrated where it is."""

import json
import shutil
from pathlib import Path

import pytest

from tests.campaign.failures import files_in, query
from zcampaign.campaign.storage import database
from zcampaign.campaign.storage.file import CampaignFile
from zcampaign.campaign.storage.guard import FileReplaced
from zcampaign.engine.runner import Runner
from zcampaign.errors import FileTrouble
from zcampaign.play.upkeep import days
from zcampaign.service.checking import faults_on_disk
from zcampaign_ui.cli import main
from zcampaign_ui.desktop.files import opening

FORMAT_1 = Path(__file__).parents[2] / "campaign" / "saved" / "format-1.zcampaign"


@pytest.fixture
def old(tmp_path, monkeypatch):
    (shelf := tmp_path / "shelf").mkdir()
    connect = database._connect
    # As SQLite itself opens a file that may not be written, which a test cannot arrange for root.
    monkeypatch.setattr(
        database, "_connect", lambda at: connect(at.replace("old.zcampaign?mode=rw", "old.zcampaign?mode=ro"))
    )
    yield shutil.copyfile(FORMAT_1, shelf / "old.zcampaign")
    assert files_in(shelf) == {"old.zcampaign": FORMAT_1.read_bytes()}


def test_it_prints_checks_and_exports_what_a_writable_one_does(old, tmp_path, capsys):
    def exported(path):
        out = tmp_path / "out.csv"
        assert main(["export", str(path), "-o", str(out)]) == 0
        return out.read_bytes()

    assert exported(old) == exported(shutil.copyfile(old, tmp_path / "writable.zcampaign"))
    assert main(["print", str(old), "-o", str(tmp_path / "out.pdf")]) == main(["check", str(old)]) == 0
    said = capsys.readouterr()
    assert "old.zcampaign is sound" in said.out and "old.zcampaign is read-only" in said.out and not said.err


def test_no_change_is_taken_that_would_be_only_in_memory(old):
    with CampaignFile.open(old) as file, pytest.raises(FileTrouble, match="is read-only"):
        Runner(file).run(days.rename_campaign, "Lost")


def test_it_is_noticed_when_it_is_replaced(old):
    with CampaignFile.open(old) as file:
        shutil.copyfile(FORMAT_1, old.with_suffix(".new")).replace(old)
        with pytest.raises(FileReplaced):
            file.check_in_place()


def test_the_window_shows_and_exports_it_and_offers_a_copy(qtbot, old, launch, file_dialog, tmp_path):
    player = launch()
    opening.open_path(player.window, old)
    player.press("Just look")
    file_dialog(out := tmp_path / "out.json")
    player.menu_bar("File", "Export…")
    player.press("Save as JSON")
    qtbot.waitUntil(lambda: "Exported to" in player.text())
    assert [(json.loads(out.read_bytes())["name"],)] == query(old, "SELECT name FROM campaign")

    opening.open_path(player.window, old)
    file_dialog(copy := tmp_path / "ours.zcampaign")
    player.press("Play on in a copy…")
    player.run(days.rename_campaign, "Ours")
    assert (query(copy, "SELECT name FROM campaign"), faults_on_disk(copy)) == ([("Ours",)], [])
