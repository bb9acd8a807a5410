"""Telling the people in a table from the totals, labels, lists and unused rows among them."""

import re
from dataclasses import dataclass, field

from zcampaign.exchange.books.cells import Place
from zcampaign.exchange.rosters.layout.lone_cells import OUTSIDE, LoneCells
from zcampaign.exchange.rosters.layout.row_facts import Row, rows_of
from zcampaign.exchange.rosters.layout.tables import Table
from zcampaign.exchange.rosters.text.counts import whole_number
from zcampaign.exchange.rosters.text.facts import Fact
from zcampaign.exchange.rosters.text.headings import (
    AGE,
    AMOUNT,
    BACKGROUND,
    GANG,
    GENDER,
    KIT,
    NAME,
    NOTES,
    OF_A_GANG,
    PLAYER,
    QUALITY,
    SKILLS,
    TRAITS,
    field_of,
)
from zcampaign.exchange.rosters.text.labels import (
    BELONGINGS,
    FATES,
    LISTS,
    gang_and_player,
    label_and_value,
    label_of,
    split_label,
    undecorated,
)
from zcampaign.exchange.rosters.text.lexicon import A_GANG, A_MEMBER, Lexicon
from zcampaign.exchange.rosters.text.lists import at_commas
from zcampaign.exchange.rosters.text.plain import quoted
from zcampaign.exchange.rosters.text.spellings import is_ditto, is_nothing
from zcampaign.exchange.rosters.text.vehicles import is_vehicle, vehicle_in

# What a template leaves where a name is to go.
_PLACEHOLDER = re.compile(
    r"<[^<>]*>|\[[^][]*]|e\.?g\.? .*|example\b.*|(?:\w+ )?name here|(?:enter|type|insert) name|"
    r"\(?(?:empty|vacant|open|spare|unused)(?: slot)?\)?",
    re.I,
)
_ROW_NUMBER = re.compile(r"\d+[.)]?")


@dataclass
class Entry:
    """A person with the rows that they take, or a row that names only a gang or its player."""

    rows: list[int]
    fate: str = ""  # one of the FATES, under such a label
    quality: str = ""  # under a label such as “Veterans”
    gang: str = ""  # for a label that starts a gang
    player: str = ""  # if that label names one
    is_person: bool = True
    facts: list[tuple[Place, Fact]] = field(default_factory=list)  # of somebody in a typed list, which has no columns


def entries_of(table: Table, lexicon: Lexicon, *, below: Table | None = None, has_gang: bool = False) -> list[Entry]:
    """Marks the rows that are left out. Those that are no part of it stay unmarked, to be read as loose cells."""
    rows = rows_of(table, lexicon)
    sorter = _Sorter(table, lexicon, rows, LoneCells(table, rows, below=below, has_gang=has_gang))
    for row in rows.values():
        sorter.sort(row)
    return sorter.entries


