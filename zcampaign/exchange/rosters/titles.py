"""Whose each table of people is, from the titles and labels over it, and so whose the cells around it are."""

import re
from dataclasses import dataclass, field

from zcampaign.exchange.books.cells import Place
from zcampaign.exchange.rosters import headings
from zcampaign.exchange.rosters.gangs import Gang
from zcampaign.exchange.rosters.headings import GANG, NAME, PLAYER
from zcampaign.exchange.rosters.labels import is_labelled_value, label_and_value, split_label, undecorated
from zcampaign.exchange.rosters.lexicon import Lexicon
from zcampaign.exchange.rosters.rows import FATES, Entry
from zcampaign.exchange.rosters.tables import Table

_WITH_PLAYER = re.compile(r"(.+?)\s*[(,–—-]?\s*\b(?:played by|player:)\s*([^()]+)\)?", re.I)
_LOOKED_AT = 30  # rows over a table


@dataclass(eq=False)
class Roll:
    """A table of people, with what stands over it."""

    table: Table
    entries: list[Entry]
    top: int = 0  # the first row that is about its gang
    name: str = ""  # of that gang, if a title or a label gives one
    player: str = ""
    cells: list[Place] = field(default_factory=list)  # that give the name
    is_labelled: bool = False  # “Gang: Dockers”, and not a bare title
    section: str = ""  # a fate that its title gives all of them
    gang_from: list[tuple[int, Gang]] = field(default_factory=list)

    @property
    def bottom(self) -> int:
        return max((entry.rows[-1] for entry in self.entries), default=self.table.first_row - 1)


def read_over(roll: Roll, earlier: list[Roll], lexicon: Lexicon) -> None:
    """Looks upward from its headings for its gang's name, as far as the table above."""
    table, page = roll.table, roll.table.page
    over = [each for each in earlier if each.table.left <= table.right and table.left <= each.table.right]
    floor = max((each.bottom + 1 for each in over), default=0)
    is_alone = all(each.table.top != table.top for each in earlier)
    roll.top = table.top if over else 0
    for row in range(table.top - 1, max(floor, table.top - _LOOKED_AT) - 1, -1):
        cells = page.free(row, 0 if is_alone else table.left, table.right + 1)
        cells = {column: text for column, text in cells.items() if not page.why_left_out((row, column))}
        if not cells:
            continue
        if named := _labelled_gang(cells):
            roll.name, roll.cells, roll.is_labelled = named[0], [(row, column) for column in named[1]], True
            roll.top = min(roll.top, row)
            break
        column, text = next(iter(cells.items()))
        texts, section = list(cells.values()), headings.label_of(text)
        if len(cells) == 1 and section in (*FATES, "people") and not roll.name and not split_label(text):
            roll.section = roll.section or (section if section in FATES else "")
            page.mark(row, [column], "left out", "a label")
        elif is_labelled_value(lexicon, texts):
            if headings.field_of(label_and_value(texts)[0]) == PLAYER and row + 1 == roll.top:
                roll.top = row
        elif not roll.name and not section and (len(cells) == 1 or is_labelled_value(lexicon, texts[1:])):
            found = _WITH_PLAYER.fullmatch(title := undecorated(text))
            roll.name, roll.player = (found[1], found[2]) if found else (title, "")
            roll.cells, roll.top, roll.is_labelled = [(row, column)], min(roll.top, row), bool(found)


def _labelled_gang(cells: dict[int, str]) -> tuple[str, list[int]] | None:
    """The name, and the columns of it and its label."""
    columns = list(cells)
    for at, column in enumerate(columns):
        label, value = label_and_value([cells[each] for each in columns[at:]])
        field = headings.field_of(label)
        if value and (field == GANG or (field == NAME and ":" in cells[column])) and not value.endswith(":"):
            return value, [column] if split_label(cells[column]) else columns[at : at + 2]
    return None


def owner(rolls: list[Roll], place: Place) -> Gang | None:
    """The gang of the nearest table that starts above that cell and not to its right. None if it has several."""
    row, column = place
    above = [roll for roll in rolls if roll.top <= row and roll.gang_from] or [
        roll for roll in rolls if roll.gang_from
    ][:1]
    if not above:
        return None
    roll = max(above, key=lambda each: (each.table.left <= column, each.top, each.table.left))
    if len({gang for _, gang in roll.gang_from}) > 1 and GANG in roll.table.fields.values():
        return None
    return next((gang for start, gang in reversed(roll.gang_from) if start <= row), roll.gang_from[0][1])
