"""A roster's columns, and finding their headings below whatever title a sheet has."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import islice
from typing import NamedTuple

from zcampaign.exchange.spellings import key, spellings

GANG, PLAYER, NAME, AGE, GENDER, QUALITY = "Gang", "Player", "Name", "Age", "Gender", "Quality"
BACKGROUND, SKILLS, KIT, NOTES, EXPERIENCE = "Background", "Skills", "Kit", "Notes", "Experience"
COLUMNS = (GANG, PLAYER, NAME, AGE, GENDER, QUALITY, BACKGROUND, SKILLS, KIT, NOTES, EXPERIENCE)

# Sheets of an exported workbook that list people, and must never be read as rosters.
INJURIES, FALLEN = "Injured members", "Dead and gone"

TITLE_ROWS = 50
MOST_ROWS = 20_000  # twice what the most gangs with the most members need, to allow for blank rows
MOST_COLUMNS = 1_024

_ASIDE = re.compile(r"\([^()]*\)|\[[^][]*]|\d+\s*$")  # “Age (years)”, “Skill 2”


class Sheet(NamedTuple):
    name: str  # empty for a text file
    heading_row: int  # counted from 1, as a spreadsheet does
    headings: list[str]
    rows: list[list[str]]  # those below the headings, blank ones too


@cache
def _by_key() -> dict[str, str]:
    return {key(word): column for column in COLUMNS for word in (column, *spellings().columns[column])}


def column_of(heading: str) -> str | None:
    return _by_key().get(key(_ASIDE.sub("", heading[:100])))


def columns_in(row: Iterable[str]) -> set[str]:
    return {column for cell in islice(row, MOST_COLUMNS) if cell and (column := column_of(cell))}


def find_headings(rows: Iterator[list[str]]) -> tuple[int, int]:
    """How many columns the likeliest row of headings names, and its number; both are 0 if no row has a Name."""
    best = (0, 0)
    for number, row in enumerate(islice(rows, TITLE_ROWS), 1):
        if NAME in (columns := columns_in(row)) and len(columns) > best[0]:
            best = len(columns), number
    return best
