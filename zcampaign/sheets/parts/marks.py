"""What can be put on a page. Lengths are in points, measured right and down from the corner of the block."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct, structs

MM = 72 / 25.4
BLACK, SOFT, FAINT = 0.0, 0.33, 0.6  # greys: for text, for lesser text, and for ruled lines

Colour = tuple[float, float, float]
SHADE: Colour = (0.92, 0.92, 0.92)


class Style(Struct, frozen=True):
    size: float
    bold: bool = False
    grey: float = BLACK
    spacing: float = 0  # between letters

    @property
    def leading(self) -> float:
        return self.size * 1.25


class Words(Struct, frozen=True):
    x: float
    y: float  # of the baseline
    text: str  # from left to right as it is seen
    style: Style


class Lines(Struct, frozen=True):
    ends: Sequence[tuple[float, float, float, float]]
    weight: float = 0.5
    grey: float = FAINT


class Box(Struct, frozen=True):
    x: float
    y: float
    width: float
    height: float
    weight: float = 0.6  # of its edge; 0 for none
    grey: float = BLACK
    fill: Colour | None = None


class Circle(Struct, frozen=True):
    x: float
    y: float
    radius: float
    weight: float = 0.6
    fill: Colour | None = None


class Photo(Struct, frozen=True):
    """Fitted inside its frame, in shades of grey."""

    x: float
    y: float
    width: float
    height: float
    jpeg: bytes


class Placed(Struct, frozen=True):
    x: float
    y: float
    block: "Block"


Mark = Words | Lines | Box | Circle | Photo | Placed


class Block(Struct, frozen=True):
    """A strip of the page that is never cut: a line of text, a table's row, a row of cards."""

    height: float
    marks: Sequence[Mark] = ()
    keep: bool = False  # on the same page as the next
    head: Sequence["Block"] = ()  # repeated above it when it starts a page


def gap(height: float) -> Block:
    return Block(height, keep=True)


def height_of(blocks: Iterable[Block]) -> float:
    return sum(block.height for block in blocks)


def stacked(blocks: Iterable[Block], x: float = 0, y: float = 0) -> list[Mark]:
    """One under another, from this corner."""
    marks: list[Mark] = []
    for block in blocks:
        marks.append(Placed(x, y, block))
        y += block.height
    return marks


def kept(blocks: Iterable[Block]) -> list[Block]:
    """Marked to stay on one page, with each other and with whatever follows."""
    return [structs.replace(block, keep=True) for block in blocks]


def portions(blocks: Iterable[Block], room: float) -> Iterator[list[Block]]:
    """Splits the blocks into runs that each fit the room. There is always a first run, even an empty one."""
    portion: list[Block] = []
    left = room
    for block in blocks:
        if block.height > left and portion:
            yield portion
            portion, left = [], room
        portion.append(block)
        left -= block.height
    yield portion
