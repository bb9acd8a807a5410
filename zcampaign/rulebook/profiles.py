"""The base game's profiles, as a club types them into two grids. The app ships with none.

The gangers' grid has a row for each Quality and armour, and a column for each stat that the campaign's rules change.
All other columns are the club's to name, and hold text that is shown as it was typed.
"""

import re
from collections.abc import Iterable
from typing import TypeVar

from msgspec import Struct, structs

from zcampaign import limits, words
from zcampaign.errors import Refusal
from zcampaign.rulebook.files.repair_values import folded, plain_signs
from zcampaign.rulebook.house import Grid, HouseRules
from zcampaign.rulebook.pack import STAT_NAMES, Stat
from zcampaign.rulebook.rules import Rules

T = TypeVar("T")

GRIDS: tuple[Grid, ...] = ("gangers", "weapons")
_GRID_OF_KIND: dict[str, Grid] = {
    "armour": "gangers",
    "weapon": "weapons",
    "explosive": "weapons",
    "enhancement": "weapons",
}
_FIRST_COLUMNS: dict[Grid, tuple[str, ...]] = {"gangers": (), "weapons": ("Range", "To hit", "Damage", "Notes")}
_STATS = {folded(name): stat for stat, name in STAT_NAMES.items()}
_NUMBER = re.compile(r"([+-]?) ?(\d{1,3}) ?(?:cm)?", re.IGNORECASE)


class Cell(Struct, frozen=True):
    id: str
    column: str  # its heading; one that is new adds a column
    text: str


def grid_of(rules: Rules, id: str) -> Grid | None:
    if id in rules.pack.qualities:
        return "gangers"
    return _GRID_OF_KIND.get(rules.items[id].kind) if id in rules.items else None


def rows(rules: Rules, grid: Grid) -> list[str]:
    kinds = [kind for kind, its_grid in _GRID_OF_KIND.items() if its_grid == grid]
    items = [id for kind in kinds for id, item in rules.items.items() if item.kind == kind]
    return [*rules.pack.qualities, *items] if grid == "gangers" else items


def own_columns(rules: Rules, grid: Grid) -> tuple[str, ...]:
    return rules.house.columns.get(grid, _FIRST_COLUMNS[grid])


def columns(rules: Rules, grid: Grid) -> tuple[str, ...]:
    return (*(STAT_NAMES.values() if grid == "gangers" else ()), *own_columns(rules, grid))


def typed_ids(house: HouseRules) -> list[str]:
    return list(dict.fromkeys([*house.profiles, *house.figures]))


def own_figures(rules: Rules, id: str) -> dict[str, str]:
    """What is typed under the club's own headings, in their order."""
    typed = rules.house.figures.get(id)
    if not typed or not (grid := grid_of(rules, id)):
        return {}
    return {column: typed[column] for column in own_columns(rules, grid) if column in typed}


def line(rules: Rules, id: str) -> dict[str, str]:
    """All that is typed in a row, by heading. An armour's stats are changes, so they have a sign."""
    stats = rules.house.profiles.get(id, {})
    spelt = str if id in rules.pack.qualities else words.signed
    shown = {name: spelt(stats[stat]).replace("-", "−") for stat, name in STAT_NAMES.items() if stat in stats}
    return shown | own_figures(rules, id)


def cells_of(house: HouseRules) -> list[Cell]:
    stats = [Cell(id, STAT_NAMES[stat], str(n)) for id, typed in house.profiles.items() for stat, n in typed.items()]
    return stats + [Cell(id, *each) for id, typed in house.figures.items() for each in typed.items()]


def with_cells(rules: Rules, cells: Iterable[Cell]) -> HouseRules:
    """The house rules with these cells typed in. Empty text clears a cell."""
    house = rules.house
    stats = {id: dict(typed) for id, typed in house.profiles.items()}
    figures = {id: dict(typed) for id, typed in house.figures.items()}
    headings, cells = dict(house.columns), list(cells)
    named = [cell.column for cell in cells if grid_of(rules, cell.id) == "weapons"]
    if "weapons" not in headings and not all(is_heading(rules, "weapons", column) for column in named):
        headings["weapons"] = ()  # the first table that has headings of its own replaces the suggested ones
    for cell in cells:
        if not (grid := grid_of(rules, cell.id)):
            raise Refusal(f"There is no Quality, armour or weapon called “{cell.id}”.")
        where, text = f"{rules.title(cell.id)}, {cell.column}", " ".join(cell.text.split())
        if stat := _stat(grid, cell.column):
            stats.setdefault(cell.id, {}).pop(stat, None)
            if text.strip("-–—−"):
                stats[cell.id][stat] = _number(text, where)
            continue
        own = headings.get(grid, _FIRST_COLUMNS[grid])
        column = next((each for each in own if _same(each, cell.column)), cell.column)
        figures.setdefault(cell.id, {}).pop(column, None)
        if text:
            if column not in own:
                own = _checked(grid, (*own, column := _heading(column)))
            headings[grid] = own
            figures[cell.id][column] = limits.check_text(text, where, limits.FIGURE)
    return structs.replace(house, profiles=_filled(stats), figures=_filled(figures), columns=headings)


