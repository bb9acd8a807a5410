"""A spreadsheet as its cells that hold something, whatever kind of file it came from."""

from msgspec import Struct

Place = tuple[int, int]  # a row and a column, each counted from 0

MOST_ROWS = 20_000  # that hold something: twice what the most gangs with the most members need
MOST_COLUMNS = 1_024
MOST_CELLS = 250_000  # that hold something, in all of a file's sheets


class Area(Struct, frozen=True):
    """A rectangle of cells, with both of its ends."""

    top: int
    left: int
    bottom: int
    right: int

    def __contains__(self, place: Place) -> bool:
        return self.top <= place[0] <= self.bottom and self.left <= place[1] <= self.right


class Sheet(Struct, frozen=True):
    name: str  # empty for a text file
    cells: dict[Place, str]  # as a person sees them, without spaces at their ends; never empty
    merged: tuple[Area, ...] = ()  # each has its text in its first cell only
    hidden: bool = False
    hidden_rows: frozenset[int] = frozenset()
    hidden_columns: frozenset[int] = frozenset()
    struck: frozenset[Place] = frozenset()  # all of the cell's text is struck through
    separator: str = ""  # what divided the cells of a text file


class Book(Struct, frozen=True):
    name: str  # the file's
    sheets: tuple[Sheet, ...]
    encoding: str = ""  # what 8-bit text was read as; empty when no letter depended on that


def column_letters(column: int) -> str:
    """“A”, “Z”, “AA”."""
    before, last = divmod(column, 26)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + last)


def address(place: Place) -> str:
    return f"{column_letters(place[1])}{place[0] + 1}"
