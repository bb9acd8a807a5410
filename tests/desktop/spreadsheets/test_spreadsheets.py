import time

import pytest
from PySide6.QtCore import QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDragMoveEvent, QDropEvent, QGuiApplication
from PySide6.QtWidgets import QApplication

from tests.desktop.importing import until_done
from tests.desktop.player import LEFT, settle
from tests.exchange.rosters import TYPED, as_text, people
from zcampaign.campaign.storage.backups import make_and_restore
from zcampaign.exchange.books.files import read_book
from zcampaign_ui.desktop.files.watcher import FileWatcher
from zcampaign_ui.desktop.spreadsheets.background_task import BackgroundTask
from zcampaign_ui.desktop.widgets.button import Button


@pytest.fixture
def roster(tmp_path, file_dialog):
    (path := tmp_path / "r.csv").write_bytes(as_text(TYPED, ";").encode("cp1252"))
    file_dialog(path)
    return path


def test_a_roster_is_previewed_and_added_as_one_undo_step(club, launch, roster, monkeypatch):
    monkeypatch.setattr(FileWatcher, "keep_up", lambda _: None)  # so that the only backup is the import’s own
    player = launch(club.path)
    player.menu_bar("File", "Import a roster…")
    assert all(part in until_done(player) for part in ("2 gangs, 3 members", "Inès Faure", "Rifle with scope"))
    assert people(club) == {}
    player.press("Import")
    assert "Imported from r.csv: 2 gangs, 3 members" in until_done(player)
    assert list(people(club)) == [("Posties", "Kim"), ("Café Crew", "Lee")]
    assert player.find("Posties")
    assert make_and_restore.backups_of(club.path)[0].contents.gangs == ()
    player.keys("Ctrl+Z")
    assert people(club) == {}


def test_a_gang_that_is_already_there_is_left_out_unless_a_copy_is_wanted(convoy, launch, roster):
    roster.write_text("Gang,Name,Kit\nBin Men,<b>Olu</b>,spade")
    player = launch(convoy.path)
    player.menu("Other ways", "Import a roster…")
    assert "The campaign already has Bin Men" in until_done(player)
    assert "already in the campaign" in player.find("Import", Button).toolTip()
    player.fill("Gangs that are already there", "Add under a numbered name")
    assert all(part in player.text() for part in ("Bin Men 2", "<b>Olu</b>", "“spade”"))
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


def test_what_is_no_spreadsheet_is_refused_by_name(club, launch, roster):
    roster.write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(range(256)))
    player = launch(club.path)
    player.keys("Ctrl+I")
    assert all(part in until_done(player) for part in ("Nothing was imported", "r.csv"))


def test_a_copied_table_is_pasted(convoy, launch):
    QGuiApplication.clipboard().setText("Gang\tName\tKit\nPosties\tOlu\tpistol\n")
    player = launch(convoy.path)
    player.menu("Other ways", "Paste a roster")
    assert "1 gang, 1 member" in until_done(player) and not player.all(name="Encoding")
    player.press("Import")
    until_done(player)
    assert ("Posties", "") in people(convoy)


def test_an_empty_clipboard_is_explained(club, launch):
    QGuiApplication.clipboard().clear()
    player = launch(club.path)
    player.menu_bar("File", "Paste a roster")
    assert "There is nothing to paste" in player.text()


@pytest.mark.parametrize(("kind", "suffix"), [("Excel workbook", ".xlsx"), ("CSV", ".csv")])
def test_a_blank_roster_is_saved_for_players(convoy, launch, file_dialog, tmp_path, kind, suffix):
    player = launch(convoy.path)
    file_dialog(tmp_path / "blank")
    if suffix == ".csv":
        player.menu("Other ways", "Save a blank roster…")
    else:
        player.menu_bar("File", "Save a blank roster…")
    player.press(f"Save as {kind}")
    assert "A blank roster is saved as" in player.text()
    assert "Name" in read_book(tmp_path / f"blank{suffix}").sheets[0].cells.values()


def drop(player, *paths, text=""):
    """From a program that would rather move it than copy it. Gives what the window did, if it took it."""
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path) for path in paths]) if paths else data.setText(text)
    how = Qt.DropAction.MoveAction | Qt.DropAction.CopyAction, data, LEFT, Qt.KeyboardModifier.ShiftModifier
    for kind in (QDragEnterEvent, QDragMoveEvent, QDropEvent):
        QApplication.sendEvent(player.window.windowHandle(), event := kind(QPoint(600, 300), *how))
    settle()
    return event.dropAction() if event.isAccepted() else None


def test_a_dropped_file_is_previewed_and_stays_where_it_was(club, launch, roster):
    player = launch(club.path)
    assert drop(player, roster) == Qt.DropAction.CopyAction
    assert "2 gangs, 3 members" in until_done(player)


def test_dropped_text_is_a_pasted_table(club, launch):
    player = launch(club.path)
    drop(player, text="| Name | Kit |\n|---|---|\n| Olu | pistol |")
    assert all(part in until_done(player) for part in ("1 gang, 1 member", "Olu"))


def test_several_dropped_files_are_not_half_imported(club, launch, roster):
    player = launch(club.path)
    drop(player, roster, roster)
    assert "One file at a time" in player.text()


def test_with_no_campaign_a_dropped_roster_says_what_to_do_and_a_dropped_campaign_opens(club, launch, roster):
    player = launch()
    drop(player, roster)
    assert "Open a campaign first" in player.text()
    player.press("Close")
    drop(player, club.path)
    assert player.window.client.service.path == club.path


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
    BackgroundTask(player.window, player.window.client, "Exporting", "Failed").run(endless, pytest.fail)
    qtbot.waitUntil(lambda: player.front is not player.window)
    assert player.find("Exporting").value() == 50
    player.press("Cancel")
    assert "Failed" not in until_done(player)
