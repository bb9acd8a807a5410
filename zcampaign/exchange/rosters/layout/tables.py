"""Finding the tables on a sheet by their headings, of one row or two."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import count, takewhile
from typing import Literal

from zcampaign.exchange.books.cells import column_letters
from zcampaign.exchange.rosters.choices import Choices
from zcampaign.exchange.rosters.layout.page import Page
from zcampaign.exchange.rosters.text import headings
from zcampaign.exchange.rosters.text.counts import whole_number
from zcampaign.exchange.rosters.text.headings import ABOUT_PEOPLE, AMOUNT, GANG, ITEM, KIND, KIT, NAME, STORES, VEHICLE
from zcampaign.exchange.rosters.text.labels import label_of
from zcampaign.exchange.rosters.text.lexicon import Lexicon
from zcampaign.exchange.rosters.text.plain import folded, key, quoted
from zcampaign.progress import Progress

MOST_TABLES = 500
_MOST_SEARCHED = 20_000  # cells in no table of names, before the rest of a sheet is given up
_TICKED = (headings.QUALITY, headings.GENDER)
TableKind = Literal["people", "vehicles", "stores", "emblems", "other"]


@dataclass(eq=False)
class Table:
    page: Page
    top: int  # its first row of headings
    first_row: int  # below its headings
    headings: dict[int, str]  # by column; empty text where there is none
    fields: dict[int, str]  # by column, for those that are read
    kind: TableKind = "other"
    rows: list[int] = field(default_factory=list)  # those with anything in its columns
    is_typed: bool = False  # its people are described in running text, so its columns mean nothing

    @cached_property
    def left(self) -> int:
        return min(self.headings)

    @cached_property
    def right(self) -> int:
        return max(self.headings)

    def column(self, field: str) -> int | None:
        return next((column for column, each in self.fields.items() if each == field), None)

    @property
    def describes_people(self) -> bool:
        """Whether it says more of them than their names and their fates."""
        return not {*ABOUT_PEOPLE, KIT}.isdisjoint(self.fields.values())

    @property
    def lists_people(self) -> bool:
        return self.kind == "people" and NAME in self.fields.values() and bool(self.rows)

    def shares_columns(self, other: "Table") -> bool:
        return other.left <= self.right and self.left <= other.right

    def key_of(self, column: int) -> str:
        """What a player's choice for that column goes by: its heading, or else where it starts."""
        return folded(self.headings[column]) or self.page.key_of((self.top, column))

    def chosen_field(self, column: int, choices: Choices) -> str:
        return choices.columns.get(self.key_of(column)) or choices.letters.get(self.letter_of(column), "")

    def letter_of(self, column: int) -> str:
        return str(column + 1) if self.page.turned else column_letters(column)

    def name_of(self, column: int) -> str:
        """For a message: its heading, or else where it is."""
        heading = self.headings[column]
        return quoted(heading) if heading else f"{'row' if self.page.turned else 'column'} {self.letter_of(column)}"

    def end_of_first_run(self) -> int:
        """Its last row before the first empty one."""
        last = self.first_row - 1
        for row in self.rows:
            if row > last + 1:
                break
            last = row
        return last

    def values(self, column: int, most: int = 60) -> list[str]:
        """Its first few cells, from which to tell what it holds."""
        return [text for row in self.rows[:most] if (text := self.page.text(row, column))]


