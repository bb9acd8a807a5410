"""The Print screen, with real PDFs. Only the system's own dialogs are answered for the player."""

import re
import subprocess
import sys
import threading
from random import Random

import pytest
from PySide6.QtGui import QGuiApplication, QPageRanges
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo
from PySide6.QtWidgets import QAbstractButton, QCheckBox, QComboBox, QProgressBar, QScrollArea

from tests.desktop.player import settle
from tests.sheets.paper import Paper, coloured_pages
from zcampaign.autoplay.answers import Answers
from zcampaign.dice.sources import AppDice
from zcampaign.engine.runner import Runner
from zcampaign.play.gangs import founding, stores
from zcampaign.play.rules import scenarios
from zcampaign.play.rules.companion_switch import switch_companion
from zcampaign.play.upkeep import days
from zcampaign.play.wrap_up import ending
from zcampaign.rulebook.companions import available
from zcampaign_ui.desktop import jobs, settings, theme
from zcampaign_ui.desktop.printing import screen
from zcampaign_ui.desktop.printing.pages import Pages


class Printing:
    """A player on the Print screen, who waits for each job to finish."""

    def __init__(self, player, qtbot, file_dialog, folder):
        self.player, self._qtbot, self._file_dialog, self.folder = player, qtbot, file_dialog, folder
        self.press("Print")

    @property
    def pages(self):
        return self.player.window.findChildren(Pages)[-1]

    def wait(self):
        showing = self.player.window.findChildren(screen.PrintScreen)[-1]
        self._qtbot.waitUntil(lambda: not showing.busy, timeout=30_000)
        settle()

    def press(self, *names):
        self.player.press(*names)
        self.wait()

    def saved(self):
        self._file_dialog(self.folder / "saved.pdf")
        self.press("Save PDF…")
        return Paper((self.folder / "saved.pdf").read_bytes())


@pytest.fixture
def open_print(launch, qtbot, file_dialog, tmp_path):
    settings.put("paper", "a4")
    (tmp_path / "out").mkdir()
    return lambda club: Printing(launch(club.path), qtbot, file_dialog, tmp_path / "out")


@pytest.fixture
def printing(convoy, open_print):
    convoy.run(scenarios.write_scenario, scenarios.Draft("Depot", "Take the tanker.", "", ("The code is 1961.",)))
    return open_print(convoy)


@pytest.fixture
def held_up(monkeypatch):
    """Makes every job a long one: it stops halfway until the event is set, still listening for a cancel."""
    go_on, make_pdf = threading.Event(), screen.make_pdf

    def slowly(file, order, progress):
        while not go_on.wait(0.005):
            progress(0.5)
        return make_pdf(file, order, progress)

    monkeypatch.setattr(screen, "make_pdf", slowly)
    yield go_on
    go_on.set()


@pytest.fixture
def print_dialog(monkeypatch):
    """The player picks “print to file”, and perhaps some pages."""

    def pick(path, pages=""):
        def answer(dialog):
            dialog.printer().setOutputFileName(str(path))
            dialog.printer().setPageRanges(QPageRanges.fromString(pages))
            return 1

        monkeypatch.setattr(QPrintDialog, "exec", answer)

    return pick


def test_the_club_pack_is_previewed_and_saved(printing):
    assert "Club pack · 6 pages" in printing.player.text()
    assert printing.pages.count == 6
    titles = [title for depth, title, _ in printing.saved().bookmarks() if depth == 0]
    assert titles == ["Rosters", "Table tracker", "Reference", "After-action forms"]
    assert f"Saved {printing.folder / 'saved.pdf'}" in printing.player.text()


def test_the_club_pack_is_two_clicks_from_another_screen(printing):
    printing.press("Cards", "Bin Men", "Journal")
    with printing.player.within(2):
        printing.player.press("Club pack")
        assert len(printing.saved().texts) == 6


def test_sheets_gangs_and_paper_are_picked(printing):
    printing.press("Table tracker", "Reference", "After-action forms", "Convoy summary", "Bin Men", "Letter")
    paper = printing.saved()
    assert [re.split(" “| Route 66", text)[0] for text in paper.texts] == ["Night Shift", "The convoy"]
    assert paper.pages[0].width == 612
    assert settings.get("paper") == "letter"


