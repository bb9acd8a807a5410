"""Text as cells: tells which kind of table it is, and reads CSV."""

import csv
import io
import re
from itertools import compress, pairwise

from zcampaign import limits
from zcampaign.errors import Refusal
from zcampaign.exchange.books import typed_tables, web_tables
from zcampaign.exchange.books.building import Budget, SheetBuilder
from zcampaign.exchange.books.cells import MOST_ROWS, Sheet

SPACES = " "  # the separator of columns that are lined up with runs of spaces
# How much each one counts as evidence: people type commas within a cell, and hardly ever a tab.
_WEIGHTS = {"\t": 2.0, "|": 1.2, ";": 1.05, ",": 1.0, SPACES: 0.9}
_MOST_LINES = 10 * MOST_ROWS  # with the blank ones
_SAMPLE_CHARACTERS, _SAMPLE_LINES = 200_000, 300
_NAMED_SEPARATOR = re.compile(r'"?sep=([^\w\n"])"?[,;\t ]*(?=\n|$)', re.IGNORECASE)
_FENCE = re.compile(r"^ *(?:```\w*|~~~|\[/?code\]) *$|^```|```$", re.IGNORECASE | re.MULTILINE)
_QUOTED_CELL = re.compile(r'(?<![^,;\t|\n]) *+"(?![,;\t|])(?:[^"]++|"")*+" *+(?![^,;\t|\n])')
_HEADING = re.compile(r"[^\W\d][^,;\t|]{0,29}")


def read_text(text: str, budget: Budget) -> Sheet:
    # A spreadsheet may save a million rows of bare separators under the last that holds something.
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    end = text.find("\n", len(text.rstrip(",;\t|\n \x1a")))
    text = (text if end < 0 else text[:end]).removesuffix("\x1a")
    if text.startswith("<?xml") and "<html" not in text[:1_000]:
        raise Refusal(f"{budget.name} is XML, and not a workbook that can be read. Save it as .xlsx or as CSV.")
    builder = SheetBuilder(budget)
    if web_tables.is_markup(text):
        web_tables.read_markup(text, builder)
        return builder.build()
    if text.count("\n") > _MOST_LINES:
        budget.refuse(f"{MOST_ROWS:,} rows")
    if named := _NAMED_SEPARATOR.match(text):
        _read_separated(text[named.end() :], named[1], builder)
        return builder.build(separator=named[1])
    if _FENCE.search(_sample(text)):
        text = _FENCE.sub("", text)
    sample = _sample(text)
    if typed_tables.is_labelled_lines(sample):
        typed_tables.read_labelled_lines(text, builder)
        return builder.build(separator=":")
    separator = _separator(sample)
    if separator == SPACES:
        typed_tables.read_lined_up(text, builder)
    elif separator == "|" and typed_tables.is_drawn(sample):
        typed_tables.read_drawn(text, builder)
    elif separator in ",;" and typed_tables.is_message(sample):
        typed_tables.read_message(text, builder)
        return builder.build()
    else:
        _read_separated(text, separator, builder)
    return builder.build(separator=separator)


def _sample(text: str) -> str:
    """The start of the text, with a word in place of each quoted cell, which may hold anything."""
    return _QUOTED_CELL.sub("quoted", text[:_SAMPLE_CHARACTERS])


def _separator(sample: str) -> str:
    """The separator that best explains the text. A single column is read as if it had commas."""
    lines = [line for line in typed_tables.with_plain_bars(sample).split("\n") if line.strip()][:_SAMPLE_LINES]
    scores = {separator: weight * _evidence(lines, separator) for separator, weight in _WEIGHTS.items()}
    return max(scores, key=scores.__getitem__) if any(scores.values()) else ","


def _evidence(lines: list[str], separator: str) -> float:
    """The right separator divides most lines, into as many cells each, and one of the first into short words."""
    rows = [typed_tables.GAP.split(line) if separator == SPACES else line.split(separator) for line in lines]
    divided = [row for row in rows if len(row) > 1]
    if not divided or (len(divided) == 1 and len(rows) > 1 and len(rows[0]) == 1):
        return 0
    if separator == SPACES and len(divided) <= len(rows) / 2 and sum(len(row) > 2 for row in divided) < 2:
        return 0
    score = len(divided) + sum(len(above) == len(below) for above, below in pairwise(divided)) / 2
    # In a title, a sentence or a list, a space follows the comma. A table has one there only if most of its rows do.
    tight = [row for row in divided if separator not in ",;" or not all(cell.startswith(" ") for cell in row[1:])]
    if len(tight) < len(divided) / 3:
        score, tight = score / 2, divided
    headings = max(map(_headings_in, tight[:5]))
    if _headings_in(tight[0]):
        score *= 3 if tight[0] is rows[0] else 2
    return score * (1 + min(headings, 6) / 2)


def _headings_in(row: list[str]) -> int:
    """How many short words it has, if it has little else."""
    words = [cell.strip() for cell in row if cell.strip()]
    short = [word for word in words if _HEADING.fullmatch(word) and not typed_tables.GAP.search(word)]
    return len(short) if len(short) > 1 and len(short) >= 0.85 * len(words) else 0


def _read_separated(text: str, separator: str, builder: SheetBuilder) -> None:
    builder.budget.spend(text.count('"'))
    lines = io.StringIO(_with_strict_quotes(text, separator))
    row = -1
    try:
        for row, cells in enumerate(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)):
            builder.budget.spend(len(cells) // 8)
            for column, cell in compress(enumerate(cells), cells):
                builder.put(row, column, cell)
    except csv.Error as error:
        cause = "a cell starts with a quotation mark and does not end with one."
        if "field limit" in str(error):
            cause = f"a cell can have {limits.NOTE:,} characters at most."
        raise Refusal(f"{builder.budget.name}, row {row + 2}: {cause}") from None


def _with_strict_quotes(text: str, separator: str) -> str:
    """Rewrites the quotation marks that people type, and that the csv module would misread or take for faults."""
    if '"' not in text:
        return text
    mark = re.escape(separator)
    cell_end = rf"(?![^{mark}\n])"
    # Two ditto marks can look like one quoted cell, but a real one does not both start and end with a separator.
    between_dittos = rf'{mark}[^"]*[{mark}\n]|\n[^"]*{mark}' + ("|\t" if separator == "\t" else "")
    quoting = re.compile(
        rf"(?<![^{mark}\n]) *+(?:"
        rf'(?!"(?:{between_dittos})"{cell_end})(?P<quoted>"(?:[^"]++|"")*+") *+{cell_end}'
        rf'|(?P<bare>" *+{cell_end}|"[^"{mark}\n]*+"[^{mark}\n]*+))'  # a ditto mark, or "Mad" Meg
    )
    return quoting.sub(lambda cell: cell["quoted"] or '"' + cell["bare"].replace('"', '""') + '"', text)