class _Sorter:
    """Goes down a table's rows, keeping in mind the label that they are under."""

    def __init__(self, table: Table, lexicon: Lexicon, rows: dict[int, Row], lone_cells: LoneCells) -> None:
        self._table, self._page, self._lexicon = table, table.page, lexicon
        self._rows, self._lone_cells = rows, lone_cells
        self._name_column = table.column(NAME) or 0
        described = [row for row in rows.values() if row.is_described]
        self._have_traits = sum(row.has_trait for row in described) * 2 >= len(described) > 0
        self._label = ""  # a key of [labels] in spellings.toml
        self._quality = ""  # that the label gives
        self._has_ended = False  # by a total or by something else, until a row is plainly a person again
        self.entries: list[Entry] = []

    def sort(self, row: Row) -> None:
        first = row.number, self._name_column if row.name else row.first[0]
        why_left_out = self._page.why_left_out(first)
        if row.name and self._page.is_wanted(first):
            self._add_person(row)
        elif why_left_out:
            self._leave_out(row, why_left_out)
        elif self._continues_person(row):
            self.entries[-1].rows.append(row.number)
        elif row.is_total:
            self._has_ended = self._have_traits and bool(self.entries)
            self._leave_out(row, "a total")
        elif row.is_about_gang:
            self._start_gang_if_named(row)
        elif row.is_lone and self._is_known_label(row):
            self._start_label(row)
        elif self._is_something_else(row):
            return
        elif row.is_lone and self._may_be_label(row):
            self._sort_lone_cell(row)
        else:
            self._sort_by_name(row)

    def _add_person(self, row: Row) -> None:
        self._label = self._label if self._label in FATES else ""
        names = self._names_in(row)
        if len(names) < 2:
            self.entries.append(Entry([row.number], self._label, self._quality))
            return
        self.entries.append(Entry([row.number], is_person=False))
        for column, name in names:
            self._page.mark(row.number, [column], "member", NAME)
            self.entries.append(Entry([row.number], self._label, facts=[((row.number, column), Fact(NAME, name))]))

    def _names_in(self, row: Row) -> list[tuple[int, str]]:
        """With their columns. A gang's row may have several, under “Member 1” and “Member 2” or all under “Members”."""
        table = self._table
        cells = {column: text for column, text in row.cells.items() if self._field(column) == NAME}
        is_plural = table.headings[self._name_column].casefold().endswith("s")
        is_list = is_plural and GANG in table.fields.values() and not table.describes_people
        names = ((column, name) for column, text in cells.items() for name in (at_commas(text) if is_list else [text]))
        return [(column, name) for column, name in names if not is_nothing(name)]

    def _start_gang(self, row: Row, name: str, columns: list[int]) -> None:
        self._label = self._quality = ""
        self._page.mark(row.number, columns, "gang", GANG)
        gang, player = gang_and_player(name)
        self.entries.append(Entry([row.number], gang=gang, player=player, is_person=False))

    def _leave_out(self, row: Row, why: str) -> None:
        self._page.mark(row.number, row.cells, "left out", why)

    def _continues_person(self, row: Row) -> bool:
        """Whether it holds more kit, skills or notes for the person above."""
        if not (self.entries and self.entries[-1].is_person):
            return False
        above = self.entries[-1].rows
        if self._page.span(above[0], self._name_column).bottom >= row.number:
            return True
        said = (column for column, text in row.cells.items() if not is_ditto(text) and not is_nothing(text))
        fields = {self._table.fields[column] for column in said if column in self._table.fields}
        # “Spent | 80” is a figure with its label, though the label stands in the Kit column.
        has_figure = any(column not in self._table.fields and whole_number(row.cells[column]) for column in row.cells)
        if row.is_total or (has_figure and not any(map(self._lexicon.kit.is_known, row.cells.values()))):
            return False
        return above[-1] == row.number - 1 and bool(fields) and fields <= {KIT, AMOUNT, SKILLS, NOTES}

    def _start_gang_if_named(self, row: Row) -> None:
        """“Gang: Dockers” between rows. If headings follow it, it is their title instead."""
        label, value = label_and_value(list(row.cells.values()))
        if field_of(label) == GANG and row.number < self._lone_cells.last_described:
            self._start_gang(row, value, list(row.cells)[: 1 if split_label(row.first[1]) else 2])

    def _is_known_label(self, row: Row) -> bool:
        """“Ammo” or “Wheels” straight under a member is a member too, unless a list follows it."""
        label, below = label_of(row.first[1]), self._rows.get(row.number + 1)
        if self._lexicon.quality_of_group(row.first[1]) and below and below.is_described:
            return True
        if label not in BELONGINGS or not row.name or row.number - 1 not in self._rows or row.name.endswith(":"):
            return label not in ("", "total")
        if below is None:
            return self._lone_cells.is_detailed
        if below.has_trait:
            return False
        return below.is_about_gang or any(self._is_thing(text) for text in below.cells.values())

    def _is_thing(self, text: str) -> bool:
        return self._lexicon.kit.is_known(text) or vehicle_in(self._lexicon, text) is not None

    def _start_label(self, row: Row) -> None:
        self._quality = self._lexicon.quality_of_group(row.first[1])
        self._label = "people" if self._quality else label_of(row.first[1])
        if self._label in (*FATES, "people") and row.number < self._table.rows[-1]:
            self._leave_out(row, "a label")

    def _is_something_else(self, row: Row) -> bool:
        """Whether it is in a list of things or below the table's end, or is a vehicle or a figure with its label."""
        if row.has_trait:
            self._has_ended = False
            return False
        if self._label in LISTS:
            return not row.is_lone or row.number - 1 in self._rows
        others = {column: text for column, text in row.cells.items() if column != self._name_column}
        if not (row.name and others):
            return self._has_ended and row.number > self._lone_cells.last_described
        if self._have_traits and all(is_vehicle(self._lexicon, text) for text in others.values()):
            return True
        fitting = {self._field(at) for at, text in others.items() if self._lexicon.fits(self._field(at), text)}
        if fitting - {AGE}:  # any figure would pass for an age
            self._has_ended = False
            return False
        self._has_ended = self._has_ended or self._starts_something_else(row, fitting)
        is_figure = [whole_number(text) is not None and self._holds_words(at) for at, text in others.items()] == [True]
        return self._has_ended or is_figure

    def _starts_something_else(self, row: Row, fitting: set[str]) -> bool:
        """It is the next table's title, or is set apart and says nothing that its columns could hold."""
        if self._have_traits and self._lone_cells.is_title_below(row):
            return True
        follows_gap = row.number - 1 not in self._rows and bool(self.entries)
        misfits = any(self._field(column) in TRAITS and not is_nothing(text) for column, text in row.cells.items())
        return follows_gap and misfits and not fitting

    def _field(self, column: int) -> str:
        return self._table.fields.get(column, "")

    def _holds_words(self, column: int) -> bool:
        return self._field(column) in (GENDER, QUALITY, BACKGROUND, SKILLS)

    def _may_be_label(self, row: Row) -> bool:
        column = row.first[0]
        if self._table.fields.get(column) in (GANG, PLAYER) or whole_number(row.first[1]) is not None:
            return False
        if row.name and (self._is_blank(row) or (self._label in FATES and row.number - 1 in self._rows)):
            return False
        return column <= self._name_column or self._page.span(row.number, column).right > column

    def _sort_lone_cell(self, row: Row) -> None:
        name = undecorated(row.first[1])
        meaning = self._lone_cells.likeliest(row)
        if meaning == OUTSIDE:
            self._has_ended = True
            return
        if meaning != A_MEMBER or self._lone_cells.is_detailed:
            meaning = self._lexicon.label_meaning(name, meaning)
        if meaning == A_GANG:
            self._start_gang(row, name, list(row.cells))
        elif meaning == A_MEMBER:
            if self._lone_cells.is_doubtful(row):
                doubt = f"{quoted(name)} has only a name, and is read as a member, not as a label or a gang."
                self._page.remark((row.number, row.first[0]), doubt)
            self._sort_by_name(row)
        else:
            self._label = self._quality = ""
            self._leave_out(row, "a label")

    def _sort_by_name(self, row: Row) -> None:
        if row.name and not self._is_blank(row):
            self._add_person(row)
            return
        fields = self._table.fields
        said = {column: text for column, text in row.cells.items() if not is_nothing(text) and not is_ditto(text)}
        names_gang = any(fields.get(column) in (GANG, PLAYER) for column in said)
        of_gang = [column for column in said if names_gang and fields.get(column) in OF_A_GANG]
        if names_gang:
            self.entries.append(Entry([row.number], is_person=False))
        rest = [column for column in row.cells if column not in of_gang]
        in_words = [at for at in rest if at in said and at != self._name_column and whole_number(said[at]) is None]
        describes = any(fields.get(column) in (*TRAITS, KIT, SKILLS) for column in in_words)
        if not in_words or _PLACEHOLDER.fullmatch(row.name):
            self._page.mark(row.number, rest, "left out", "an unused row")
        elif row.has_trait or (describes and row.number - 1 in self._rows):
            self._page.mark(row.number, rest, "unread", "in a row with no name")

    def _is_blank(self, row: Row) -> bool:
        """Whether its name only holds a place. With a Quality beside it, even “007” is somebody."""
        if _PLACEHOLDER.fullmatch(row.name):
            return True
        if row.has_trait or (row.is_described and row.name.isalpha()):
            return False
        is_slot = row.name[-1].isdigit() and self._lexicon.field(row.name) == NAME  # “Survivor 5”
        if is_slot and self._lone_cells.is_detailed and not row.is_described:
            return True
        return is_nothing(row.name) or is_ditto(row.name) or bool(_ROW_NUMBER.fullmatch(row.name))
