"""The one place where a file or a pasted table becomes cells."""

import codecs
from pathlib import Path

from zcampaign import limits
from zcampaign.errors import Refusal
from zcampaign.exchange.books.building import Budget
from zcampaign.exchange.books.cells import Book, Sheet
from zcampaign.exchange.books.text_files import read_text
from zcampaign.progress import Progress, unheard
from zcampaign.reading import decode_text, read_file
from zcampaign.writing import DATABASE_START

ENCODINGS = {
    "utf-8": "Unicode (UTF-8)",
    "cp1252": "Western European (Windows-1252)",
    "cp1250": "Central European (Windows-1250)",
    "cp1251": "Cyrillic (Windows-1251)",
    "cp1253": "Greek (Windows-1253)",
    "cp1254": "Turkish (Windows-1254)",
    "cp1255": "Hebrew (Windows-1255)",
    "cp1256": "Arabic (Windows-1256)",
    "cp1257": "Baltic (Windows-1257)",
    "cp1258": "Vietnamese (Windows-1258)",
    "cp874": "Thai (Windows-874)",
    "cp932": "Japanese (Shift JIS)",
    "gb18030": "Simplified Chinese (GB 18030)",
    "cp950": "Traditional Chinese (Big5)",
    "cp949": "Korean (Windows-949)",
    "mac-roman": "Western European (Macintosh)",
    "cp850": "Western European (MS-DOS 850)",
    "cp852": "Central European (MS-DOS 852)",
    "iso8859-2": "Central European (ISO 8859-2)",
    "koi8-r": "Cyrillic (KOI8-R)",
    "utf-16-le": "Unicode (UTF-16)",
}
PASTED = "the pasted table"
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_DOCUMENTS = (b"%PDF-", b"{\\rtf")


def read_book(path: Path, encoding: str = "", progress: Progress = unheard) -> Book:
    """The format is known from the contents, whatever the suffix. `encoding` matters only for a text file."""
    name, data = path.name, read_file(path)
    if data.startswith(DATABASE_START):
        raise Refusal(f"{name} is a campaign or another database, not a roster. Export its rosters first.")
    if data.startswith(_DOCUMENTS):
        raise Refusal(f"{name} is a document, not a spreadsheet. Copy its table and paste that instead.")
    budget = Budget(name, progress)
    if data.startswith((_ZIP, _OLD_EXCEL)):
        from zcampaign.exchange.books.workbooks import read_workbook  # its libraries are slow to import

        return _book(name, read_workbook(data, budget, zipped=data.startswith(_ZIP)))
    text, encoding = _decoded(name, data, encoding)
    return _book(name, [read_text(text, budget)], encoding)


def pasted_book(text: str) -> Book:
    if len(text) > limits.FILE_BYTES:
        raise Refusal(f"{PASTED} is larger than the limit of {limits.FILE_BYTES // 1_000_000} MB.")
    return _book(PASTED, [read_text(text, Budget(PASTED, unheard))])


def _book(name: str, sheets: list[Sheet], encoding: str = "") -> Book:
    if not any(sheet.cells for sheet in sheets):
        raise Refusal(f"{name} is empty.")
    return Book(name, tuple(sheets), encoding)


def _decoded(name: str, data: bytes, chosen: str) -> tuple[str, str]:
    """The text, and the encoding to tell the player of."""
    advice = "Choose its encoding (--encoding), or save it as “CSV UTF-8” or as .xlsx."
    text, assumed = decode_text(data, name, chosen, advice=advice, lenient=True)
    if "\0" in text:
        raise Refusal(f"{name} is not text or a workbook. {advice}")
    told = chosen or assumed
    return text, codecs.lookup(told).name if told else ""
