"""A computer's own East Asian font is embedded, if it is TrueType."""

import struct

import pytest

from tests.sheets.paper import printed
from tests.sheets.test_scripts import darkest
from zcampaign.sheets.parts import system_fonts, text, typefaces

JAPANESE, NO_EMBEDDING = 1 << 17, 2


def tiny_font(letter, licence=0):
    """A TrueType file whose one letter is a black square."""
    square = struct.pack(">5h2H4B8h", 1, 100, 0, 900, 800, 3, 0, 1, 1, 1, 1, 100, 0, 800, 0, 0, 800, 0, -800) + bytes(2)
    name = b"Tiny"
    tables = {
        b"OS/2": struct.pack(">HhHHH52xH14xI14x", 2, 1000, 400, 5, licence, 64, JAPANESE),
        b"cmap": struct.pack(">4HI2H6I", 0, 1, 3, 10, 12, 12, 0, 28, 0, 1, ord(letter), ord(letter), 1),
        b"glyf": square,
        b"head": struct.pack(">4I2H16x4h5h", 1 << 16, 1 << 16, 0, 0x5F0F3CF5, 0, 1000, 0, 0, 1000, 800, 0, 8, 2, 0, 0),
        b"hhea": struct.pack(">I2h26xH", 1 << 16, 800, -200, 2),
        b"hmtx": struct.pack(">4H", 1000, 0, 1000, 100),
        b"loca": struct.pack(">3H", 0, 0, len(square) // 2),
        b"maxp": struct.pack(">I3H22x", 1 << 16, 2, 4, 1),
        b"name": struct.pack(">9H", 0, 1, 18, 1, 0, 0, 6, len(name), 0) + name,
        b"post": struct.pack(">I28x", 3 << 16),
    }
    head, body = struct.pack(">I4H", 1 << 16, len(tables), 128, 3, 32), b""
    for tag, table in tables.items():
        head += struct.pack(">4s3I", tag, 0, 12 + 16 * len(tables) + len(body), len(table))
        body += table + bytes(-len(table) % 4)
    return head + body


@pytest.fixture
def fonts(tmp_path, monkeypatch):
    """The user's own folder of fonts, which is empty."""

    def forget():
        for each in (system_fonts._fonts, typefaces._east_asian_font, typefaces._font_of, typefaces.runs, text.wrapped):
            each.cache_clear()

    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    (folder := tmp_path / "fonts" / "ours").mkdir(parents=True)
    forget()
    yield folder
    forget()


def test_it_is_embedded_and_the_name_can_still_be_copied(club, fonts):
    (fonts / "tiny.ttf").write_bytes(tiny_font("森"))
    club.member(club.gang(), "森")
    paper = printed(club.file, "roster")
    (letter,) = [letter for letter in paper.pages[0].letters if letter["text"] == "森"]
    assert b"+Tiny" in paper.data and b"HeiseiKakuGo" not in paper.data and paper.messages == []
    assert darkest(paper, (letter["x0"] + 4, letter["baseline"] - 5, letter["x0"] + 6, letter["baseline"] - 3)) == 0


@pytest.mark.parametrize(
    "file",
    [tiny_font("森", NO_EMBEDDING), tiny_font("林"), tiny_font("森")[:300], b""],
    ids=["not to be embedded", "without the letter", "cut short", "empty"],
)
def test_a_font_that_will_not_do_is_passed_over(club, fonts, file):
    (fonts / "tiny.ttf").write_bytes(file)
    club.member(club.gang(), "森")
    paper = printed(club.file, "roster")
    assert b"+Tiny" not in paper.data and "森" in paper.letters
