import time

import pytest

from tests.exchange.rosters import TYPED, as_text, people
from zcampaign.campaign import backups
from zcampaign_ui.keeper import Keeper
from zcampaign_ui.spreadsheets.errand import Errand
from zcampaign_ui.widgets.button import Button


@pytest.fixture
def roster(tmp_path, file_dialog):
    (path := tmp_path / "r.csv").write_bytes(as_text(TYPED, ";").encode("cp1252"))
    file_dialog(path)
    return path


def until_done(player):
    deadline = time.monotonic() + 30
    while player.front and player.window.findChildren(Errand):
        assert time.monotonic() < deadline
        time.sleep(0.002)
    return player.text()


def test_a_roster_is_previewed_and_added_as_one_undo_step(club, launch, roster, monkeypatch):
    monkeypatch.setattr(Keeper, "keep_up", lambda _: None)  # so that the only backup is the import’s own
    player = launch(club.path)
    player.menu_bar("File", "Import a roster…")
    assert all(part in until_done(player) for part in ("2 gangs, 3 members", "Inès Faure", "Rifle with scope"))
    assert people(club) == {}
    player.press("Import")
    assert "Imported from r.csv: 2 gangs, 3 members" in until_done(player)
    assert list(people(club)) == [("Posties", "Kim"), ("Café Crew", "Lee")]
    assert player.find("Posties")
    assert backups.backups_of(club.path)[0].contents.gangs == ()
    player.keys("Ctrl+Z")
    assert people(club) == {}


def test_a_gang_that_is_already_there_is_left_out_unless_a_copy_is_wanted(convoy, launch, roster):
    roster.write_text("Gang,Name,Kit\nBin Men,<b>Olu</b>,spade")
    player = launch(convoy.path)
    player.menu("Other ways", "Import a roster…")
    assert "The campaign already has Bin Men" in until_done(player)
    assert "already in the campaign" in player.find("Import", Button).toolTip()
    player.fill("Gangs that are already there", "Add under a numbered name")
    assert all(
        part in player.text() for part in ("Bin Men 2", "<b>Olu</b>", "“spade”, so it is kept as the club’s own")
    )
    player.press("Import")
    until_done(player)
    assert [len(members) for members in people(convoy).values()] == [4, 2, 1]


def test_an_import_from_another_screen_turns_to_the_new_gang(night, roster):
    night.menu_bar("File", "Import a roster…")
    until_done(night)
    night.press("Import")
    assert "Björn O’Neil" in until_done(night)


def test_a_long_preview_has_pages_and_can_be_cancelled(club, launch, roster):
    roster.write_text("Name\n" + "".join(f"Olu {number}\n" for number in range(1, 31)))
    player = launch(club.path)
    player.press("Import a roster…")
    assert "Members 1–12 of 30" in until_done(player)
    player.press("More members")
    assert "Olu 13" in player.text()
    assert player.front.height() <= 650
    player.press("Cancel")
    assert people(club) == {}


def test_a_fault_is_told(club, launch, roster):
    roster.write_text("Name,Skills\nOlu,Stealthy")
    player = launch(club.path)
    player.keys("Ctrl+I")
    assert "r.csv, row 2: “Stealthy” could be Stealthy 4+ or Stealthy 5+" in until_done(player)


@pytest.mark.parametrize(
    ("item", "name", "start"),
    [("CSV", "out.csv", b"\xef\xbb\xbfGang"), ("Excel workbook", "out.xlsx", b"PK"), ("JSON", "out.json", b"{")],
)
def test_each_export_is_in_the_file_menu(convoy, launch, file_dialog, tmp_path, item, name, start):
    player = launch(convoy.path)
    file_dialog(tmp_path / "out")
    player.menu_bar("File", "Export…")
    player.press(f"Save as {item}")
    assert "Exported to" in until_done(player)
    assert (tmp_path / name).read_bytes().startswith(start)


def test_long_work_shows_progress_and_can_be_cancelled(club, launch, qtbot):
    def endless(_, progress):
        while True:
            progress(0.5)
            time.sleep(0.002)

    player = launch(club.path)
    Errand(player.window, player.window.desk, "Exporting", "Failed").run(endless, pytest.fail)
    qtbot.waitUntil(lambda: player.front is not player.window)
    assert player.find("Exporting").value() == 50
    player.press("Cancel")
    assert "Failed" not in until_done(player)
