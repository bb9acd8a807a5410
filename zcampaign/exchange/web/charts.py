"""Where a line chart's parts go. Across is in per cent, so that it fits any width, and down is in pixels."""

from collections.abc import Sequence
from itertools import count
from math import ceil, floor
from typing import NamedTuple

from zcampaign.exchange.web.svg import Point
from zcampaign.reports.club_page.page import Series

_MOST_LEVELS, _MOST_DAYS = 4, 6  # steps between marks
_MARKER_ROOM = 22


class ChartLine(NamedTuple):
    series: Series
    points: list[Point]
    marker: float  # how far down its badge is, clear of the others


class Chart(NamedTuple):
    lines: list[ChartLine]
    levels: list[tuple[int, float]]  # each figure, and how far down it is
    days: list[tuple[int, float]]  # each day, and how far across it is


def chart(series: Sequence[Series], height: int) -> Chart:
    days = [day for each in series for day, _ in each.points]
    figures = [figure for each in series for _, figure in each.points]
    first, last, least, most = min(days), max(days), min(0, *figures), max(1, *figures)
    step = _round_step((most - least) / _MOST_LEVELS)
    low, high = floor(least / step) * step, ceil(most / step) * step

    def across(day: int) -> float:
        return 100 * (day - first) / max(1, last - first)

    def down(figure: int) -> float:
        return height * (high - figure) / (high - low)

    paths = [[(across(day), down(figure)) for day, figure in each.points] for each in series]
    markers = _spread([points[-1][1] for points in paths], height)
    return Chart(
        [ChartLine(*parts) for parts in zip(series, paths, markers, strict=True)],
        [(level, down(level)) for level in range(low, high + 1, step)],
        [(day, across(day)) for day in range(first, last + 1, _round_step((last - first) / _MOST_DAYS))],
    )


def _round_step(least: float) -> int:
    return next(step for power in count() for digit in (1, 2, 5) if (step := digit * int(10**power)) >= least)


def _spread(wanted: list[float], height: int) -> list[float]:
    order, placed = sorted(range(len(wanted)), key=wanted.__getitem__), list(wanted)
    for rank, at in enumerate(order):
        above = placed[order[rank - 1]] + _MARKER_ROOM if rank else 0
        placed[at] = min(max(wanted[at], above), height - _MARKER_ROOM * (len(order) - 1 - rank))
    return placed
