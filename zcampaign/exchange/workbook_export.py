"""A campaign as an XLSX workbook: rosters, stores, vehicles, ledger, the injured, the dead, and emblems."""

import re
import tempfile
import textwrap
from collections.abc import Iterator, Sequence
from concurrent.futures import CancelledError
from io import BytesIO
from typing import Any

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter

from zcampaign import words
from zcampaign.art import colours, icons
from zcampaign.campaign.state import State
from zcampaign.errors import FileTrouble
from zcampaign.exchange.formulas import ERRORS, guarded, unguarded
from zcampaign.exchange.roster_export import RosterTable, Row, gang_views, kit_cell
from zcampaign.exchange.rosters.text.headings import EMBLEM_COLUMNS, GANG, NAME, VEHICLE_COLUMNS
from zcampaign.exchange.rosters.text.vocabulary import Vocabulary
from zcampaign.progress import Progress
from zcampaign.reports.gangs.gang import GangView
from zcampaign.reports.journal import lines as journal
from zcampaign.rulebook.milestones import what_stays
from zcampaign.rulebook.pack import Milestone
from zcampaign.rulebook.rules import Rules

_WIDEST = 48
_LINE, _TALLEST = 15, 409  # in points; Excel allows no taller row
_ROWS_A_STEP = 200
_SHEET_BYTES, _CELL_BYTES = 8_192, 64  # a little more than the XML round the values takes
# What XML cannot hold is written as _xHHHH_, and so is the start of any text that looks like that.
_UNWRITABLE = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4})")
_HEADING = Font(name="Calibri", size=11, bold=True, color="FFFFFF"), PatternFill("solid", fgColor="1B1E22")
_OVER_FIGURES = Alignment(horizontal="right", indent=2)  # clear of the filter's button
_WRAPPED = Alignment(vertical="top", wrap_text=True)


def campaign_workbook(state: State, progress: Progress) -> bytes:
    all_gangs = gang_views(state, lambda share: progress(share / 5), retired_too=True)
    gangs = [gang for gang in all_gangs if not gang.retired]
    table = RosterTable(state, all_gangs)
    sheets = {
        "Rosters": list(_rosters(table, gangs)),
        "Stores": list(_stores(state.rules, gangs)),
        "Vehicles": list(_vehicles(gangs)),
        "Ledger": list(_ledger(state)),
        "Injured members": list(_injuries(state.day, gangs)),
        "Dead and gone": list(_fallen(table, all_gangs)),
        "Emblems": list(_emblems(gangs)),
    }
    if any(member.marks for gang in gangs for member in gang.members):
        sheets["Wounds and advances"] = list(_marks(state.rules, gangs))
    try:
        _try_temporary_disk(sheets)
        return _written(sheets, progress)
    except OSError as error:
        # When no folder can take a file, tempfile has chosen none, and says “not found”.
        cause = f"{tempfile.tempdir} cannot be written: {error.strerror}" if tempfile.tempdir else "it has no room"
        raise FileTrouble(
            f"A workbook is put together in the temporary folder, and {cause}. "
            "Make room on that disk, or export as CSV or JSON, which need none."
        ) from None


def _try_temporary_disk(sheets: dict[str, list[Row]]) -> None:
    """openpyxl writes each sheet there first. If the disk fills meanwhile, it leaves its files behind, and open."""
    with tempfile.TemporaryFile() as trial:
        for rows in sheets.values():
            trial.write(bytes(_SHEET_BYTES))
            for row in rows:
                trial.write(ascii(row).encode() + bytes(_CELL_BYTES * len(row)))


def _written(sheets: dict[str, list[Row]], progress: Progress) -> bytes:
    book, done, total = Workbook(write_only=True), 0, sum(map(len, sheets.values()))
    book.properties.creator = "zcampaign"
    try:
        for title, (headings, *rows) in sheets.items():
            sheet = _headed(book, title, headings, rows)
            for number, row in enumerate(rows, 2):
                if (done := done + 1) % _ROWS_A_STEP == 0:
                    progress((1 + 4 * done / total) / 5)
                if (lines := max(map(_lines_of, row))) > 1:  # LibreOffice would not make the row taller by itself
                    sheet.row_dimensions[number].height = min(lines * _LINE, _TALLEST)
                sheet.append([_cell(sheet, value, wraps=lines > 1) for value in row])
    except CancelledError:
        book.save(BytesIO())  # only saving removes the temporary files that openpyxl writes the sheets to
        raise
    book.save(saved := BytesIO())
    return saved.getvalue()


def _rosters(table: RosterTable, gangs: Sequence[GangView]) -> Iterator[Row]:
    """A gang with no members has a row of its own, so that its stores and vehicles can be imported."""
    yield table.columns
    yield from table.living(gangs)
    for gang in gangs:
        if not gang.members:
            yield gang.name, gang.player, *[""] * (len(table.columns) - 2)


