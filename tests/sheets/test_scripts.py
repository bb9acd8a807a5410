"""Any name prints as it was typed."""

import unicodedata

import pytest

from tests.sheets.paper import printed
from zcampaign.play.gangs import members
from zcampaign.play.upkeep import days
from zcampaign.sheets.parts import typefaces


def roster_with(club, name, notes=""):
    club.run(members.add_member, club.gang(), members.Details(name, "16-40", "male", "green", "cook", (), notes))
    return printed(club.file, "roster")


def darkest(paper, box):
    return paper.picture(3).convert("L").crop([3 * edge for edge in box]).getextrema()[0]


def as_seen(paper, size=10.5):
    """The letters of the member's name, line by line from left to right."""
    letters = [letter for letter in paper.pages[0].letters if letter["size"] == pytest.approx(size)]
    return "".join(
        letter["text"] for letter in sorted(letters, key=lambda letter: (round(letter["baseline"]), letter["x0"]))
    )


@pytest.mark.parametrize(
    "name",
    [
        "Łukasz Żółć Nguyễn Ōe",
        "Οδυσσέας",
        "Жанна Ґудзь",
        "山田さくらカナ",
        "张伟们",
        "陳雞蛋",
        "김민준",
        "สมชาย",
        "Bob ♥",
        "R&D <b>bold</b> &amp;",
        '<img src="x.png"/>',
        "(“Q”) \\ 'a' %s {0}",
    ],
)
def test_a_name_prints_as_typed(club, name):
    paper = roster_with(club, name)
    assert as_seen(paper) == name.replace(" ", "")
    assert paper.faults() == []
    assert not any("No font has" in message for message in paper.messages)


@pytest.mark.parametrize("name", ["山さ", "张们", "김민", "★☆"])
def test_a_letter_left_to_the_readers_fonts_is_drawn_or_else_framed_and_reported(club, name):
    """Which of the two it is depends on the fonts of the computer that runs the test."""
    paper = roster_with(club, name)
    page = paper.pages[0]
    letters = [letter for letter in page.letters if letter["text"] in name]
    assert len(letters) == 2
    for letter in letters:
        left, line = letter["x0"], letter["baseline"]
        drawn = darkest(paper, (left + 2, line - 7, left + 9, line - 1)) < 200
        framed = any(abs(box["x0"] - left) < 0.1 and box["top"] < line < box["bottom"] for box in page.boxes)
        assert framed == (letter["text"] in "".join(paper.messages)) == (not drawn)


def test_a_chinese_name_keeps_to_one_font_beside_a_korean_one():
    assert [text for _, text in typefaces.runs("小龙 김민", False)] == ["小龙", " ", "김민"]


def test_hebrew_runs_from_right_to_left_with_its_brackets_and_figures(club):
    assert as_seen(roster_with(club, "דוד לוי (12)")) == "(12)יולדוד"


def test_arabic_is_joined_and_runs_from_right_to_left(club):
    forms = [unicodedata.name(letter).removeprefix("ARABIC LETTER ") for letter in as_seen(roster_with(club, "محمد"))]
    assert forms == ["DAL FINAL FORM", "MEEM MEDIAL FORM", "HAH MEDIAL FORM", "MEEM INITIAL FORM"]


def test_persian_and_vowel_marks_need_no_stand_in(club):
    assert roster_with(club, "پژمان گل\u200cچین مُحَمَّد").messages == []


def test_a_long_hebrew_note_starts_at_the_top_right(club):
    lines = roster_with(club, "Dee", "ראשון " + "מילה " * 80 + "אחרון").pages[0].lines()
    first, *_, last = [line for line in lines if "הלימ" in line]
    assert first.endswith("ןושאר")
    assert last.startswith("ןורחא")


def test_a_hebrew_name_does_not_turn_the_words_round_it(club):
    club.run(days.rename_campaign, "שלום")
    assert "םולש · Day 1" in printed(club.file, "reference").pages[0].lines()


def test_line_breaks_print_as_typed(club):
    lines = roster_with(club, "Dee", "first\nsecond\r\nthird\tword").pages[0].lines()
    assert lines[lines.index("first") :][:3] == ["first", "second", "third word"]


@pytest.mark.parametrize(("letter", "named"), [("🧟", "🧟 (U+1F9DF)"), ("ᚠ", "ᚠ (U+16A0)"), ("\x07", "(U+0007)")])
def test_a_character_with_no_font_gets_a_stand_in_and_a_message(club, letter, named):
    paper = roster_with(club, f"Bo{letter}b")
    assert as_seen(paper) == "Bo\ufffdb"
    assert len(paper.messages) == 1
    assert named in paper.messages[0]


def test_the_stand_in_leaves_ink(club):
    paper = roster_with(club, "🧟")
    (letter,) = [letter for letter in paper.pages[0].letters if letter["text"] == "\ufffd"]
    assert darkest(paper, (letter["x0"], letter["top"], letter["x1"], letter["bottom"])) < 60


def test_more_letters_than_one_cut_of_the_font_holds(club):
    alphabet = "".join(map(chr, [*range(0x100, 0x17F), *range(0x400, 0x460), *range(0x3B1, 0x3CA)]))
    letters = roster_with(club, "Dee", alphabet).pages[0].letters
    assert alphabet in "".join(letter["text"] for letter in letters)
