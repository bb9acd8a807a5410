"""What can be put on a page. Lengths are in points, measured right and down from the corner of the block."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct, structs

from zcampaign.art.badges import Badge
from zcampaign.art.portraits import Frame, Portrait

MM = 72 / 25.4
BLACK, SOFT, FAINT = 0.0, 0.33, 0.6  # greys: for text, for lesser text, and for ruled lines

Colour = tuple[float, float, float]
SHADE: Colour = (0.92, 0.92, 0.92)  # in colour, a pale tint of the page's own colour


class Style(Struct, frozen=True):
    size: float
    bold: bool = False
    grey: float = BLACK
    spacing: float = 0  # between letters
    colour: str = ""  # "#rrggbb", in place of the grey on a sheet in colour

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


class Trace(Struct, frozen=True):
    """A line through many points, with round ends and joints."""

    points: Sequence[tuple[float, float]]
    weight: float = 0.5
    grey: float = BLACK
    dashes: tuple[float, ...] = ()  # the lengths of a dash and a gap


class Box(Struct, frozen=True):
    x: float
    y: float
    width: float
    height: float
    weight: float = 0.6  # of its edge; 0 for none
    grey: float = BLACK
    fill: Colour | None = None
    colour: str = ""  # "#rrggbb", in place of the fill on a sheet in colour


class Circle(Struct, frozen=True):
    x: float
    y: float
    radius: float
    weight: float = 0.6
    fill: Colour | None = None


class Icon(Struct, frozen=True):
    """A drawing, and never text. In black and white a counter is its bare icon, and a tile is black."""

    x: float
    y: float
    side: float
    badge: Badge


class Photo(Struct, frozen=True):
    """It fills its box with the part that the player framed."""

    x: float
    y: float
    width: float
    height: float
    jpeg: bytes
    frame: Frame
    grey: bool = False  # even on a sheet in colour


class Face(Struct, frozen=True):
    """The stencil of a member who has no photo."""

    x: float
    y: float
    width: float
    portrait: Portrait


class Placed(Struct, frozen=True):
    x: float
    y: float
    block: "Block"


class Rounded(Struct, frozen=True):
    """A block with its corners cut round."""

    width: float
    radius: float
    block: "Block"


class PageNumber(Struct, frozen=True):
    """Of the page on which the section with this anchor starts."""

    right: float
    y: float  # of the baseline
    anchor: str
    style: Style


Mark = Words | Lines | Trace | Box | Circle | Icon | Photo | Face | Placed | Rounded | PageNumber


class Block(Struct, frozen=True):
    """A strip of the page that is never cut: a line of text, a table's row, a row of cards."""

    height: float
    marks: Sequence[Mark] = ()
    keep: bool = False  # on the same page as the next
    head: Sequence["Block"] = ()  # repeated above it when it starts a page


PAGE_BREAK = Block(0)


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
