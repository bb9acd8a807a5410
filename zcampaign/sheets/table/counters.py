"""Counters to cut out. Each has a word as well as a colour, for colour-blind players and black-only printers."""

from collections.abc import Sequence
from functools import partial
from itertools import cycle, islice
from typing import NamedTuple

from zcampaign import words
from zcampaign.art import colours
from zcampaign.art.badges import Badge
from zcampaign.play.table.zombie_packs.listing import LETTERS
from zcampaign.reports.table.set_up import buildings_last_time
from zcampaign.rulebook.rules import FOOD, USUAL_ICONS, Rules
from zcampaign.sheets.order import Source
from zcampaign.sheets.parts.marks import MM, Block, Box, Circle, Icon, Placed, Style, height_of, stacked
from zcampaign.sheets.parts.pages import Room, Section
from zcampaign.sheets.parts.text import Span, centred, heading, lines, run_together

SIDE = 18 * MM
_MARKER = 12 * MM
_ACROSS = 10
_WORD, _FIGURE = Style(8.5, bold=True), Style(18, bold=True)
_ICON = 22.0
_VALUES = ("1", "1", "1", "1", "1", "1", "2", "2", "3", "5")
_USUAL_BUILDINGS = 15


class _Counter(NamedTuple):
    word: str
    icon: str
    colour: str = "white"
    figure: str = ""


def read(source: Source) -> list[Section]:
    buildings = max(_USUAL_BUILDINGS, buildings_last_time(source.state))
    return [Section("Counters", partial(_flow, source.rules, buildings), always_in_colour=True)]


def _flow(rules: Rules, buildings: int, room: Room) -> list[Block]:
    loot = [
        _Counter(words.capital(rules.name(id)), rules.icon(id), rules.colour(id), value)
        for id in rules.catalogue("supply")
        for value in _VALUES * (2 if id == FOOD else 1)
    ]
    for pool in rules.catalogue("ammo")[:1]:
        loot += [_Counter("Ammo", rules.icon(pool), rules.colour(pool), value) for value in _VALUES]
    others = [
        _Counter(words.capital(rules.name(id)), rules.icon(id), rules.colour(id)) for id in rules.catalogue("explosive")
    ]
    others += [_Counter(kind.title(), USUAL_ICONS[kind]) for kind in ("weapon", "armour", "survivor")]
    loot += others + list(islice(cycle(others[-3:]), -len(others) % _ACROSS))
    markers = [_Counter("Building", "home", figure=str(number)) for number in range(1, buildings + 1)]
    markers += [_Counter("Secured", "lock", "orange")] * (_ACROSS + -buildings % _ACROSS)
    return [
        *heading("Loot", room.width, "Glue the page to card, and cut along the lines."),
        *_rows(loot, room.width),
        *heading("Buildings and packs", room.width, "The numbers and letters match the app’s and the tracker’s."),
        *_rows(markers, room.width),
        *_zombie_pack_rows(room.width),
    ]


def _zombie_pack_rows(width: float) -> list[Block]:
    """They are smaller than the counters, so that the sheet is one page."""
    half = (len(LETTERS) + 1) // 2
    left, pitch = (width - _ACROSS * SIDE) / 2, _ACROSS * SIDE / half
    return [
        Block(_MARKER, [Placed(left + at * pitch, 0, _marker(letter, pitch)) for at, letter in enumerate(row)])
        for row in (LETTERS[:half], LETTERS[half:])
    ]


def _marker(letter: str, width: float) -> Block:
    """A lettered disc, as on the screen."""
    x, y = width / 2, _MARKER / 2
    disc = Circle(x, y, y - 1.5, 0.8, colours.rgb(colours.ZOMBIE_PACK))
    return Block(_MARKER, [Box(0, 0, width, _MARKER, 0.5), disc, centred(letter, _FIGURE, x, y)])


def _rows(counters: Sequence[_Counter], width: float) -> list[Block]:
    rows, left = [], (width - _ACROSS * SIDE) / 2
    for first in range(0, len(counters), _ACROSS):
        row = counters[first : first + _ACROSS]
        faces = list(map(_face, row))
        height = max(SIDE, max(map(height_of, faces)) + 4)
        marks = [
            Placed(left + at * SIDE, 0, _counter(face, counter.colour, height))
            for at, (face, counter) in enumerate(zip(faces, row, strict=True))
        ]
        rows.append(Block(height, marks))
    return rows


def _face(counter: _Counter) -> list[Block]:
    width, badge = SIDE - 4, Badge(counter.icon)
    icon = Block(_ICON + 1, [Icon((width - _ICON) / 2, 1, _ICON, badge)])
    top = Span(counter.figure, _FIGURE, badge=badge) if counter.figure else icon
    return lines([top, Span(run_together(counter.word), _WORD)], width, "centre")


def _counter(face: list[Block], colour: str, height: float) -> Block:
    square = Box(0, 0, SIDE, height, 0.5, fill=None if colour == "white" else colours.tint(colours.counter(colour)))
    return Block(height, [square, *stacked(face, 2, (height - height_of(face)) / 2 - 1)])
