"""Every cell that holds something is read as a named field, or is listed as not read."""

from random import Random

import pytest

from tests.exchange.importing.untidy import UNTIDY
from zcampaign.exchange.books.cells import Book, Sheet, address
from zcampaign.exchange.books.files import read_book
from zcampaign.exchange.rosters.choices import IGNORE, Choices
from zcampaign.exchange.rosters.reader import read_rosters
from zcampaign.exchange.rosters.text.headings import FIELDS
from zcampaign.rulebook.files.loading import survival_rules

STRAYS = ["Name", "Gang:", "Total", "Food", "12", "Heroes", "rifle", "Vet", "Stores", "van", "-", "〃", "Zork", "Dead"]


def check_account(book, reading):
    """Each cell has a mark. One that was not read is in a remark, and a name that was read is in a gang."""
    report = "\n".join(reading.remarks)
    names = [member.details.name for gang in reading.gangs for member in gang.members]
    for sheet, read in zip(book.sheets, reading.sheets, strict=True):
        assert read.marks.keys() == sheet.cells.keys()
        if f"Sheet “{sheet.name}” was not read" in report or " more." in report:
            continue
        for place, mark in read.marks.items():
            line = place[1] if read.turned else place[0]
            if mark.kind == "unread":
                assert f"({address(place)})" in report or is_in_unread_column(read, place), str((place, sheet.cells))
            elif mark.kind == "left out":
                same_line = [each for each in sheet.cells if (each[1] if read.turned else each[0]) == line]
                assert any(f"({address(each)})" in report for each in same_line), str((place, sheet.cells))
            elif (mark.kind, mark.text) == ("member", "Name") and not reading.questions:
                text = sheet.cells[place]
                assert text in ("〃", "-") or any(name in text or text in name for name in names), str(
                    (place, sheet.cells)
                )


def is_in_unread_column(read, place):
    return any(place in column.area and not column.field for block in read.blocks for column in block.columns)


@pytest.mark.parametrize("case", UNTIDY, ids=str)
def test_in_each_untidy_roster(case, tmp_path):
    book = read_book(case.saved_in(tmp_path))
    check_account(book, read_rosters(book, survival_rules()))


def test_however_a_roster_is_scribbled_on_and_corrected(tmp_path):
    random, rules = Random(1), survival_rules()
    sheets = [read_book(case.saved_in(tmp_path)).sheets[0].cells for case in UNTIDY]
    for _ in range(600):
        down, across = random.choice([(0, 7), (9, 0), (11, 1)])
        cells = random.choice(sheets) | {(r + down, c + across): text for (r, c), text in random.choice(sheets).items()}
        for _ in range(random.randint(0, 4)):
            cells[random.randrange(14), random.randrange(8)] = random.choice(STRAYS)
        cells.pop(random.choice(list(cells)))
        book = Book("Moths.csv", (Sheet("", cells, hidden_rows=frozenset({random.randrange(40)}), separator=","),))
        choices = Choices(
            columns={random.choice(["a", "b", "kit", "zork", "name"]): random.choice([*FIELDS, IGNORE])},
            rows={(0, random.randrange(20)): random.random() < 0.5},
            turned={0: True} if random.random() < 0.1 else {},
            blocks_left_out=frozenset({f"0:A{random.randint(1, 12)}"}),
        )
        for each in (Choices(), choices):
            check_account(book, read_rosters(book, rules, each))
