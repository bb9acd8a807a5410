"""Files that are vast and nearly empty are read or refused within a cap on memory and processor time."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.exchange.book_files import ods_ending, ods_rows, xls_blank_row, xls_number, xls_of, xlsx_ending, xlsx_with

# Twice the two seconds that a file may take, as the machine that runs the tests may be slow.
CAPPED = """
import resource, sys
from pathlib import Path
resource.setrlimit(resource.RLIMIT_AS, (300 * 2**20,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (4, 4))
from zcampaign.errors import Refusal
from zcampaign.exchange.books.files import read_book
try:
    print(len(read_book(Path(sys.argv[1])).sheets[0].cells), "cells read")
except Refusal as refusal:
    print(refusal, refusal.__cause__)
"""
TOO_EMPTY, USUAL = "too many empty cells", "25 cells read"
WORD = b"<text:p>x</text:p>"
STYLE = b'<xf numFmtId="0" fontId="0" fillId="0" borderId="0"/>'
VAST = {
    "wide": (lambda: xlsx_ending((b"<row>" + b"<c/>" * 16_000 + b"</row>") * 1_250), TOO_EMPTY),
    "tall": (lambda: xlsx_ending((b"<row>" + b"<c/>" * 20 + b"</row>") * 1_000_000), TOO_EMPTY),
    "far apart": (lambda: xlsx_ending(b'<row><c r="XFD1"/></row>' * 1_250), USUAL),
    "far cell": (lambda: xlsx_ending(b'<row r="1048576"><c r="T1048576"><v>1</v></c></row>'), "26 cells read"),
    "claimed": (lambda: xlsx_with(b'ref="A1:D9"', b'ref="A1:XFD1048576"'), USUAL),
    "formatted rows": (
        lambda: xlsx_ending(b"".join(b'<row r="%d"><c r="A%d" s="1"/></row>' % (n, n) for n in range(10, 2**20))),
        USUAL,
    ),
    "styles": (lambda: xlsx_with(b"</cellXfs>", STYLE * 1_500_000 + b"</cellXfs>", "xl/styles.xml"), TOO_EMPTY),
    "many styles": (lambda: xlsx_with(b"</cellXfs>", STYLE * 64_000 + b"</cellXfs>", "xl/styles.xml"), USUAL),
    "empty repeats": (lambda: ods_ending(ods_rows(b"", 1_000_000, 16_384)), USUAL),
    "full repeats": (lambda: ods_ending(ods_rows(WORD, 1_000_000, 20)), "more than 20,000 rows"),
    "too many cells": (lambda: ods_ending(ods_rows(WORD, 1_000, 1_000)), "more than 250,000 cells"),
    "invisible repeats": (lambda: ods_ending(ods_rows("<text:p>\u200b</text:p>".encode(), 10**6, 20)), USUAL),
    "xls blanks": (lambda: xls_of([xls_number(0, 0), *map(xls_blank_row, range(1, 19_000))]), "1 cells read"),
    "xls far cell": (lambda: xls_of([xls_number(65_535, 255)]), "1 cells read"),
    "xls last column": (lambda: xls_of([xls_number(row, 255) for row in range(65_536)]), TOO_EMPTY),
    "commas": (lambda: b"Name" + b"," * 9_000_000 + b"\nAda", "2 cells read"),
    "endless tag": (lambda: b"<table><a " + b"x " * 4_000_000, TOO_EMPTY),
    "too large": (lambda: b"x" * 10_000_001, "limit of 10 MB"),
    "unpacks too large": (lambda: xlsx_ending(b" " * 100_000_000), "limit of 100 MB"),
}


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux holds a process to these caps")
@pytest.mark.parametrize("shape", VAST)
def test_a_vast_file_is_read_or_refused_within_the_caps(tmp_path, shape):
    contents, told = VAST[shape]
    (path := tmp_path / "vast.xlsx").write_bytes(contents())
    command = [sys.executable, "-c", CAPPED, str(path)]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True, check=False)
    assert re.search(rf"\b{told}", done.stdout), (done.returncode, done.stderr)
