"""A roster file with its right result, and the campaign's gangs in the same words."""

import csv
import io
from dataclasses import dataclass
from textwrap import dedent

from openpyxl import Workbook
from openpyxl.styles import Font

from zcampaign.reports.gangs.gang import gang_view
from zcampaign.reports.overview import overview

_USUAL = ("16-40", "male", "green", "no-background")


@dataclass
class Case:
    """In `result` a member has only the traits that are not the usual. `told` are parts of the report."""

    name: str
    contents: str | bytes
    result: str
    told: tuple[str, ...] = ()
    file_name: str = ""

    def saved_in(self, folder):
        is_text = isinstance(self.contents, str)
        path = folder / (self.file_name or ("Moths.csv" if is_text else "Moths.xlsx"))
        path.write_bytes(lines(self.contents).encode() if is_text else self.contents)
        return path

    def __str__(self):
        return self.name


def lines(text):
    return dedent(text).strip("\n").rstrip(" \n")


def workbook(*, merged=(), hidden_rows=(), struck=(), hidden_sheets=(), **sheets):
    """Each sheet is given as CSV. The merged, hidden and struck cells are on the first."""
    book = Workbook()
    book.remove(book.active)
    for title, text in sheets.items():
        sheet = book.create_sheet(title.replace("_", " "))
        sheet.sheet_state = "hidden" if title in hidden_sheets else "visible"
        for row in csv.reader(lines(text).splitlines()):
            sheet.append([int(cell) if cell.isdecimal() else cell or None for cell in row])
    first = book.worksheets[0]
    for area in merged:
        first.merge_cells(area)
    for row in hidden_rows:
        first.row_dimensions[row].hidden = True
    for cell in struck:
        first[cell].font = Font(strike=True)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def gangs_of(club):
    """Trucks are left out, since a gang that lists no base is given one."""
    found = []
    for tab in club.read(overview).gangs:
        gang = club.read(gang_view, tab.id)
        found.append(f"{gang.name}, played by {gang.player}" if gang.player else gang.name)
        found += [f"  {_member(member)}" for member in (*gang.members, *gang.fallen)]
        stores = [f"{stock.amount} {stock.item}" for stock in gang.stocks if stock.amount]
        vehicles = [f"{each.name} ({each.item})" for each in gang.vehicles if each.item != "truck"]
        has = [*stores, *map(_piece, gang.spare), *vehicles]
        found += [f"  = {', '.join(has)}"] if has else []
    return "\n".join(found)


def _member(member):
    details = member.details
    traits = details.age, details.gender, details.quality, details.background
    facts = [*(id for id in traits if id not in _USUAL), *details.skills, *map(_piece, member.kit)]
    if details.experience:
        facts.append(f"{details.experience}xp")
    if member.fate or member.injured_days is not None:
        facts.append(member.fate or f"injured-{member.injured_days}")
    if details.notes:
        facts.append(repr(details.notes))
    return f"{details.name}: {' '.join(facts)}" if facts else details.name


def _piece(piece):
    return "+".join((piece.item, *piece.fitted))
