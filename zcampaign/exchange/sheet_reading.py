"""The one place where a file becomes rows of text."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from zcampaign import limits
from zcampaign.errors import Refusal
from zcampaign.exchange.headings import MOST_COLUMNS, MOST_ROWS, TITLE_ROWS, Sheet, find_headings
from zcampaign.progress import Progress
from zcampaign.reading import read_file
from zcampaign.writing import DATABASE_START

_SEPARATORS = ",;\t|"
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_HEAD = 200_000  # characters in which the headings are looked for


def read_sheets(path: Path, progress: Progress) -> tuple[list[Sheet], list[str]]:
    """The sheets that hold a roster, and the names of the others. The contents tell the format, not the suffix."""
    data = read_file(path)
    if not data.strip():
        raise Refusal(f"{path.name} is empty.")
    if data.startswith(_OLD_EXCEL):
        raise Refusal(f"{path.name} is an old .xls workbook, or has a password. Save it as a plain .xlsx or as CSV.")
    if data.startswith(DATABASE_START):
        raise Refusal(f"{path.name} is a campaign or another database, not a roster. Export its rosters first.")
    if data.startswith(_ZIP):
        from zcampaign.exchange.workbook_reading import read_workbook

        sheets, others = read_workbook(path.name, data, progress)
    else:
        sheets, others = _read_text(path.name, _decoded(path.name, data)), []
    if not sheets:
        raise Refusal(f"{path.name} has no column headed “Name” in its first {TITLE_ROWS} rows. A roster needs one.")
    return sheets, others


def _decoded(name: str, data: bytes) -> str:
    from charset_normalizer import from_bytes

    # No threshold of oddness: a roster is mostly punctuation and made-up names.
    match = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=float("inf")).best()
    if match is None or "\0" in str(match):
        raise Refusal(f"{name} is not text in UTF-8, UTF-16 or Windows-1252. Save it as “CSV UTF-8” or as .xlsx.")
    return str(match)


def _read_text(name: str, text: str) -> list[Sheet]:
    found = {separator: find_headings(_first_rows(text, separator)) for separator in _SEPARATORS}
    separator = max(found, key=lambda each: found[each][0])
    if not (at := found[separator][1]):
        return []
    # Spaces after a closing quote are stray, though the csv module would take them for a fault.
    text = re.sub(rf'((?:^|(?<=[{separator}\r])) *+"(?:[^"]++|"")*+") *', r"\1", text, flags=re.MULTILINE)
    rows: list[list[str]] = []
    reader = csv.reader(io.StringIO(text, None), delimiter=separator, skipinitialspace=True, strict=True)
    try:
        for row in islice(reader, MOST_ROWS + 1):
            rows.append(row)
            if len(row) > MOST_COLUMNS:
                raise Refusal(f"{name}, row {len(rows)}: a roster can have {MOST_COLUMNS:,} columns at most.")
            if len(rows) > at and any(cell.strip() for cell in row[len(rows[at - 1]) :]):
                cause = f"it has more cells than there are headings. Put quotes round a cell with “{separator}” in it."
                raise Refusal(f"{name}, row {len(rows)}: {cause}")
    except csv.Error as error:
        cause = "a cell starts with a quotation mark and does not end with one."
        if "field limit" in str(error):
            cause = f"a cell can have {limits.NOTE:,} characters at most."
        raise Refusal(f"{name}, row {len(rows) + 1}: {cause}") from None
    if len(rows) > MOST_ROWS:
        raise Refusal(f"{name} has more than {MOST_ROWS:,} rows, which is the limit for a roster.")
    return [Sheet("", at, rows[at - 1], rows[at:])] if len(rows) >= at else []


def _first_rows(text: str, separator: str) -> Iterator[list[str]]:
    with suppress(csv.Error):  # it may be the wrong separator; with the right one the fault is met again, and told
        yield from csv.reader(io.StringIO(text[:_HEAD], None), delimiter=separator, skipinitialspace=True)
