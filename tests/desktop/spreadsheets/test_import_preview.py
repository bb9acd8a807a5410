import pytest
from openpyxl import Workbook
from openpyxl.styles import Font
from PySide6.QtCore import Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QApplication

from tests.desktop.importing import preview, until_done
from tests.exchange.importing.cases import gangs_of, lines, workbook
from tests.exchange.importing.untidy import UNTIDY
from tests.exchange.rosters import people
from zcampaign.exchange.books.files import ENCODINGS

ROLE = Qt.ItemDataRole


@pytest.fixture
def show(club, launch, file_dialog, tmp_path):
    """Opens the preview of a text, of bytes or of a workbook."""
    player = launch(club.path)

    def show(content):
        path = tmp_path / ("Posties.xlsx" if isinstance(content, Workbook) else "Posties.csv")
        if isinstance(content, Workbook):
            content.save(path)
        else:
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        preview(player, file_dialog, path)
        return player

    return show


def cell(player, text):
    model = player.find("Sheet").model()
    every = (model.index(row, column) for row in range(model.rowCount()) for column in range(model.columnCount()))
    return next(index for index in every if index.data() == text)


def click_cell(player, text):
    view, index = player.find("Sheet"), cell(player, text)
    view.scrollTo(index)
    player.click(view.viewport(), view.visualRect(index).center())


def imported(player, club):
    until_done(player)
    player.press("Import")
    until_done(player)
    return [details.name for members in people(club).values() for details, _ in members]


def test_each_cell_says_what_it_was_taken_for(show):
    player = show("Name,Age,Kit\n<b>Olu</b>,30,pistol\nTotal,,1")
    assert all(part in player.text() for part in ("Cells", "Heading 3", "Member 3", "Left out 2"))
    assert "Age" in cell(player, "30").data(ROLE.ToolTipRole)
    assert "&lt;b&gt;Olu" in cell(player, "<b>Olu</b>").data(ROLE.ToolTipRole)
    assert cell(player, "Total").data(ROLE.AccessibleTextRole).startswith("A3 · Total · Left out")
    click_cell(player, "30")
    assert "B2\nMember: Age" in player.text()


def test_the_whole_gang_is_listed(show):
    player = show("Gang,Posties\nPlayer,Kim\nFood,12\n\nName,Status\nOlu,dead\nPam,injured\n\nVehicle,Type\nBess,van")
    assert all(part in player.text() for part in ("played by Kim", "12 food", "Bess", "Dead", "Injured"))


def test_a_column_is_named_from_the_keyboard_and_remembered(show, club):
    player = show("Name,Zork\nOlu,zither")
    assert "Zither" not in player.text()
    player.keys("Right", "Tab")
    assert player.front.focusWidget() is player.find("Read this column as")
    player.fill("Read this column as", "Kit")
    assert "Zither" in until_done(player)
    assert imported(player, club) == ["Olu"]
    show("Name,Zork\nPam,spade")
    assert "Kit" in cell(player, "spade").data(ROLE.AccessibleTextRole)


def test_a_row_is_left_out_and_brought_back_and_the_view_stays(show, club):
    player = show("Name\n" + "".join(f"Olu {letter}{other}\n" for letter in "abcde" for other in "abcdefghij"))
    click_cell(player, "Olu ea")
    bar = player.find("Sheet").verticalScrollBar()
    scrolled = bar.value()
    player.press("Leave out row 42")
    assert "49 members" in until_done(player)
    assert bar.value() == scrolled > 0 and player.find("Sheet").currentIndex().data() == "Olu ea"
    player.press("Bring back row 42")
    assert "50 members" in until_done(player)


def test_a_block_is_left_out_and_brought_back(show, club):
    player = show("Posties\nName,Kit\nOlu,pistol\n\nBakers\nName,Kit\nPam,rifle")
    click_cell(player, "Pam")
    player.press("Leave out “*")
    assert "Rifle" not in until_done(player)
    player.press("Bring back “*")
    assert "Rifle" in until_done(player)
    player.press("Leave out “*")
    assert imported(player, club) == ["Olu"]


def test_a_right_click_offers_the_same(show, club):
    player = show("Name,Kit\nOlu,pistol\nPam,rifle")
    click_cell(player, "Pam")
    view = player.find("Sheet")
    at = view.visualRect(view.currentIndex()).center()
    QApplication.sendEvent(view.viewport(), QContextMenuEvent(QContextMenuEvent.Reason.Mouse, at, at))
    player._pick(QApplication.activePopupWidget(), ["Leave out row 3"])
    assert imported(player, club) == ["Olu"]


def test_a_sheet_is_turned(show, club):
    player = show("Name,Olu,Pam\nAge,30,50\nKit,pistol,rifle")
    assert player.find("People run across the sheet").isChecked()
    player.press("People run across the sheet")
    assert "Rifle" not in until_done(player)
    player.press("People run across the sheet")
    assert imported(player, club) == ["Olu", "Pam"]


def test_the_encoding_is_chosen(show, club):
    player = show("Name\nŁucja Żak".encode("cp1250"))
    assert player.find("Encoding").value() == "cp1252" and cell(player, "£ucja ¯ak")
    player.fill("Encoding", ENCODINGS["utf-8"])
    assert "cannot be read as utf-8 text" in until_done(player) and player.find("Encoding").value() == "cp1252"
    player.fill("Encoding", ENCODINGS["cp1250"])
    until_done(player)
    assert cell(player, "Łucja Żak") and imported(player, club) == ["Łucja Żak"]


