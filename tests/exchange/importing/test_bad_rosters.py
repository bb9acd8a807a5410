import re
from contextlib import suppress
from random import Random

import pytest

from tests.exchange.rosters import HEADINGS, TIDY, TYPED, as_text, as_workbook, with_sheet_changed
from zcampaign.engine.runner import Runner
from zcampaign.errors import Refusal
from zcampaign.exchange.books.files import read_book
from zcampaign.play.gangs.importing import import_gangs

BOOK = as_workbook(Sheet=TIDY)
BITS = [
    *",;\t|\"'\n\r()“”+/&=-\0\x1b ²٣",
    *(
        "and",
        " with ",
        "x",
        "2",
        "9" * 30,
        "pistol",
        "scope",
        "scoped ",
        "(loose)",
        "food",
        "van",
        "zombie",
        "Name",
        "é",
    ),
]


@pytest.mark.parametrize(
    ("contents", "told"),
    [
        (lambda: b"", "is empty"),
        (lambda: b"Name\n", "nobody under its headings"),
        (lambda: b"Date,Score\n3 May,12", "nothing in it looks like a list of people"),
        (lambda: b"Name,Age\n,12", "nobody under its headings"),
        (lambda: b"\x89PNG\r\n\x1a\n\0\0\x81\x8d", "is not text"),
        (lambda: b"\xd0\xcf\x11\xe0" + bytes(99), "is damaged"),
        (lambda: BOOK[:999], "is damaged"),
        (lambda: b"Name\n" + b"x" * 10_000_000, "limit of 10 MB"),
        (lambda: "Name\n" + "x" * 201, "200 characters at most"),
        (lambda: "Name,Notes\nOlu," + "x" * 20_001, "20,000 characters at most"),
        (lambda: "Name,Notes\nOlu," + "x" * 200_000, "20,000 characters at most"),
        (lambda: "Name\n" + "Olu\n" * 201, "row 202: a gang can have 200 members at most"),
        (lambda: "Gang,Name\n" + "".join(f"G{n},Olu\n" for n in range(51)), "row 52: a campaign can have 50 gangs"),
        (lambda: "Name\n" + "Olu\n" * 30_000, "more than 20,000 rows"),
        (lambda: "Name" + "," * 5_000 + "Age", "1,024 columns at most"),
        (lambda: "Name,Kit\nOlu,999999 pistols", "from 0 to 500"),
        (lambda: "Name,Kit\n" + "Olu,500 pistols\n" * 101, "50,000 pieces of kit at most"),
        (lambda: with_sheet_changed(BOOK, lambda xml: xml + b" " * 100_000_000), "limit of 100 MB"),
    ],
)
def test_what_is_no_roster_or_past_a_limit_is_refused(refusal, contents, told):
    assert told in refusal(contents())


def test_a_roster_right_at_the_limits_is_read(read):
    rows = [["Gang", "Name", "Notes"], ["G0", "x" * 200, "x" * 20_000], *[["", "Olu"]] * 199]
    gangs = read(as_text([*rows, *([f"G{n}", "Olu"] for n in range(1, 50))])).gangs
    assert (len(gangs), len(gangs[0].members)) == (50, 200)


@pytest.mark.parametrize(
    ("true", "claimed"), [(b"A1:J4", b"A1:A1"), (b"A1:J4", b"A1:XFD1048576"), (b'<row r="4"', b'<row r="999999999"')]
)
def test_a_sheet_that_claims_too_little_or_too_much_is_read_whole(read, true, claimed):
    assert len(read(with_sheet_changed(BOOK, lambda xml: xml.replace(true, claimed))).gangs) == 2


def test_a_missing_file_and_a_folder_are_named(tmp_path):
    for path, told in ((tmp_path / "no.csv", "cannot be read"), (tmp_path, "is a folder")):
        with pytest.raises(Refusal, match=told):
            read_book(path)


def mangled(random, data):
    for _ in range(random.randint(1, 4)):
        at = random.randrange(len(data) + 1)
        new = random.choice([b"", random.randbytes(2), random.choice(BITS).encode()])
        data = data[:at] + new + data[at + random.choice([0, 1, 9]) :]
    return data


def test_a_mangled_file_is_read_or_refused_by_name(read):
    random = Random(1)
    texts = [as_text(TIDY).encode(), as_text(TYPED, ";").encode("cp1252"), as_text(TYPED, "\t").encode("utf-16")]
    files = [mangled(random, text) for text in texts for _ in range(60)]
    files += [mangled(random, BOOK) for _ in range(30)]
    files += [with_sheet_changed(BOOK, lambda xml: mangled(random, xml)) for _ in range(30)]
    for data in files:
        try:
            roster = read(data)
            assert roster.gangs or roster.questions
        except Refusal as refusal:
            assert re.match(r"Crew\.csv[ ,]", str(refusal)), data


def test_whatever_the_preview_accepts_can_be_added(read, club):
    random, added = Random(2), 0
    for number in range(150):
        row = [f"Gang {number}", *TIDY[1][1:]]
        row[random.choice([1, 2, 3, 7, 8, 8, 8, 8, 9])] = "".join(random.choices(BITS, k=random.randint(1, 6)))
        roster = None
        with suppress(Refusal):
            roster = read(as_text([HEADINGS, row]), rules=club.read(lambda state: state.rules))
        if roster and not roster.questions and added < 40:
            Runner(club.file).run(import_gangs, roster.source, roster.gangs, roster.own_kit)
            added += 1
    assert added == 40


@pytest.mark.parametrize(
    "text",
    [
        "Name,Cost,Range\nRifle,10,24\nPistol,5,12",
        "Name,Type,Cost,Weight\nStub gun,Pistol,5,1\nLasgun,Rifle,15,2",
        "Weapon,Range,Special rules\nPistol,12,Fast\nRifle,24,",
        "Name,Played,Won\nKim,3,2\nLee,3,1",
        "Name,Email,Paid\nKim,kim@example.org,yes",
        "Name,Armour,Speed\nDoris,2,40\nWasp,0,60",
    ],
)
def test_a_table_of_something_else_is_not_imported_as_people(refusal, text):
    assert "nothing in it looks like a list of people" in refusal(text)
