"""Text, wrapped to a width. It is never read as markup."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Literal

from msgspec import Struct

from zcampaign.art.badges import Badge
from zcampaign.sheets.parts import scripts
from zcampaign.sheets.parts.marks import BLACK, SOFT, Block, Box, Icon, Lines, Mark, Style, Words, gap, kept
from zcampaign.sheets.parts.typefaces import width_of

BODY = Style(8.5)
BOLD = Style(8.5, bold=True)
SMALL = Style(8)
QUIET = Style(8, grey=SOFT)
PROSE = Style(10)
NAME = Style(10.5, bold=True)
HEADING = Style(9, bold=True, spacing=0.5)

_BOX, _BOX_ROOM, _BEFORE_BOX = 7.5, 10.5, 5.0
_ICON, _AFTER_ICON = 1.2, 2.5  # an icon's side is in sizes of its text
_WORD = re.compile(r"\n| +|[^ \n]+")

Align = Literal["left", "centre", "right"]


class Span(Struct, frozen=True):
    text: str
    style: Style = BODY
    ticked: bool | None = None  # with a box in front, unless None
    whole: bool = False  # it moves to the next line rather than being broken
    badge: Badge | None = None  # in front, where it has no box


Paragraph = str | Span | tuple[Span, ...]  # a space stands between its spans
Content = Paragraph | list[Paragraph | Block]


def bold(text: str, badge: Badge | None = None) -> Span:
    return Span(text, BOLD, badge=badge)


def quiet(text: str) -> Span:
    return Span(text, QUIET)


def tick(label: str = "", ticked: bool = False) -> Span:
    return Span(label, SMALL, ticked)


def term(name: str, meaning: str, badge: Badge | None = None) -> tuple[Span, ...]:
    return bold(name, badge), Span(meaning)


def run_together(text: str) -> str:
    """Without its line breaks, for a place that is repeated on every page or piece."""
    return " ".join(text.split())


def quoted(motto: str) -> str:
    return f"“{run_together(motto)}”" if motto else ""


def unbroken(dotted: str, style: Style = BODY) -> tuple[Span, ...]:
    """A list with dots between, which breaks only at the dots: no figure is parted from its word."""
    return tuple(Span(part, style, whole=True) for part in re.split("(?<= ·) ", dotted))


def lines(content: Content, width: float, align: Align = "left") -> list[Block]:
    """A block for each line. Empty paragraphs take no room."""
    blocks: list[Block] = []
    for part in content if isinstance(content, list) else [content]:
        if isinstance(part, Block):
            blocks.append(part)
        elif part:
            blocks += wrapped(part, width, align)
    return blocks


def heading(title: str, width: float, remark: str = "", icon: str = "") -> list[Block]:
    """It stays with what follows. The title is set in capitals, so a player's own words go in the remark."""
    name = Span(title.upper(), HEADING, badge=Badge(icon) if icon else None)
    return [gap(9), *kept(lines((name, Span(f" {remark}" if remark else "")), width)), gap(3)]


def centred(text: str, style: Style, x: float, y: float) -> Words:
    """A figure or a short word of the sheet's own, with its middle at this point."""
    return Words(x - width_of(text, style) / 2, y + style.size * 0.35, text, style)


def ruled(width: float, count: int, pitch: float = 19) -> list[Block]:
    """Lines to write on."""
    return [Block(pitch, [Lines([(0, pitch, width, pitch)])])] * count


class _Piece(Struct):
    """As much of one span as stands on one line."""

    x: float
    text: str
    span: Span
    first: bool  # so the span's box or icon stands before it
    leftwards: bool


@lru_cache(maxsize=4096)
def wrapped(paragraph: Paragraph, width: float, align: Align) -> tuple[Block, ...]:
    spans = (
        paragraph if isinstance(paragraph, tuple) else (Span(paragraph) if isinstance(paragraph, str) else paragraph,)
    )
    rows: list[list[_Piece]] = [[]]
    x = 0.0
    for span in spans:
        if span.text or span.ticked is not None:
            x = _set_span(span, rows, x, width)
    if not rows[0]:
        return ()
    if len(rows) > 1 and align == "left" and all(piece.leftwards for row in rows for piece in row):
        align = "right"
    return tuple(_line(row, width, align) for row in rows)


