"""The gazette on paper: one front page if the night fits on one, and further pages if not."""

from collections.abc import Sequence
from functools import partial

from zcampaign.reports.gazette.views import Gazette
from zcampaign.sheets.gangs.member_lines import Photos
from zcampaign.sheets.gazette import columns, figures, pieces, stories
from zcampaign.sheets.gazette.days import NONE_YET, chosen_gazette, latest_day
from zcampaign.sheets.gazette.pieces import ON_PAPER, Sizes
from zcampaign.sheets.order import Source
from zcampaign.sheets.parts.marks import Block, gap, height_of
from zcampaign.sheets.parts.pages import Room, Section, room_left
from zcampaign.sheets.parts.text import PROSE, Span, lines, run_together

_COLUMNS = 3
_MOST_ON_ONE_PAGE = 12  # gangs; with more it is not worth trying
_MOST_AIR = 9.0  # that a short night adds to each side of a rule
_RUNNING_ON = ON_PAPER[1]
_Parts = list[list[Block]]  # with a rule between each and the next


def read(source: Source) -> list[Section]:
    if source.order.day is None and not latest_day(source.state):
        return [Section("Gazette", lambda room: [Block(8), *lines(Span(NONE_YET, PROSE), room.width)])]
    gazette = chosen_gazette(source.state, source.order.day)
    return [section(gazette, source.photos_by_hash(stories.photo_hashes(gazette)))]


def section(gazette: Gazette, photos: Photos) -> Section:
    return Section(run_together(gazette.title), partial(_flow, gazette, photos), day=gazette.day, front_page=True)


def _flow(gazette: Gazette, photos: Photos, room: Room) -> list[Block]:
    blocks = _one_page(gazette, photos, room) or _running_on(gazette, photos, room)
    sizes, width = _RUNNING_ON, room.width
    if written := [gang for gang in gazette.gangs if gang.write_up]:
        each = columns.column_width(width, _COLUMNS)
        blocks += _columns_after(
            blocks, [line for gang in written for line in stories.write_up(gang, sizes, each)], room
        )
    if gazette.photos:
        across = min(2, len(gazette.photos))
        shown = pieces.grid(
            gazette.photos, lambda one, wide: stories.table_photo(one, photos, sizes, wide), width, across, 10
        )
        blocks += [gap(12), *pieces.label("From the table", sizes, width), gap(2), *shown]
    return blocks


def _one_page(gazette: Gazette, photos: Photos, room: Room) -> list[Block]:
    """In the largest type that fits, with the road at its foot. It is empty if none fits."""
    width = room.width
    for sizes in ON_PAPER if len(gazette.gangs) <= _MOST_ON_ONE_PAGE else ():
        rule = pieces.rule(width, sizes.space)
        parts = _top(gazette, photos, sizes, width)
        if sum(map(height_of, parts)) > room.height:
            continue
        news = columns.run_down(_news(gazette, sizes, width), width, _COLUMNS, room.height, room.height)
        parts = [part for part in (*parts, news, _fallen_and_next(gazette, photos, sizes, width)) if part]
        road = figures.road(gazette.road, sizes, width)
        foot = [Block(sizes.space + 2), *road] if road else []
        spare = room.height - height_of([*_ruled(parts, rule), *foot]) - 0.1
        if spare >= 0:
            air = min(_MOST_AIR, spare / (2 * len(parts)))
            body = _ruled(parts, pieces.rule(width, sizes.space + air))
            return [*body, Block(room.height - height_of([*body, *foot]) - 0.1), *foot] if foot else body
    return []


def _running_on(gazette: Gazette, photos: Photos, room: Room) -> list[Block]:
    """The figures stay at the front, and the stories follow."""
    sizes, width = _RUNNING_ON, room.width
    parts = _top(gazette, photos, sizes, width)
    parts += [_fallen_and_next(gazette, photos, sizes, width), figures.road(gazette.road, sizes, width)]
    blocks = _ruled(parts, pieces.rule(width, sizes.space))
    return blocks + _columns_after(blocks, _news(gazette, sizes, width), room)


def _columns_after(before: Sequence[Block], text: Sequence[Block], room: Room) -> list[Block]:
    """Under a rule, unless they start a page."""
    rule = pieces.rule(room.width, _RUNNING_ON.space)
    left = room_left(before, room) - rule.height
    bands = columns.run_down(text, room.width, _COLUMNS, left, room.later - rule.height)
    return [
        block
        for at, band in enumerate(bands)
        for block in (rule if not at and band.height <= left else gap(rule.height), band)
    ]


def _top(gazette: Gazette, photos: Photos, sizes: Sizes, width: float) -> _Parts:
    awards = partial(_awards, gazette, sizes) if gazette.awards else None
    opening = [
        *stories.masthead(gazette, sizes, width),
        *stories.headline(gazette, sizes, width),
        *stories.lead(gazette, photos, sizes, width, awards),
    ]
    return [opening, figures.standings(gazette, sizes, width)]


def _awards(gazette: Gazette, sizes: Sizes, width: float) -> list[Block]:
    across = 2 if len(gazette.awards) in (2, 4) else 3
    cells = pieces.grid(gazette.awards, lambda won, room: stories.award(won, sizes, room), width, across, sizes.space)
    return [pieces.rule(width, sizes.space, 0.5), *cells]


def _news(gazette: Gazette, sizes: Sizes, width: float) -> list[Block]:
    each = columns.column_width(width, _COLUMNS)
    return [
        *(block for notice in gazette.notices for block in stories.notice(notice, sizes, each)),
        *(block for gang in gazette.gangs for block in stories.gang_night(gazette, gang, sizes, each)),
    ]


def _fallen_and_next(gazette: Gazette, photos: Photos, sizes: Sizes, width: float) -> list[Block]:
    """Two to a row. The next stops take the last place, or else a row of their own."""

    def cell(at: int, room: float) -> list[Block]:
        if at < len(gazette.fallen):
            return stories.memorial(gazette.fallen[at], photos, sizes, room)
        return stories.next_stops(gazette, sizes, room)

    shares_a_row = bool(gazette.next_stops) and len(gazette.fallen) % 2 == 1
    blocks = pieces.grid(range(len(gazette.fallen) + shares_a_row), cell, width, 2, sizes.space)
    if gazette.next_stops and not shares_a_row:
        stops = stories.next_stops(gazette, sizes, width, min(3, len(gazette.next_stops)))
        blocks += [gap(sizes.space if blocks else 0), *stops]
    return blocks


def _ruled(parts: _Parts, rule: Block) -> list[Block]:
    return [block for part in parts if part for block in (rule, *part)][1:]
