"""Counters to cut out. Each has a word as well as a colour, for colour-blind players and black-only printers."""

from collections.abc import Sequence
from functools import partial
from itertools import cycle, islice

from zcampaign import words
from zcampaign.art import colours
from zcampaign.reports.table.set_up import buildings_last_time
from zcampaign.rulebook.rules import FOOD, Rules
from zcampaign.sheets.order import Source
from zcampaign.sheets.parts.marks import MM, Block, Box, Placed, Style, height_of, stacked
from zcampaign.sheets.parts.pages import Room, Section
from zcampaign.sheets.parts.text import Span, heading, lines, run_together

SIDE = 18 * MM
_ACROSS = 10
_WORD, _FIGURE, _NUMBER = Style(8.5, bold=True), Style(17, bold=True), Style(25, bold=True)
_VALUES = ("1", "1", "1", "1", "1", "1", "2", "2", "3", "5")
_USUAL_BUILDINGS = 15

_Counter = tuple[str, Span, str]  # its word, its figure and its colour


def read(source: Source) -> list[Section]:
    buildings = max(_USUAL_BUILDINGS, buildings_last_time(source.state))
    return [Section("Counters", partial(_flow, source.rules, buildings))]


def _flow(rules: Rules, buildings: int, room: Room) -> list[Block]:
    loot = [
        (words.capital(rules.name(id)), Span(value, _FIGURE), rules.colour(id))
        for id in rules.catalogue("supply")
        for value in _VALUES * (2 if id == FOOD else 1)
    ]
    for pool in rules.catalogue("ammo")[:1]:
        loot += [("Ammo", Span(value, _FIGURE), rules.colour(pool)) for value in _VALUES]
    others = [(words.capital(rules.name(id)), Span(""), rules.colour(id)) for id in rules.catalogue("explosive")]
    others += [(word, Span(""), "white") for word in ("Weapon", "Armour", "Survivor")]
    loot += others + list(islice(cycle(others[-3:]), -len(others) % _ACROSS))
    markers = [("Building", Span(str(number), _NUMBER), "white") for number in range(1, buildings + 1)]
    markers += [("Secured", Span(""), "orange")] * (_ACROSS + -buildings % _ACROSS)
    return [
        *heading("Loot", room.width, "Glue the page to card, and cut along the lines."),
        *_rows(loot, room.width),
        *heading("Buildings", room.width, "The numbers match the app’s and the tracker’s."),
        *_rows(markers, room.width),
    ]


def _rows(counters: Sequence[_Counter], width: float) -> list[Block]:
    rows, left = [], (width - _ACROSS * SIDE) / 2
    for first in range(0, len(counters), _ACROSS):
        row = counters[first : first + _ACROSS]
        faces = [lines([figure, Span(run_together(word), _WORD)], SIDE - 4, "centre") for word, figure, _ in row]
        height = max(SIDE, max(map(height_of, faces)) + 4)
        marks = [
            Placed(left + at * SIDE, 0, _counter(face, colour, height))
            for at, (face, (*_, colour)) in enumerate(zip(faces, row, strict=True))
        ]
        rows.append(Block(height, marks))
    return rows


def _counter(face: list[Block], colour: str, height: float) -> Block:
    square = Box(0, 0, SIDE, height, 0.5, fill=None if colour == "white" else colours.tint(colours.counter(colour)))
    return Block(height, [square, *stacked(face, 2, (height - height_of(face)) / 2 - 1)])