def _set_span(span: Span, rows: list[list[_Piece]], x: float, width: float) -> float:
    """Adds the span to the rows from x, and gives the x at which it ends."""
    text, style, boxed = scripts.shaped(span.text), span.style, span.ticked is not None
    leftwards = scripts.reads_leftwards(text)
    whole = width_of(text, style)
    indent = _BOX_ROOM if boxed else _ICON * style.size + _AFTER_ICON if span.badge else 0
    if rows[-1]:
        x += _BEFORE_BOX if indent else width_of(" ", style)
        # A box keeps its whole label beside it; other text needs room only for its first word.
        needs = indent + (whole if boxed or span.whole else width_of(text.partition(" ")[0], style))
        if x + needs > width:
            rows.append([])
            x = 0
    x += indent
    fits = x + whole <= width and "\n" not in text
    for number, part in enumerate([text] if fits else _break_up(text, style, width - x, width - indent)):
        if number:
            rows.append([])
            x = indent
        rows[-1].append(_Piece(x, part, span, not number, leftwards))
    if not text:  # a bare box needs no gap after it
        return x - (_BOX_ROOM - _BOX)
    return x + (whole if fits else width_of(rows[-1][-1].text, style))


def _break_up(text: str, style: Style, first_room: float, room: float) -> Iterator[str]:
    """Breaks at spaces, and within a word only when no line could hold it."""
    line, left = "", first_room
    for word in _WORD.findall(text):
        if word == "\n":
            yield line.rstrip(" ")
            line, left = "", room
            continue
        wide = width_of(word, style)
        for part in [word] if wide <= (room if line else left) or word[0] == " " else word:
            needs = wide if part is word else width_of(part, style)
            if needs > max(left, 0) and line and part[0] != " ":
                yield line.rstrip(" ")
                line, left = "", room
            line, left = line + part, left - needs
    yield line.rstrip(" ")


def _line(pieces: Sequence[_Piece], width: float, align: Align) -> Block:
    tallest = pieces[0].span.style
    for piece in pieces[1:]:
        if piece.span.style.size > tallest.size:
            tallest = piece.span.style
    baseline, height, shift = tallest.size * 0.96, tallest.leading, 0.0
    if align != "left":
        spare = width - pieces[-1].x - width_of(pieces[-1].text, pieces[-1].span.style)
        shift = spare if align == "right" else spare / 2
    marks: list[Mark] = []
    for piece in pieces:
        x, style = piece.x + shift, piece.span.style
        boxed = piece.first and piece.span.ticked is not None
        if boxed:
            marks += _tick_box(x - _BOX_ROOM, baseline + 0.9 - _BOX, bool(piece.span.ticked))
            height = max(height, _BOX_ROOM)
        elif piece.first and piece.span.badge:
            side = _ICON * style.size
            marks.append(Icon(x - side - _AFTER_ICON, baseline - 0.35 * style.size - side / 2, side, piece.span.badge))
        if piece.text:
            text = scripts.as_seen(piece.text, piece.leftwards)
            if piece is not pieces[0] and not boxed:
                # A real space, and not just a gap, so that the text can be searched and copied.
                text, x = f" {text}", x - width_of(" ", style)
            marks.append(Words(x, baseline, text, style))
    return Block(height, marks)


def _tick_box(x: float, y: float, ticked: bool) -> list[Mark]:
    box = Box(x, y, _BOX, _BOX)
    near, far = 1.4, _BOX - 1.4
    cross = Lines([(x + near, y + near, x + far, y + far), (x + near, y + far, x + far, y + near)], 1.2, BLACK)
    return [box, cross] if ticked else [box]
