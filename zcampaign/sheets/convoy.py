"""All the gangs at a glance: people, vehicles, days of supply and loans."""

from collections.abc import Sequence
from functools import partial

from zcampaign import words
from zcampaign.reports.convoy.summary import ConvoyGang, ConvoyView, Supply, convoy_view
from zcampaign.rulebook.rules import FOOD, FUEL
from zcampaign.sheets.order import Source
from zcampaign.sheets.parts.marks import BLACK, Block, Box, Mark, Style
from zcampaign.sheets.parts.pages import Room, Section
from zcampaign.sheets.parts.tables import Column, Table
from zcampaign.sheets.parts.text import BOLD, NAME, QUIET, SMALL, Content, Paragraph, Span, bold, heading, lines, quiet

_GANGS = (
    Column("Gang", 21),
    Column("Food", 12),
    Column("Fuel", 12),
    Column("Ammo", 23),
    Column("Other stores", 15),
    Column("Vehicles", 17),
)
_POOLED = (
    Column("", 24),
    Column("In store", 10, "right"),
    Column("A day takes", 12, "right"),
    Column("Lasts", 10, "right"),
    Column("A square a day", 44),
)
_FIGURE = Style(16, bold=True)
_SQUARE, _MOST_DAYS = 10.0, 18


def read(source: Source) -> list[Section]:
    return [Section("The convoy", partial(_flow, convoy_view(source.state, source.order.gang_ids)))]


def _flow(view: ConvoyView, room: Room) -> list[Block]:
    width = room.width
    count = words.dotted(
        words.counted(len(view.gangs), "gang"), words.counted(sum(gang.people for gang in view.gangs), "survivor")
    )
    blocks = Table(width, _GANGS, "Gangs", count).filled(map(_gang, view.gangs))
    if worst := view.worst:
        table = Table(
            width, _POOLED, "Days of supply", f"If the gangs shared everything. First to run out: {worst.title}."
        )
        blocks += table.filled((_pooled(supply) for supply in view.pooled if supply.daily), middle=True)
    return (
        blocks + heading("Loans", width) + lines([loan.text for loan in view.loans] or "Nobody owes anything.", width)
    )


def _gang(gang: ConvoyGang) -> list[Content]:
    counts = {"hungry": gang.hungry, "injured": gang.injured, "fallen": gang.fallen}
    state = words.dotted(*(f"{count} {word}" for word, count in counts.items() if count))
    staples = {supply.item: supply for supply in gang.supplies if supply.item in (FOOD, FUEL)}
    rest = [supply for supply in gang.supplies if supply.item not in staples and (supply.amount or supply.daily)]
    return [
        [Span(gang.name, NAME), gang.player, words.counted(gang.people, "survivor"), quiet(state)],
        *(_staple(staples[item]) if item in staples else "" for item in (FOOD, FUEL)),
        _listed([supply for supply in rest if supply.kind == "ammo"]),
        _listed([supply for supply in rest if supply.kind != "ammo"]),
        [(Span(name), Span(status.text.lower(), QUIET, whole=True)) for name, status in gang.vehicles],
    ]


def _staple(supply: Supply) -> Content:
    return [Span(str(supply.amount), _FIGURE), _lasts(supply, "{}"), quiet(f"uses {supply.daily} a day")]


def _listed(supplies: Sequence[Supply]) -> list[Paragraph | Block]:
    return [(Span(supply.short_title, SMALL), bold(str(supply.amount)), _lasts(supply, "({})")) for supply in supplies]


def _lasts(supply: Supply, form: str) -> Span:
    text = supply.lasts.text
    return Span(form.format(text) if text else "", BOLD if supply.lasts.tone == "bad" else SMALL, whole=True)


def _pooled(supply: Supply) -> list[Content]:
    squares: list[Mark] = [
        Box(day * (_SQUARE + 2), 0, _SQUARE, _SQUARE, 0.4, BLACK, (0.3, 0.3, 0.3) if day < (supply.days or 0) else None)
        for day in range(_MOST_DAYS)
    ]
    return [bold(supply.title), str(supply.amount), str(supply.daily), supply.lasts.text, [Block(_SQUARE, squares)]]
