"""A blank roster to hand to players. Filled in, it imports with no question."""

import csv
import io
from itertools import zip_longest
from pathlib import Path
from typing import Any

from zcampaign.errors import Refusal
from zcampaign.exchange.books.cells import column_letters
from zcampaign.exchange.formulas import guarded
from zcampaign.exchange.rosters.text.headings import (
    COLUMNS,
    GANG,
    KIND,
    KIT,
    NAME,
    NOTES,
    PLAYER,
    SKILLS,
    STATUS,
    TRAITS,
    VEHICLE,
)
from zcampaign.rulebook.rules import Rules
from zcampaign.writing import write_file

_HEADINGS = [*(column for column in COLUMNS if column not in (GANG, PLAYER)), STATUS]
_MEMBERS, _VEHICLES = 12, 3
_TOP = 3  # the row of the headings, counted from 0


def save_template(path: Path, rules: Rules) -> None:
    if path.suffix.lower() not in (".xlsx", ".csv"):
        raise Refusal(f"The name of a blank roster must end in .xlsx or .csv, and {path.name} does not.")
    write_file(path, _workbook(rules) if path.suffix.lower() == ".xlsx" else _text(rules))


def _rows(rules: Rules) -> list[list[str]]:
    people = [["Gang:"], ["Player:"], [], _HEADINGS, *[[]] * (_MEMBERS + 1)]
    vehicles = [[VEHICLE, KIND], *[[]] * (_VEHICLES + 1)]
    return [
        *people,
        *vehicles,
        ["Stores", "Amount"],
        *([rules.title(id)] for id in rules.catalogue("supply", "ammo", "explosive")),
    ]


def _text(rules: Rules) -> bytes:
    rows = ([*map(guarded, row), *[""] * (len(_HEADINGS) - len(row))] for row in _rows(rules))
    csv.writer(text := io.StringIO()).writerows(rows)
    return text.getvalue().encode("utf-8-sig")


def _workbook(rules: Rules) -> bytes:
    from openpyxl import Workbook  # it is slow to import, and a CSV file does without it

    book = Workbook()
    book.active.title = "Roster"
    _write_rows(book.active, _rows(rules))
    _set_up_columns(book.active, rules)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def _write_rows(sheet: Any, rows: list[list[str]]) -> None:
    """Headings are dark, and the rows to fill in are ruled, as wide as their headings."""
    from openpyxl.styles import Border, Font, PatternFill, Side

    width = 2
    for number, row in enumerate(rows, 1):
        is_headings = len(row) > 1
        is_gap = not row and len(rows[number]) > 1  # the last empty row before the next headings
        width = len(row) if is_headings else width
        for column, text in zip_longest(range(1, width + 1), row):
            cell = sheet.cell(number, column, text)
            if text:
                cell.data_type = "s"  # a club's own item may start with “=”
            if is_headings:
                cell.font, cell.fill = Font(bold=True, color="FFFFFF"), PatternFill("solid", fgColor="1B1E22")
            elif not is_gap:
                cell.border = Border(bottom=Side("thin", color="BBBBBB"))


def _set_up_columns(sheet: Any, rules: Rules) -> None:
    """Each trait gets a list to pick from, if it is short enough for a spreadsheet to hold."""
    from openpyxl.worksheet.datavalidation import DataValidation

    for column, heading in enumerate(_HEADINGS):
        letter = column_letters(column)
        sheet.column_dimensions[letter].width = 28 if heading in (NAME, SKILLS, KIT, NOTES) else 15
        entries = getattr(rules.pack, TRAITS[heading]).values() if heading in TRAITS else ()
        offered = ",".join(entry.name for entry in entries if not entry.retired)
        if offered and len(offered) < 250 and '"' not in offered:
            sheet.add_data_validation(picker := DataValidation(type="list", formula1=f'"{offered}"'))
            picker.add(f"{letter}{_TOP + 2}:{letter}{_TOP + 1 + _MEMBERS}")