def test_another_screen_can_ask_for_one_roster(printing, convoy):
    printing.press("Journal")
    printing.player.window.client.print_wanted.emit(("roster",), (convoy.night_shift,))
    printing.wait()
    assert "Rosters, Night Shift · 1 page" in printing.player.text()
    assert [tick.accessibleName() for tick in printing.player.all(QCheckBox) if tick.isChecked()] == [
        "Rosters",
        "Night Shift",
    ]


def test_after_the_game_the_club_pack_is_for_the_next_night(night, convoy, qtbot, file_dialog, tmp_path):
    def days_printed():
        return {text.split("Route 66 · Day ")[1][0] for text in printing.saved().texts}

    printing = Printing(night, qtbot, file_dialog, tmp_path)
    assert "For the next night" not in night.text()
    night.run(ending.end_game)
    printing.press("Reference")
    assert days_printed() == {"2"}
    printing.press("For the next night")
    assert days_printed() == {"1"}
    printing.press("Club pack")
    assert days_printed() == {"2"}
    night.window.client.print_wanted.emit(("roster",), (convoy.bin_men,))
    printing.wait()
    assert days_printed() == {"1"}


def test_the_preview_follows_the_campaign(printing, convoy):
    printing.player.run(stores.set_stock, convoy.bin_men, {"food": 4321})
    printing.player.run(founding.add_gang, "Latecomers", base="van")
    printing.wait()
    assert printing.pages.count == 8
    assert "Food 4321" in printing.saved().text


def test_paging_and_zoom_by_button_menu_and_key(printing):
    player, pages = printing.player, printing.pages
    assert not player.find("Previous page").isEnabled()
    whole = pages.zoom
    printing.press("Zoom in", "Zoom in", "Next page")
    assert pages.zoom > whole
    assert "Page 2 of 6" in player.text()
    player.menu("Go to", "Reference")
    assert "Page 4 of 6" in player.text()
    pages.setFocus()
    player.keys("End")
    assert "Page 6 of 6" in player.text()
    assert not player.find("Next page").isEnabled()
    player.keys("PgUp", "0")
    assert pages.zoom == whole
    assert 4 in pages.in_sight()


def test_one_pdf_for_each_gang(printing, file_dialog):
    file_dialog(printing.folder)
    printing.press("One PDF per gang…")
    papers = {path.name: Paper(path.read_bytes()).text for path in printing.folder.iterdir()}
    assert sorted(papers) == ["Bin Men, day 1.pdf", "Night Shift, day 1.pdf", "Route 66, day 1.pdf"]
    assert [name for name, text in papers.items() if "Table tracker" in text] == ["Route 66, day 1.pdf"]
    assert "Priya" in papers["Bin Men, day 1.pdf"] and "Priya" not in papers["Night Shift, day 1.pdf"]


def test_a_place_that_cannot_be_written_is_reported(printing, file_dialog):
    file_dialog(printing.folder / "nowhere" / "pack.pdf")
    printing.press("Save PDF…")
    assert "its folder does not exist" in printing.player.text()
    assert list(printing.folder.iterdir()) == []


def test_a_character_with_no_font_is_reported(club, open_print):
    club.gang("Brains 🧟")
    assert "No font has 🧟 (U+1F9DF)" in open_print(club).player.text()


def test_with_nothing_picked_the_buttons_say_why(club, open_print):
    printing = open_print(club)
    assert "No scenario" in printing.player.find("Secret facts…").toolTip()
    printing.press("Table tracker", "Reference", "After-action forms")
    assert "Make a gang" in printing.player.find("Save PDF…").toolTip()
    printing.press("Rosters")
    for name in ("Save PDF…", "Print…", "One PDF per gang…"):
        assert not printing.player.find(name).isEnabled()
        assert "Tick a sheet" in printing.player.find(name).toolTip()
    assert printing.pages.count == 0


def test_facts_are_shown_only_on_request_alone_and_not_for_long(printing):
    printing.press("Scenario brief", "Secret facts…", "Cancel")
    assert "1961" not in printing.saved().text
    printing.press("Secret facts…", "Show them")
    (text,) = printing.saved().texts
    assert "1961" in text
    printing.press("Journal", "Print")
    after = printing.saved().text
    assert "Take the tanker." in after and "1961" not in after


