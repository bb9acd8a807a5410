"""Text files and pasted tables give the cells that a person sees."""

import codecs
import csv
import re
from random import Random

import pytest

from tests.exchange.rosters import TIDY, TYPED, as_text
from zcampaign.errors import Refusal
from zcampaign.exchange.books.cells import Area
from zcampaign.exchange.books.files import ENCODINGS, pasted_book, read_book

PAIR = [["Name", "Age", "Kit"], ["Ada Moss", "34", "rifle, scope"], ["Bo", "", "axe"]]
HEAD, ADA, BO = PAIR


@pytest.fixture
def opened(tmp_path):
    def open_(data, encoding=""):
        (path := tmp_path / "Crew.csv").write_bytes(data)
        return read_book(path, encoding)

    return open_


def cells_of(rows):
    return {
        (row, column): text.replace("\xa0", " ").strip()
        for row, cells in enumerate(rows)
        for column, text in enumerate(cells)
        if text
    }


@pytest.mark.parametrize("rows", [TIDY, TYPED], ids=["tidy", "typed"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_however_it_is_saved_text_gives_the_same_cells(opened, rows, encoding):
    for separator, ending in zip(",;\t|", ["\r\n", "\n", "\r", "\r\n"], strict=True):
        book = opened(as_text(rows, separator, ending).encode(encoding))
        assert (book.sheets[0].cells, book.sheets[0].separator) == (cells_of(rows), separator)
        assert book.encoding == ("cp1252" if encoding == "cp1252" else "")


@pytest.mark.parametrize(
    ("text", "separator"),
    [
        ("Name;Kit\nAda;rifle,scope,knife\nBo;axe,bat,rope", ";"),
        ("Name,Kit\nAda,rifle;scope;knife\nBo,axe;bat;rope", ","),
        ("Winter league, round two\nName;Kit\nAda;rifle, scope\nBo;axe, bat", ";"),
        ("Winter league; round two\nName,Kit\nAda,rifle; scope\nBo,axe; bat", ","),
        ("Name;Kit (weapons, armour)\nAda;rifle, scope\nBo;axe, bat", ";"),
        ("Name;Points\nAda;1,5\nBo;2,5", ";"),
        ("Name, Age, Kit\nAda, 34, rifle; scope\nBo, 12", ","),
        ("Name,  Age,  Kit\nAda,   34,   rifle\nBo,    12,   axe", ","),
        ("Dockers\nAda\trifle, scope, knife\nBo\taxe, bat, rope", "\t"),
        ('Name;Notes\nAda;"one, two\nthree, four\nfive, six\nseven, eight"', ";"),
        ("Name | Kit\nAda | rifle, scope\nBo | axe, bat", "|"),
        ("Name,Notes\nAda,Brave.  Loud.\nBo,Shy.  Quick.", ","),
        ("Name\nAda; the boss\nBo  Diddley", ","),
        ("Name\nAda  Moss\nBo  Diddley\nCy\nDee", ","),
        ("Name\nAda\nBo", ","),
        ("sep=;\nName\nMoss, Ada", ";"),
    ],
)
def test_the_separator_is_the_one_a_person_would_see(text, separator):
    assert pasted_book(text).sheets[0].separator == separator


def test_the_separator_is_found_in_rosters_of_any_shape():
    random = Random(1)
    for _ in range(300):
        separator, inner = random.choice(",;\t|"), random.choice([", ", "; ", ",", ";", " | "])
        headings = ["Name", "Kit", *random.sample(["Skills", "Notes", "Age (years)", "M/F"], random.randint(0, 4))]
        rows = [*random.choice([[], [["Dockers"]], [["Winter league, round 2"], []]]), headings]
        for _ in range(random.randint(1, 12)):
            lists = [inner.join(random.choices(["rifle", "axe", "2 bats"], k=random.randint(0, 3))) for _ in headings]
            rows.append(["Ada", *lists[1 : random.choice([2, 9])]])
        text = as_text(rows, separator)
        assert pasted_book(text).sheets[0].cells == cells_of(rows), text


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("sep=;\n" + as_text(PAIR, ";"), [[], *PAIR]),
        (as_text(PAIR, quoting=csv.QUOTE_ALL).replace('","', '" , "'), PAIR),
        (as_text(PAIR) + ",,\r\n" * 300_000 + "\x1a", PAIR),
        ('Name|Notes\nAda|"a\n---\n```\nb"', [["Name", "Notes"], ["Ada", "a\n---\n```\nb"]]),
        ("Gang|Name\nDockers|Ada\n|Bo", [["Gang", "Name"], ["Dockers", "Ada"], ["", "Bo"]]),
        ('Gang,Name\n",Ada\n",Bo\n"""",Cy', [["Gang", "Name"], ['"', "Ada"], ['"', "Bo"], ['"', "Cy"]]),
        ('Name\tGang\nAda\t"\nBo\t"', [["Name", "Gang"], ["Ada", '"'], ["Bo", '"']]),
        ('Name,Notes\n"Mad" Meg,moves 6"', [["Name", "Notes"], ['"Mad" Meg', 'moves 6"']]),
        ('Name,Notes\nAda,"\nsays ""hi"", twice\n"', [["Name", "Notes"], ["Ada", 'says "hi", twice']]),
        ("Name\nJose\u0301\u200b\u202fLuis\u200d\nمی\u200cرود", [["Name"], ["José Luis"], ["می\u200cرود"]]),
        (
            "## Dockers\n| **Name** | Age | Kit |\n|:--|--:|---|\n| Ada Moss | 34 | rifle, scope |\n| Bo | | axe |",
            [["Dockers"], HEAD, [], ADA, BO],
        ),
        ("Name|Age|Kit\n-|-|-\nAda Moss|34|rifle, scope\nBo||axe", [HEAD, [], ADA, BO]),
        ("|Name|Kit|\n|-|-|\n|-|-|\n|A \\| B|a<br>b|", [["Name", "Kit"], [], ["-", "-"], ["A | B", "a\nb"]]),
        ("| Name | Age | Kit\n| Ada Moss | 34 | rifle, scope", [["", *HEAD], ["", *ADA]]),
        ("```csv\n" + as_text(PAIR) + "```", [[], *PAIR]),
        ("+----+---+\n|Name|Age|\n+====+===+\n|Bo  |12 |\n+----+---+", [[], HEAD[:2], [], ["Bo", "12"]]),
        ("┌────┬───┐\n│Name│Age│\n├────┼───┤\n│    │12 │\n└────┴───┘", [[], HEAD[:2], [], ["", "12"]]),
        (
            "```\nDockers\nName      Age  Kit\n--------  ---  ---\n"
            "Ada Moss   34  rifle, scope\nBo             axe\n```",
            [[], ["Dockers"], HEAD, [], ADA, BO],
        ),
        (
            "Dockers\n[table]\n[tr][th][b]Name[/b][/th][th]Kit[/th][/tr]\n[TR][TD]<Bo>[/TD][TD]axe [old][/TD][/TR]\n"
            "[/table]",
            [["Dockers"], ["Name", "Kit"], ["<Bo>", "axe [old]"]],
        ),
        (
            "<html><title>Page</title><h1>Dockers</h1><table><tr><th>Name<th>Kit<tr><td>Bo&nbsp;&amp; Co<td>a<br>b"
            "</table><table><tr><td></td><td>Food</td></tr></table>",
            [["Dockers"], ["Name", "Kit"], ["Bo & Co", "a\nb"], [], ["", "Food"]],
        ),
    ],
    ids=lambda value: ascii(value[:20]) if isinstance(value, str) else "",
)
def test_tables_as_people_write_them(text, rows):
    book = pasted_book(text)
    assert (book.name, book.sheets[0].cells) == ("the pasted table", cells_of(rows))


