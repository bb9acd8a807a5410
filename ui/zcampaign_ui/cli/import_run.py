"""An import from the command line. Where the window would ask, it stops and names the option that settles it."""

from pathlib import Path
from typing import NamedTuple

import click

from zcampaign import words
from zcampaign.errors import Refusal
from zcampaign.reports.overview import rules_in_force
from zcampaign.rulebook.rules import Rules
from zcampaign.service import Service, spreadsheets
from zcampaign.service.spreadsheets import (
    FIELDS,
    IGNORE,
    Book,
    Choices,
    Existing,
    NewGang,
    Reading,
    RosterFile,
    column_letters,
    folded,
)
from zcampaign_ui.cli.spelling import known

_MOST_QUESTIONS = 10


class Options(NamedTuple):
    """Those that say how to read the file, as they were typed."""

    columns: tuple[str, ...]
    meanings: tuple[str, ...]
    rows_skipped: tuple[str, ...]
    rows_wanted: tuple[str, ...]
    sheets_skipped: tuple[str, ...]
    sheets_wanted: tuple[str, ...]
    sideways: bool | None


def run_import(
    service: Service, campaign: Path, source: Path, existing: Existing | None, encoding: str, options: Options
) -> list[str]:
    """Gives the lines of its report."""
    file = spreadsheets.open_roster(service, source, encoding)
    choices = _choices(file, options)
    reading = spreadsheets.preview(service, file, choices).reading
    _check_meanings(reading, options.meanings)
    _stop_at_questions(reading)
    plan = service.read(spreadsheets.import_plan, reading, choices, existing or "skip")
    if plan.already_there and not existing:
        raise Refusal(
            f"{campaign.name} already has {words.listed(plan.already_there)}, so nothing was added. "
            "Use “--existing skip” to add only new gangs, or “--existing copy” to add these under numbered names."
        )
    spreadsheets.add_gangs(service, plan)
    rules = service.read(rules_in_force)
    lines = [_added(rules, reading, gang) for gang in plan.gangs]
    if plan.already_there and existing == "skip":
        lines.append(f"Left out, as already there: {words.listed(plan.already_there)}.")
    if file.remembered != Choices():
        lines.append("Columns and words were read as for an earlier file with these headings.")
    if reading.encoding_doubt and not encoding:
        lines.append(f"{reading.encoding_doubt} The option is --encoding.")
    return [*lines, *reading.remarks]


def _choices(file: RosterFile, options: Options) -> Choices:
    book = file.book
    rows: dict[tuple[int, int], bool] = {}
    turned_rows: dict[tuple[int, int], bool] = {}
    sheets: dict[int, bool] = {}
    for typed, is_read in ((options.rows_skipped, False), (options.rows_wanted, True)):
        for text in typed:
            sheet, numbered, lettered = _rows(book, text)
            rows |= {(sheet, row): is_read for row in numbered}
            turned_rows |= {(sheet, column): is_read for column in lettered}
    for typed, is_read in ((options.sheets_skipped, False), (options.sheets_wanted, True)):
        sheets |= {_sheet_number(book, name): is_read for name in typed}
    by_heading, by_letter = _columns(book, options.columns)
    return Choices(
        columns=file.remembered.columns | by_heading,
        letters=by_letter,
        words=_with_meanings(file.remembered.words, options.meanings),
        turned={} if options.sideways is None else dict.fromkeys(range(len(book.sheets)), options.sideways),
        sheets=sheets,
        rows=rows,
        turned_rows=turned_rows,
    )


def _pair(option: str, text: str) -> tuple[str, str]:
    said, sign, meant = text.rpartition("=")
    if not (sign and said.strip() and meant.strip()):
        raise click.UsageError(f"{option} takes two things with “=” between them, not “{text}”.")
    return folded(said), meant.strip()


def _columns(book: Book, typed: tuple[str, ...]) -> tuple[dict[str, str], dict[str, str]]:
    """The fields that are given by heading, and those that are given by letter."""
    by_heading, by_letter = {}, {}
    for name, field in (_pair("--column", text) for text in typed):
        cells = [cell for sheet in book.sheets for cell in sheet.cells.items()]
        field = known(field, [*FIELDS, IGNORE], "field")
        # A lone letter in a cell is more often a gender than a heading.
        if any(name.upper() == column_letters(column) for (_, column), _ in cells) or name.isdecimal():
            by_letter[name.upper()] = field
        elif any(name == folded(text) for _, text in cells):
            by_heading[name] = field
        else:
            raise Refusal(f"{book.name} has no heading “{name}”. A column can also go by its letter.")
    return by_heading, by_letter


def _with_meanings(earlier: dict[str, str], typed: tuple[str, ...]) -> dict[str, str]:
    """A typed word holds wherever it is used, and overrules what was said of it before as a skill or an item."""
    pairs = dict(_pair("--word", text) for text in typed)
    kept = {key: meaning for key, meaning in earlier.items() if key.partition(":")[2] not in pairs}
    return kept | {word: IGNORE if meant.lower() == IGNORE.lower() else meant.lower() for word, meant in pairs.items()}


def _check_meanings(reading: Reading, typed: tuple[str, ...]) -> None:
    """A mistyped meaning would leave the word as it was, without a sign of that."""
    for text, meant in (_pair("--word", each) for each in typed):
        found = [word for word in reading.words if folded(word.text) == text]
        if found and not any(word.is_chosen for word in found):
            raise Refusal(f"“{meant}” is not something that “{found[0].text}” can mean.")


def _sheet_number(book: Book, name: str) -> int:
    names = [sheet.name for sheet in book.sheets]
    if not any(names):
        raise Refusal(f"{book.name} is a text file, which has no sheets.")
    return names.index(known(name, names, "sheet"))


def _rows(book: Book, text: str) -> tuple[int, set[int], set[int]]:
    """The sheet, and the rows or the columns of it that “7”, “7-12”, “Sheet2!7” or “C” stands for."""
    name, _, span = text.rpartition("!")
    sheet = _sheet_number(book, name) if name else 0
    places = book.sheets[sheet].cells
    first, _, last = span.partition("-")
    rows: set[int] = set()
    columns = {column for _, column in places if span.isalpha() and column_letters(column) == span.upper()}
    if first.isdecimal() and (last or first).isdecimal():
        rows = {row for row, _ in places if int(first) <= row + 1 <= int(last or first)}
    elif not columns:
        raise click.UsageError(f"“{text}” is not a row. Write it like 7, 7-12 or Sheet2!7.")
    if not (rows or columns):
        raise Refusal(f"{book.name} has nothing in row {text}.")
    return sheet, rows, columns


def _stop_at_questions(reading: Reading) -> None:
    questions = reading.open_questions
    lines = [
        f"{reading.source}, {question.text}" + (f" Settle it with {question.option}." if question.option else "")
        for question in questions[:_MOST_QUESTIONS]
    ]
    if len(questions) > _MOST_QUESTIONS:
        lines.append(f"…and {len(questions) - _MOST_QUESTIONS:,} more.")
    if lines:
        raise Refusal("\n".join(lines))


def _added(rules: Rules, reading: Reading, gang: NewGang) -> str:
    parts = [
        spreadsheets.describe_members(gang),
        spreadsheets.describe_stores(rules, reading, gang),
        spreadsheets.describe_vehicles(rules, gang),
    ]
    return f"Added {gang.name}: {'; '.join(filter(None, parts))}."
