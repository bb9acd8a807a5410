"""Workbooks for the tests of reading files as cells."""

import io
import struct
from datetime import date, datetime, time
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font

SAVED = {kind: Path(__file__).with_name("books") / f"marked.{kind}" for kind in ("xlsx", "xls", "ods")}
SHEET, CONTENT = "xl/worksheets/sheet1.xml", "content.xml"


def marked_workbook():
    """One of every kind of value, and of every way to hide, merge or strike through."""
    book, struck = Workbook(), InlineFont(strike=True)
    sheet = book.active
    sheet.title = "Dockers"
    for row in (
        ["Winter league"],
        ["Name", "Age", "Secret", "Notes"],
        ["Ine\u0300s\xa0Faure\u200b ", 34.0, "x", "two  spaces\nand a line"],
        ["Hidden", 0.1 + 0.2, None, True],
        ["Struck", 0.25, None, date(2026, 3, 4)],
        [CellRichText(TextBlock(struck, "All "), TextBlock(InlineFont(strike=True, b=True), "gone")), "=B3+1"],
        [CellRichText(TextBlock(struck, "Half"), TextBlock(InlineFont(), " gone")), "=1/0", None, '="a"&"b"'],
        ["Tall", '=""', None, datetime(2026, 3, 4, 19, 30)],
        [None, "same", "same", time(19, 30)],
    ):
        sheet.append(row)
    sheet["A5"].font = Font(strike=True)
    sheet["B5"].number_format = "0%"
    sheet["D4"].number_format = '"TRUE";"TRUE";"FALSE"'  # or LibreOffice shows it as 1
    sheet["A3"].hyperlink = "#Old!A1"
    sheet.merge_cells("A1:D1")
    sheet.merge_cells("A8:A9")
    sheet.row_dimensions[4].hidden = sheet.column_dimensions["C"].hidden = True
    old = book.create_sheet("Old")
    old.sheet_state = "hidden"
    old["B2"] = "Bo"
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def with_part(workbook, name, change):
    with (
        ZipFile(io.BytesIO(workbook)) as old,
        ZipFile(saved := io.BytesIO(), "w", ZIP_DEFLATED, compresslevel=1) as new,
    ):
        for part in old.namelist():
            new.writestr(part, change(old.read(part)) if part == name else old.read(part))
    return saved.getvalue()


def xlsx_with(old, new, part=SHEET):
    return with_part(SAVED["xlsx"].read_bytes(), part, lambda xml: replaced(xml, old, new))


def ods_with(old, new):
    return with_part(SAVED["ods"].read_bytes(), CONTENT, lambda xml: replaced(xml, old, new))


def xlsx_ending(rows):
    """With more rows under the nine of the first sheet."""
    return xlsx_with(b"</sheetData>", rows + b"</sheetData>")


def ods_ending(rows):
    return ods_with(b"</table:table>", rows + b"</table:table>")


def ods_rows(cell, rows=1, columns=1, attributes=b""):
    return (
        b'<table:table-row table:number-rows-repeated="%d" %b><table:table-cell table:number-columns-repeated="%d">'
        b"%b</table:table-cell></table:table-row>" % (rows, attributes, columns, cell)
    )


def xls_of(records):
    """An .xls of one sheet, made of these kinds and bodies of record, in the smallest container that will do."""

    def packed(*records):
        return b"".join(struct.pack("<HH", kind, len(body)) + body for kind, body in records)

    def start(kind):
        return 0x809, struct.pack("<4H8x", 0x600, kind, 0, 1997)

    def head(sheet_at):
        font, sheet = struct.pack("<5H4xBB", 200, 0, 0x7FFF, 400, 0, 1, 0) + b"A", struct.pack("<I2xBB", sheet_at, 1, 0)
        return packed(start(5), (0x31, font), *[(0xE0, bytes(20))] * 16, (0x85, sheet + b"S"), (0xA, b""))

    def entry(name, kind, child, first, size):
        name = f"{name}\0".encode("utf-16-le")
        return struct.pack("<64sHBx3i36x2i4x", name, len(name), kind, -1, -1, child, first, size)

    sector, end = 4096, -2
    stream = head(len(head(0))) + packed(start(0x10), *records, (0xA, b""))
    count = len(stream) // sector + 1
    # Sectors 0 to 2 hold the chains, 3 the directory, and the rest the stream.
    chains = struct.pack(f"<{count + 4}i", -3, -3, -3, end, *range(5, count + 4), end).ljust(3 * sector, b"\xff")
    directory = entry("Root Entry", 5, 1, end, 0) + entry("Workbook", 2, -1, 4, count * sector)
    header = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + struct.pack(
        "<16x5H10x11i", 62, 3, 0xFFFE, 12, 6, 3, 3, 0, sector, end, 0, end, 0, 0, 1, 2
    )
    return header.ljust(512, b"\xff") + chains + directory.ljust(sector, b"\0") + stream.ljust(count * sector, b"\0")


def xls_number(row, column):
    return 0x203, struct.pack("<3Hd", row, column, 0, 1)


def xls_blank_row(row):
    return 0xBE, struct.pack("<2H512xH", row, 0, 255)


def replaced(data, old, new):
    assert old in data
    return data.replace(old, new, 1)