def test_marks_are_kept_in_markdown_and_html():
    assert pasted_book("|Name|\n|---|\n|~~Ada~~|\n|~~Bo~~ Cy|").sheets[0].struck == {(2, 0)}
    sheet = pasted_book(
        "<style>.x {text-decoration: line-through}</style><table><col><col style='display:none'>"
        "<tr><td rowspan=2>A<td class=x>B<td>C<tr hidden><td><s>D</s><td><s>E</s> F</table>"
    ).sheets[0]
    assert sheet.cells == cells_of([["A", "B", "C"], ["", "D", "E F"]])
    assert (sheet.merged, sheet.struck) == ((Area(0, 0, 1, 0),), {(0, 1), (1, 1)})
    assert (sheet.hidden_rows, sheet.hidden_columns) == ({1}, {1})


def test_an_encoding_is_told_and_can_be_chosen(opened):
    data = "Łucja Żak ť".encode("cp1250")
    default, chosen = opened(data), opened(data, "Windows-1250")
    assert (default.sheets[0].cells[0, 0], default.encoding) == ("£ucja ¯ak \ufffd", "cp1252")
    assert (chosen.sheets[0].cells[0, 0], chosen.encoding) == ("Łucja Żak ť", "cp1250")
    assert opened("O’Neil,16–40".encode("cp1252")).encoding == ""
    assert all(codecs.lookup(name).name == name for name in ENCODINGS)


@pytest.mark.parametrize(
    ("data", "encoding", "told"),
    [
        (b"", "", "is empty"),
        (b"\xef\xbb\xbf ,,\r\n", "", "is empty"),
        (b"\x89PNG\r\n\x1a\n\0\0", "", "is not text"),
        (b"Name", "klingon", "not an encoding.*--encoding"),
        (b"Name", "zip", "not an encoding"),
        (b"Jos\xe9", "utf8", "cannot be read as utf8 text.*--encoding"),
        (b'Name,Kit\nAda,axe\nBo,"rifle\nCy,bat', "", "row 3: a cell starts with a quotation mark"),
        (b'<?xml version="1.0"?><Workbook><Table><Row/></Table></Workbook>', "", "is XML"),
        (b"Name\n" + b"x" * 40_000, "", "cell A2: .*20,000 characters at most"),
        (b"Name\n" + b"x" * 200_000, "", "row 2: .*20,000 characters at most"),
        (b"," * 1_024 + b"x", "", "cell AMK1: .*1,024 columns at most"),
        (b"x\n" * 20_001, "", "more than 20,000 rows"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals_name_the_file_and_the_cause(opened, data, encoding, told):
    with pytest.raises(Refusal, match=rf"^Crew\.csv[ ,].*{told}"):
        opened(data, encoding)


def test_any_text_is_read_or_refused_by_name():
    random = Random(2)
    bits = [
        *',;\t|"\n\r│─ \\\0\ud800',
        "  ",
        "Name",
        "---",
        "```",
        "sep=",
        "~~",
        "[tr][td]",
        "<table>",
        "<td",
        "<![",
        ">",
    ]
    for _ in range(2_000):
        text = "".join(random.choices(bits, k=random.randint(1, 25)))
        try:
            assert all(cell and min(place) >= 0 for place, cell in pasted_book(text).sheets[0].cells.items()), text
        except Refusal as refusal:
            assert re.match("the pasted table[ ,]", str(refusal))
