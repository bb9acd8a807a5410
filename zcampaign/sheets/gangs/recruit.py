"""The tables for rolling a survivor by hand, in the order in which they are rolled."""

from collections.abc import Sequence
from functools import partial

from zcampaign.reports.gangs import recruit_tables
from zcampaign.reports.rules.in_force import RowView, TableView, table_view
from zcampaign.rulebook.rules import Rules
from zcampaign.sheets.order import Source
from zcampaign.sheets.parts import dice_tables
from zcampaign.sheets.parts.marks import Block
from zcampaign.sheets.parts.pages import Room, Section
from zcampaign.sheets.parts.tables import Column, Table, beside, shares
from zcampaign.sheets.parts.text import QUIET, SMALL, Content, Span, bold, heading, lines, quiet, unbroken

_TOTAL = 30.0  # the width of a column of totals


def read(source: Source) -> list[Section]:
    return [Section("Rolling a survivor", partial(_flow, source.rules))]


def _flow(rules: Rules, room: Room) -> list[Block]:
    width = room.width
    return [
        *_person(rules, width),
        *_backgrounds(rules, width),
        *_in_two_halves(5, table_view(rules, "skill"), width, recruit_tables.skill_rolls(rules)),
        *_in_two_halves(6, table_view(rules, "equipment"), width, recruit_tables.equipment_rolls(rules)),
    ]


def _person(rules: Rules, width: float) -> list[Block]:
    age, gender, quality = (table_view(rules, id) for id in ("age", "gender", "quality"))
    widths = shares(width, 37, 31.5, 31.5)
    effects = recruit_tables.age_effects(rules)
    ages: list[Content] = [(_result(row), *unbroken(text, QUIET)) for row, text in zip(age.rows, effects, strict=True)]
    columns = [
        _step(1, age, widths[0]) + _listing(age.rows, ages, widths[0]),
        _step(2, gender, widths[1]) + _listing(gender.rows, list(map(_explained, gender.rows)), widths[1]),
        _step(3, quality, widths[2]) + _listing(quality.rows, list(map(_explained, quality.rows)), widths[2]),
    ]
    notes = (age.note, gender.note, f"{recruit_tables.second_quality(rules)} {quality.note}".strip())
    for column, note, room in zip(columns, notes, widths, strict=True):
        column += [Block(2), *lines(quiet(note), room)]
    return beside(columns, widths)


def _backgrounds(rules: Rules, width: float) -> list[Block]:
    view = table_view(rules, "background")
    table = Table(
        width, (Column("", _TOTAL, "centre"), Column("", 0.36 * width), Column("", 0.64 * width - _TOTAL)), padding=2.4
    )
    rows: list[list[Content]] = [
        [bold(row.on), _explained(row), [unbroken(roll, SMALL) for roll in kit]]
        for row, kit in zip(view.rows, recruit_tables.background_kit(rules), strict=True)
    ]
    blocks = _step(4, view, width, f"Then its weapon and armour. {view.note}") + table.filled(rows)
    return [*blocks, Block(2), *lines(quiet(recruit_tables.background_shifts(rules)), width)]


def _in_two_halves(step: int, view: TableView, width: float, remark: str) -> list[Block]:
    widths, half = shares(width, 1, 1), (len(view.rows) + 1) // 2
    halves = [_listing(rows, list(map(_explained, rows)), widths[0]) for rows in (view.rows[:half], view.rows[half:])]
    return _step(step, view, width, f"{remark} {view.note}") + beside(halves, widths)


def _step(number: int, view: TableView, width: float, remark: str = "") -> list[Block]:
    return heading(f"{number}  {view.title}, {view.die}", width, remark.strip())


def _listing(rows: Sequence[RowView], results: Sequence[Content], width: float) -> list[Block]:
    table = Table(width, (Column("", _TOTAL, "centre"), Column("", width - _TOTAL)), padding=2.4)
    return table.filled([bold(row.on), result] for row, result in zip(rows, results, strict=True))


def _result(row: RowView) -> Span:
    return Span(dice_tables.marked(row))


def _explained(row: RowView) -> Content:
    return _result(row), *(unbroken(row.detail, QUIET) if "·" in row.detail else [quiet(row.detail)])