def _stores(rules: Rules, gangs: Sequence[GangView]) -> Iterator[Row]:
    amounts = [{stock.item: stock.amount for stock in gang.stocks} for gang in gangs]
    items = [id for id in rules.items if any(id in each for each in amounts)]
    catalogue = Vocabulary(rules, "items", "item")
    yield "Gang", *map(rules.title, items), "Spare kit"
    for gang, stores in zip(gangs, amounts, strict=True):
        yield gang.name, *(stores.get(id, 0) for id in items), kit_cell(rules, catalogue, gang.spare)


def _vehicles(gangs: Sequence[GangView]) -> Iterator[Row]:
    yield VEHICLE_COLUMNS
    for gang in gangs:
        for each in gang.vehicles:
            kind, base, flamethrower = words.capital(each.kind), _yes(each.base), _yes(each.flamethrower)
            yield gang.name, each.name, kind, base, each.fuel, flamethrower, each.status.text, each.notes


def _emblems(gangs: Sequence[GangView]) -> Iterator[Row]:
    yield EMBLEM_COLUMNS
    for gang in gangs:
        yield gang.name, icons.EMBLEMS[gang.emblem.icon], colours.gang_word(gang.colour), gang.motto


def _ledger(state: State) -> Iterator[Row]:
    yield "Day", "Gang", "Item", "Change", "Balance", "Cause", "Reversed"
    for entry in reversed(journal.entries(state)):
        yield entry.day, entry.gang, entry.title, entry.amount, entry.balance, entry.cause, _yes(entry.reversed)


def _injuries(day: int, gangs: Sequence[GangView]) -> Iterator[Row]:
    yield GANG, NAME, "Days still to miss", "Back on day"
    for gang in gangs:
        for member in gang.members:
            if member.injured_days is not None:
                yield gang.name, member.name, member.injured_days, day + member.injured_days + 1


def _marks(rules: Rules, gangs: Sequence[GangView]) -> Iterator[Row]:
    yield GANG, "Who", "Wound or advance", "What it does"
    for gang in gangs:
        for member in gang.members:
            for id in member.marks:
                entry = rules.entries[id]
                effect = what_stays(entry) if isinstance(entry, Milestone) else "a skill"
                yield gang.name, member.name, rules.title(id), effect


def _fallen(table: RosterTable, gangs: Sequence[GangView]) -> Iterator[Row]:
    """Everyone who is not on a roster: the dead, those who left, and the members of gangs that have retired."""
    people = [(gang, member) for gang in gangs for member in gang.fallen]
    people += [(gang, member) for gang in gangs if gang.retired for member in gang.members]
    yield "Fate", *table.columns
    for (_, member), row in zip(people, table.rows(people), strict=True):
        yield member.status[0].text if member.fate else "Retired with the gang", *row


def _yes(ticked: bool) -> str:
    return "Yes" if ticked else ""


def _headed(book: Any, title: str, headings: Row, rows: Sequence[Row]) -> Any:
    sheet = book.create_sheet(title)
    for at, (heading, *values) in enumerate(zip(headings, *rows, strict=True), 1):
        # The heading shares its cell with the filter's button.
        width = max([len(str(heading)) + 3, *(len(str(value)) for value in values)])
        sheet.column_dimensions[get_column_letter(at)].width = min(width, _WIDEST) + 2
    sheet.freeze_panes = "A2"
    sheet.auto_filter.ref = f"A1:{get_column_letter(len(headings))}{len(rows) + 1}"
    sheet.print_title_rows = "1:1"
    sheet.page_setup.orientation, sheet.page_setup.fitToHeight = "landscape", 0
    sheet.sheet_properties.pageSetUpPr.fitToPage = True
    cells = [_cell(sheet, heading, wraps=True) for heading in headings]
    for cell, value in zip(cells, rows[0] if rows else headings, strict=True):
        cell.font, cell.fill = _HEADING
        if isinstance(value, int):
            cell.alignment = _OVER_FIGURES
    sheet.append(cells)
    return sheet


def _lines_of(value: str | int) -> int:
    return sum(1 if len(line) <= _WIDEST else len(textwrap.wrap(line, _WIDEST)) for line in str(value).split("\n"))


def _cell(sheet: Any, value: str | int, *, wraps: bool) -> Any:
    """A bare value wherever that will do, since a cell with a style takes several times as long to write."""
    if value == "":
        return None
    if isinstance(value, str):
        value = _UNWRITABLE.sub(lambda found: f"_x{ord(found[0]):04X}_", value)
        # A cell says for itself that it is text, so the apostrophe is needed only where import would misread it.
        value = guarded(value) if unguarded(value) != value or value in ERRORS else value
    risky = isinstance(value, str) and guarded(value) != value
    if not (risky or wraps):
        return value
    cell = WriteOnlyCell(sheet, value)
    if wraps:
        cell.alignment = _WRAPPED
    if risky:
        cell.data_type, cell.quotePrefix = "s", True
    return cell
