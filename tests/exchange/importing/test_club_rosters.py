"""The files in club_rosters.txt give what a person reads in them."""

import io
import re
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from openpyxl import Workbook

from tests.exchange.importing.test_every_cell import check_account
from zcampaign.errors import Refusal
from zcampaign.exchange.books.cells import Book, Sheet
from zcampaign.exchange.books.files import pasted_book, read_book
from zcampaign.exchange.rosters.choices import Choices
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


def test_however_their_lines_are_shuffled_and_cut_every_cell_is_accounted_for():
    random, rules = Random(3), survival_rules()
    texts = [text.splitlines() for name, text, _ in CASES if name.startswith("pasted")]
    for _ in range(300):
        lines = [*random.choice(texts), *random.choice(texts)[:3]]
        for _ in range(3):
            line, cut = random.choice(lines), random.randrange(12)
            lines.insert(random.randrange(len(lines)), random.choice([line[:cut], line[cut:]]))
        with suppress(Refusal):
            book = pasted_book("\n".join(lines))
            check_account(book, read_rosters(book, rules, Choices(rows={(0, random.randrange(9)): cut > 5})))


def test_what_is_in_doubt_is_told(read):
    told = "\n".join(read("Name,Age,Quality\nAda,30,Vet\nDiesel,25\n\nBo\nCy,20,Green\nDi,20,Green").remarks)
    assert "Row 3: “Diesel” is read as a member, and not as stores." in told
    assert "Row 5: “Bo” has only a name, and is read as a member" in told


def test_words_that_mean_nothing_are_kept_as_a_note_and_told(read):
    reading = read("Ada - F, veteran, old friend of Bo\nBo - M, green, bow")
    ada = reading.gangs[0].members[0].details
    assert (ada.age, ada.notes) == ("16-40", "old friend of Bo")
    assert "Row 1: “old friend of Bo” is not understood, and is kept as a note." in reading.remarks


def test_a_big_sheet_that_is_no_roster_can_be_cancelled_all_the_way_down():
    book, steps = Book("x.csv", (Sheet("", {(row, 0): f"w{row}" for row in range(500)}),)), []
    read_rosters(book, survival_rules(), progress=steps.append)
    assert len(steps) >= 500


def test_a_death_in_the_notes_is_told(read):
    remarks = read("Name,Notes\nAda,dead shot\nBo,DEAD - game 3").remarks
    assert [remark[:46] for remark in remarks if "note" in remark] == ["Row 3: “DEAD - game 3” is only kept as a note."]
