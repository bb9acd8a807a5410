"""A blank roster to hand to players. Filled in, it imports with no question."""

import csv
import io
from pathlib import Path

from zcampaign.errors import Refusal
from zcampaign.exchange.formulas import guarded
from zcampaign.exchange.rosters.text.headings import COLUMNS, GANG, KIND, PLAYER, STATUS, TRAITS, VEHICLE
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
    """With lists to pick from, where a spreadsheet can hold them."""
    from openpyxl import Workbook
    from openpyxl.styles import Border, Font, PatternFill, Side
    from openpyxl.worksheet.datavalidation import DataValidation

    book = Workbook()
    sheet, rows = book.active, _rows(rules)
    sheet.title = "Roster"
    line = Border(bottom=Side("thin", color="BBBBBB"))
    width = 2
    for number, row in enumerate(rows, 1):
        width = len(row) if len(row) > 1 else width
        for column in range(1, width + 1):
            cell = sheet.cell(number, column, row[column - 1] if column <= len(row) else None)
            cell.data_type = "s" if cell.value else cell.data_type  # a club's own item may start with “=”
            if len(row) > 1:
                cell.font, cell.fill = Font(bold=True, color="FFFFFF"), PatternFill("solid", fgColor="1B1E22")
            elif row or (number < len(rows) and not rows[number]):
                cell.border = line
    for letter, heading in zip("ABCDEFGHIJ", _HEADINGS, strict=True):
        sheet.column_dimensions[letter].width = 28 if heading in ("Name", "Skills", "Kit", "Notes") else 15
        entries = getattr(rules.pack, TRAITS[heading]).values() if heading in TRAITS else ()
        offered = ",".join(entry.name for entry in entries if not entry.retired)
        if offered and len(offered) < 250 and '"' not in offered:
            sheet.add_data_validation(picker := DataValidation(type="list", formula1=f'"{offered}"'))
            picker.add(f"{letter}{_TOP + 2}:{letter}{_TOP + 1 + _MEMBERS}")
    book.save(saved := io.BytesIO())
    return saved.getvalue()
