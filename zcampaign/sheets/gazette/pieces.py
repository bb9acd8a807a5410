"""The sizes of type, and the small pieces that the gazette, the yearbook and the pictures are all made of."""

from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import TypeVar

from msgspec import Struct, structs

from zcampaign.art.badges import Badge
from zcampaign.art.portraits import Portrait
from zcampaign.sheets.gangs.member_lines import Photos, likeness
from zcampaign.sheets.parts.marks import (
    BLACK,
    SOFT,
    Block,
    Box,
    Icon,
    Placed,
    Rounded,
    Style,
    gap,
    height_of,
    kept,
    stacked,
)
from zcampaign.sheets.parts.tables import GUTTER, TALLEST, pictured, shares, together
from zcampaign.sheets.parts.text import Content, Span, lines, run_together
from zcampaign.sheets.parts.typefaces import width_of

_T = TypeVar("_T")
_RED = "#c0231a"


class Sizes(Struct, frozen=True):
    masthead: float
    headline: float
    lead: float
    text: float
    lesser: float
    portrait: float  # the width of the lead's
    space: float  # above and below a rule

    @property
    def body(self) -> Style:
        return Style(self.text)

    @property
    def strong(self) -> Style:
        return Style(self.text, bold=True)

    @property
    def alarm(self) -> Style:
        return Style(self.text, bold=True, colour=_RED)

    @property
    def name(self) -> Style:
        return Style(self.text + 1.5, bold=True)

    @property
    def quiet(self) -> Style:
        return Style(self.lesser, grey=SOFT)

    @property
    def label(self) -> Style:
        return Style(self.lesser, bold=True, grey=SOFT, spacing=0.5)


# From the roomiest to the tightest.
ON_PAPER = (
    Sizes(40, 28, 12, 10.5, 9, 140, 9),
    Sizes(36, 25, 11, 9.5, 8.5, 116, 7),
    Sizes(32, 22, 10, 9, 8, 92, 5.5),
    Sizes(26, 19, 9.5, 8.5, 8, 72, 4),
)
ON_A_PHONE = Sizes(29, 20, 12, 11, 10, 84, 6)


def rule(width: float, space: float, weight: float = 1.2) -> Block:
    return Block(2 * space + weight, [Box(0, space, width, weight, 0, fill=(BLACK,) * 3)], keep=True)


def label(title: str, sizes: Sizes, width: float) -> list[Block]:
    """In capitals, and on the page of what follows."""
    return [*kept(lines(Span(title.upper(), sizes.label), width)), gap(2)]


def picture(shown: Portrait | Badge, photos: Photos, width: float) -> Block:
    if isinstance(shown, Badge):
        return Block(width, [Icon(0, 0, width, shown)])
    return rounded(likeness(shown, photos, width), width)


def rounded(block: Block, width: float) -> Block:
    return Block(block.height, [Rounded(width, min(6, width / 9), block)])


def with_picture(shown: Portrait | Badge, photos: Photos, side: float, text: Content, width: float) -> list[Block]:
    left = side + min(12, 4 + side / 7)
    return pictured(picture(shown, photos, side), left, lines(text, width - left))


def framed(blocks: Sequence[Block], width: float, padding: float) -> list[Block]:
    """In a black border, unless they are too tall to stay on one page."""
    if (height := height_of(blocks) + 2 * padding) > TALLEST:
        return list(blocks)
    return [Block(height, [Box(0.9, 0.9, width - 1.8, height - 1.8, 1.8), *stacked(blocks, padding, padding)])]


def abreast(columns: Sequence[Sequence[Block]], widths: Sequence[float], between: float = GUTTER) -> Block:
    lefts = accumulate((width + between for width in widths), initial=0.0)
    marks = [mark for column, x in zip(columns, lefts, strict=False) for mark in stacked(column, x)]
    return Block(max(map(height_of, columns)), marks)


def grid(
    things: Sequence[_T], lay_out: Callable[[_T, float], list[Block]], width: float, across: int, space: float
) -> list[Block]:
    """Row by row. A row with a very tall cell is set at full width instead, so that it can turn a page."""
    widths, blocks = shares(width, *[1] * across), list[Block]()
    for start in range(0, len(things), across):
        row = things[start : start + across]
        cells = [lay_out(thing, widths[0]) for thing in row]
        if max(map(height_of, cells)) <= TALLEST:
            blocks += [gap(space), abreast(cells, widths)]
        else:
            blocks += [block for thing in row for block in (gap(space), *lay_out(thing, width))]
    return blocks[1:]


def whole(blocks: Sequence[Block]) -> list[Block]:
    """On one page if it is short, and otherwise with its first lines together."""
    return together(blocks) if height_of(blocks) < TALLEST / 3 else [*kept(blocks[:2]), *blocks[2:]]


def indented(blocks: Sequence[Block], left: float) -> list[Block]:
    return [structs.replace(block, marks=[Placed(left, 0, block)]) for block in blocks]


def shortened(text: str, style: Style, width: float) -> str:
    """On one line, with an ellipsis if it has to be cut."""
    text = run_together(text)
    if width_of(text, style) <= width:
        return text
    widths = accumulate((width_of(letter, style) for letter in text), initial=width_of("…", style))
    return text[: max(0, sum(1 for each in widths if each <= width) - 1)].rstrip() + "…"
