"""The preview's left side: a tab for each sheet, the sheet with its legend, and the ways to correct its reading."""

from pathlib import Path

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QTabBar

from zcampaign.service.spreadsheets import ENCODINGS, Place, Reading, SheetReading
from zcampaign_ui.desktop.spreadsheets.cell_bar import CellBar
from zcampaign_ui.desktop.spreadsheets.marks import legend, tally
from zcampaign_ui.desktop.spreadsheets.preview_model import PreviewModel
from zcampaign_ui.desktop.spreadsheets.sheet_view import SheetView
from zcampaign_ui.desktop.theme import colour, px
from zcampaign_ui.desktop.widgets.holders import Slot
from zcampaign_ui.desktop.widgets.inputs import Chooser, tick_box
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, column, row
from zcampaign_ui.desktop.widgets.menu import Menu
from zcampaign_ui.desktop.widgets.style_sheets import styled
from zcampaign_ui.desktop.widgets.text import Line, no_mnemonic


class SheetPanel(Card):
    def __init__(self, model: PreviewModel) -> None:
        super().__init__()
        self._model = model
        self._places: dict[int, Place] = {}  # the current cell of each sheet that has been looked at
        book, reading = model.preview.file.book, model.preview.reading
        self._sheet = _first_with_people(reading)
        self._tabs = _tab_bar([f"{sheet.name} (hidden)" if sheet.hidden else sheet.name for sheet in book.sheets])
        self._turned = tick_box("People run across the sheet", changed=lambda on: model.turn(self._sheet, on))
        self._is_read = tick_box("Read this sheet", changed=lambda on: model.read_sheet(self._sheet, on))
        self._encoding = Chooser("Encoding", changed=lambda: model.set_encoding(self._encoding.value()))
        self._encoding.setMinimumContentsLength(30)
        self.view = SheetView()
        self._bar = CellBar(model, self.view, lambda: self._sheet)
        self._legend = Slot(legend)
        encoding = Line("Letters look wrong? Encoding", tone="muted")
        head = row((self._tabs, 100), encoding, self._encoding, STRETCH, self._is_read, self._turned)
        self.setLayout(column(head, (self.view, 1), self._legend, self._bar, gap=10, pad=12))

        is_text = not any(sheet.name for sheet in book.sheets)
        self._tabs.setVisible(not is_text)
        self._is_read.setVisible(len(book.sheets) > 1 or book.sheets[0].hidden)
        for each in (encoding, self._encoding):
            each.setVisible(is_text and isinstance(model.preview.file.source, Path))
        self._tabs.setCurrentIndex(self._sheet)
        self._tabs.currentChanged.connect(self._turn_to)
        self.view.moved.connect(self._note_place)
        self.view.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.view.customContextMenuRequested.connect(self._open_menu)

    def present(self) -> None:
        book, reading = self._model.preview.file.book, self._model.preview.reading
        sheet, marked = book.sheets[self._sheet], reading.sheets[self._sheet]
        place = self._places.get(self._sheet) or _first_of_note(marked)
        self.view.present(sheet, marked)
        if place and self.view.place() is None:
            self.view.go_to(place)
        self._is_read.setChecked(not marked.left_out)
        self._turned.setChecked(marked.turned)
        encoding = self._model.encoding or book.encoding
        self._encoding.offer([*([] if encoding in ENCODINGS else [("", "Automatic")]), *ENCODINGS.items()], encoding)
        self._legend.present(tally(marked.marks.values()))
        self._bar.present()

    def show_cell(self, sheet: int, place: Place) -> None:
        self._tabs.setCurrentIndex(sheet)
        self.view.go_to(place)
        self.view.setFocus()

    def _turn_to(self, sheet: int) -> None:
        self._sheet = sheet
        self.present()

    def _note_place(self) -> None:
        if place := self.view.place():
            self._places[self._sheet] = place
        self._bar.present()

    def _open_menu(self, at: QPoint) -> None:
        menu = styled(Menu(self))
        menu.aboutToHide.connect(menu.deleteLater)
        self._bar.fill_menu(menu)
        menu.popup(self.view.viewport().mapToGlobal(at))


def _first_with_people(reading: Reading) -> int:
    """A workbook may start with a cover or with its rules."""
    has_people = (any(mark.kind == "member" for mark in sheet.marks.values()) for sheet in reading.sheets)
    return next((number for number, found in enumerate(has_people) if found), 0)


def _first_of_note(reading: SheetReading) -> Place | None:
    """Its first question, or else its first heading, or else its first cell."""
    rank = {"question": 0, "heading": 1}
    return min(reading.marks, key=lambda place: (rank.get(reading.marks[place].kind, 2), place), default=None)


def _tab_bar(names: list[str]) -> QTabBar:
    tabs = QTabBar()
    tabs.setAccessibleName("Sheets")
    tabs.setDrawBase(False)
    tabs.setExpanding(False)
    plain, muted, accent, hover = (colour(role).name() for role in ("plain", "muted", "accent", "hover"))
    tabs.setStyleSheet(f"""
    QTabBar::tab {{ color: {muted}; padding: {px(5)}px {px(12)}px; border-bottom: 3px solid transparent; }}
    QTabBar::tab:selected {{ color: {plain}; border-bottom-color: {accent}; }}
    QTabBar::tab:hover {{ background: {hover}; }}
    """)
    for name in names:
        tabs.addTab(no_mnemonic(name))
    return tabs