def with_column(rules: Rules, grid: Grid, old: str, new: str) -> HouseRules:
    """With a column renamed. No `old` adds one, and no `new` removes it with its figures."""
    own = own_columns(rules, grid)
    if old and old not in own:
        raise Refusal(f"There is no column called “{old}”.")
    new = _heading(new) if new.strip() or not old else ""
    headings = [new if each == old else each for each in own] if old else [*own, new]
    figures = dict(rules.house.figures)
    for id in figures.keys() & rows(rules, grid):
        renamed = {new if column == old else column: text for column, text in figures[id].items()}
        figures[id] = {column: text for column, text in renamed.items() if column}
    columns = rules.house.columns | {grid: _checked(grid, tuple(filter(None, headings)))}
    return structs.replace(rules.house, columns=columns, figures=_filled(figures))


def with_loaded(rules: Rules, loaded: HouseRules) -> HouseRules:
    """With the rows that a file has in place of the club's. The file's columns lead, and unused ones go."""
    house = without(rules.house, typed_ids(loaded))
    for grid in GRIDS:
        kept = {column for id in rows(rules, grid) for column in house.figures.get(id, ())}
        if grid in loaded.columns or loaded.figures.keys() & rows(rules, grid):
            own = [column for column in own_columns(rules, grid) if column in kept]
            theirs = [
                next((each for each in own if _same(each, column)), _heading(column))
                for column in loaded.columns.get(grid, ())
            ]
            if theirs or not kept:
                headings = (*theirs, *(column for column in own if column not in theirs))
                house = structs.replace(house, columns=house.columns | {grid: _checked(grid, headings)})
    return with_cells(rules.with_house(house), cells_of(loaded))


def without(house: HouseRules, ids: Iterable[str]) -> HouseRules:
    gone = set(ids)
    stats = {id: typed for id, typed in house.profiles.items() if id not in gone}
    figures = {id: typed for id, typed in house.figures.items() if id not in gone}
    return structs.replace(house, profiles=stats, figures=figures)


def alone(house: HouseRules, known_to: Rules) -> HouseRules:
    """Only the profiles of these house rules, and only of the entries that those rules have."""
    house = without(house, [id for id in typed_ids(house) if not grid_of(known_to, id)])
    return structs.replace(house, switched_on=(), changes={})


def is_heading(rules: Rules, grid: Grid, text: str) -> bool:
    return any(_same(text, column) for column in columns(rules, grid))


def _stat(grid: Grid, heading: str) -> Stat | None:
    return _STATS.get(folded(heading)) if grid == "gangers" else None


def _same(heading: str, other: str) -> bool:
    return heading.casefold().split() == other.casefold().split()


def _number(text: str, where: str) -> int:
    if not (found := _NUMBER.fullmatch(plain_signs(text))):
        raise Refusal(f"{where}: “{text[: limits.HEADING]}” is not a whole number of up to three digits.")
    return int(found[1] + found[2])


def _heading(text: str) -> str:
    if not (heading := limits.check_text(" ".join(text.split()), "A column’s heading", limits.HEADING)):
        raise Refusal("A column’s heading cannot be empty.")
    return heading


def _checked(grid: Grid, headings: tuple[str, ...]) -> tuple[str, ...]:
    limits.check_number(len(headings), "The number of the club’s own columns", limits.COLUMNS)
    for at, heading in enumerate(headings):
        if _stat(grid, heading) or any(_same(heading, each) for each in headings[:at]):
            raise Refusal(f"There is already a column called “{heading}”.")
    return headings


def _filled(rows: dict[str, T]) -> dict[str, T]:
    return {id: typed for id, typed in rows.items() if typed}
