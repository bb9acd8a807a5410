"""The rules' tables, laid out to be rolled on."""

from zcampaign.reports.rules import TableView
from zcampaign.sheets.parts.marks import Block
from zcampaign.sheets.parts.tables import Column, Table, together
from zcampaign.sheets.parts.text import bold

HOUSE_RULED = "*"
_MOST_ACROSS = 8


def across(table: TableView, width: float, remark: str = "") -> list[Block]:
    """The totals in one row and the results under them, as many rows as that takes."""
    blocks: list[Block] = []
    for first in range(0, len(table.rows), _MOST_ACROSS):
        rows = table.rows[first : first + _MOST_ACROSS]
        title = "" if first else f"{table.title}, {table.die}"
        strip = Table(width, [Column(row.on, 1, "centre") for row in rows], title, remark)
        blocks += strip.filled([[row.text + HOUSE_RULED * row.house_ruled for row in rows]])
    return together(blocks)


def down(table: TableView, width: float, remark: str = "") -> list[Block]:
    """A row for each result, with what it does or the roll that it leads to."""
    listing = Table(width, (Column("", 34, "centre"), Column("", width - 34)), f"{table.title}, {table.die}", remark)
    return listing.filled([bold(row.on), row.text + HOUSE_RULED * row.house_ruled] for row in table.rows)
