"""The sheets of an XLSX workbook as rows of text."""

import warnings
from collections.abc import Iterator
from concurrent.futures import CancelledError
from datetime import datetime, time
from functools import cache, partial
from io import BytesIO
from itertools import islice
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.utils.escape import unescape
from openpyxl.worksheet.formula import ArrayFormula

from zcampaign import limits
from zcampaign.errors import Refusal
from zcampaign.exchange.headings import FALLEN, INJURIES, MOST_COLUMNS, MOST_ROWS, Sheet, find_headings
from zcampaign.progress import Progress


def read_workbook(name: str, data: bytes, progress: Progress) -> tuple[list[Sheet], list[str]]:
    try:
        with ZipFile(BytesIO(data)) as packed:
            if sum(part.file_size for part in packed.infolist()) > limits.UNPACKED_BYTES:
                raise Refusal(f"{name} unpacks to more than the limit of {limits.UNPACKED_BYTES // 1_000_000} MB.")
        # openpyxl warns of styles and extensions that it leaves out, and none of them is wanted here.
        with warnings.catch_warnings(action="ignore"):
            return _sheets(name, data, progress)
    except (Refusal, CancelledError):
        raise
    except Exception as error:  # openpyxl lets through whatever zipfile, zlib, expat or its own checks raise
        raise Refusal(f"{name} is damaged, or is not an .xlsx workbook. Save it again as .xlsx or as CSV.") from error


def _sheets(name: str, data: bytes, progress: Progress) -> tuple[list[Sheet], list[str]]:
    # openpyxl gives either formulas or their results, so a workbook with formulas in its roster is read twice.
    load = cache(partial(load_workbook, BytesIO(data), read_only=True, keep_links=False))
    sheets, others, room = [], [], MOST_ROWS
    for page in load().worksheets:
        claimed = page.max_row or 0
        page.reset_dimensions()  # some programs claim less than they have written
        _, at = find_headings(_rows(page, progress))
        if not at or page.sheet_state != "visible" or page.title in (INJURIES, FALLEN):
            others.append(page.title)
            continue
        rows = list(islice(_rows(page, progress), room + 1)) if claimed <= room else []
        if (room := room - max(claimed, len(rows))) < 0:
            raise Refusal(
                f"{name} runs to more than {MOST_ROWS:,} rows, which is the limit for a roster. "
                "If most are empty, copy the rest to a new workbook."
            )
        if any(cell.startswith("=") for row in rows for cell in row):
            _put_results(rows, load(data_only=True)[page.title])
        sheets.append(Sheet(page.title, at, rows[at - 1], rows[at:]))
    return sheets, others


def _put_results(rows: list[list[str]], results: Any) -> None:
    """A formula that no spreadsheet has worked out has no result, and stays as its text."""
    results.reset_dimensions()
    for row, cells in zip(rows, results.iter_rows(), strict=False):
        for at, cell in enumerate(cells[: len(row)]):
            if cell.value is not None or cell.data_type != "n":
                row[at] = _text(cell.value)


def _rows(page: Any, progress: Progress) -> Iterator[list[str]]:
    for row in page.iter_rows(values_only=True):
        progress(0)  # how many rows there are is not known, but the player may cancel
        yield [_text(value) for value in row[:MOST_COLUMNS]]


def _text(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, str):
        return str(unescape(value)).replace("\r\n", "\n")
    if isinstance(value, ArrayFormula):
        return str(value.text)
    if isinstance(value, datetime) and value.time() == time():
        return str(value.date())
    return str(value).removesuffix(".0")
