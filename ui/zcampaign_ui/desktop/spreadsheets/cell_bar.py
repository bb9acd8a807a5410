"""What the current cell was taken for, and what can be said of its column, its row and its block."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from zcampaign.exchange.books.cells import address
from zcampaign.exchange.rosters.choices import IGNORE
from zcampaign_ui.desktop.spreadsheets.draft import Draft
from zcampaign_ui.desktop.spreadsheets.sheet_view import SheetView
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.inputs import Chooser
from zcampaign_ui.desktop.widgets.layout import STRETCH, column, row
from zcampaign_ui.desktop.widgets.menu import Menu
from zcampaign_ui.desktop.widgets.text import Line, one_line


class CellBar(QWidget):
    def __init__(self, draft: Draft, view: SheetView, sheet: Callable[[], int]) -> None:
        super().__init__()
        self._draft, self._view, self._sheet = draft, view, sheet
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
        draft, sheet = self._draft, self._sheet()
        self._address.say(address(place))
        self._taken_for.say(self._view.cells.taken_for(place))

        found = draft.column_at(sheet, place)
        self._field.setEnabled(found is not None)
        if found:
            self._heading.say(f"Read “{_short(found.heading)}” as" if found.heading else "Read this column as")
            self._field.offer([(each, each) for each in found.options], draft.field_of(found) or IGNORE)
        else:
            self._heading.say("Read this column as")
            self._field.offer([("", "Not in a table")], "")

        self._row.say(f"{_verb(draft.row_is_out(sheet, place[0]))} row {place[0] + 1}")
        block = draft.block_at(sheet, place)
        self._view.outline(block.area if block else None)
        self._block.unless("" if block else "This cell is in no block.")
        self._block.say(f"{_verb(block.left_out)} “{_short(block.title)}”" if block else "Leave out this block")
        for button in (self._row, self._block):
            button.updateGeometry()

    def fill_menu(self, menu: Menu) -> None:
        """The same things, for a right click."""
        place = self._view.place()
        if place is None:
            return
        if found := self._draft.column_at(self._sheet(), place):
            fields = menu.sub(self._heading.text())
            for each in found.options:
                fields.item(each, partial(self._say_field, each), ticked=each == self._field.value())
        for button in (self._row, self._block):
            if button.isEnabled():
                menu.item(button.accessibleName(), button.click)

    def _say_field(self, field: str) -> None:
        if (place := self._view.place()) and (found := self._draft.column_at(self._sheet(), place)):
            self._draft.say_column(found, field)

    def _toggle_row(self) -> None:
        if place := self._view.place():
            self._draft.toggle_row(self._sheet(), place[0])

    def _toggle_block(self) -> None:
        if (place := self._view.place()) and (block := self._draft.block_at(self._sheet(), place)):
            self._draft.toggle_block(block)


def _verb(is_out: bool) -> str:
    return "Bring back" if is_out else "Leave out"


def _short(text: str, most: int = 28) -> str:
    text = one_line(text)
    return text if len(text) <= most else f"{text[: most - 1]}…"
