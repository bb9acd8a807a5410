"""Telling the people in a table from the totals, labels, lists and unused rows among them."""

import re
from dataclasses import dataclass, field

from zcampaign.exchange.rosters import headings
from zcampaign.exchange.rosters.choices import IGNORE
from zcampaign.exchange.rosters.counts import whole_number
from zcampaign.exchange.rosters.headings import ABOUT_PEOPLE, GANG, KIT, NAME, NOTES, PLAYER, SKILLS, TRAITS
from zcampaign.exchange.rosters.labels import is_labelled_value, label_and_value, undecorated
from zcampaign.exchange.rosters.lexicon import Lexicon
from zcampaign.exchange.rosters.reading import Word
from zcampaign.exchange.rosters.tables import Table
from zcampaign.exchange.rosters.vocabulary import folded, is_ditto, is_nothing

A_GANG, A_MEMBER = "gang", "member"
FATES = ("dead", "gone", "injured")
_MEANINGS = ((IGNORE, "Only a label"), (A_GANG, "A gang’s name"), (A_MEMBER, "A member"))
_TOTAL = re.compile(
    r"\W*(?:grand |gang |sub-?)?totals?\b|\d+ (?:members|survivors|gangers|fighters|models|people)$", re.I
)
_PLACEHOLDER = re.compile(
    r"<[^<>]*>|\[[^][]*]|e\.?g\.? .*|example\b.*|\(?(?:empty|vacant|open|spare|unused)(?: slot)?\)?", re.I
)
_SENTENCE = 6  # words


@dataclass
class Entry:
    """A person with the rows that they take, or a row that names only a gang or its player."""

    rows: list[int]
    section: str = ""  # one of the FATES, under such a label
    gang: str = ""  # for a label that starts a gang
    is_person: bool = True


