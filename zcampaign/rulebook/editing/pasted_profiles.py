"""Reads a table of profiles that was copied from a spreadsheet, a web page or a document."""

import csv
import re

from msgspec import Struct

from zcampaign import limits
from zcampaign.errors import Refusal
from zcampaign.rulebook import profiles
from zcampaign.rulebook.files.repair_values import folded
from zcampaign.rulebook.house import Grid
from zcampaign.rulebook.profiles import Cell
from zcampaign.rulebook.rules import Rules

_GAP = re.compile(r" {2,}")
_RULED_LINE = re.compile(r"[\s|:+=_-]*")


class Pasted(Struct, frozen=True):
    cells: tuple[Cell, ...]
    left_out: tuple[str, ...]  # the first cell of each row that names nothing in this grid


def is_table(text: str) -> bool:
    return "\t" in text or "\n" in text.strip()


def read_pasted(rules: Rules, grid: Grid, text: str, at: tuple[str, str] | None = None) -> Pasted:
    """Rows go by their names, and columns by their headings if the first row has them.

    Figures with no names fill the grid from the cell that it is pasted `at`, given as an id and a heading.
    """
    limits.check_text(text, "A pasted table", limits.NOTE)
    ids, columns = profiles.rows(rules, grid), list(profiles.columns(rules, grid))
    names = _names(rules, ids)
    table = _table(text, names)
    if any(folded(row[0]) in names for row in table):
        if folded(table[0][0]) not in names and _is_headings(rules, grid, table[0]):
            headings = table.pop(0)
            columns = headings if len(headings) < max(map(len, table)) else headings[1:]
        named = [(names[folded(row[0])], row[1:]) for row in table if folded(row[0]) in names]
        left_out = tuple(row[0] for row in table if row[0] and folded(row[0]) not in names)
    elif at and table:
        ids, columns = ids[ids.index(at[0]) :], columns[columns.index(at[1]) :]
        if len(table) > len(ids):
            raise Refusal(f"That has {len(table)} rows, and from here the grid has {len(ids)}.")
        named, left_out = list(zip(ids, table, strict=False)), ()
    else:
        raise Refusal(f"Copy a table whose rows start with a name, such as “{rules.title(ids[0])}”, and paste again.")
    for id, row in named:
        if any(text for at, text in enumerate(row) if at >= len(columns) or not columns[at]):
            raise Refusal(f"{rules.title(id)} has a figure with no column. Copy the headings too, or add a column.")
    cells = [Cell(id, column, text) for id, row in named for column, text in zip(columns, row, strict=False) if column]
    return Pasted(tuple(cells), left_out)


def _names(rules: Rules, ids: list[str]) -> dict[str, str]:
    """Each row's id, by all that it may be called: “flak” is the flak armour."""
    names = {folded(rules.name(id)).removesuffix("armour"): id for id in ids}
    names |= {folded(rules.items[id].plural): id for id in ids if id in rules.items}
    names |= {folded(rules.name(id)): id for id in ids}
    return {name: id for name, id in names.items() if name}


def _table(text: str, names: dict[str, str]) -> list[list[str]]:
    text = text.replace("\r\n", "\n").replace("\r", "\n").strip("\n")
    if "\t" in text:
        rows = [line.split("\t") for line in text.split("\n")]
    else:
        lines = [line.strip() for line in text.split("\n") if not _RULED_LINE.fullmatch(line)]
        if mark := next((mark for mark in "|;," if all(mark in line for line in lines)), None):
            rows = [next(csv.reader([line.strip("|")], delimiter=mark, skipinitialspace=True)) for line in lines]
        else:
            rows = [_GAP.split(line) if _GAP.search(line) else _spaced(line.split(), names) for line in lines]
    return [[cell.strip() for cell in row] for row in rows]


def _spaced(words: list[str], names: dict[str, str]) -> list[str]:
    """A row from a PDF has only single spaces, so its name is as many words as make one."""
    size = next((size for size in range(min(len(words), 5), 0, -1) if folded("".join(words[:size])) in names), 1)
    return [" ".join(words[:size]), *words[size:]]


def _is_headings(rules: Rules, grid: Grid, row: list[str]) -> bool:
    """Unless it is the row of a weapon that the catalogue lacks, which has figures."""
    known = any(profiles.is_heading(rules, grid, cell) for cell in row)
    return known or sum(not re.search(r"\d", cell) for cell in row[1:] if cell) > len(row[1:]) / 2
