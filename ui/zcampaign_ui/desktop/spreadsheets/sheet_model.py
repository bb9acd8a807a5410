"""A sheet and its marks as a table for Qt. A run of empty rows or columns is shown as one."""

import html
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from zcampaign import words
from zcampaign.service.spreadsheets import Mark, Place, Sheet, SheetReading, address, column_letters
from zcampaign_ui.desktop.spreadsheets.marks import NAMES
from zcampaign_ui.desktop.widgets.text import one_line

Index = QModelIndex | QPersistentModelIndex
_ROLE = Qt.ItemDataRole
_TOP = QModelIndex()
_LONGEST = 300  # letters of one cell that are shown


class SheetModel(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.sheet = Sheet("", {})
        self._marks: dict[Place, Mark] = {}
        self._fields: dict[int, str] = {}
        self._rows: list[int] = []
        self._columns: list[int] = []

    def set_sheet(self, sheet: Sheet) -> None:
        self.beginResetModel()
        self.sheet = sheet
        self._rows = _with_gaps(row for row, _ in sheet.cells)
        self._columns = _with_gaps(column for _, column in sheet.cells)
        self.endResetModel()

    def set_reading(self, reading: SheetReading) -> None:
        self._marks, self._fields = reading.marks, _fields(reading)
        if self._rows:
            self.dataChanged.emit(self.index(0, 0), self.index(len(self._rows) - 1, len(self._columns) - 1))
            self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, len(self._columns) - 1)

    def place(self, index: Index) -> Place:
        return self._rows[index.row()], self._columns[index.column()]

    def index_of(self, place: Place) -> QModelIndex:
        """Or of the gap that it lies in."""
        return self.index(bisect_right(self._rows, place[0]) - 1, bisect_right(self._columns, place[1]) - 1)

    def spans(self) -> Iterator[tuple[int, int, int, int]]:
        """The row, column, height and width of each merged cell."""
        for area in self.sheet.merged:
            top, left = bisect_left(self._rows, area.top), bisect_left(self._columns, area.left)
            height, width = bisect_right(self._rows, area.bottom) - top, bisect_right(self._columns, area.right) - left
            if (area.top, area.left) in self.sheet.cells and height * width > 1:
                yield top, left, height, width

    def mark(self, place: Place) -> Mark | None:
        return self._marks.get(place)

    def text(self, place: Place) -> str:
        return one_line(self.sheet.cells.get(place, "")[:_LONGEST])

    def is_hidden(self, place: Place) -> bool:
        return place[0] in self.sheet.hidden_rows or place[1] in self.sheet.hidden_columns

    def taken_for(self, place: Place) -> str:
        if not (mark := self.mark(place)):
            return "Empty"
        name = NAMES[mark.kind]
        return mark.text if mark.text.casefold().startswith(name.casefold()) else f"{name}: {mark.text}"

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self._rows)

    def columnCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self._columns)

    def data(self, index: Index, role: int = _ROLE.DisplayRole) -> str | None:
        if not index.isValid():
            return None
        place = self.place(index)
        if role == _ROLE.DisplayRole:
            return self.text(place)
        if role == _ROLE.AccessibleTextRole:
            return words.dotted(address(place), self.text(place), self.taken_for(place))
        if role == _ROLE.ToolTipRole and place in self.sheet.cells:
            return f"<qt><b>{html.escape(self.text(place))}</b><br>{html.escape(self.taken_for(place))}</qt>"
        return None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _ROLE.DisplayRole) -> str | None:
        if role != _ROLE.DisplayRole:
            return None
        if orientation == Qt.Orientation.Vertical:
            row = self._rows[section]
            return words.dotted(str(row + 1), "hidden" if row in self.sheet.hidden_rows else "")
        column = self._columns[section]
        hidden = "hidden" if column in self.sheet.hidden_columns else ""
        return words.dotted(column_letters(column), self._fields.get(column, ""), hidden)


def _with_gaps(used: Iterable[int]) -> list[int]:
    """The rows or columns that hold something, and the first of each empty run before them."""
    shown = set(used)
    return sorted({0, *shown, *(each + 1 for each in shown)})[:-1] if shown else []


def _fields(reading: SheetReading) -> dict[int, str]:
    """What each column of the sheet is read as, where all of its tables agree."""
    found: dict[int, set[str]] = defaultdict(set)
    for block in () if reading.turned else reading.blocks:
        for column in () if block.left_out else block.columns:
            found[column.area.left].add(column.field)
    return {at: fields.pop() for at, fields in found.items() if len(fields) == 1}
