"""The yearbook's cover, and its list of contents."""

from collections.abc import Iterator, Mapping, Sequence
from math import ceil

from zcampaign import words
from zcampaign.art import portraits
from zcampaign.art.badges import Badge
from zcampaign.sheets.gazette import figures, pieces
from zcampaign.sheets.parts.marks import (
    FAINT,
    SOFT,
    Block,
    Icon,
    Mark,
    PageNumber,
    Placed,
    Style,
    Trace,
    gap,
    height_of,
    stacked,
)
from zcampaign.sheets.parts.pages import Room, Section
from zcampaign.sheets.parts.text import Span, lines, run_together
from zcampaign.sheets.parts.typefaces import width_of
from zcampaign.sheets.yearbook.year import Year

_KIND, _UNDER, _VERDICT = Style(15, bold=True, spacing=6), Style(14, grey=SOFT), Style(17, bold=True)
_NAMES = (Style(58, bold=True), Style(40, bold=True), Style(26, bold=True), Style(15, bold=True))
_PART, _ENTRY, _ASIDE = Style(13, bold=True), Style(10), Style(10, grey=SOFT)
_MOST_FACES, _MOST_EMBLEMS, _BETWEEN = 120, 12, 5.0
_WIDEST_FACE = 120.0


def cover(year: Year, room: Room) -> list[Block]:
    """Everyone who rode with the convoy, as in a school photograph."""
    width, name = room.width, run_together(year.campaign)
    style = next((each for each in _NAMES if width_of(name, each) < 1.6 * width), _NAMES[-1])
    days = "Day 1" if year.days == 1 else f"Days 1 to {year.days}"
    top = [
        pieces.rule(width, 0, 5),
        Block(62, [Icon(width / 2 - 22, 14, 44, Badge("truck"))]),
        *lines(Span("YEARBOOK", _KIND), width, "centre"),
        *lines(Span(name, style), width, "centre"),
        *lines(Span(words.dotted(year.season.story, days), _UNDER), width, "centre")[:2],
        Block(16),
    ]
    living, lost = sum(len(gang.members) for gang in year.gangs), sum(len(gang.fallen) for gang in year.gangs)
    totals = {"days": year.days, "gangs": len(year.gangs), "still with us": living, "lost": lost}
    bottom = [
        Block(14),
        *_emblems(year, width),
        Block(12),
        *lines(Span(run_together(year.season.verdict), _VERDICT), width, "centre")[:2],
        pieces.rule(width, 9),
        figures.big_figures(totals, width, 26),
        pieces.rule(width, 7, 5),
    ]
    return [*top, _faces(year, width, room.height - height_of([*top, *bottom]) - 0.1), *bottom]


def _faces(year: Year, width: float, height: float) -> Block:
    people = [each.portrait for gang in year.gangs for each in (*gang.members, *gang.fallen)]
    if len(people) > _MOST_FACES:  # each gang's longest-serving
        share = max(1, _MOST_FACES // len(year.gangs))
        people = [each.portrait for gang in year.gangs for each in (*gang.members, *gang.fallen)[:share]]
    tall = portraits.HEIGHT / portraits.WIDTH

    def side_with(across: int) -> float:
        down = (height + _BETWEEN) / ceil(len(people) / across) - _BETWEEN
        return min(_WIDEST_FACE, (width + _BETWEEN) / across - _BETWEEN, down / tall)

    if not people:
        return Block(height)
    rows = ceil(len(people) / max(range(len(people), 0, -1), key=side_with))
    side, marks = side_with(ceil(len(people) / rows)), list[Mark]()
    y = (height + _BETWEEN - rows * (side * tall + _BETWEEN)) / 2
    for at in range(rows):
        row = people[at * len(people) // rows : (at + 1) * len(people) // rows]
        x = (width + _BETWEEN - len(row) * (side + _BETWEEN)) / 2
        marks += [
            Placed(x + n * (side + _BETWEEN), y, pieces.picture(each, year.photos, side)) for n, each in enumerate(row)
        ]
        y += side * tall + _BETWEEN
    return Block(height, marks)


def _emblems(year: Year, width: float) -> list[Block]:
    """With their names, if there are few enough."""
    if not year.gangs:
        return []
    each = width / len(year.gangs)
    side, marks, tallest = min(30, each * 0.85), list[Mark](), 0.0
    for at, gang in enumerate(year.gangs):
        style = Style(10 if each > 70 else 8, bold=True)
        name = pieces.shortened(gang.name, style, each * 1.5) if len(year.gangs) <= _MOST_EMBLEMS else ""
        under = lines(Span(name, style), each - 4, "centre")
        marks += [Icon(at * each + (each - side) / 2, 0, side, gang.emblem), *stacked(under, at * each + 2, side + 3)]
        tallest = max(tallest, height_of(under))
    return [Block(side + 3 + tallest, marks)]


def contents(parts: Sequence[Section], headlines: Mapping[int, str], room: Room) -> Iterator[Block]:
    """It lists the bookmarks."""
    for part in parts:
        for title, depth in part.bookmarks:
            if depth == 1:
                yield from (gap(11), _entry(Span(title, _PART), "", part.anchor, room.width))
            else:
                name = Span(title, _ENTRY, badge=part.badge)
                line = _entry(name, headlines.get(part.day or 0, part.motto), part.anchor, room.width - 14)
                yield from (gap(3.5), *pieces.indented([line], 14))


def _entry(name: Span, aside: str, anchor: str, width: float) -> Block:
    """One line, with dots that lead to its page number."""
    style, indent = name.style, name.style.size * 1.5 if name.badge else 0
    text = pieces.shortened(name.text, style, width / 2)
    used = indent + width_of(text, style) + 4
    aside = pieces.shortened(aside, _ASIDE, width - used - 50)
    (line,) = lines((Span(text, style, badge=name.badge), Span(aside, _ASIDE)), width)
    baseline = style.size * 0.96
    dots = Trace([(width - 24, baseline), (used + width_of(aside, _ASIDE) + 5, baseline)], 0.9, FAINT, (0.1, 3.5))
    return Block(line.height, [*line.marks, dots, PageNumber(width, baseline, anchor, style)])
