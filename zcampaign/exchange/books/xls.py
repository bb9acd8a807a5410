"""The cells of an .xls workbook, as Excel saved them until 2007."""

from io import StringIO
from itertools import compress
from typing import Any

import xlrd

from zcampaign.exchange.books.building import Budget, SheetBuilder
from zcampaign.exchange.books.cells import Area, Sheet
from zcampaign.exchange.books.numbers import excel_number
from zcampaign.exchange.books.xls_records import checked_records


def read_xls(data: bytes, budget: Budget) -> list[Sheet]:
    options = {"formatting_info": True, "on_demand": True, "ragged_rows": True, "logfile": StringIO()}
    with xlrd.open_workbook(file_contents=checked_records(data, budget), **options) as book:
        sheets = []
        for at in range(book.nsheets):
            sheets.append(_sheet(book, book.sheet_by_index(at), budget))
            book.unload_sheet(at)
        return sheets


def _sheet(book: Any, page: Any, budget: Budget) -> Sheet:
    builder = SheetBuilder(budget, page.name)
    budget.spend(4 * page.nrows)
    for row in filter(page.row_len, range(page.nrows)):
        values = page.row_values(row)
        for column in compress(range(len(values)), (value != "" for value in values)):
            cell = page.cell(row, column)
            style = book.xf_list[cell.xf_index]
            fonts = _fonts(cell.value, style.font_index, page.rich_text_runlist_map.get((row, column), []))
            struck = all(book.font_list[font].struck_out for font in fonts)
            builder.put(row, column, _text(book, cell, style), struck=struck)
    builder.merged += [Area(top, left, bottom - 1, right - 1) for top, bottom, left, right in page.merged_cells]
    builder.hidden_rows |= {row for row, info in page.rowinfo_map.items() if info.hidden or not info.height}
    builder.hidden_columns |= {column for column, info in page.colinfo_map.items() if info.hidden or not info.width}
    return builder.build(hidden=bool(page.visibility))


def _fonts(value: Any, first: int, changes: list[tuple[int, int]]) -> list[int]:
    """Those in which something is written, given where in the text the font changes."""
    if not changes:
        return [first]
    runs, ends = [(0, first), *changes], [*(start for start, _ in changes), None]
    return [font for (start, font), end in zip(runs, ends, strict=True) if value[start:end].strip()]


def _text(book: Any, cell: Any, style: Any) -> str:
    if cell.ctype == xlrd.XL_CELL_TEXT:
        return str(cell.value)
    if cell.ctype == xlrd.XL_CELL_BOOLEAN:
        return "TRUE" if cell.value else "FALSE"
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return str(xlrd.error_text_from_code.get(cell.value, "#N/A"))
    number_format = book.format_map.get(style.format_key)
    code = (number_format and number_format.format_str) or ("yyyy-mm-dd" if cell.ctype == xlrd.XL_CELL_DATE else "")
    return excel_number(cell.value, code, from_1904=bool(book.datemode))
