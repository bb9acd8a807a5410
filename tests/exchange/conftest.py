import pytest

from zcampaign.errors import Refusal
from zcampaign.exchange.books.files import read_book
from zcampaign.exchange.rosters.choices import Choices
from zcampaign.exchange.rosters.reader import read_rosters
from zcampaign.rulebook.files.loading import survival_rules


@pytest.fixture
def read(tmp_path):
    """Reads text or bytes as a roster file. Every cell must be accounted for."""

    def read(contents, name="Crew.csv", rules=None, **choices):
        (path := tmp_path / name).write_bytes(contents.encode() if isinstance(contents, str) else contents)
        reading = read_rosters(book := read_book(path), rules or survival_rules(), Choices(**choices))
        assert [sheet.marks.keys() for sheet in reading.sheets] == [sheet.cells.keys() for sheet in book.sheets]
        return reading

    return read


@pytest.fixture
def refusal(read):
    """Why a file cannot be imported, whether it is no spreadsheet or raises questions."""

    def refusal(*args):
        try:
            questions = read(*args).questions
        except Refusal as refused:
            return str(refused)
        assert questions
        return "\n".join(question.text for question in questions)

    return refusal
