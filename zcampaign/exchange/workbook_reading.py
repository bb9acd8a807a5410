"""The sheets of an XLSX workbook as rows of text."""

import warnings
from collections.abc import Iterator
from contextlib import closing
from datetime import datetime, time
from io import BytesIO
from itertools import islice
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.utils.escape import unescape

from zcampaign import limits
from zcampaign.errors import Refusal
from zcampaign.exchange.headings import MOST_COLUMNS, MOST_ROWS, Sheet, find_headings


def read_workbook(name: str, data: bytes) -> tuple[list[Sheet], list[str]]:
    try:
        with ZipFile(BytesIO(data)) as packed:
            if sum(part.file_size for part in packed.infolist()) > limits.UNPACKED_BYTES:
                raise Refusal(f"{name} unpacks to more than the limit of {limits.UNPACKED_BYTES // 1_000_000} MB.")
        # openpyxl warns of styles and extensions that it leaves out, and none of them is wanted here.
        with (
            warnings.catch_warnings(action="ignore"),
            closing(load_workbook(BytesIO(data), read_only=True, data_only=True, keep_links=False)) as book,
        ):
            return _sheets(name, book)
    except Refusal:
        raise
    except Exception as error:  # openpyxl lets through whatever zipfile, zlib, expat or its own checks raise
        raise Refusal(f"{name} is damaged, or is not an .xlsx workbook. Save it again as .xlsx or as CSV.") from error


def _sheets(name: str, book: Any) -> tuple[list[Sheet], list[str]]:
    sheets, others, room = [], [], MOST_ROWS
    for page in book.worksheets:
        claimed = page.max_row or 0
        page.reset_dimensions()  # some programs claim less than they have written
        _, at = find_headings(_rows(page))
        if not at or page.sheet_state != "visible":
            others.append(page.title)
            continue
        rows = list(islice(_rows(page), room + 1)) if claimed <= room else []
        if (room := room - max(claimed, len(rows))) < 0:
            raise Refusal(
                f"{name} runs to more than {MOST_ROWS:,} rows, which is the limit for a roster. "
                "If most are empty, copy the rest to a new workbook."
            )
        sheets.append(Sheet(page.title, at, rows[at - 1], rows[at:]))
    return sheets, others


def _rows(page: Any) -> Iterator[list[str]]:
    return ([_text(value) for value in row[:MOST_COLUMNS]] for row in page.iter_rows(values_only=True))


def _text(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, str):
        return str(unescape(value)).replace("\r\n", "\n")
    if isinstance(value, datetime) and value.time() == time():
        return str(value.date())
    return str(value).removesuffix(".0")
