"""One sheet while it is being read: its cells the right way round, and what each has been taken for."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable

from zcampaign import words
from zcampaign.exchange.books.cells import Area, Place, Sheet, address, column_letters
from zcampaign.exchange.formulas import unguarded
from zcampaign.exchange.rosters.choices import Choices
from zcampaign.exchange.rosters.reading import Block, Kind, Mark, Question
from zcampaign.exchange.rosters.text.plain import quoted

HIDDEN, STRUCK, BY_CHOICE = "hidden", "struck through", "left out by choice"


class Page:
    """Its places are as they are read, so on a turned sheet rows and columns have changed over."""

    def __init__(self, sheet: Sheet, number: int, choices: Choices, *, turned: bool, named: bool) -> None:
        """When `named`, messages give the sheet's name, since it is one of several."""
        self.sheet, self.number, self.turned = sheet, number, turned
        self._choices, self.named = choices, named
        self.left_out = not choices.sheets.get(number, not sheet.hidden)
        self.rows: dict[int, dict[int, str]] = {}
        for place in sorted(map(self.flip, sheet.cells)):
            self.rows.setdefault(place[0], {})[place[1]] = sheet.cells[self.flip(place)]
        self._columns = sorted({column for cells in self.rows.values() for column in cells})
        self._merged = {self.flip((area.top, area.left)): self.flip_area(area) for area in sheet.merged}
        self.marks: dict[Place, Mark] = {}
        self.blocks: list[Block] = []
        self.questions: list[Question] = []
        self.remarks: list[str] = []

    def flip(self, place: Place) -> Place:
        """Between a place as it is read and as the file has it."""
        return (place[1], place[0]) if self.turned else place

    def flip_area(self, area: Area) -> Area:
        return Area(area.left, area.top, area.right, area.bottom) if self.turned else area

    def text(self, row: int, column: int) -> str:
        return unguarded(self.rows.get(row, {}).get(column, ""))

    def free(self, row: int, left: int = 0, right: int | None = None) -> dict[int, str]:
        """The cells of a row that have not been taken for anything yet."""
        return {
            column: unguarded(text)
            for column, text in self.rows.get(row, {}).items()
            if left <= column and (right is None or column <= right) and (row, column) not in self.marks
        }

    def used_columns(self, left: int, right: int) -> list[int]:
        """Those between the two, ends included, that hold something anywhere on the sheet."""
        return self._columns[bisect_left(self._columns, left) : bisect_right(self._columns, right)]

    def span(self, row: int, column: int) -> Area:
        """Of the merged cell that starts there, or of that cell alone."""
        return self._merged.get((row, column)) or Area(row, column, row, column)

    def why_left_out(self, place: Place) -> str:
        """Empty if the cell is to be read."""
        if (chosen := self._chosen(place)) is not None:
            return "" if chosen else BY_CHOICE
        if self.left_out:
            return HIDDEN if self.sheet.hidden else BY_CHOICE
        row, column = self.flip(place)
        if row in self.sheet.hidden_rows or (self.turned and column in self.sheet.hidden_columns):
            return HIDDEN
        return STRUCK if (row, column) in self.sheet.struck else ""

    def is_wanted(self, place: Place) -> bool:
        """Whether the player has asked for its row to be read."""
        return bool(self._chosen(place))

    def _chosen(self, place: Place) -> bool | None:
        row, column = self.flip(place)
        if self.left_out:
            return None
        if self.turned and (self.number, column) in self._choices.turned_rows:
            return self._choices.turned_rows[self.number, column]
        return self._choices.rows.get((self.number, row))

    def mark(self, row: int, columns: Iterable[int], kind: Kind, text: str) -> None:
        mark, filled = Mark(kind, text), self.rows.get(row, {})
        for column in columns:
            if column in filled:
                self.marks[row, column] = mark

    def unmark(self, place: Place) -> None:
        self.marks.pop(place, None)

    def ask(self, place: Place, text: str, option: str, word: str = "") -> None:
        self.mark(place[0], [place[1]], "question", words.capital(text))
        self.questions.append(Question(f"{self.where(place)}: {text}", self.number, self.flip(place), option, word))

    def remark(self, place: Place, text: str) -> None:
        self.remarks.append(words.capital(f"{self.where(place)}: {text}"))

    def where(self, place: Place) -> str:
        line = f"column {column_letters(place[0])}" if self.turned else f"row {place[0] + 1}"
        return f"sheet {quoted(self.sheet.name)}, {line}" if self.named else line

    def skip_option(self, place: Place) -> str:
        """The command line's option that leaves out its row."""
        line = column_letters(place[0]) if self.turned else place[0] + 1
        return f'--skip-row "{self.sheet.name}!{line}"' if self.named else f"--skip-row {line}"

    def key_of(self, place: Place) -> str:
        """For a block or a column that starts there."""
        return f"{self.number}:{address(self.flip(place))}"
