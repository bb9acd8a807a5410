"""Text that runs down a newspaper's columns, and on to further pages."""

from collections.abc import Sequence

from zcampaign.sheets.gazette.pieces import abreast
from zcampaign.sheets.parts.marks import Block, Lines, height_of
from zcampaign.sheets.parts.pages import groups
from zcampaign.sheets.parts.tables import GUTTER, shares

_SHORTEST = 70.0  # with less room than this, the columns start on the next page
_STEP = 3.0
_Run = tuple[float, list[Block]]  # blocks that stay together, and their height


def column_width(width: float, count: int) -> float:
    return shares(width, *[1] * count)[0]


def run_down(blocks: Sequence[Block], width: float, count: int, first: float, later: float) -> list[Block]:
    """A block for each page: `first` is the room on this one, and `later` on the next. The last has level columns."""
    runs = [
        (height_of(run), run)
        for group in groups(blocks)
        for run in ([group] if height_of(group) < later / 2 else [[block] for block in group])
    ]
    bands, room = [], first if first >= _SHORTEST else later
    while runs:
        columns, used = _filled(runs, count, room)
        if used == len(runs):
            level = sum(height for height, _ in runs) / count
            while level < room and _filled(runs, count, level)[1] < used:
                level += _STEP
            columns, _ = _filled(runs, count, min(level, room))
        if used:
            bands.append(_band(columns, width))
        runs, room = runs[used:], later
    return bands


def _filled(runs: Sequence[_Run], count: int, room: float) -> tuple[list[list[Block]], int]:
    """The columns, and how many of the runs they hold."""
    columns: list[list[Block]] = [[] for _ in range(count)]
    used = 0
    for column in columns:
        left = room
        while used < len(runs) and runs[used][0] <= left:
            height, run = runs[used]
            while not column and run and not run[0].marks:  # no gap at the head of a column
                height, run = height - run[0].height, run[1:]
            column += run
            used, left = used + 1, left - height
    return columns, used


def _band(columns: Sequence[Sequence[Block]], width: float) -> Block:
    each = column_width(width, len(columns))
    band = abreast(columns, [each] * len(columns))
    between = [at * (each + GUTTER) - GUTTER / 2 for at, column in enumerate(columns) if at and column]
    rules = [Lines([(x, 0, x, band.height)], 0.4, 0.75) for x in between]
    return Block(band.height, [*band.marks, *rules])
