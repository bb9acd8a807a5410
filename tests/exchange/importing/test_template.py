"""The blank roster, filled in as a player would."""

import csv

import pytest
from openpyxl import load_workbook

from tests.exchange.importing.cases import gangs_of, lines
from tests.exchange.rosters import as_text, import_into
from zcampaign.errors import Refusal
from zcampaign.exchange.rosters.template import save_template
from zcampaign.rulebook.files.loading import survival_rules

IVY = ["Ivy", "41+", "female", "Veteran", "Medic", "Brave", "Rifle (scope)", "", "3", "Injured"]


def filled_in(rows):
    """By row and column, counted from 1."""
    row_of = {row[0]: number for number, row in enumerate(rows, 1) if row[0]}
    beside = {"Gang:": "Rats", "Player:": "Sam", "Food": "9", "Rifle ammo": "6"}
    cells = {(row_of[label], 2): text for label, text in beside.items()}
    cells |= {(row_of["Name"] + 1, column): text for column, text in enumerate(IVY, 1)}
    cells[row_of["Name"] + 2, 1] = "Jon"
    return cells | {(row_of["Vehicle"] + 1, 1): "Doris", (row_of["Vehicle"] + 1, 2): "Van"}


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_it_imports_with_no_question_and_no_cell_unread(club, tmp_path, suffix):
    save_template(path := tmp_path / f"Blank roster{suffix}", survival_rules())
    if suffix == ".csv":
        rows = list(csv.reader(path.read_text("utf-8-sig").splitlines()))
        for (row, column), text in filled_in(rows).items():
            rows[row - 1][column - 1] = text
        path.write_text(as_text(rows), "utf-8-sig", newline="")
    else:
        book = load_workbook(path)
        for place, text in filled_in(list(book.active.values)).items():
            book.active.cell(*place, text)
        book.save(path)
    reading = import_into(club, path)
    assert [remark for remark in reading.remarks if "taken as" not in remark] == []
    assert gangs_of(club) == lines(
        """
        Rats, played by Sam
          Ivy: over-40 female veteran medic brave rifle+scope 3xp injured-1
          Jon
          = 9 food, 6 rifle-ammo, Doris (van)
        """
    )


def test_left_blank_it_brings_nobody(read, tmp_path):
    save_template(path := tmp_path / "blank.xlsx", survival_rules())
    reading = read(path.read_bytes())
    assert (reading.gangs, [each.text for each in reading.questions]) == ((), ["there is nobody under its headings."])


def test_the_workbook_offers_the_rules_words(tmp_path):
    save_template(path := tmp_path / "blank.xlsx", survival_rules())
    assert '"Green,Average,Veteran"' in [
        each.formula1 for each in load_workbook(path).active.data_validations.dataValidation
    ]


def test_another_suffix_is_refused(tmp_path):
    with pytest.raises(Refusal, match=r"must end in \.xlsx or \.csv"):
        save_template(tmp_path / "blank.pdf", survival_rules())
