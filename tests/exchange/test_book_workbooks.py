"""A workbook gives the cells that a person sees, whichever format it is saved in."""

import re
import struct
from concurrent.futures import CancelledError
from random import Random

import pytest

from tests.exchange.book_files import (
    CONTENT,
    SAVED,
    SHEET,
    marked_workbook,
    ods_ending,
    ods_rows,
    ods_with,
    with_part,
    xlsx_ending,
    xlsx_with,
)
from zcampaign.errors import Refusal
from zcampaign.exchange.books.cells import Area, address
from zcampaign.exchange.books.files import read_book

SEEN = {
    "A1": "Winter league",
    **{"A2": "Name", "B2": "Age", "C2": "Secret", "D2": "Notes"},
    **{"A3": "Inès Faure", "B3": "34", "C3": "x", "D3": "two  spaces\nand a line"},
    **{"A4": "Hidden", "B4": "0.3", "D4": "TRUE"},
    **{"A5": "Struck", "B5": "25%", "D5": "2026-03-04"},
    **{"A6": "All gone", "B6": "35"},
    **{"A7": "Half gone", "B7": "#DIV/0!", "D7": "ab"},
    **{"A8": "Tall", "D8": "2026-03-04 19:30:00"},
    **{"B9": "same", "C9": "same", "D9": "19:30:00"},
}


@pytest.fixture
def opened(tmp_path):
    def open_(data, **options):
        (path := tmp_path / "Crew.csv").write_bytes(data)  # the suffix is wrong on purpose
        return read_book(path, **options)

    return open_


def by_address(sheet):
    return {address(place): text for place, text in sheet.cells.items()}


@pytest.mark.parametrize("kind", SAVED)
def test_every_format_gives_the_same_cells_and_marks(opened, kind):
    sheet, old = opened(SAVED[kind].read_bytes()).sheets
    assert (sheet.name, sheet.hidden, by_address(sheet)) == ("Dockers", False, SEEN)
    assert sheet.merged == (Area(0, 0, 0, 3), Area(7, 0, 8, 0))
    assert (sheet.hidden_rows, sheet.hidden_columns, sheet.struck) == ({3}, {2}, {(4, 0), (5, 0)})
    assert (old.name, old.hidden, old.cells) == ("Old", True, {(1, 1): "Bo"})


def test_a_formula_that_was_never_worked_out_stays_text(opened):
    sheet = opened(marked_workbook()).sheets[0]
    assert by_address(sheet) == SEEN | {"B6": "=B3+1", "B7": "=1/0", "D7": '="a"&"b"', "B8": '=""'}
    assert (sheet.hidden_rows, sheet.hidden_columns, sheet.struck) == ({3}, {2}, {(4, 0), (5, 0)})


def test_cells_and_rows_need_not_say_where_they_are(opened):
    rows = b'<row r="11"/><row><c r="A12"/><c r="B12"/><c><v>7</v></c><c/><c t="str"><v>a_x000D_b</v></c></row>'
    assert by_address(opened(xlsx_ending(rows)).sheets[0]) == SEEN | {"C12": "7", "E12": "a\nb"}


def test_namespaces_may_have_prefixes(opened):
    def prefixed(xml):
        return re.sub(rb"<(/?)(?=\w+[ />])", rb"<\1x:", xml).replace(b"xmlns=", b"xmlns:x=")

    assert by_address(opened(with_part(SAVED["xlsx"].read_bytes(), SHEET, prefixed)).sheets[0]) == SEEN


def test_dates_may_count_from_1904(opened):
    book = opened(xlsx_with(b'date1904="false"', b'date1904="1"', "xl/workbook.xml"))
    assert by_address(book.sheets[0])["D5"] == "2030-03-05"


def test_text_under_a_merged_cell_is_not_seen(opened):
    sheet = opened(xlsx_with(b'ref="A1:D1"', b'ref="C2:XFD2"')).sheets[0]
    assert (1, 3) not in sheet.cells
    assert sheet.merged[0] == Area(1, 2, 1, 3)


def test_filtered_and_flattened_rows_are_hidden(opened):
    filtered = ods_ending(ods_rows(b"<text:p>Cy</text:p>", rows=2, attributes=b'table:visibility="filter"'))
    flattened = xlsx_ending(b'<row r="10" ht="0"><c><v>1</v></c></row><row hidden="1"><c><v>1</v></c></row>')
    for data in filtered, flattened:
        sheet = opened(data).sheets[0]
        assert sheet.hidden_rows == {3, *sorted({row for row, _ in sheet.cells})[-2:]}


def test_a_comment_is_not_part_of_its_cell(opened):
    comment = b"<office:annotation><text:p>Ask Kim</text:p></office:annotation>"
    assert by_address(opened(ods_with(b"<text:p>Tall", comment + b"<text:p>Tall")).sheets[0]) == SEEN


@pytest.mark.parametrize(
    ("contents", "told"),
    [
        (lambda: SAVED["xlsx"].read_bytes()[:999], "is damaged"),
        (lambda: xlsx_with(b"</worksheet>", b""), "is damaged"),
        (lambda: xlsx_with(b"<worksheet", b'<!DOCTYPE a [<!ENTITY a "b">]><worksheet'), "is damaged"),
        (lambda: b"\xd0\xcf\x11\xe0" + bytes(99), "has a password"),
        (lambda: with_part(SAVED["ods"].read_bytes(), CONTENT, lambda xml: b"<text/>"), "is not an .xlsx"),
        (lambda: b"%PDF-1.4\n", "is a document"),
        (lambda: b"SQLite format 3\0", "is a campaign"),
    ],
)
def test_what_is_no_workbook_is_refused_by_name(opened, contents, told):
    with pytest.raises(Refusal, match=rf"^Crew\.csv .*{told}"):
        opened(contents())


def test_an_xls_whose_sectors_run_in_a_circle_is_refused(opened):
    data = bytearray(SAVED["xls"].read_bytes())
    (short_sectors,) = struct.unpack_from("<i", data, 60)
    struct.pack_into("<i", data, 512 * (short_sectors + 1) + 4, 0)
    with pytest.raises(Refusal, match="is damaged"):
        opened(data)


@pytest.mark.parametrize("kind", SAVED)
def test_reading_can_be_cancelled(opened, kind):
    def cancel(share):
        raise CancelledError

    with pytest.raises(CancelledError):
        opened(SAVED[kind].read_bytes(), progress=cancel)


def garbled(random, data):
    data = bytearray(data)
    for _ in range(random.randint(1, 4)):
        data[random.randrange(len(data))] = random.choice([0, 255, random.randrange(256), *b"0199-AZ"])
    return bytes(data)


def test_a_garbled_workbook_is_read_or_refused_by_name(opened):
    random, saved = Random(1), {kind: path.read_bytes() for kind, path in SAVED.items()}
    files = [garbled(random, data) for data in saved.values() for _ in range(60)]
    for kind, part in ("xlsx", SHEET), ("xlsx", "xl/styles.xml"), ("ods", CONTENT):
        files += [with_part(saved[kind], part, lambda xml: garbled(random, xml)) for _ in range(30)]
    for data in files:
        try:
            assert all(text and min(place) >= 0 for sheet in opened(data).sheets for place, text in sheet.cells.items())
        except Refusal as refusal:
            assert re.match(r"Crew\.csv[ ,]", str(refusal))
