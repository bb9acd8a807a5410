"""Recording a table as a block that a player can see, correct or leave out."""

from itertools import groupby

from zcampaign.exchange.books.cells import Area
from zcampaign.exchange.rosters.choices import IGNORE
from zcampaign.exchange.rosters.layout.page import BY_CHOICE
from zcampaign.exchange.rosters.layout.tables import Table
from zcampaign.exchange.rosters.reading import Block, Column
from zcampaign.exchange.rosters.text.headings import FIELDS, FIELDS_OF


def add_block(table: Table, title: str, last_row: int, *, left_out: bool = False) -> None:
    page = table.page
    options = (*FIELDS_OF.get(table.kind, FIELDS), IGNORE)
    is_fixed = table.is_typed or table.kind == "emblems"
    columns = []
    for column, heading in table.headings.items():
        area = page.flip_area(Area(table.top, column, last_row, column))
        field = table.fields.get(column, "")
        columns.append(Column(table.key_of(column), area, heading, field, (field,) if is_fixed else options))
    area = page.flip_area(Area(table.top, table.left, last_row, table.right))
    page.blocks.append(Block(page.key_of((table.top, table.left)), area, title, tuple(columns), left_out))


def mark_headings(table: Table) -> None:
    page = table.page
    for row in range(table.top, table.first_row):
        for column in page.free(row, table.left, table.right):
            heads_others = row + 1 < table.first_row and page.text(row + 1, column)
            if page.left_out:
                page.mark(row, [column], "left out", page.why_left_out((row, column)))
            elif column in table.fields or heads_others:
                page.mark(row, [column], "heading", table.fields.get(column, "a heading"))
            else:
                page.mark(row, [column], "unread", "")


def close_table(table: Table, title: str, last_row: int) -> None:
    """Marks what is left of it as not read, so that none of that is taken for a loose label."""
    page = table.page
    for row in _rows_down_to(table, last_row):
        whys = {column: page.why_left_out((row, column)) for column in page.free(row, table.left, table.right)}
        for why, columns in groupby(whys, whys.__getitem__):
            page.mark(row, columns, "left out" if why else "unread", why)
    add_block(table, title, last_row)


def leave_out_table(table: Table, title: str, last_row: int) -> None:
    for row in _rows_down_to(table, last_row):
        table.page.mark(row, table.headings, "left out", BY_CHOICE)
    add_block(table, title, last_row, left_out=True)


def _rows_down_to(table: Table, last_row: int) -> list[int]:
    return [*range(table.top, table.first_row), *(row for row in table.rows if row <= last_row)]
