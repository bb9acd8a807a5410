"""The cells of one person, gathered by field from all of their rows."""

from collections import defaultdict
from itertools import count, takewhile

from zcampaign.errors import Refusal
from zcampaign.exchange.books.cells import Place
from zcampaign.exchange.formulas import ERRORS
from zcampaign.exchange.rosters.layout.rows import Entry
from zcampaign.exchange.rosters.layout.tables import Table
from zcampaign.exchange.rosters.text.facts import Fact, facts_in, labelled_facts, name_and_facts
from zcampaign.exchange.rosters.text.headings import (
    AGE,
    GANG,
    GENDER,
    KIT,
    MIXED,
    NAME,
    NOTES,
    OF_A_GANG,
    PLAYER,
    QUALITY,
    SKILLS,
    TRAITS,
)
from zcampaign.exchange.rosters.text.lexicon import Lexicon
from zcampaign.exchange.rosters.text.plain import quoted
from zcampaign.exchange.rosters.text.spellings import is_ditto, is_yes

Cell = tuple[Place, str]
Cells = defaultdict[str, list[Cell]]  # by field


def text_of(cells: Cells, field: str) -> str:
    return cells[field][0][1] if cells[field] else ""


class CellGatherer:
    """Goes down a table, filling in ditto marks and merged cells from above."""

    def __init__(self, table: Table, lexicon: Lexicon) -> None:
        self._table, self._page, self._lexicon = table, table.page, lexicon
        self._above: dict[int, tuple[int, str]] = {}  # by column: the row down to which it is merged, and the last text

    def gather(self, entry: Entry) -> Cells:
        cells: Cells = defaultdict(list)
        fields = {at: field for at, field in self._table.fields.items() if entry.is_person or field in OF_A_GANG}
        facts = list(entry.facts)
        for row in [] if facts else entry.rows:
            for column, field in fields.items():
                if text := self._take((row, column), field, is_first_row=row == entry.rows[0]):
                    facts += [((row, column), fact) for fact in self._facts(column, field, text)]
        for place, (field, text) in facts:
            is_second = field in TRAITS and cells[field] and (entry.facts or fields.get(place[1]) != field)
            if not field or is_second:
                self._page.remark(place, f"{quoted(text)} is not understood, and is kept as a note.")
            cells[NOTES if not field or is_second else field].append((place, text))
        return cells

    def _facts(self, column: int, field: str, text: str) -> list[Fact]:
        """“Ada (F, 34)” gives traits only if the table has no column for them."""
        if field == MIXED:
            heading = self._table.headings[column]
            ticked = [Fact(trait, heading) for trait in TRAITS if is_yes(text) and self._lexicon.is_a(trait, heading)]
            return ticked[:1] or facts_in(self._lexicon, text)
        if field == NAME and text.endswith(")"):
            name, facts = name_and_facts(self._lexicon, text)
            lacking = {AGE, GENDER, QUALITY} - set(self._table.fields.values())
            if text.startswith(f"{name} (") and facts and all(fact.field in lacking for fact in facts):
                return [Fact(NAME, name), *facts]
        return labelled_facts(self._lexicon, field, text)

    def _take(self, place: Place, field: str, *, is_first_row: bool) -> str:
        page, (row, column) = self._page, place
        text = "" if place in page.marks else page.text(row, column)
        merged_to, above = self._above.get(column, (-1, ""))
        if not text:
            return above if is_first_row and row <= merged_to else ""
        if why := page.why_left_out(place):
            page.mark(row, [column], "left out", why)
            return ""
        page.mark(row, [column], "gang" if field in (GANG, PLAYER) else "member", field)
        if is_ditto(text) and not (field == NAME and is_first_row):
            return above if is_first_row else ""
        self._above[column] = page.span(row, column).bottom, text
        return text

    def check_for_errors(self, cells: Cells) -> None:
        for field, found in cells.items():
            for (row, column), _ in found:
                if (text := self._page.rows[row].get(column)) in ERRORS:
                    raise Refusal(f"the {field} cell shows the error {text}. Type ' before text that starts with =.")

    def take_overflow(self, row: int, cells: Cells) -> None:
        """In a CSV file, a list with commas and no quotes round it runs on past the last heading."""
        page, right, lexicon = self._page, self._table.right, self._lexicon
        last, extra = page.text(row, right), page.free(row, right + 1, right + 1).get(right + 1)
        if page.sheet.separator not in (",", ";") or not last or not extra:
            return
        field = self._table.fields.get(right, "")
        if (field == KIT and lexicon.kit.is_known(extra)) or (field == SKILLS and lexicon.is_a(SKILLS, extra)):
            for column in takewhile(lambda column: page.text(row, column), count(right + 1)):
                cells[field].append(((row, column), page.text(row, column)))
                page.mark(row, [column], "member", field)
        elif field == NOTES and (lexicon.kit.is_known(last) or not self._table.describes_people):
            advice = f"Put quotes round a cell with “{page.sheet.separator}” in it."
            raise Refusal(f"it has more cells than there are headings. {advice}")
