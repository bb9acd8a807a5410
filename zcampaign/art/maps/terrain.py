"""The country behind a road map: hills, a river in its valley, and woods. One seed always gives the same country."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from math import cos, exp, floor, sin, tau
from random import Random
from typing import NamedTuple

Point = tuple[float, float]
_Edge = tuple[int, int, bool]  # of the grid: the column and the row that it starts at, and whether it runs down

_ACROSS, _DOWN = 45, 30  # the grid on which heights are sampled
_WAVES = ((0.9, 2.2), (0.8, 2.0), (1.5, 1.5), (1.9, 1.2), (2.6, 0.7), (3.4, 0.5), (5.5, 0.22))  # frequency, height
_VALLEY_DEPTH, _VALLEY_WIDTH = 3.0, 0.09
_MAJOR_EVERY = 3
_WOODS, _TREES_A_WOOD = 9, 9


class Contour(NamedTuple):
    points: Sequence[Point]
    major: bool


class Terrain(NamedTuple):
    """Its points run from 0 to 1, right and down."""

    contours: tuple[Contour, ...]
    river: Sequence[Point]
    trees: tuple[Point, ...]


@lru_cache(maxsize=4)
def terrain(seed: int) -> Terrain:
    random = Random(seed)
    river_at = _river(random)
    heights = _heights(random, river_at)
    contours = tuple(
        Contour(_rounded(line), level % _MAJOR_EVERY == 0)
        for level, links in _crossings(heights).items()
        for edges in _chains(links)
        if len(line := [_point_on(edge, level, heights) for edge in edges]) > 5
    )
    river = [(river_at(step / 60), step / 60) for step in range(61)]
    trees = tuple((x, y) for x, y in _trees(random) if abs(x - river_at(y)) > 0.035)
    return Terrain(contours, river, trees)


def _river(random: Random) -> Callable[[float], float]:
    """How far across it is, at each distance down."""
    middle, slant = random.uniform(0.3, 0.7), random.choice((-1, 1)) * random.uniform(0.12, 0.3)
    bends = [(size, turns * tau, random.uniform(0, tau)) for size, turns in ((0.045, 0.9), (0.018, 2.3), (0.005, 5.1))]
    return lambda y: middle + slant * (y - 0.5) + sum(size * sin(rate * y + phase) for size, rate, phase in bends)


def _heights(random: Random, river_at: Callable[[float], float]) -> list[list[float]]:
    """By row and column, in contour intervals."""
    waves = []
    for frequency, height in _WAVES:
        angle, phase = random.uniform(0, tau), random.uniform(0, tau)
        waves.append((tau * frequency * cos(angle), tau * frequency * sin(angle) * _DOWN / _ACROSS, phase, height))
    xs, rows = [column / _ACROSS for column in range(_ACROSS + 1)], []
    for row in range(_DOWN + 1):
        y, hills = row / _DOWN, [0.0] * len(xs)
        for across, down, phase, height in waves:
            hills = [so_far + height * sin(across * x + down * y + phase) for so_far, x in zip(hills, xs, strict=True)]
        river = river_at(y)
        valley = [exp(-(((x - river) / _VALLEY_WIDTH) ** 2)) for x in xs]
        rows.append([hill + (-_VALLEY_DEPTH - hill) * 0.9 * share for hill, share in zip(hills, valley, strict=True)])
    return rows


def _crossings(heights: list[list[float]]) -> dict[int, dict[_Edge, list[_Edge]]]:
    """Marching squares: for each level, the edges that it crosses, each with the edges that it goes on to."""
    bands = [[floor(height) for height in row] for row in heights]
    links: dict[int, dict[_Edge, list[_Edge]]] = defaultdict(lambda: defaultdict(list))
    for row in range(_DOWN):
        for column in range(_ACROSS):
            a, b, c, d = *bands[row][column : column + 2], bands[row + 1][column + 1], bands[row + 1][column]
            if a == b == c == d:
                continue
            sides = (
                ((column, row, False), a, b),
                ((column + 1, row, True), b, c),
                ((column, row + 1, False), c, d),
                ((column, row, True), d, a),
            )
            for level in range(min(a, b, c, d) + 1, max(a, b, c, d) + 1):
                crossed = [edge for edge, one, other in sides if (one < level) != (other < level)]
                for start, end in zip(crossed[::2], crossed[1::2], strict=True):
                    links[level][start].append(end)
                    links[level][end].append(start)
    return links


def _chains(links: dict[_Edge, list[_Edge]]) -> Iterator[list[_Edge]]:
    """Uses the links up. Lines that end at the border are followed first, which leaves only loops."""
    for start in sorted(links, key=lambda edge: len(links[edge])):
        chain = [start]
        while links[chain[-1]]:
            chain.append(links[chain[-1]].pop())
            links[chain[-1]].remove(chain[-2])
        yield chain


def _point_on(edge: _Edge, level: int, heights: list[list[float]]) -> Point:
    column, row, down = edge
    start, end = heights[row][column], heights[row + 1][column] if down else heights[row][column + 1]
    share = (level - start) / (end - start)
    return (column / _ACROSS, (row + share) / _DOWN) if down else ((column + share) / _ACROSS, row / _DOWN)


def _rounded(line: list[Point]) -> list[Point]:
    """Chaikin's corner cutting."""
    cut = []
    for (x, y), (next_x, next_y) in pairwise(line):
        across, down = (next_x - x) / 4, (next_y - y) / 4
        cut += [(x + across, y + down), (next_x - across, next_y - down)]
    return [*cut, cut[0]] if line[0] == line[-1] else [line[0], *cut, line[-1]]


def _trees(random: Random) -> Iterator[Point]:
    for _ in range(_WOODS):
        x, y = random.random(), random.random()
        for _ in range(_TREES_A_WOOD):
            yield random.gauss(x, 0.028), random.gauss(y, 0.034)
