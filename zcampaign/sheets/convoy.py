"""All the gangs at a glance: people, vehicles, days of supply and loans."""

from collections.abc import Sequence
from functools import partial

from zcampaign import words
from zcampaign.reports.convoy.summary import ConvoyGang, ConvoyView, Supply, convoy_view
from zcampaign.rulebook.rules import FOOD, FUEL, Rules
from zcampaign.sheets.order import Source
from zcampaign.sheets.parts.marks import BLACK, Block, Box, Mark, Style
from zcampaign.sheets.parts.pages import Room, Section
from zcampaign.sheets.parts.tables import Column, Table
from zcampaign.sheets.parts.text import (
    BOLD,
    NAME,
    QUIET,
    SMALL,
    Content,
    Paragraph,
    Span,
    bold,
    heading,
    lines,
    quiet,
    quoted,
)

_GANGS = (
    Column("Gang", 21),
    Column("Food", 12),
    Column("Fuel", 12),
    Column("Ammo", 24),
    Column("Other stores", 16),
    Column("Vehicles", 15),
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
    return [Section("The convoy", partial(_flow, source.rules, convoy_view(source.state, source.order.gang_ids)))]


def _flow(rules: Rules, view: ConvoyView, room: Room) -> list[Block]:
    width = room.width
    count = words.dotted(
        words.counted(len(view.gangs), "gang"), words.counted(sum(gang.people for gang in view.gangs), "survivor")
    )
    blocks = Table(width, _GANGS, "Gangs", count, icon="account-group").filled(
        _gang(rules, gang) for gang in view.gangs
    )
    if worst := view.worst:
        table = Table(
            width,
            _POOLED,
            "Days of supply",
            f"If the gangs shared everything. First to run out: {worst.title}.",
            icon="calendar-clock",
        )
        blocks += table.filled((_pooled(rules, supply) for supply in view.pooled if supply.daily), middle=True)
    return (
        blocks
        + heading("Loans", width, icon="handshake")
        + lines([loan.text for loan in view.loans] or "Nobody owes anything.", width)
    )


def _gang(rules: Rules, gang: ConvoyGang) -> list[Content]:
    counts = {"hungry": gang.hungry, "injured": gang.injured, "fallen": gang.fallen}
    state = words.dotted(*(f"{count} {word}" for word, count in counts.items() if count))
    staples = {supply.item: supply for supply in gang.supplies if supply.item in (FOOD, FUEL)}
    rest = [supply for supply in gang.supplies if supply.item not in staples and (supply.amount or supply.daily)]
    return [
        [
            Span(gang.name, NAME, badge=gang.emblem),
            quiet(quoted(gang.motto)),
            gang.player,
            words.counted(gang.people, "survivor"),
            quiet(state),
        ],
        *(_staple(rules, staples[item]) if item in staples else "" for item in (FOOD, FUEL)),
        _listed(rules, [supply for supply in rest if supply.kind == "ammo"]),
        _listed(rules, [supply for supply in rest if supply.kind != "ammo"]),
        [(Span(name), Span(status.text.lower(), QUIET, whole=True)) for name, status in gang.vehicles],
    ]


def _staple(rules: Rules, supply: Supply) -> Content:
    return [
        Span(str(supply.amount), _FIGURE, badge=rules.badge(supply.item)),
        _lasts(supply, "{}"),
        quiet(f"uses {supply.daily} a day"),
    ]


def _listed(rules: Rules, supplies: Sequence[Supply]) -> list[Paragraph | Block]:
    return [
        (
            Span(supply.short_title, SMALL, badge=rules.badge(supply.item)),
            bold(str(supply.amount)),
            _lasts(supply, "({})"),
        )
        for supply in supplies
    ]


def _lasts(supply: Supply, form: str) -> Span:
    text = supply.lasts.text
    return Span(form.format(text) if text else "", BOLD if supply.lasts.tone == "bad" else SMALL, whole=True)


def _pooled(rules: Rules, supply: Supply) -> list[Content]:
    badge = rules.badge(supply.item)
    squares: list[Mark] = [
        Box(day * (_SQUARE + 2), 0, _SQUARE, _SQUARE, 0.4, BLACK, (0.3, 0.3, 0.3), badge.colour)
        if day < (supply.days or 0)
        else Box(day * (_SQUARE + 2), 0, _SQUARE, _SQUARE, 0.4)
        for day in range(_MOST_DAYS)
    ]
    return [
        bold(supply.title, badge),
        str(supply.amount),
        str(supply.daily),
        supply.lasts.text,
        [Block(_SQUARE, squares)],
    ]
