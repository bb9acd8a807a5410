"""The rules' tables, laid out to be rolled on."""

from zcampaign.reports.rules.in_force import RowView, TableView
from zcampaign.sheets.parts.marks import Block
from zcampaign.sheets.parts.tables import Column, Table, together

HOUSE_RULED = "*"
_MOST_ACROSS = 8


def across(table: TableView, width: float, remark: str = "", icon: str = "dice-multiple") -> list[Block]:
    """The totals in one row and the results under them, as many rows as that takes."""
    blocks: list[Block] = []
    for first in range(0, len(table.rows), _MOST_ACROSS):
        rows = table.rows[first : first + _MOST_ACROSS]
        title = "" if first else f"{table.title}, {table.die}"
        strip = Table(width, [Column(row.on, 1, "centre") for row in rows], title, remark, icon=icon)
        blocks += strip.filled([[marked(row) for row in rows]])
    return together(blocks)


def marked(row: RowView) -> str:
    return row.text + HOUSE_RULED if row.house_ruled else row.text
