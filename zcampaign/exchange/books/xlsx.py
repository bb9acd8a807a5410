"""The cells of an .xlsx or .xlsm workbook."""

import posixpath
import re
from datetime import datetime
from xml.etree.ElementTree import Element

from openpyxl.styles.numbers import BUILTIN_FORMATS
from openpyxl.utils.cell import column_index_from_string, range_boundaries
from openpyxl.utils.escape import unescape

from zcampaign.exchange.books.building import SheetBuilder
from zcampaign.exchange.books.cells import MOST_CELLS, Area, Sheet
from zcampaign.exchange.books.numbers import excel_number, iso_date
from zcampaign.exchange.books.zipped_xml import XmlArchive, local_name

# A stretch of a cell's text, and whether it is struck through. None leaves that to the cell's style.
_Run = tuple[str, bool | None]

_TRUE = ("1", "true")
_LAST_ROW, _LAST_COLUMN = 1_048_576, 16_384
# A formatted but empty cell or row can go unparsed, as long as the next one says where it is.
_EMPTY_CELLS = re.compile(rb'<c r="[^<>]*+(?<=/)>(?:<c r="[^<>]*+(?<=/)>)*(?=<c r="|</row>)')
_EMPTY_ROW = rb'<row r="[^<>]*+(?:(?<=/)>|></row>)'
_EMPTY_ROWS = re.compile(_EMPTY_ROW + rb"(?:" + _EMPTY_ROW + rb')*(?=<row r="|</sheetData>)')


def read_xlsx(package: XmlArchive) -> list[Sheet]:
    main = next(part for kind, part in _links(package, "").values() if kind == "officeDocument")
    links = _links(package, main)
    parts = dict(links.values())
    workbook, listed = _Workbook(package), []
    for name, element in package.elements(main, {"sheet", "workbookPr"}):
        if name == "sheet":
            listed.append(dict(element.attrib))
        elif element.get("date1904") in _TRUE:
            workbook.from_1904 = True
    if parts.get("styles", "?") in package:
        workbook.read_styles(parts["styles"])
    if parts.get("sharedStrings", "?") in package:
        workbook.read_strings(parts["sharedStrings"])
    sheets = []
    for sheet in listed:
        kind, part = links.get(next((link for key, link in sheet.items() if key.endswith("}id")), ""), ("", ""))
        if kind == "worksheet":  # and not a chart or a macro
            builder = workbook.read_sheet(part, sheet["name"])
            sheets.append(builder.build(hidden=sheet.get("state", "visible") != "visible"))
    if not sheets:
        raise ValueError("It is some other kind of document.")
    return sheets


def _links(package: XmlArchive, part: str) -> dict[str, tuple[str, str]]:
    """By id, the kind and the name of each part that this one links to."""
    folder, name = posixpath.split(part)
    return {
        link.attrib["Id"]: (
            posixpath.basename(link.attrib["Type"]),
            posixpath.normpath(posixpath.join(folder, link.attrib["Target"])).lstrip("/"),
        )
        for _, link in package.elements(posixpath.join(folder, "_rels", f"{name}.rels"), {"Relationship"})
    }


