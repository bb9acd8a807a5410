"""The cells of an OpenDocument spreadsheet."""

import re
from collections.abc import Iterator
from datetime import datetime
from xml.etree.ElementTree import Element

from zcampaign.exchange.books.building import LONGEST_CELL, SheetBuilder, cleaned
from zcampaign.exchange.books.cells import MOST_COLUMNS, Area, Sheet
from zcampaign.exchange.books.numbers import clock_time, iso_date, percentage, plain_number
from zcampaign.exchange.books.zipped_xml import XmlArchive, local_name

_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("office", "style", "table", "text")
)
_LIBREOFFICE_TYPE = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}value-type"
_DURATION = re.compile(r"PT(\d+)H(\d+)M([\d.]+)S")


def read_ods(package: XmlArchive) -> list[Sheet]:
    styles, sheets, is_spreadsheet = _Styles(), [], False
    if "styles.xml" in package:
        for _, element in package.elements("styles.xml", {"style"}):
            styles.add(element)
    table = None
    for name, element in package.elements(
        "content.xml", {"style", "table-column", "table-row", "table", "spreadsheet"}
    ):
        package.budget.spend(4 + 4 * len(element) if name == "table-row" else 4)
        if name == "style":
            styles.add(element)
        elif name == "spreadsheet":
            is_spreadsheet = True
        else:
            table = table or _Table(SheetBuilder(package.budget), styles)
            if name == "table-column":
                table.add_columns(element)
            elif name == "table-row":
                table.add_rows(element)
            else:
                table.builder.name = element.get(f"{_TABLE}name", "")
                sheets.append(table.builder.build(hidden=element.get(f"{_TABLE}style-name") in styles.hidden_tables))
                table = None
    if not is_spreadsheet:
        raise ValueError("It is some other kind of document.")
    return sheets


class _Styles:
    def __init__(self) -> None:
        self.hidden_tables: set[str] = set()
        self._struck: dict[str, bool] = {}
        self._parents: dict[str, str] = {}

    def add(self, style: Element) -> None:
        name = style.get(f"{_STYLE}name", "")
        self._parents[name] = style.get(f"{_STYLE}parent-style-name", "")
        for properties in style:
            if properties.get(f"{_TABLE}display") == "false":
                self.hidden_tables.add(name)
            # LibreOffice writes either of these, or both.
            line = {properties.get(f"{_STYLE}text-line-through-{part}") for part in ("style", "type")} - {None}
            if line:
                self._struck[name] = "none" not in line

    def says_struck(self, name: str) -> bool | None:
        for _ in range(20):  # a damaged file's styles may be each other's parents
            if name in self._struck or not name:
                break
            name = self._parents.get(name, "")
        return self._struck.get(name)


class _Table:
    """One sheet. A row or a cell may stand for a million like it, so only those that hold something are repeated."""

    def __init__(self, builder: SheetBuilder, styles: _Styles) -> None:
        self.builder = builder
        self._styles = styles
        self._row = 0
        self._column_styles: list[str] = []

    def add_columns(self, element: Element) -> None:
        first = len(self._column_styles)
        count = min(_count(element, "columns-repeated"), MOST_COLUMNS - first)
        self._column_styles += [element.get(f"{_TABLE}default-cell-style-name", "")] * count
        if _is_hidden(element):
            self.builder.hide_columns(first, first + count - 1)

    def add_rows(self, element: Element) -> None:
        rows, column = range(self._row, self._row + _count(element, "rows-repeated")), 0
        self._row = rows.stop
        for cell in element:
            columns = range(column, column + _count(cell, "columns-repeated"))
            column = columns.stop
            if cell.tag != f"{_TABLE}table-cell":  # it is covered by a merged one
                continue
            height, width = _count(cell, "rows-spanned"), _count(cell, "columns-spanned")
            if height * width > 1:
                self.builder.merged.append(Area(rows[0], columns[0], rows[0] + height - 1, columns[0] + width - 1))
            if len(cell) or f"{_OFFICE}value-type" in cell.attrib or f"{_TABLE}formula" in cell.attrib:
                self._add_cells(cell, element, rows, columns)

    def _add_cells(self, cell: Element, row_element: Element, rows: range, columns: range) -> None:
        style = cell.get(f"{_TABLE}style-name") or row_element.get(f"{_TABLE}default-cell-style-name")
        paragraphs = [list(self._runs(each, None)) for each in cell if each.tag == f"{_TEXT}p"]
        text = _value(cell, "\n".join("".join(piece for piece, _ in runs) for runs in paragraphs))
        if not cleaned(text):
            return
        marks = {own for runs in paragraphs for piece, own in runs if piece.strip()} or {None}
        for column in columns:
            by_style = self._styles.says_struck(style or "".join(self._column_styles[column : column + 1]))
            struck = all(by_style if own is None else own for own in marks)
            for row in rows:
                self.builder.put(row, column, text, struck=struck)
                if _is_hidden(row_element):
                    self.builder.hidden_rows.add(row)

    def _runs(self, element: Element, struck: bool | None) -> Iterator[tuple[str, bool | None]]:
        """Each stretch of text, and whether it is struck through. None leaves that to the cell's style."""
        own = self._styles.says_struck(element.get(f"{_TEXT}style-name", ""))
        struck = struck if own is None else own
        yield element.text or "", struck
        for child in element:
            self.builder.budget.spend(6)
            name = local_name(child)
            if name == "s":
                spaces = min(int(child.get(f"{_TEXT}c", 1)), LONGEST_CELL)
                self.builder.budget.spend(max(spaces, 0) // 8)
                yield " " * spaces, struck
            elif name in ("tab", "line-break"):
                yield "\t" if name == "tab" else "\n", struck
            elif child.tag.startswith(_TEXT):
                yield from self._runs(child, struck)
            yield child.tail or "", struck


def _value(cell: Element, shown: str) -> str:
    kind = cell.get(f"{_OFFICE}value-type")
    if cell.get(_LIBREOFFICE_TYPE) == "error" or shown.startswith(("#", "Err:")) or shown in ("TRUE", "FALSE"):
        return shown
    if kind in ("float", "currency", "percentage") and (number := cell.get(f"{_OFFICE}value")):
        return percentage(float(number)) if kind == "percentage" else plain_number(float(number))
    if kind == "boolean":
        return "TRUE" if cell.get(f"{_OFFICE}boolean-value", "").lower() in ("true", "1") else "FALSE"
    if kind == "date" and re.match(r"\d{4}-", day := cell.get(f"{_OFFICE}date-value", "")):
        return iso_date(datetime.fromisoformat(day))
    if kind == "time" and (time := _DURATION.fullmatch(cell.get(f"{_OFFICE}time-value", ""))):
        return clock_time(int(time[1]) * 3_600 + int(time[2]) * 60 + float(time[3]))
    if not kind and not len(cell):  # a formula that no spreadsheet has worked out
        return cell.get(f"{_TABLE}formula", "").removeprefix("of:")
    return shown or cell.get(f"{_OFFICE}string-value", "")


def _count(element: Element, what: str) -> int:
    return max(int(element.get(f"{_TABLE}number-{what}", 1)), 1)


def _is_hidden(row_or_column: Element) -> bool:
    return row_or_column.get(f"{_TABLE}visibility") in ("collapse", "filter")