def test_a_long_job_shows_progress_and_can_be_cancelled(printing, held_up, qtbot, file_dialog):
    player = printing.player
    player.press("Cards")
    file_dialog(printing.folder / "never.pdf")
    player.press("Save PDF…")
    qtbot.waitUntil(lambda: [bar.value() for bar in player.all(QProgressBar)] == [50])
    printing.press("Cancel")
    held_up.set()
    assert (player.all(QProgressBar), printing.pages.count) == ([], 0)
    assert "Cards" in printing.saved().text
    assert [path.name for path in printing.folder.iterdir()] == ["saved.pdf"]


def test_the_campaign_can_be_closed_in_the_middle_of_a_job(printing, held_up, qtbot):
    printing.player.press("Cards")
    qtbot.waitUntil(lambda: bool(printing.player.all(QProgressBar)))
    printing.player.window.close_campaign()
    assert "Save PDF…" not in printing.player.text()


@pytest.fixture
def tray(printing, print_dialog, monkeypatch):
    """A file that stands in for a printer. It gets the last form, and cards that lie on their side."""
    print_dialog(path := printing.folder / "printer.pdf", "6-7")
    monkeypatch.setattr(QPrinter, "outputFileName", lambda _: "")
    printing.press("Cards")
    return path


def print_one_step_at_a_time(printing, monkeypatch, steps):
    monkeypatch.setattr(jobs, "_PROGRESS_AFTER", -1)
    monkeypatch.setattr(jobs, "_TICK_MS", 60_000)
    printing.player.press("Print…")
    for _ in range(steps):
        printing.player.window.findChildren(screen.PrintScreen)[-1].findChild(jobs.JobRunner)._step()
    settle()


def test_a_cancelled_print_sends_no_page(printing, tray, monkeypatch):
    print_one_step_at_a_time(printing, monkeypatch, 1)
    printing.press("Cancel")
    assert "Cancelled." in printing.player.text()
    assert not tray.exists()


def test_a_job_that_the_printer_has_begun_to_get_is_sent_whole(printing, tray, monkeypatch):
    print_one_step_at_a_time(printing, monkeypatch, 4)
    cancel = printing.player.find("Cancel")
    assert not cancel.isEnabled() and "printer’s queue" in cancel.toolTip()
    printing.player.window.close_campaign()
    assert len(Paper(tray.read_bytes()).pages) == 2


@pytest.mark.parametrize("printers", [[], ["Club laser"]])
def test_having_no_printer_is_reported(printing, monkeypatch, printers):
    monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", lambda: printers)
    monkeypatch.setattr(QPrintDialog, "exec", lambda _: 0)  # all that Windows and macOS do when they have none
    printing.press("Print…")
    assert ("No printer is set up" in printing.player.text()) == (not printers)


def test_print_to_file_on_windows_asks_for_a_name(printing, print_dialog, file_dialog, monkeypatch):
    monkeypatch.chdir(printing.folder)
    print_dialog("FILE:", "2-3")
    file_dialog("")
    printing.press("Print…")
    file_dialog(path := printing.folder / "two pages.pdf")
    printing.press("Print…")
    assert list(printing.folder.iterdir()) == [path]
    assert len(Paper(path.read_bytes()).texts) == 2


def test_the_printer_gets_the_chosen_pages_at_their_true_size(printing, tray):
    printing.press("Print…")
    paper = Paper(tray.read_bytes())
    assert paper.picture().convert("L").getextrema()[0] < 100
    pages = paper.pages
    sizes = [(page.images[0]["width"], page.images[0]["height"]) for page in pages]
    assert sizes == [pytest.approx((595, 842), abs=1.5)] * 2
    assert "Sent 2 pages" in printing.player.text()


@pytest.mark.parametrize(("pages", "count", "first"), [("", 6, "Bin Men"), ("2-3", 2, "Night Shift")])
def test_printing_to_a_file_keeps_the_text(printing, print_dialog, pages, count, first):
    print_dialog(path := printing.folder / "printed.pdf", pages)
    printing.press("Print…")
    printed = Paper(path.read_bytes()).texts
    assert len(printed) == count and first in printed[0]
    assert f"Saved {path}" in printing.player.text()