class _Workbook:
    """Reads each sheet, with the styles and the texts that they all share."""

    def __init__(self, package: XmlArchive) -> None:
        self.from_1904 = False
        self._package = package
        self._styles: dict[int, tuple[str, bool]] = {}  # a number format, and whether text is struck through
        self._strings: list[list[_Run]] = []

    def read_styles(self, part: str) -> None:
        formats, struck_fonts = dict(BUILTIN_FORMATS), []
        styles: list[tuple[int, int]] = []
        for name, element in self._package.elements(part, {"numFmt", "font", "xf", "cellStyleXfs", "cellXfs"}):
            if name == "numFmt":
                formats[int(element.get("numFmtId", -1))] = element.get("formatCode", "")
            elif name == "font":
                struck_fonts.append(_is_struck(element))
            elif name == "xf":
                styles.append((int(element.get("numFmtId", 0)), int(element.get("fontId", 0))))
            elif name == "cellStyleXfs":
                styles.clear()
            else:  # the named styles that follow, often in their thousands, are not needed
                break
        for at, (number, font) in enumerate(styles):
            self._styles[at] = formats.get(number, ""), font < len(struck_fonts) and struck_fonts[font]

    def read_strings(self, part: str) -> None:
        budget = self._package.budget
        for _, element in self._package.elements(part, {"si"}):
            self._strings.append(runs := _runs(element))
            budget.spend(-8 if runs else 4)  # most belong to cells that are yet to be counted
            if len(self._strings) > MOST_CELLS:
                budget.refuse(f"{MOST_CELLS:,} cells")

    def read_sheet(self, part: str, title: str) -> SheetBuilder:
        builder, row = SheetBuilder(self._package.budget, title), -1
        for name, element in self._package.elements(part, {"row", "col", "mergeCell"}, _without_empty_cells):
            builder.budget.spend(2 + 2 * len(element))
            if name == "row" and element.text and element.text.strip():
                continue  # where an object is anchored, and not a row of cells
            if name == "row":
                row = int(float(element.get("r", row + 2))) - 1
                self._read_row(element, row, builder)
            elif name == "col" and _is_hidden(element, "width"):
                builder.hide_columns(int(element.attrib["min"]) - 1, int(element.attrib["max"]) - 1)
            elif name == "mergeCell":
                builder.budget.spend(10)
                left, top, right, bottom = range_boundaries(element.attrib["ref"])
                ends = top or 1, left or 1, bottom or _LAST_ROW, right or _LAST_COLUMN  # “A:C” names no rows
                builder.merged.append(Area(*(end - 1 for end in ends)))
        return builder

    def _read_row(self, element: Element, row: int, builder: SheetBuilder) -> None:
        if row < 0:
            raise ValueError("Rows are numbered from 1.")
        if _is_hidden(element, "ht"):
            builder.hidden_rows.add(row)
        column = -1
        for cell in element:
            letters = cell.get("r", "").rstrip("0123456789")
            column = column_index_from_string(letters) - 1 if letters else column + 1
            if len(cell):
                number_format, struck = self._styles.get(int(cell.get("s") or 0), ("", False))
                runs = self._contents(cell, number_format)
                builder.budget.spend(4 + len(runs))
                struck = all(struck if own is None else own for text, own in runs if text.strip())
                builder.put(row, column, "".join(text for text, _ in runs), struck=struck)

    def _contents(self, cell: Element, number_format: str) -> list[_Run]:
        within, kind = {local_name(child): child for child in cell}, cell.get("t", "n")
        if "is" in within:
            return _runs(within["is"])
        value = within["v"].text if "v" in within else None
        if not value:
            # A formula that no spreadsheet has worked out has no result, and stays as its text.
            unworked = "f" in within and not (kind == "str" and "v" in within)
            return [(f"={within['f'].text or ''}", None)] if unworked else []
        if kind == "s":
            return self._strings[int(value)]
        if kind == "n":
            value = excel_number(float(value), number_format, from_1904=self.from_1904)
        elif kind == "b":
            value = "TRUE" if value in _TRUE else "FALSE"
        elif kind == "d" and "-" in value:
            value = iso_date(datetime.fromisoformat(value))
        return [(unescape(value), None)]


def _without_empty_cells(xml: bytes) -> bytes:
    return _EMPTY_ROWS.sub(b"", _EMPTY_CELLS.sub(b"", xml))


def _runs(string: Element) -> list[_Run]:
    runs: list[_Run] = []
    for child in string:
        name = local_name(child)
        if name == "t" and child.text:
            runs.append((unescape(child.text), None))
        elif name == "r":
            within = {local_name(each): each for each in child}
            if "t" in within:
                runs.append((unescape(within["t"].text or ""), _is_struck(within["rPr"]) if "rPr" in within else None))
    return runs


def _is_struck(font: Element) -> bool:
    return any(local_name(each) == "strike" and each.get("val", "1") in _TRUE for each in font)


def _is_hidden(row_or_column: Element, size: str) -> bool:
    return row_or_column.get("hidden") in _TRUE or float(row_or_column.get(size) or 1) == 0
