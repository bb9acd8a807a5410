"""The files in club_rosters.txt give what a person reads in them."""

import io
import re
from pathlib import Path

import pytest
from openpyxl import Workbook

from tests.exchange.importing.test_every_cell import check_account
from zcampaign.exchange.books.files import pasted_book, read_book
from zcampaign.exchange.rosters.reader import read_rosters
from zcampaign.rulebook.files.loading import survival_rules

USUAL = ("16-40", "male", "green", "no-background")


def cases_in(path):
    return re.findall(r"^=== (.+?)\n(.*?)^>>>\n(.*?)(?=^=== |\Z)", path.read_text(encoding="utf-8"), re.M | re.S)


def as_workbook(text):
    book = Workbook()
    book.remove(book.active)
    for title, rows in re.findall(r"^@ (.+?)\n(.*?)(?=^@ |\Z)", text, re.M | re.S):
        sheet, starts = book.create_sheet(title), {}
        for row, line in enumerate(rows.splitlines(), 1):
            for column, cell in enumerate(line.split("|"), 1):
                joins = {"<": (row, column - 1), "^": (row - 1, column)}.get(cell)
                starts[row, column] = starts[joins] if joins else (row, column)
                if cell and not joins:
                    sheet.cell(row, column, int(cell) if cell.isdecimal() else cell)
        for start, end in {start: end for end, start in starts.items() if start != end}.items():
            sheet.merge_cells(None, *start, *end)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def book_of(name, text, folder):
    if name.startswith("pasted"):
        return pasted_book(text)
    (path := folder / name).write_bytes(as_workbook(text) if name.endswith(".xlsx") else text.encode())
    return read_book(path)


def described(reading):
    if reading.questions:
        is_nobody = "looks like a list of people" in reading.questions[0].text
        return ["nobody"] if is_nobody else [f"? {question.text}" for question in reading.open_questions]
    lines = []
    for gang in reading.gangs:
        has = [f"{amount} {item}" for item, amount in gang.stores.items()] + pieces(gang.spare_kit)
        has += [f"{vehicle.item} {vehicle.name}".strip() for vehicle in gang.vehicles]
        lines.append(f"# {gang.name}{f' / {gang.player}' if gang.player else ''}: {', '.join(has)}")
        for member in gang.members:
            it = member.details
            facts = [id for id in (it.age, it.gender, it.quality, it.background) if id not in USUAL]
            facts += [*it.skills, *pieces(member.kit), member.fate, it.experience and f"{it.experience}xp"]
            facts.append(member.injured_days is not None and "injured")
            lines.append(f"{it.name}: {', '.join(filter(None, facts))}")
    return lines


def pieces(things):
    return ["+".join((thing.id, *thing.fitted)) for thing in things for _ in range(thing.count)]


def in_any_order(lines):
    return [(name, sorted(facts.strip().split(", "))) for name, _, facts in (line.partition(":") for line in lines)]


CASES = cases_in(Path(__file__).with_name("club_rosters.txt"))


@pytest.mark.parametrize(("name", "text", "result"), CASES, ids=[case[0] for case in CASES])
def test_it_is_read_as_a_person_would(name, text, result, tmp_path):
    book = book_of(name, text, tmp_path)
    reading = read_rosters(book, survival_rules())
    assert in_any_order(described(reading)) == in_any_order(result.strip().splitlines())
    check_account(book, reading)
