"""What can be told of each row of a table of people by looking at that row alone."""

import re
from dataclasses import dataclass, replace
from itertools import groupby

from zcampaign import limits
from zcampaign.exchange.rosters.layout.tables import Table
from zcampaign.exchange.rosters.text.counts import whole_number
from zcampaign.exchange.rosters.text.facts import facts_in
from zcampaign.exchange.rosters.text.headings import (
    ABOUT_PEOPLE,
    AGE,
    EXPERIENCE,
    GANG,
    KIT,
    MIXED,
    NAME,
    PLAYER,
    SKILLS,
    TRAITS,
    field_of,
    is_a,
)
from zcampaign.exchange.rosters.text.labels import label_of
from zcampaign.exchange.rosters.text.lexicon import Lexicon
from zcampaign.exchange.rosters.text.plain import quoted
from zcampaign.exchange.rosters.text.spellings import is_nothing
from zcampaign.exchange.rosters.text.vehicles import is_vehicle

_TOTAL = re.compile(
    r"\W*(?:grand |gang |sub-?)?totals?\b|.* totals?:?$|\d+ (?:members|survivors|gangers|fighters|models|people)$", re.I
)


@dataclass(frozen=True)
class Row:
    number: int
    cells: dict[int, str]
    name: str  # the cell in the Name column
    has_trait: bool  # a Quality, gender, background or band of age that the rules know, which only a person has
    is_total: bool
    is_about_gang: bool  # “Player: Kim”, “Food | 12”
    is_described: bool  # it has a name, and says something of a person
    is_thing: bool  # its name is that of a piece of kit, and it says nothing of a person

    @property
    def is_lone(self) -> bool:
        return len(self.cells) == 1

    @property
    def first(self) -> tuple[int, str]:
        """The column and the text of its first cell."""
        return next(iter(self.cells.items()))


def rows_of(table: Table, lexicon: Lexicon) -> dict[int, Row]:
    found = {number: table.page.free(number, table.left, table.right) for number in table.rows}
    rows = {number: _row(table, lexicon, number, cells) for number, cells in found.items() if cells}
    for row in _named_like_stock(table, lexicon, rows):
        rows[row.number] = replace(row, is_about_gang=False, is_described=True)
        table.page.remark((row.number, table.left), f"{quoted(row.name)} is read as a member, and not as stores.")
    of_figures = {number for number, row in rows.items() if _has_only_figures(row)}
    people = [row for number, row in rows.items() if row.is_described and number not in of_figures]
    sums = _sums(table, people) if of_figures else {}
    for number in of_figures:
        if any(whole_number(rows[number].cells.get(column, "")) == total for column, total in sums.items()):
            rows[number] = replace(rows[number], is_total=True, is_described=False)
    return rows


def _named_like_stock(table: Table, lexicon: Lexicon, rows: dict[int, Row]) -> list[Row]:
    """“Diesel | 5” is somebody if the 5 is under Age or XP, unless it is set apart or is in a list with “Food”."""

    def could_be_member(row: Row) -> bool:
        fields = {table.fields.get(column) for column, text in row.cells.items() if text != row.name}
        is_name = row.name.isalpha() and not is_a("never_names", row.name)
        return is_name and bool(fields & {AGE, EXPERIENCE}) and bool(lexicon.stock(row.name))

    found = []
    for is_about_gang, group in groupby(rows.values(), key=lambda row: row.is_about_gang):
        run = list(group)
        above = rows.get(run[0].number - 1)
        follows_on = not (above.is_total or label_of(above.first[1])) if above else run[0].number == table.rows[0]
        if is_about_gang and follows_on:
            unbroken = [row for at, row in enumerate(run) if row.number == run[0].number + at]
            found += unbroken if all(map(could_be_member, unbroken)) else []
    return found


def _has_only_figures(row: Row) -> bool:
    others = [text for text in row.cells.values() if text != row.name]
    return not row.is_about_gang and bool(others) and all(whole_number(text) is not None for text in others)


def _sums(table: Table, people: list[Row]) -> dict[int, int]:
    """Of each column with several figures, by which a total is known whatever it is called. Nobody adds up ages."""
    sums = {}
    for column in table.headings.keys() - {table.left, table.column(AGE)}:
        figures = [figure for row in people if (figure := whole_number(row.cells.get(column, "")))]
        if len(figures) > 1:
            sums[column] = sum(figures)
    return sums


def _row(table: Table, lexicon: Lexicon, number: int, cells: dict[int, str]) -> Row:
    name, texts = cells.get(table.column(NAME) or 0, ""), list(cells.values())
    said = [(table.fields.get(column, ""), text) for column, text in cells.items() if not is_nothing(text)]
    said += [fact for field, text in said if field == MIXED for fact in facts_in(lexicon, text)]
    has_trait = any(field in TRAITS and lexicon.is_a(field, text) for field, text in said)
    is_total = not has_trait and _is_total(lexicon, name or texts[0], texts[0], said)
    has_skill = any(field == SKILLS and lexicon.is_a(field, text) for field, text in said)
    is_about_gang = not (has_trait or has_skill or _is_in_gang(table, lexicon, name, cells)) and lexicon.is_about_gang(
        texts
    )
    says_something = any(field in (*ABOUT_PEOPLE, KIT) for field, _ in said)
    is_described = bool(name) and says_something and not (is_total or is_about_gang)
    is_thing = not says_something and bool(lexicon.item(name, "weapon", "armour"))
    return Row(number, cells, name, has_trait, is_total, is_about_gang, is_described, is_thing)


def _is_in_gang(table: Table, lexicon: Lexicon, name: str, cells: dict[int, str]) -> bool:
    """Whether it is a member's row, though a gang called Garage or a member called Diesel starts it like a list."""
    first = next(iter(cells.values()))
    if not name[:1].isalpha() or ":" in first or field_of(first) in (GANG, PLAYER) or lexicon.is_about_gang([name]):
        return False
    has_gang = any(table.fields.get(column) in (GANG, PLAYER) and text[0].isalpha() for column, text in cells.items())
    return has_gang and (len(cells) > 2 or not (lexicon.kit.is_known(name) or is_vehicle(lexicon, name)))


def _is_total(lexicon: Lexicon, name: str, first: str, said: list[tuple[str, str]]) -> bool:
    """“Total” always is. “Count” or “Points spent” is if it has only figures beside it."""
    if lexicon.stock(name):
        return False
    if _TOTAL.match(name[: limits.NAME]) or _TOTAL.match(first[: limits.NAME]):
        return True
    others = [(field, text) for field, text in said if field != NAME and text != name]
    if any(any(map(str.isalpha, text)) for _, text in others):
        return False
    is_summary = any(label_of(word) == "total" for word in name.split()[:4])
    return bool(others) and (is_summary or label_of(name) == "total")
