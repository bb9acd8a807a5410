"""The layout of a whole book: which way each sheet runs, and which of its tables are rosters."""

from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from typing import NamedTuple

from zcampaign.exchange.books.cells import Book, Sheet
from zcampaign.exchange.rosters.layout import columns
from zcampaign.exchange.rosters.layout.blocks import leave_out_table
from zcampaign.exchange.rosters.layout.leftovers import leftover_tables
from zcampaign.exchange.rosters.layout.page import BY_CHOICE, Page
from zcampaign.exchange.rosters.layout.rows import Entry, entries_of
from zcampaign.exchange.rosters.layout.tables import Table, find_tables
from zcampaign.exchange.rosters.layout.titles import Title, title_of
from zcampaign.exchange.rosters.layout.typed_lists import typed_lists
from zcampaign.exchange.rosters.text.facts import name_and_facts
from zcampaign.exchange.rosters.text.headings import (
    ABOUT_PEOPLE,
    EMBLEM_COLUMNS,
    KIT,
    MIXED,
    NAME,
    STATUS,
    TRAITS,
    VEHICLE_COLUMNS,
)
from zcampaign.exchange.rosters.text.labels import FATES, label_of, split_label
from zcampaign.exchange.rosters.text.lexicon import Lexicon
from zcampaign.exchange.rosters.text.spellings import is_nothing
from zcampaign.progress import Progress

_MOST_TYPED = 10_000  # cells
_LOOKED_AT, _LOOKED_ALONG = 200, 100  # rows, and cells of each, to tell which way a sheet runs


@dataclass(eq=False)
class Roster:
    """A table of people, with what stands over it."""

    table: Table
    title: Title
    entries: list[Entry]
    is_left_out: bool = False

    @property
    def bottom(self) -> int:
        return max((entry.rows[-1] for entry in self.entries), default=self.table.first_row - 1)


@dataclass(eq=False)
class Layout:
    page: Page
    rosters: list[Roster] = field(default_factory=list)
    other_tables: list[Table] = field(default_factory=list)  # of stores, vehicles, emblems, or nothing that is read

    @property
    def fate(self) -> str:
        """Of everyone on a sheet with a name such as “Graveyard”."""
        label = label_of(self.page.sheet.name)
        return label if label in FATES else ""


class _Headings(NamedTuple):
    has_name: bool
    about_people: int  # how many other things about people they name
    others: int = 0  # how many other known headings there are


def survey(book: Book, lexicon: Lexicon, progress: Progress) -> list[Layout]:
    found: dict[Page, list[Table]] = {}
    for number, sheet in enumerate(book.sheets):
        progress(0)
        page = _page(sheet, number, lexicon, named=len(book.sheets) > 1)
        found[page] = _emblems(page) or _settled(find_tables(page, lexicon, progress), lexicon)
    has_people = any(table.lists_people for table in _shown(found))
    for page, tables in found.items():
        progress(0)
        if not any(table.lists_people for table in tables) and (not has_people or lexicon.choices.columns):
            _add_unheaded(page, tables, lexicon, only_chosen=has_people)
    any_described = any(table.lists_people and table.describes_people for table in _shown(found))
    return [
        _typed_layout(page, tables, lexicon, progress, any_described) or _layout(page, tables, lexicon, any_described)
        for page, tables in found.items()
    ]


def _emblems(page: Page) -> list[Table]:
    """Our own sheet of them is one table, whatever its mottoes may look like."""
    if page.turned or not _is_headed(page.sheet, EMBLEM_COLUMNS):
        return []
    headings = dict(enumerate(EMBLEM_COLUMNS))
    return [Table(page, 0, 1, headings, dict(headings), "emblems", list(page.rows)[1:])]


def _is_headed(sheet: Sheet, headings: tuple[str, ...]) -> bool:
    return all(sheet.cells.get((0, column)) == heading for column, heading in enumerate(headings))


def _typed_layout(
    page: Page, tables: list[Table], lexicon: Lexicon, progress: Progress, any_described: bool
) -> Layout | None:
    """Where no columns hold the people, and the player has named none, they may be in a typed list."""
    choices, listing = lexicon.choices, [table for table in tables if table.lists_people]
    is_chosen = page.number in choices.turned and page.turned
    is_chosen |= any(table.chosen_field(column, choices) for table in listing for column in table.headings)
    is_ragged = any(table.first_row == table.top and not _is_regular(table, lexicon) for table in listing)
    is_bare = not any_described and not any(
        len(table.fields) > 1 or _has_only_names(table, lexicon) for table in listing
    )
    is_headed = not page.turned and any(each.first_row > each.top and len(each.headings) > 1 for each in tables)
    if is_chosen or is_headed or len(page.sheet.cells) > _MOST_TYPED or page.left_out or not (is_ragged or is_bare):
        return None
    upright = Page(page.sheet, page.number, choices, turned=False, named=page.named)
    rosters = [Roster(table, Title(0), entries) for table, entries in typed_lists(upright, lexicon, progress)]
    for roster in rosters:
        if upright.key_of((roster.table.top, roster.table.left)) in choices.blocks_left_out:
            leave_out_table(roster.table, "People", roster.bottom)
            roster.is_left_out = True
    return Layout(upright, rosters) if rosters else None


def _has_only_names(table: Table, lexicon: Lexicon) -> bool:
    names = table.values(table.column(NAME) or 0)
    return not any(split_label(text) or any(fact.field for fact in name_and_facts(lexicon, text)[1]) for text in names)


