"""The season's page of the reference: its rules and tables as they are in force, for the parts that are on."""

from collections.abc import Callable
from functools import partial

from zcampaign import words
from zcampaign.art.badges import Badge
from zcampaign.reports.convoy.shortages import shortage_name
from zcampaign.reports.rules.in_force import table_view
from zcampaign.rulebook.rules import Rules
from zcampaign.season.growth.numbers import ADVANCES_TABLE, WOUNDS_TABLE
from zcampaign.season.record import Part, season_of
from zcampaign.season.reports import reference
from zcampaign.season.road import figures as road
from zcampaign.sheets.order import Source
from zcampaign.sheets.parts import dice_tables
from zcampaign.sheets.parts.marks import Block
from zcampaign.sheets.parts.pages import Room, Section
from zcampaign.sheets.parts.tables import Column, Table, beside, in_columns, shares
from zcampaign.sheets.parts.text import SMALL, Content, Span, bold, heading, lines, quiet

_OURS = "Everything on this page is the app’s own, and no part of the published rules."
_STOPS = (Column("Stop", 45), Column("Threat", 16, "centre"), Column("Has", 39))


def read(source: Source) -> list[Section]:
    season = season_of(source.today)
    if not season or not season.parts:
        return []
    return [Section("The season", partial(_flow, source.rules, season.parts), "the app’s own rules")]


def _flow(rules: Rules, parts: tuple[Part, ...], room: Room) -> list[Block]:
    width = room.width
    blocks = [Block(4), *lines(quiet(_OURS), width)]
    if "road" in parts:
        blocks += heading("The road", width, icon="road-variant") + in_columns(_road_rules(rules), width, gap=2.5)
        blocks += _stops(rules, width)
    growth: list[Callable[[Rules, float], list[Block]]] = [
        make for part, make in (("wounds", _wounds), ("advancement", _advances)) if part in parts
    ]
    if growth:
        widths = shares(width, *[1] * len(growth))
        blocks += beside([make(rules, each) for make, each in zip(growth, widths, strict=True)], widths)
    return blocks


def _road_rules(rules: Rules) -> list[Content]:
    return [(bold(name), Span(text, SMALL)) for name, text in reference.road_rules(rules).items()]


def _stops(rules: Rules, width: float) -> list[Block]:
    rows: list[list[Content]] = [
        [
            Span(words.capital(kind.name), SMALL, badge=Badge(kind.icon)),
            Span(str(kind.threat), SMALL),
            Span(", ".join(shortage_name(rules, id) for id in kind.gives), SMALL),
        ]
        for kind in road.kinds_of(rules).values()
        if kind.is_drawn
    ]
    widths, half = shares(width, 1, 1), (len(rows) + 1) // 2
    table = Table(widths[0], _STOPS, padding=1.5)
    title = heading("Kinds of stop", width, "With their threat in the first act.", "map-marker")
    return title + beside([table.filled(rows[:half]), table.filled(rows[half:])], widths)


def _wounds(rules: Rules, width: float) -> list[Block]:
    return _dice_table(rules, WOUNDS_TABLE, "bandage", reference.wound_rules(rules), width)


def _advances(rules: Rules, width: float) -> list[Block]:
    return _dice_table(rules, ADVANCES_TABLE, "chevron-triple-up", reference.advance_rules(rules), width)


def _dice_table(rules: Rules, id: str, icon: str, text: str, width: float) -> list[Block]:
    view = table_view(rules, id)
    table = Table(width, (Column(view.die, 15, "centre"), Column("Result", 85)), padding=1.5)
    rows = table.filled([bold(row.on), (Span(dice_tables.marked(row), SMALL), quiet(row.detail))] for row in view.rows)
    return [*heading(view.title, width, icon=icon), *lines(Span(text, SMALL), width), Block(3), *rows]
