"""The gazette's standings, its strip of the road, and a row of totals."""

from collections.abc import Mapping, Sequence

from zcampaign import words
from zcampaign.art import colours
from zcampaign.art.badges import Badge
from zcampaign.reports.gazette.views import Cell, Gazette, RoadStop, Standing
from zcampaign.sheets.gazette import pieces
from zcampaign.sheets.gazette.pieces import Sizes
from zcampaign.sheets.parts.marks import (
    BLACK,
    Block,
    Circle,
    Icon,
    Lines,
    Mark,
    Placed,
    Rounded,
    Style,
    Trace,
    height_of,
    stacked,
)
from zcampaign.sheets.parts.text import Content, Span, lines, run_together
from zcampaign.sheets.parts.typefaces import width_of

_BETWEEN = 9.0
_UP, _DOWN = Badge("arrow-up-bold", "#2f7d32"), Badge("arrow-down-bold", "#c0231a")
_MOVED = 27.0
_ROOMY_PITCH, _LEAST_PITCH = 58.0, 30.0  # between stops, for names in one row, and for names above and below


def standings(gazette: Gazette, sizes: Sizes, width: float) -> list[Block]:
    titles = ("Standings", gazette.score_title, "People", "Brought back", "Days of food", "Days of fuel", "")
    score, people, food, fuel = (width_of(titles[at].upper(), sizes.label) + 1 for at in (1, 2, 4, 5))
    rest = width - score - people - food - fuel - _MOVED - 6 * _BETWEEN
    names = max((width_of(each.name, sizes.strong) for each in gazette.standings), default=0) + _indent(sizes) + 4
    names = min(max(names, rest * 0.35), rest * 0.55)
    widths = (names, score, people, rest - names, food, fuel, _MOVED)
    head = _head(titles, widths, sizes, width)
    rows: list[list[Content]] = [
        [
            [*_gang(each, Span(run_together(each.name), sizes.strong), sizes, names)],
            Span(str(each.score), sizes.strong),
            Span(str(each.people), sizes.body),
            Span(each.brought_back, sizes.body),
            _cell(each.food, sizes),
            _cell(each.fuel, sizes),
            _moved(each, sizes),
        ]
        for each in gazette.standings
    ]
    return _ruled(head, rows, widths, sizes, width)


def narrow_standings(gazette: Gazette, sizes: Sizes, width: float, *, brief: bool) -> list[Block]:
    """What a gang brought back, and what it is short of, go under its name unless the table is `brief`."""
    widths = (width - 36 - _MOVED - 2 * _BETWEEN, 36, _MOVED)
    rows: list[list[Content]] = []
    for each in gazette.standings:
        short = words.listed(name for name, cell in (("food", each.food), ("fuel", each.fuel)) if cell.short)
        name = Span(run_together(each.name), sizes.strong)
        warning = Span(f"short of {short}" if short else "", sizes.alarm, whole=True)
        text: Content = name if brief else [(name, warning), Span(words.capital(each.brought_back), sizes.body)]
        rows.append([[*_gang(each, text, sizes, widths[0])], Span(str(each.score), sizes.name), _moved(each, sizes)])
    head = _head([words.dotted("Standings", gazette.score_title)], [width], sizes, width)
    return _ruled(head, rows, widths, sizes, width)


def _head(titles: Sequence[str], widths: Sequence[float], sizes: Sizes, width: float) -> Block:
    cells = [lines(Span(title.upper(), sizes.label), room) for title, room in zip(titles, widths, strict=True)]
    row = pieces.abreast(cells, widths, _BETWEEN)
    return Block(row.height + 1.5, row.marks, keep=True)


def _ruled(
    head: Block, rows: Sequence[Sequence[Content]], widths: Sequence[float], sizes: Sizes, width: float
) -> list[Block]:
    blocks, padding = [head], sizes.space * 0.42
    for row in rows:
        cells = [lines(cell, room) for cell, room in zip(row, widths, strict=True)]
        tallest = max(map(height_of, cells))
        middled = [[Block(padding + (tallest - height_of(cell)) / 2), *cell] for cell in cells]
        marks = [Lines([(0, 0, width, 0)], 0.5, 0.75), *pieces.abreast(middled, widths, _BETWEEN).marks]
        blocks.append(Block(tallest + 2 * padding, marks, head=[head]))
    return blocks if rows else []


def _indent(sizes: Sizes) -> float:
    return sizes.text * 3.6