def find_tables(page: Page, lexicon: Lexicon, progress: Progress) -> list[Table]:
    """Each runs down to the next headings in its columns. Rows that are not its own are given back later."""
    tables: list[Table] = []
    open_tables: list[Table] = []
    below_headings = searched = 0
    for row, cells in page.rows.items():
        progress(0)
        searched += 0 if any(NAME in table.fields.values() for table in open_tables) else len(cells)
        is_searched = row >= below_headings and len(tables) < MOST_TABLES and searched < _MOST_SEARCHED
        found = _headed_at(page, lexicon, row) if is_searched else []
        for above in [each for each in open_tables if found and _is_row_of(each, row, lexicon)]:
            found = [table for table in found if not table.shares_columns(above)]
        for table in found:
            below_headings = table.first_row
            for earlier in [each for each in open_tables if each.shares_columns(table)]:
                earlier.rows = [each for each in earlier.rows if each < table.top]
                open_tables.remove(earlier)
        tables += found
        open_tables += found
        for table in open_tables:
            if row >= table.first_row and any(column in table.headings for column in cells):
                table.rows.append(row)
    return tables


def _is_row_of(table: Table, row: int, lexicon: Lexicon) -> bool:
    """Whether seeming headings are one more row of the table above: a member called Trooper, of the Survivors."""
    whole_row = table.page.rows[row]
    running_on = set(takewhile(whole_row.__contains__, count(table.right)))
    cells = {column: text for column, text in whole_row.items() if column in table.headings or column in running_on}
    own_name = table.column(NAME) if NAME in table.fields.values() else table.column(VEHICLE)
    if own_name is None or own_name not in cells:
        return False
    fitting = [at for at, text in cells.items() if lexicon.fits(table.fields.get(at, ""), text)]
    known = [at for at, text in cells.items() if at not in (*fitting, table.column(GANG)) and lexicon.field(text)]
    if len(fitting) >= max(len(known), 1) or any(table.fields[at] == KIND for at in fitting):
        return True
    repeats = any(key(text) in ("name", key(table.headings[own_name])) for text in cells.values())
    if repeats or any(headings.is_a("things", text) for text in cells.values()):
        return False
    follows = row == (table.rows[-1] + 1 if table.rows else table.first_row)
    return len(known) < 2 or (follows and (bool(fitting) or len(known) * 2 <= len(cells)))


def _headed_at(page: Page, lexicon: Lexicon, row: int) -> list[Table]:
    cells = page.rows[row]
    if not any(lexicon.field(text) for text in cells.values()):
        return []
    top, bottom = _heading_rows(page, lexicon, row)
    texts = cells if top == bottom else _two_rows(page, lexicon, top, bottom)
    tables = []
    for part in _side_by_side(lexicon, texts):
        if _are_headings(lexicon, part):
            left = min(part)
            # A corner may be left blank over the names.
            if (
                NAME not in map(lexicon.field, part.values())
                and left - 1 not in texts
                and page.text(bottom + 1, left - 1)
            ):
                left -= 1
            named = {column: part.get(column, "") for column in page.used_columns(left, max(part))}
            fields = {column: field for column, text in named.items() if (field := lexicon.field(text))}
            tables.append(Table(page, top, bottom + 1, named, fields))
    return tables


def _heading_rows(page: Page, lexicon: Lexicon, row: int) -> tuple[int, int]:
    name = next((column for column, text in page.rows[row].items() if lexicon.field(text) == NAME), None)
    if name is None:
        return row, row
    if _is_second_row(page, lexicon, row + 1, name) and _divides_headings(page, lexicon, row, name):
        return row, row + 1
    above = page.rows.get(row - 1, {})
    if _is_second_row(page, lexicon, row - 1, name) and (len(above) > 1 or any(map(lexicon.field, above.values()))):
        return row - 1, row
    return row, row


def _is_second_row(page: Page, lexicon: Lexicon, row: int, name_column: int) -> bool:
    """It leaves the cell over or under Name empty, and holds nothing that is said of a person or a gang."""
    cells = page.rows.get(row, {})
    if not cells or name_column in cells or any(map(lexicon.is_value, cells.values())):
        return False
    texts = list(cells.values())
    names_gang = not {GANG, headings.PLAYER}.isdisjoint(map(lexicon.field, texts))
    return not names_gang and (not lexicon.is_about_gang(texts) or all(map(lexicon.field, texts)))


