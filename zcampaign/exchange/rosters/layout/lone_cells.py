"""A row with one cell, among people: is it a gang's name, a label, a footnote, or somebody with only a name?"""

import re

from zcampaign.exchange.rosters.choices import IGNORE
from zcampaign.exchange.rosters.layout.row_facts import Row
from zcampaign.exchange.rosters.layout.tables import Table
from zcampaign.exchange.rosters.text.headings import GANG, NAME, is_a
from zcampaign.exchange.rosters.text.labels import FATES, LISTS, gang_and_player, is_sentence, label_of, undecorated
from zcampaign.exchange.rosters.text.lexicon import A_GANG, A_MEMBER

OUTSIDE = "outside"  # a footnote, or the title of what follows the table

_PLURAL = re.compile(r"[^aiousy]s$|men$")
_PLURAL_OF_DOERS = re.compile(r"(?:ers|ors|ists)$")


class LoneCells:
    def __init__(self, table: Table, rows: dict[int, Row], *, below: Table | None, has_gang: bool) -> None:
        """`below` is the next table in its columns. With `has_gang`, a label over this one has named its gang."""
        self._table, self._rows, self._below = table, rows, below
        described = [row for row in rows.values() if row.is_described]
        self.last_described = described[-1].number if described else -1
        self._last_with_trait = max((row.number for row in rows.values() if row.has_trait), default=-1)
        self._bottom = max(rows, default=-1)
        named = sum(row.name[-1:].isalpha() and not (row.is_total or row.is_about_gang) for row in rows.values())
        labels = sum(row.is_lone and bool(label_of(row.first[1])) for row in rows.values())
        # Where most people are described, a lone name stands out.
        self.is_detailed = bool(described) and len(described) * 2 >= named - labels and len(table.fields) > 2
        self._names_are_capitals = any(row.name.isupper() for row in described)
        self._heads = self._rows_that_head_people()
        top = next(iter(rows.values()), None)
        starts_with_head = top is not None and top.number in self._heads
        # If every lone cell heads some people, from the top down, they are what divides the table.
        lone = [row for row in rows.values() if row.is_lone and row.name and not _is_footnote(row)]
        all_head = len(self._heads) > 1 and all(row.number in self._heads for row in lone)
        marked = sum(_is_collective(row.name) or _is_group(row.name) or self._follows_gap(row) for row in lone)
        is_pattern = starts_with_head and all_head and marked * 2 >= len(lone)
        self._is_divided = is_pattern and GANG not in table.fields.values()
        # Labels are typed in the first column, so a cell in a Name column further along is a name.
        self._names_come_first = next(iter(table.fields.values())) == NAME
        # “Heroes” at the top shows that such rows divide one gang.
        self._divides_one_gang = top is not None and starts_with_head and (has_gang or _is_group(top.first[1]))

    def likeliest(self, row: Row) -> str:
        """A_MEMBER, A_GANG, IGNORE for a label, or OUTSIDE."""
        if not self._stands_out(row):
            return A_MEMBER
        if row.number > self.last_described:
            return OUTSIDE
        return A_GANG if self._names_gang(row) else IGNORE

    def is_title_below(self, row: Row) -> bool:
        """Whether it is set apart from this table, and stands over the next."""
        return row.number > self._last_with_trait and self._below is not None and self._follows_gap(row)

    def _rows_that_head_people(self) -> set[int]:
        """Lone cells with a described person next below, not counting labels and what is said of a gang."""
        heads, is_over_person = set(), False
        for row in reversed(self._rows.values()):
            if row.is_about_gang:
                continue
            if row.is_lone and is_over_person:
                heads.add(row.number)
            is_over_person = row.is_described or (is_over_person and row.is_lone and _is_group(row.first[1]))
        return heads

    def _stands_out(self, row: Row) -> bool:
        text = row.first[1]
        if self._is_merged(row):
            return True
        if row.number == self._bottom and self._below:
            is_on_its_headings = self._below.top == row.number + 1 and self._below.kind == "people"
            if self._follows_gap(row) or (self.is_detailed and is_on_its_headings):
                return True
        if not self.is_detailed:
            return False
        if undecorated(text) != text or not row.name or is_sentence(text):
            return True
        if not self._names_come_first:
            return False
        if text.isupper() and len(text) > 3 and not self._names_are_capitals:
            return True
        # A blank row or a plural is too little alone: members are called Bones, and stand after blank rows.
        if self._follows_gap(row) and (_is_collective(text) or self._heads_a_list(row)):
            return True
        is_divider = self._is_divided and (_is_collective(text) or self._follows_gap(row) or not text.isupper())
        return row.number in self._heads and (is_divider or _is_group(text) or _is_of_doers(text))

    def is_doubtful(self, row: Row) -> bool:
        """Whether one that is taken for a member has something of a label about it."""
        return self.is_detailed and (self._follows_gap(row) or row.number in self._heads)

    def _heads_a_list(self, row: Row) -> bool:
        below = self._rows.get(row.number + 1)
        return below is not None and (below.is_about_gang or below.is_thing)

    def _names_gang(self, row: Row) -> bool:
        text, below = row.first[1], self._rows.get(row.number + 1)
        if GANG in self._table.fields.values() or row.number not in self._heads or _is_group(text):
            return False
        if gang_and_player(text)[1]:
            return True
        if below and (below.is_about_gang or (below.is_lone and _is_group(below.first[1]))):
            return True
        if self._divides_one_gang or (is_sentence(text) and not self._is_divided):
            return False
        return self._is_divided or self._follows_gap(row) or (self._is_merged(row) and len(self._heads) > 1)

    def _follows_gap(self, row: Row) -> bool:
        return row.number - 1 not in self._rows and row.number != next(iter(self._rows))

    def _is_merged(self, row: Row) -> bool:
        span = self._table.page.span(row.number, row.first[0])
        return span.right > span.left


def _is_footnote(row: Row) -> bool:
    return row.is_about_gang or row.is_total or label_of(row.name) in (*FATES, *LISTS) or is_sentence(row.name)


def _is_group(text: str) -> bool:
    """“Heroes”, “Foot soldiers”."""
    return "people" in (label_of(text), label_of(text.split()[-1]) if text.split()[-1].islower() else "")


def _is_of_doers(text: str) -> bool:
    """“Snipers”."""
    return _is_collective(text) and (" " in text or bool(_PLURAL_OF_DOERS.search(text)))


def _is_collective(text: str) -> bool:
    """“Rats”, “Lamp Lighters”, “Cannon fodder”. A second word may well be a surname, so “Tom Jones” is not."""
    first, *rest = text.casefold().split()
    if gang_and_player(text)[1] or (rest and text[0].isupper() and text.split()[-1].islower()):
        return True
    if first == "the" and rest:
        return bool(_PLURAL.search(rest[-1]))
    if is_a("given_names", first):
        return False
    return bool(_PLURAL_OF_DOERS.search(rest[-1]) if rest else _PLURAL.search(first))
