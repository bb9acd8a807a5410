"""Builds a sheet from the cells that a reader finds: cleans their text, and holds the file to the limits."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from typing import NoReturn

from zcampaign import limits
from zcampaign.errors import Refusal
from zcampaign.exchange.books.cells import MOST_CELLS, MOST_COLUMNS, MOST_ROWS, Area, Place, Sheet, address
from zcampaign.progress import Progress

LONGEST_CELL = 32_767  # as in Excel
MOST_SHEETS = 1_000
# Reading is counted in steps of about half a microsecond. Each cell that holds something earns the file more of them,
# so the time and memory that empty cells and formatting can take are bounded.
_FREE_STEPS = 1_500_000
_STEPS_A_CELL = 40

_INVISIBLE = re.compile("[\0\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f]")
_LINE_END = re.compile("\r\n?")
_SURROGATE = re.compile("[\ud800-\udfff]")
# Joiners shape Persian words and emoji, and are stray only beside ASCII or at an end.
_STRAY_JOINERS = re.compile("(?<![^\0-\x7f])[\u200c\u200d]+|[\u200c\u200d](?![^\0-\x7f])")


def cleaned(text: str) -> str:
    """Text as a person sees it."""
    if not (text.isascii() and text.isprintable()):
        text = _STRAY_JOINERS.sub("", _INVISIBLE.sub("", _ODD_SPACE.sub(" ", _LINE_END.sub("\n", text))))
        text = unicodedata.normalize("NFC", _SURROGATE.sub("\ufffd", text))
    return text.strip()


class Budget:
    """How much of each limit one file has used."""

    def __init__(self, name: str, progress: Progress) -> None:
        self.name = name
        self.progress = progress
        self._sheets = self._rows = self._cells = self._characters = self._steps = 0

    def count_sheet(self) -> None:
        self._sheets += 1
        if self._sheets > MOST_SHEETS:
            self.refuse(f"{MOST_SHEETS:,} sheets")

    def count_row(self) -> None:
        self.progress(0)  # how many rows there are is not known, but the player may cancel
        self._rows += 1
        if self._rows > MOST_ROWS:
            self.refuse(f"{MOST_ROWS:,} rows")

    def count_cell(self, text: str) -> None:
        self._cells += 1
        self._characters += len(text)
        self._steps -= _STEPS_A_CELL
        if self._cells > MOST_CELLS:
            self.refuse(f"{MOST_CELLS:,} cells")
        if self._characters > limits.FILE_BYTES:
            self.refuse(f"{limits.FILE_BYTES:,} characters")

    def spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > _FREE_STEPS:
            raise Refusal(
                f"{self.name} has too many empty cells, or too much formatting, to be read. "
                "Copy the roster to a new workbook, or paste it."
            )

    def refuse(self, limit: str) -> NoReturn:
        raise Refusal(f"{self.name} has more than {limit}, which is the limit for a roster.")


class SheetBuilder:
    """One sheet while it is being read."""

    def __init__(self, budget: Budget, name: str = "") -> None:
        budget.count_sheet()
        self.budget = budget
        self.name = name
        self.merged: list[Area] = []
        self.hidden_rows: set[int] = set()
        self.hidden_columns: set[int] = set()
        self._rows: dict[int, dict[int, str]] = {}
        self._struck: set[Place] = set()

    def put(self, row: int, column: int, text: str, *, struck: bool = False) -> None:
        if len(text) > LONGEST_CELL:
            self._refuse((row, column), f"a cell can have {limits.NOTE:,} characters at most.")
        if not (seen := cleaned(text)):
            self.budget.spend(1 + len(text) // 8)
            return
        if column >= MOST_COLUMNS:
            self._refuse((row, column), f"a roster can have {MOST_COLUMNS:,} columns at most.")
        if row not in self._rows:
            self.budget.count_row()
            self._rows[row] = {}
        self.budget.count_cell(text)
        self._rows[row][column] = seen
        if struck:
            self._struck.add((row, column))

    def hide_columns(self, first: int, last: int) -> None:
        columns = range(max(first, 0), min(last + 1, MOST_COLUMNS))
        self.budget.spend(len(columns) // 8)
        self.hidden_columns.update(columns)

    def build(self, *, hidden: bool = False, separator: str = "") -> Sheet:
        """What is merged or hidden is kept only as far as the last row and column that hold something."""
        rows = sorted(self._rows)
        bottom, right = max(rows, default=-1), max(map(max, self._rows.values()), default=-1)
        merged = sorted(
            {(area.top, area.left, min(area.bottom, bottom), min(area.right, right)) for area in self.merged}
        )
        areas = tuple(Area(*ends) for ends in merged if 0 <= ends[0] <= ends[2] and 0 <= ends[1] <= ends[3])
        for area in areas:
            self._clear_under(area, rows)
        cells = {(row, column): text for row in rows for column, text in sorted(self._rows[row].items())}
        return Sheet(
            cleaned(self.name),
            cells,
            areas,
            hidden,
            frozenset(self.hidden_rows & self._rows.keys()),
            frozenset(column for column in self.hidden_columns if column <= right),
            frozenset(self._struck & cells.keys()),
            separator,
        )

    def _clear_under(self, area: Area, rows: list[int]) -> None:
        """Merging can leave text in the covered cells, where nobody sees it."""
        for row in rows[bisect_left(rows, area.top) : bisect_right(rows, area.bottom)]:
            cells = self._rows[row]
            self.budget.spend(2 + len(cells) // 4)
            for column in [column for column in cells if area.left <= column <= area.right]:
                if (row, column) != (area.top, area.left):
                    del cells[column]

    def _refuse(self, place: Place, cause: str) -> NoReturn:
        sheet = f", sheet “{self.name}”" if self.name else ""
        raise Refusal(f"{self.budget.name}{sheet}, cell {address(place)}: {cause}")