def _divides_headings(page: Page, lexicon: Lexicon, row: int, name_column: int) -> bool:
    """Whether the row below has known headings, or shares one heading out over several columns."""
    upper, lower = page.rows[row], page.rows[row + 1]
    shared = any(column not in upper and column - 1 in upper and column - 1 in lower for column in lower)
    return any(map(lexicon.field, lower.values())) or shared or page.span(row, name_column).bottom > row


def _two_rows(page: Page, lexicon: Lexicon, top: int, bottom: int) -> dict[int, str]:
    """The lower heading, unless only the one that it stands under means anything: “Weapons” over “Main”."""
    upper, lower = page.rows[top], page.rows[bottom]
    texts, group = {}, ""
    for column in sorted(upper.keys() | lower.keys()):
        group = upper.get(column) or (group if column - 1 in lower else "")
        own = lower.get(column, "")
        is_grouped = lexicon.field(group) in headings.SPREAD and not lexicon.field(own)
        texts[column] = group if is_grouped or not own else own
    return texts


def _side_by_side(lexicon: Lexicon, texts: dict[int, str]) -> list[dict[int, str]]:
    """A row's headings, split where another table starts. An empty column alone may be just a spacer."""
    parts: list[dict[int, str]] = []
    for column, text in texts.items():
        if not parts or _starts_another(lexicon, parts[-1], texts, column):
            parts.append({})
        parts[-1][column] = text
    return parts


def _starts_another(lexicon: Lexicon, before: dict[int, str], texts: dict[int, str], column: int) -> bool:
    field, following = lexicon.field(texts[column]), lexicon.field(texts.get(column + 1, ""))
    had = set(map(lexicon.field, before.values()))
    if column - 1 in before:
        repeats = field in (NAME, GANG) and key(texts[column]) in map(key, before.values())
        return repeats or (NAME in had and (field, following) in ((ITEM, AMOUNT), (VEHICLE, KIND)))
    run = [texts[at] for at in takewhile(texts.__contains__, range(column, column + len(texts)))]
    fields = set(map(lexicon.field, run))
    if NAME not in had:
        return not (had & ABOUT_PEOPLE or had == {GANG})
    is_list = fields & {ITEM, AMOUNT, VEHICLE, STORES, GANG, headings.PLAYER} or label_of(run[0]) in (
        "stores",
        "vehicles",
    )
    # A second Background, or a second “Weapons”, heads the choices for a drop-down list.
    repeats = bool((fields & had) - {"", *headings.SPREAD}) or not set(map(key, run)).isdisjoint(
        map(key, before.values())
    )
    return NAME in fields or repeats or not any(fields) or bool(is_list and not fields & ABOUT_PEOPLE)


def _are_headings(lexicon: Lexicon, texts: dict[int, str]) -> bool:
    fields = [field for text in texts.values() if (field := lexicon.field(text))]
    values = sum(map(lexicon.is_value, texts.values()))
    # Nobody has two Qualities, so these head columns of ticks.
    if NAME in fields and any(sum(lexicon.is_a(trait, text) for text in {*texts.values()}) > 1 for trait in _TICKED):
        return True
    numbers = sum(whole_number(text) is not None for text in texts.values())
    if values * 2 >= len(fields) or (numbers and len(fields) < 3) or numbers > len(fields):
        return False
    if any(
        text.endswith(":") and column + 1 in texts and not lexicon.field(texts[column + 1])
        for column, text in texts.items()
    ):
        return False  # labels, each with its value
    if NAME in fields or len({*ABOUT_PEOPLE, KIT}.intersection(fields)) > 1:
        return True
    things = any(headings.is_a("things", text) for text in texts.values())
    lists = AMOUNT in fields or (things and len(texts) > 1) or fields.count(STORES) > 1 or {GANG, STORES} <= set(fields)
    return not numbers and (bool(lists) or (VEHICLE in fields and len(fields) > 1 and len(fields) * 2 > len(texts)))
