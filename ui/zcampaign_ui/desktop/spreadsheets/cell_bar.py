"""What the current cell was taken for, and what can be said of its column, its row and its block."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from zcampaign.service.spreadsheets import IGNORE, Place, address, column_letters
from zcampaign_ui.desktop.spreadsheets.preview_model import PreviewModel
from zcampaign_ui.desktop.spreadsheets.sheet_view import SheetView
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.inputs import Chooser
from zcampaign_ui.desktop.widgets.layout import STRETCH, column, row
from zcampaign_ui.desktop.widgets.menu import Menu
from zcampaign_ui.desktop.widgets.text import Line, one_line


class CellBar(QWidget):
    def __init__(self, model: PreviewModel, view: SheetView, sheet: Callable[[], int]) -> None:
        super().__init__()
        self._model, self._view, self._sheet = model, view, sheet
        self._address, self._taken_for = Line(style="strong").whole(), Line().filling()
        self._heading = Line(tone="muted")
        self._field = Chooser("Read this column as", changed=lambda: self._say_field(self._field.value()))
        self._field.setMinimumContentsLength(14)
        self._row, self._block = Button("", self._toggle_row, small=True), Button("", self._toggle_block, small=True)
        ways = row(self._heading, self._field, STRETCH, self._row, self._block.squeezable())
        self.setLayout(column(row(self._address, (self._taken_for, 1)), ways, gap=6))

    def present(self) -> None:
        place = self._view.place()
        self.setVisible(place is not None)
        if place is None:
            return
        self._address.say(address(place))
        self._taken_for.say(self._view.cells.taken_for(place))
        self._present_column(self._sheet(), place)
        self._present_row(self._sheet(), place)
        self._present_block(self._sheet(), place)
        for button in (self._row, self._block):
            button.updateGeometry()

    def _present_column(self, sheet: int, place: Place) -> None:
        found = self._model.column_at(sheet, place)
        unheaded = "this row" if self._model.preview.reading.sheets[sheet].turned else "this column"
        self._heading.say(f"Read “{_short(found.heading)}” as" if found and found.heading else f"Read {unheaded} as")
        self._field.setEnabled(found is not None)
        if found:
            self._field.offer([(each, each) for each in found.options], self._model.field_of(found) or IGNORE)
        else:
            self._field.offer([("", "Not in a table")], "")

    def _present_row(self, sheet: int, place: Place) -> None:
        is_turned, state = self._model.is_turned_at(sheet, place), self._model.row_state(sheet, place)
        line = f"column {column_letters(place[1])}" if is_turned else f"row {place[0] + 1}"
        self._row.say(f"{_verb(state == 'out')} {line}")
        self._row.unless("Nothing in it goes into a gang." if state == "fixed" else "")

    def _present_block(self, sheet: int, place: Place) -> None:
        block = self._model.block_at(sheet, place)
        self._view.outline(block.area if block else None)
        if self._model.preview.reading.sheets[sheet].left_out:
            self._block.unless("").say("Bring back this sheet")
        elif block and (block.left_out or any(column.field for column in block.columns)):
            self._block.unless("").say(f"{_verb(block.left_out)} “{_short(block.title)}”")
        else:
            self._block.unless("This cell is in no table that is read.").say("Leave out this table")

    def fill_menu(self, menu: Menu) -> None:
        """The same things, for a right click."""
        place = self._view.place()
        if place is None:
            return
        if found := self._model.column_at(self._sheet(), place):
            fields = menu.sub(self._heading.text())
            for each in found.options:
                fields.item(each, partial(self._say_field, each), ticked=each == self._field.value())
        for button in (self._row, self._block):
            if button.isEnabled():
                menu.item(button.accessibleName(), button.click)

    def _say_field(self, field: str) -> None:
        if (place := self._view.place()) and (found := self._model.column_at(self._sheet(), place)):
            self._model.say_column(found, field)

    def _toggle_row(self) -> None:
        if place := self._view.place():
            self._model.toggle_row(self._sheet(), place)

    def _toggle_block(self) -> None:
        model, sheet, place = self._model, self._sheet(), self._view.place()
        if model.preview.reading.sheets[sheet].left_out:
            model.read_sheet(sheet, True)
        elif place and (block := model.block_at(sheet, place)):
            model.toggle_block(block)


def _verb(is_out: bool) -> str:
    return "Bring back" if is_out else "Leave out"


def _short(text: str, most: int = 28) -> str:
    text = one_line(text)
    return text if len(text) <= most else f"{text[: most - 1]}…"