@dataclass
class Sorter:
    """Rows that are no part of the table are left unmarked, to be read as loose cells."""

    table: Table
    lexicon: Lexicon
    last_of_its_columns: bool
    entries: list[Entry] = field(default_factory=list)
    section: str = ""

    def sort(self) -> list[Entry]:
        self._name = self.table.column(NAME) or 0
        self._cells = {row: self.table.page.free(row, self.table.left, self.table.right) for row in self.table.rows}
        named = [row for row, cells in self._cells.items() if self._name in cells]
        self._full = {row for row in named if self._describes_someone(row)}
        self._last_full = max(self._full, default=-1)
        # Where nearly everyone is described, a lone name stands out.
        self._is_full = len(self._full) * 2 >= len(named) and len(self.table.fields) > 2 and bool(self._full)
        for row, cells in self._cells.items():
            if cells:
                self._sort_row(row, cells)
        return self.entries

    def _describes_someone(self, row: int) -> bool:
        fields, cells = self.table.fields, self._cells[row]
        said = [text for column, text in cells.items() if fields.get(column) in (*ABOUT_PEOPLE, KIT)]
        if self._is_total(row) or (self._is_belonging(row) and not self._has_trait(row)):
            return False
        return any(not is_nothing(text) for text in said)

    def _has_trait(self, row: int) -> bool:
        fields = self.table.fields
        return any(
            fields.get(column) in TRAITS and self.lexicon.is_a(fields[column], text)
            for column, text in self._cells[row].items()
        )

    def _is_total(self, row: int) -> bool:
        cells = self._cells[row]
        first = cells.get(self._name) or next(iter(cells.values()), "")
        return (bool(_TOTAL.match(first)) or headings.label_of(first) == "total") and not self._has_trait(row)

    def _is_belonging(self, row: int) -> bool:
        return is_labelled_value(self.lexicon, list(self._cells[row].values()))

    def _sort_row(self, row: int, cells: dict[int, str]) -> None:
        page, name = self.table.page, cells.get(self._name, "")
        first = (row, self._name if name else min(cells))
        if name and page.is_wanted(first) and not page.sheet.hidden:
            self.entries.append(Entry([row], self._fate))
        elif self._continues(row, cells) and not page.why_left_out(first):
            self.entries[-1].rows.append(row)
        elif why := page.why_left_out(first):
            page.mark(row, cells, "left out", why)
        elif self._is_total(row):
            page.mark(row, cells, "left out", "a total")
        elif self._is_belonging(row) and not self._has_trait(row):
            self._start_gang_if_named(row, cells)
        elif (len(cells) == 1 and self._sort_lone_cell(row, *next(iter(cells.items())))) or (
            self.section in ("stores", "ammo", "vehicles", "other") and not self._has_trait(row)
        ):
            return
        elif name and not _is_blank_name(name, described=self._has_trait(row)):
            self.section = self._fate
            self.entries.append(Entry([row], self._fate))
        else:
            self._sort_nameless(row, cells)

    @property
    def _fate(self) -> str:
        return self.section if self.section in FATES else ""

    def _continues(self, row: int, cells: dict[int, str]) -> bool:
        """Whether it holds more kit, skills or notes for the person above."""
        if not (self.entries and self.entries[-1].is_person):
            return False
        above = self.entries[-1].rows
        if self.table.page.span(above[0], self._name).bottom >= row:
            return True
        fields = {
            self.table.fields.get(at) for at, text in cells.items() if not is_ditto(text) and not is_nothing(text)
        }
        return above[-1] == row - 1 and bool(fields & {KIT, SKILLS, NOTES}) and fields <= {KIT, SKILLS, NOTES, None}

    def _start_gang_if_named(self, row: int, cells: dict[int, str]) -> None:
        """“Gang: Dockers” between rows. If headings follow it, it is their title instead."""
        label, value = label_and_value(list(cells.values()))
        if headings.field_of(label) == GANG and row < self._last_full:
            self.table.page.mark(
                row, list(cells)[: 1 if ":" in next(iter(cells.values())).rstrip(":") else 2], "gang", GANG
            )
            self._start_gang(row, value)

    def _start_gang(self, row: int, name: str) -> None:
        self.section = ""
        self.entries.append(Entry([row], gang=name, is_person=False))

    def _sort_lone_cell(self, row: int, column: int, text: str) -> bool:
        """Whether it is a label or a title, and not somebody of whom only the name is known."""
        page = self.table.page
        if self.table.fields.get(column) in (GANG, PLAYER) and not headings.label_of(text):
            return False
        if section := headings.label_of(text):
            self.section = section
            if section in (*FATES, "people") and row < max(self._cells):
                page.mark(row, [column], "left out", "a label")
            return True
        if self.section in FATES and column == self._name and (row - 1 in self._cells):
            return False
        if self.section in ("stores", "ammo", "vehicles", "other") and row - 1 in self._cells:
            return True
        if column > self._name and page.span(row, column).right == column:
            return False
        if not self._stands_out(row, column, text):
            return False
        if row > self._last_full:
            return True  # a title for what follows, or a footnote
        return self._sort_label(row, column, text)

    def _stands_out(self, row: int, column: int, text: str) -> bool:
        span = self.table.page.span(row, column)
        if span.right > span.left or (undecorated(text) != text and self._is_full):
            return True
        after_gap = row - 1 not in self._cells and row != self.table.first_row
        if row == max(self._cells) and not self.last_of_its_columns and (after_gap or self._is_full):
            return True
        if not self._is_full:
            return False
        shouts = text.isupper() and not any(self._cells[each][self._name].isupper() for each in list(self._full)[:20])
        heads_rows = row + 1 in self._full and (
            (row == self.table.first_row and self._is_plural(text)) or text.startswith("The ")
        )
        return after_gap or shouts or heads_rows or column != self._name or len(text.split()) >= _SENTENCE

    def _is_plural(self, text: str) -> bool:
        """Or another label follows after a gap, which makes the first row one too."""
        later = (row for row, cells in self._cells.items() if len(cells) == 1 and row + 1 in self._full)
        return any(row - 1 not in self._cells and row != self.table.first_row for row in later) or text.endswith("ers")

    def _sort_label(self, row: int, column: int, text: str) -> bool:
        """It names a gang if gangs are set apart that way here. The player can say otherwise."""
        labels = [each for each, cells in self._cells.items() if len(cells) == 1 and each + 1 in self._full]
        apart = [
            each for each in labels if each - 1 not in self._cells or self.table.page.span(each, column).right > column
        ]
        is_gang = row in apart and GANG not in self.table.fields.values() and apart != [self.table.first_row]
        name, key = undecorated(text), f"label:{folded(undecorated(text))}"
        said = self.lexicon.choices.words.get(key) or self.lexicon.choices.words.get(folded(name))
        meaning = said if said in dict(_MEANINGS) else A_GANG if is_gang else IGNORE
        self.lexicon.labels[key] = Word(key, name, "label", 1, _MEANINGS, meaning or IGNORE)
        if meaning == A_GANG:
            self.table.page.mark(row, [column], "gang", GANG)
            self._start_gang(row, name)
        elif meaning == IGNORE:
            self.table.page.mark(row, [column], "left out", "a label")
        return meaning != A_MEMBER

    def _sort_nameless(self, row: int, cells: dict[int, str]) -> None:
        fields = self.table.fields
        said = {column: text for column, text in cells.items() if not is_nothing(text) and not is_ditto(text)}
        names = [column for column in said if fields.get(column) in (GANG, PLAYER)]
        rest = [column for column in cells if column not in names]
        if names:
            self.entries.append(Entry([row], is_person=False))
        if all(
            whole_number(text) is not None or column == self._name for column, text in said.items() if column in rest
        ):
            self.table.page.mark(row, rest, "left out", "an unused row")
        elif (
            any(fields.get(column) in (*TRAITS, KIT, SKILLS) for column in said) and row - 1 in self._cells
        ) or self._has_trait(row):
            self.table.page.mark(row, rest, "unread", "in a row with no name")


def _is_blank_name(name: str, *, described: bool) -> bool:
    """What a template leaves where a name is to go."""
    if _PLACEHOLDER.fullmatch(name):
        return True
    return not described and (is_nothing(name) or is_ditto(name) or re.fullmatch(r"\d+[.)]?", name) is not None)