def _gang(standing: Standing, text: Content, sizes: Sizes, width: float) -> list[Block]:
    side, set_out = sizes.text * 1.55, lines(text, width - _indent(sizes))
    height = max(side, height_of(set_out))
    place = lines(Span(str(standing.place), sizes.strong), _indent(sizes))
    marks = [
        *stacked(place, 0, (height - height_of(place)) / 2),
        Icon(sizes.text * 1.5, (height - side) / 2, side, standing.emblem),
        *stacked(set_out, _indent(sizes), (height - height_of(set_out)) / 2),
    ]
    return [Block(height, marks)]


def _cell(cell: Cell, sizes: Sizes) -> Span:
    return Span(cell.text, sizes.alarm if cell.short else sizes.body)


def _moved(standing: Standing, sizes: Sizes) -> Span:
    if not standing.moved:
        return Span("–", sizes.body)
    return Span(str(abs(standing.moved)), Style(min(sizes.text, 10)), badge=_UP if standing.moved > 0 else _DOWN)


def big_figures(counts: Mapping[str, int], width: float, size: float) -> Block:
    """Side by side, each above its name."""
    each, figure, name = width / len(counts), Style(size, bold=True), pieces.ON_PAPER[1].label
    cells = [
        lines([Span(str(count), figure), Span(title.upper(), name)], each, "centre") for title, count in counts.items()
    ]
    return pieces.abreast(cells, [each] * len(cells), 0)


def road(stops: Sequence[RoadStop], sizes: Sizes, width: float) -> list[Block]:
    """Where the stops are too close for all their names, only the convoy's own is named."""
    if len(stops) < 2:
        return []
    side = min(sizes.text * 2.5, width / len(stops) - 3)
    crowded = width / len(stops) < max(_LEAST_PITCH, sizes.lesser * 3.6)
    edge = side / 2 if crowded else min(_ROOMY_PITCH, width / len(stops)) / 2
    pitch = (width - 2 * edge) / (len(stops) - 1)
    staggered = not crowded and pitch < _ROOMY_PITCH
    names: tuple[list[tuple[float, list[Block]]], ...] = ([], [])  # below the road, and above it
    for at, stop in enumerate(stops):
        if not crowded or stop.state == "here":
            room = width / 2 if crowded else pitch * (2 if staggered else 1) - 5
            names[staggered and at % 2].append(_stop_name(stop, sizes, edge + at * pitch, room, width))
    below, above = (max((height_of(name) for _, name in row), default=0) for row in names)
    y = (above + 2 if above else 0) + side / 2
    reached = max((at for at, stop in enumerate(stops) if stop.state in ("visited", "here")), default=0)
    marks: list[Mark] = [
        Trace([(edge + reached * pitch, y), (width - edge, y)], 1.3, BLACK, (1.2, 4)),
        Trace([(edge, y), (edge + reached * pitch, y)], 2.8),
        *(_disc(stop, edge + at * pitch, y, side) for at, stop in enumerate(stops)),
        *(mark for left, name in names[0] for mark in stacked(name, left, y + side / 2 + 2.5)),
        *(mark for left, name in names[1] for mark in stacked(name, left, above - height_of(name))),
    ]
    return [Block(y + side / 2 + 2.5 + below, marks)]


def _stop_name(stop: RoadStop, sizes: Sizes, x: float, room: float, width: float) -> tuple[float, list[Block]]:
    """Its left edge, and two lines at most. A name at either end of the road is moved in to stay on the page."""
    style = Style(sizes.lesser, bold=stop.state == "here")
    name = pieces.shortened(stop.label, style, room * 1.6)
    wide = min(room, width_of(name, style) + 0.1)
    left, right = max(0, min(x - wide / 2, width - wide)), min(width, x + room / 2)
    left = max(left, x - room / 2)
    return left, lines(Span(name, style), min(wide, right - left), "centre")[:2]


def _disc(stop: RoadStop, x: float, y: float, side: float) -> Mark:
    if stop.state == "unknown" or not stop.icon:
        return Circle(x, y, side / 6, 0, (BLACK,) * 3)
    badge = Badge("truck", "#f4b62f", "tile") if stop.state == "here" else Badge(stop.icon, colours.INK, "tile")
    disc = Rounded(side, side / 2, Block(side, [Icon(0, 0, side, badge)]))
    return Placed(x - side / 2, y - side / 2, Block(side, [disc]))