def test_a_question_shows_its_cell_and_a_word_is_settled_once(show, club):
    player = show("Name,Skills\nOlu,Stealthy\nPam,Stealthy")
    assert not player.find("Import").isEnabled() and player.find("Import").toolTip()
    click_cell(player, "Pam")
    player.press("Show B2")
    assert player.find("Sheet").currentIndex().data(ROLE.AccessibleTextRole).startswith("B2 · Stealthy · Question")
    player.fill("Meaning of Stealthy", "Stealthy 5+")
    assert until_done(player).splitlines().count("Unarmed · Stealthy 5+") == 2
    assert imported(player, club) == ["Olu", "Pam"]


def test_a_workbook_shows_its_sheets_and_its_merged_hidden_and_struck_cells(show, club):
    book = Workbook()
    for row in (["Posties"], ["Name", "Kit"], ["Olu", "pistol"], ["Pam", "rifle"], ["Quin", "bow"]):
        book.active.append(row)
    book.active.merge_cells("A1:B1")
    book.active.row_dimensions[4].hidden = True
    book.active["A5"].font = book.active["B5"].font = Font(strike=True)
    book.create_sheet("Odds & ends")["ZZ90000"] = "far away"
    player = show(book)
    view, tabs = player.find("Sheet"), player.find("Sheets")
    assert view.columnSpan(0, 0) == 2 and not player.all(name="Encoding")
    assert view.model().headerData(3, Qt.Orientation.Vertical) == "4 · hidden"
    assert "struck" in cell(player, "Quin").data(ROLE.AccessibleTextRole).lower()
    click_cell(player, "Pam")
    player.click(tabs, tabs.tabRect(1).center())
    assert view.model().rowCount() == view.model().columnCount() == 2 and "ZZ90000" in player.text()
    player.click(tabs, tabs.tabRect(0).center())
    player.press("Bring back row 4")
    assert imported(player, club) == ["Olu", "Pam"]


def test_import_waits_for_the_last_correction_and_cancel_asks_before_losing_it(show, club):
    player = show("Name\nOlu\nPam")
    click_cell(player, "Pam")
    button = player.find("Import")
    player.find("Leave out row 3").click()
    button.click()  # before the second thread has answered
    until_done(player)
    player.keys("Escape")
    player.press("Discard them")
    assert player.front is player.window and people(club) == {}


# The command line shares the reader, and its tests import every one.
@pytest.mark.parametrize("case", UNTIDY[::4], ids=str)
def test_an_untidy_roster_needs_no_correction(club, launch, file_dialog, tmp_path, case):
    player = launch(club.path)
    shown = preview(player, file_dialog, case.saved_in(tmp_path))
    assert [part for part in case.told if part not in shown] == []
    imported(player, club)
    assert gangs_of(club) == lines(case.result)


def test_on_a_turned_sheet_a_person_is_left_out_by_their_column(show, club):
    player = show("Name,Olu,Pam\nAge,30,50\nKit,pistol,rifle\n\nFood,9\nFuel,4")
    click_cell(player, "rifle")
    player.press("Leave out column C")
    assert "Rifle" not in until_done(player) and player.find("Bring back column C")
    click_cell(player, "Fuel")
    player.press("Leave out row 6")
    imported(player, club)
    assert gangs_of(club) == "Posties\n  Olu: pistol\n  = 9 food"


def test_a_hidden_sheet_is_brought_back_and_another_left_out(show, club):
    player = show(
        workbook(Cover="Spring season", Rats="Name\nOlu", Owls="Name\nPam", Bats="Name\nRo", hidden_sheets=["Owls"])
    )
    tabs = player.find("Sheets")
    assert tabs.tabText(tabs.currentIndex()) == "Rats"
    player.press("Read this sheet")
    until_done(player)
    player.click(tabs, tabs.tabRect(2).center())
    click_cell(player, "Pam")
    player.press("Bring back this sheet")
    imported(player, club)
    assert gangs_of(club) == "Owls\n  Pam\nBats\n  Ro"


def test_the_stores_of_a_block_that_is_left_out_go_to_no_other_gang(show, club):
    player = show("Rats\nName,Kit\nOlu,pistol\nFood,3\n\nOwls\nName,Kit\nPam,rifle\nFood,5")
    click_cell(player, "Pam")
    player.press("Leave out “People of Owls”")
    imported(player, club)
    assert gangs_of(club) == "Rats\n  Olu: pistol\n  = 3 food"


def test_a_title_is_made_the_gangs_name_and_a_footnote_a_member(show, club):
    player = show("Rats\nName,Quality,Kit\nOlu,Green,pistol\nPam,Green,rifle\nHe who has no name")
    player.fill("Meaning of Rats", "A gang’s name")
    until_done(player)
    click_cell(player, "He who has no name")
    player.press("Bring back row 5")
    imported(player, club)
    assert gangs_of(club) == "Rats\n  Olu: pistol\n  Pam: rifle\n  He who has no name"


def test_a_sheet_with_no_known_heading_is_no_dead_end(show, club):
    player = show("Lads,Bits\nOlu,zither\nPam,spade")
    assert not player.find("Import").isEnabled()
    click_cell(player, "Olu")
    player.fill("Read this column as", "Name")
    assert imported(player, club) == ["Olu", "Pam"]


def test_a_column_with_no_heading_is_named_on_its_own_sheet_only(show, club):
    player = show(workbook(Rats="Name,Kit\nOlu,bow", Cover="Spring season", Owls="Pam\nRo"))
    tabs = player.find("Sheets")
    player.click(tabs, tabs.tabRect(2).center())
    player.fill("Read this column as", "Name")
    imported(player, club)
    assert gangs_of(club) == "Rats\n  Olu: bow\nOwls\n  Pam\n  Ro"