def test_a_name_typed_without_its_suffix_replaces_no_file(printing, file_dialog):
    (printing.folder / "pack.pdf").write_text("last week’s", "utf-8")
    file_dialog(printing.folder / "pack")
    printing.press("Save PDF…")
    assert (printing.folder / "pack.pdf").read_text("utf-8") == "last week’s"
    assert f"Saved {printing.folder / 'pack 2.pdf'}" in printing.player.text()


def test_printing_to_a_file_never_replaces_a_campaign(printing, print_dialog, convoy):
    print_dialog(convoy.path)
    printing.press("Print…")
    assert "is a campaign" in printing.player.text()
    assert convoy.stores(convoy.bin_men)["food"] == 8


@pytest.mark.parametrize("look", ["light", "dark", "contrast"])
def test_it_fits_the_smallest_window_and_the_paper_stays_white(convoy, open_print, look):
    convoy.gang("W" * 200)
    settings.put("theme", look)
    theme.apply()
    printing = open_print(convoy)
    window = printing.player.window
    assert window.size().toTuple() == (1280, 650)
    for area in printing.player.all(QScrollArea):
        assert (area.horizontalScrollBar().maximum(), area.verticalScrollBar().maximum()) == (0, 0)
    assert all(button.accessibleName() for button in printing.player.all(QAbstractButton))
    picture = printing.pages.viewport().grab().toImage()
    shades = [
        picture.pixelColor(x, y).lightness()
        for x in range(0, picture.width(), 7)
        for y in range(0, picture.height(), 7)
    ]
    assert shades.count(255) > len(shades) / 3


def test_launching_loads_nothing_for_paper():
    heavy = "{'reportlab', 'pypdfium2', 'PySide6.QtPrintSupport', 'zcampaign.sheets.printing'}"
    check = (
        f"import sys, zcampaign_ui.desktop.app, zcampaign_ui.desktop.window; sys.exit(bool({heavy} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0


def test_colour_is_remembered_and_blank_cards_are_asked_for(printing, convoy, open_print):
    assert not any(coloured_pages(printing.saved())) and "Add a page of blank cards" not in printing.player.text()
    printing.press("In colour", "Cards")
    assert "Blank cards" not in printing.saved().text
    printing.press("Add a page of blank cards")
    assert "Blank cards" in printing.saved().text
    assert all(coloured_pages(open_print(convoy).saved()))


def test_every_sheets_name_is_whole_in_the_list(convoy, launch):
    for id in available():
        convoy.run(switch_companion, id, True)
    player = launch(convoy.path)
    player.press("Print")
    assert player.find("Shooting tables")
    assert [each.text() for each in player.all(QCheckBox) if each.width() < each.sizeHint().width()] == []


def test_a_chosen_day_of_the_gazette_is_saved_once_the_organiser_has_seen_what_it_holds(club, open_print, file_dialog):
    club.gang(food=9, fuel=9)
    for day in (2, 3):
        Runner(club.file, AppDice(1), player=Answers(Random(1))).run(days.start_day, day)
    printing = open_print(club)
    printing.player.window.client.print_wanted.emit(["gazette"], None)
    printing.wait()
    assert printing.player.find("Day of the gazette", QComboBox).currentText() == "Day 2"
    printing.player.fill("Day of the gazette", "Day 1")
    printing.wait()
    file_dialog(saved := printing.folder / "gazette.pdf")
    printing.press("Save PDF…")
    assert not saved.exists()
    printing.press("Go ahead")
    assert "Convoy Gazette · Route 66 · Day 1" in Paper(saved.read_bytes()).text


def test_a_roster_is_copied_as_a_picture_from_gangs(convoy, launch):
    (clipboard := QGuiApplication.clipboard()).clear()
    player = launch(convoy.path)
    player.press("Gangs")
    player.menu("Gang", "Copy the roster as a picture")
    assert clipboard.image().isNull()
    player.press("Go ahead")
    assert clipboard.image().width() == 1080 and "The roster is copied as a picture" in player.text()
    clipboard.clear()
