"""Tables, and blocks side by side. A cell grows downwards to hold whatever it is given."""

from collections.abc import Iterable, Sequence
from itertools import accumulate, zip_longest

from msgspec import Struct, structs

from zcampaign.art.badges import Badge
from zcampaign.sheets.parts.marks import (
    BLACK,
    SHADE,
    Block,
    Box,
    Lines,
    Mark,
    Placed,
    height_of,
    kept,
    portions,
    stacked,
)
from zcampaign.sheets.parts.text import Align, Content, bold, heading, lines

GUTTER = 14.0
PENCIL = 19.0  # a row that can be written in
TALLEST = 380.0  # anything taller is set in portions, so that it can run on to another page
_SIDE = 4.5
_LINE = 15.0  # the most that a line of text takes


class Column(Struct, frozen=True):
    title: str
    share: float  # of the table's width
    align: Align = "left"
    badge: Badge | None = None


class Table:
    def __init__(
        self,
        width: float,
        columns: Sequence[Column],
        title: str = "",
        remark: str = "",
        padding: float = 3,
        icon: str = "",
    ) -> None:
        self._width, self._columns, self._padding = width, columns, padding
        whole = sum(column.share for column in columns)
        self._edges = list(accumulate((width * column.share / whole for column in columns), initial=0.0))
        self.head = heading(title, width, remark, icon) if title else []
        if any(column.title for column in columns):
            titles = self._set([bold(column.title, column.badge) for column in columns])
            height = max(map(height_of, titles)) + 2 * padding
            marks = [Box(0, 0, width, height, 0, fill=SHADE), *self._place(titles, [padding] * len(titles))]
            self.head.append(
                Block(height, [*marks, Lines([(0, height - 0.7, width, height - 0.7)], 1.1, BLACK)], keep=True)
            )

    def room(self, column: int) -> float:
        """The width that a column has for its content."""
        return self._edges[column + 1] - self._edges[column] - 2 * _SIDE

    def row(
        self, cells: Sequence[Content], least: float = 0, *, note: Content = "", middle: bool = False
    ) -> list[Block]:
        """Cells that are left out are empty. A note runs under the whole row, and stays on its page."""
        blocks = self._ruled(self._set(cells), self._edges, least, middle)
        if under := lines(note, self._width - 2 * _SIDE):
            blocks = kept(blocks) + self._ruled([under], [0, self._width], 0, False, portion=TALLEST / 4)
        return blocks

    def filled(self, rows: Iterable[Sequence[Content]], least: float = 0, *, middle: bool = False) -> list[Block]:
        """The whole table: its head, and these rows."""
        return self.head + [block for cells in rows for block in self.row(cells, least, middle=middle)]

    def _set(self, cells: Sequence[Content]) -> list[list[Block]]:
        return [lines(cell, self.room(at), self._columns[at].align) for at, cell in enumerate(cells)]

    def _place(self, cells: Sequence[Sequence[Block]], tops: Sequence[float]) -> list[Mark]:
        places = zip(cells, self._edges, tops, strict=False)
        return [mark for cell, x, y in places for mark in stacked(cell, x + _SIDE, y)]

    def _ruled(
        self, cells: list[list[Block]], edges: Sequence[float], least: float, middle: bool, portion: float = TALLEST
    ) -> list[Block]:
        parts = _abreast(cells, portion)
        blocks = []
        for part in parts:
            first, last = part is parts[0], part is parts[-1]
            above, below = self._padding if first else 0, self._padding if last else 0
            heights = list(map(height_of, part))
            height = max(least, max(heights, default=0) + (above + below))
            tops = [(height - each) / 2 if middle and first and last else above for each in heights]
            rules = [(x, 0.0, x, height) for x in edges]
            if last:
                rules.append((0, height, self._width, height))
            if first:
                rules.append((0, 0, self._width, 0))
            blocks.append(Block(height, [Lines(rules), *self._place(part, tops)], not last, self.head))
        return blocks


def shares(width: float, *parts: float) -> list[float]:
    """The widths of columns that stand a gutter apart."""
    return [(width - GUTTER * (len(parts) - 1)) * part / sum(parts) for part in parts]


def beside(columns: Sequence[Sequence[Block]], widths: Sequence[float]) -> list[Block]:
    """Columns as `shares` measured them. If one is too tall for that they follow each other, and so can turn pages."""
    if max(map(height_of, columns)) > TALLEST:
        return [block for column in columns for block in column]
    lefts = accumulate((width + GUTTER for width in widths), initial=0.0)
    marks = [mark for column, x in zip(columns, lefts, strict=False) for mark in stacked(column, x)]
    return [Block(max(map(height_of, columns)), marks)]


def pictured(picture: Block, left: float, text: Sequence[Block]) -> list[Block]:
    """Text that starts `left` from a picture's corner. Lines that come below the picture stay blocks of their own."""
    opening = next(portions(text, picture.height + _LINE))
    first = Block(max(picture.height, height_of(opening)), [Placed(0, 0, picture), *stacked(opening, left)])
    return [first, *(Block(line.height, [Placed(left, 0, line)]) for line in text[len(opening) :])]


def in_columns(paragraphs: Sequence[Content], width: float, count: int = 2, gap: float = 3.5) -> list[Block]:
    """Paragraphs shared out between columns of about one height, none of them cut."""
    widths = shares(width, *[1] * count)
    pieces = [[*lines(paragraph, widths[0]), Block(gap)] for paragraph in paragraphs]
    each = sum(map(height_of, pieces)) / count
    columns: list[list[Block]] = [[] for _ in widths]
    done = 0.0
    for piece in pieces:
        columns[min(count - 1, int((done + height_of(piece) / 2.01) / each))] += piece
        done += height_of(piece)
    return beside(columns, widths)


def together(blocks: Sequence[Block]) -> list[Block]:
    """On one page, if any page can hold them."""
    return kept(blocks[:-1]) + [structs.replace(block, keep=False) for block in blocks[-1:]]


def _abreast(cells: Sequence[Sequence[Block]], room: float) -> list[Sequence[Sequence[Block]]]:
    if all(height_of(cell) <= room for cell in cells):
        return [cells]
    nothing: list[Block] = []
    return list(zip_longest(*(portions(cell, room) for cell in cells), fillvalue=nothing))