def _is_regular(table: Table, lexicon: Lexicon) -> bool:
    """Of a table with no headings: whether it has only names under Name, and each trait keeps to its column."""
    for column, kind in table.fields.items():
        values = [text for text in table.values(column) if not is_nothing(text)]
        if kind == NAME and any(name_and_facts(lexicon, text)[1] for text in values):
            return False
        if kind == MIXED or (kind in TRAITS and not all(lexicon.fits(kind, text) for text in values)):
            return False
    return not any(
        lexicon.kit.is_known(text) for at in table.headings.keys() - table.fields for text in table.values(at)
    )


def _add_unheaded(page: Page, tables: list[Table], lexicon: Lexicon, *, only_chosen: bool) -> None:
    """People under no known heading, found by what the cells hold or by the player's choice of a Name column."""
    for table in _settled(leftover_tables(page, lexicon), lexicon):
        is_chosen = any(lexicon.choices.columns.get(table.key_of(column)) == NAME for column in table.headings)
        if table.lists_people and (is_chosen or not only_chosen):
            tables[:] = [*(each for each in tables if each.top != table.top), table]


def _shown(found: dict[Page, list[Table]]) -> list[Table]:
    return [table for page, tables in found.items() if not page.left_out for table in tables]


def _settled(tables: list[Table], lexicon: Lexicon) -> list[Table]:
    for table in tables:
        columns.settle(table, lexicon)
    return tables


def _page(sheet: Sheet, number: int, lexicon: Lexicon, *, named: bool) -> Page:
    """It is turned if a column has more headings about people than any row has."""
    page = partial(Page, sheet, number, lexicon.choices, named=named)
    if number in lexicon.choices.turned:
        return page(turned=lexicon.choices.turned[number])
    upright = page(turned=False)
    across = _best_headings(upright, lexicon)
    is_ours = _is_headed(sheet, VEHICLE_COLUMNS) or _is_headed(sheet, EMBLEM_COLUMNS)
    if is_ours or (across.has_name and across.about_people > 1):
        return upright
    turned = page(turned=True)
    down = _best_headings(turned, lexicon)
    if down.about_people <= across.about_people or (across.has_name and not down.has_name):
        return upright
    # One heading alone may be a member called Kit.
    is_sure = down.about_people > 1 or (down.has_name and not across.others and _has_fitting_value(turned, lexicon))
    return turned if is_sure else upright


def _has_fitting_value(page: Page, lexicon: Lexicon) -> bool:
    cells = ((row, column, text) for row in islice(page.rows, _LOOKED_AT) for column, text in page.rows[row].items())
    return any(lexicon.fits(lexicon.field(text), page.text(row + 1, column)) for row, column, text in cells)


def _best_headings(page: Page, lexicon: Lexicon) -> _Headings:
    looked_at = (islice(cells.values(), _LOOKED_ALONG) for cells in islice(page.rows.values(), _LOOKED_AT))
    rows = (set(map(lexicon.field, texts)) for texts in looked_at)
    found = (_Headings(NAME in fields, len(fields & {*ABOUT_PEOPLE, KIT}), len(fields - {"", NAME})) for fields in rows)
    return max(found, default=_Headings(False, 0))


def _layout(page: Page, tables: list[Table], lexicon: Lexicon, any_described: bool) -> Layout:
    layout = Layout(page)
    for table in tables:
        if page.key_of((table.top, table.left)) in lexicon.choices.blocks_left_out:
            _leave_out(table, layout, lexicon)
            continue
        if table.lists_people:
            title = _title(table, layout, lexicon)
            if _is_roster(table, title, layout, tables, lexicon, any_described):
                below = next((other for other in tables if other.top > table.top and other.shares_columns(table)), None)
                entries = entries_of(table, lexicon, below=below, has_gang=title.is_labelled)
                for entry in entries:
                    entry.quality = entry.quality or title.quality
                layout.rosters.append(Roster(table, title, entries))
                continue
            table.kind = "other"
        layout.other_tables.append(table)
    layout.rosters.sort(key=lambda roster: page.flip((roster.table.top, roster.table.left)))  # as the file has them
    return layout


def _title(table: Table, layout: Layout, lexicon: Lexicon) -> Title:
    above = [each.bottom + 1 for each in layout.rosters if each.table.shares_columns(table)]
    has_neighbour = any(each.table.top == table.top for each in layout.rosters)
    return title_of(table, lexicon, max(above, default=0), table.left if has_neighbour else 0)


def _is_roster(
    table: Table, title: Title, layout: Layout, tables: list[Table], lexicon: Lexicon, any_described: bool
) -> bool:
    """A bare list of names counts only where no table describes anybody, or as a list of the dead or injured."""
    if table.chosen_field(table.column(NAME) or 0, lexicon.choices) == NAME:
        return True
    if label_of(layout.page.sheet.name) == "other" and not lexicon.choices.sheets.get(layout.page.number):
        return False
    if not (title.fate or layout.fate) and columns.is_of_another_game(table, lexicon):
        return False
    if table.describes_people or title.fate or layout.fate or STATUS in table.fields.values():
        return True
    # “Name | Winter league” over the real headings is only a title.
    is_title = len(table.fields) == 1 and any(other.top > table.top and len(other.fields) > 1 for other in tables)
    return not (any_described or is_title)


def _leave_out(table: Table, layout: Layout, lexicon: Lexicon) -> None:
    if not table.lists_people:
        leave_out_table(
            table, "Other cells" if table.kind == "other" else table.kind.capitalize(), table.end_of_first_run()
        )
        return
    # It stays among the rosters so that its title and its stores go to no other gang.
    title, entries = _title(table, layout, lexicon), entries_of(table, lexicon)
    roster = Roster(table, title, entries)
    for row, column in title.places:
        table.page.mark(row, [column], "left out", BY_CHOICE)
    leave_out_table(table, f"People of {title.name}" if title.name else "People", roster.bottom)
    roster.is_left_out = True
    layout.rosters.append(roster)
