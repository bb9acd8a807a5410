"""From a book's cells to its gangs. Nothing is added to a campaign here."""

from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import PurePath

from zcampaign.exchange.books.cells import Book, Place, Sheet
from zcampaign.exchange.books.files import PASTED
from zcampaign.exchange.rosters import belongings, columns, headings, report, titles
from zcampaign.exchange.rosters.choices import Choices
from zcampaign.exchange.rosters.gangs import Gang, Gangs, PastLimit
from zcampaign.exchange.rosters.headings import GANG, NAME, STATUS
from zcampaign.exchange.rosters.leftovers import leftover_tables
from zcampaign.exchange.rosters.lexicon import Lexicon
from zcampaign.exchange.rosters.loose import LooseReader
from zcampaign.exchange.rosters.page import BY_CHOICE, Page
from zcampaign.exchange.rosters.people import PeopleReader
from zcampaign.exchange.rosters.reading import Reading
from zcampaign.exchange.rosters.rows import FATES, Sorter
from zcampaign.exchange.rosters.tables import Table, find_tables, strength
from zcampaign.exchange.rosters.titles import Roll
from zcampaign.exchange.rosters.vocabulary import folded
from zcampaign.progress import Progress, unheard
from zcampaign.rulebook.rules import Rules

_NO_CHOICES = Choices()
_UNNAMED = "New gang"


def read_rosters(book: Book, rules: Rules, choices: Choices = _NO_CHOICES, progress: Progress = unheard) -> Reading:
    """A fault in the roster is not raised: it is one of the reading's questions."""
    reader = _Reader(book, Lexicon(rules, choices), progress)
    with suppress(PastLimit):
        reader.read_people()
        reader.read_belongings()
    reader.offer_leftovers()
    keys = (heading_key(table) for tables in reader.tables.values() for table in tables)
    return report.reading(book, reader.lexicon, reader.gangs, list(reader.tables), tuple(dict.fromkeys(keys)))


def heading_key(table: Table) -> str:
    return "|".join(sorted(folded(text) for text in table.headings.values() if text))


class _Reader:
    def __init__(self, book: Book, lexicon: Lexicon, progress: Progress) -> None:
        self.lexicon, self.gangs = lexicon, Gangs()
        self._book, self._progress = book, progress
        pages = [self._page(number, sheet) for number, sheet in enumerate(book.sheets)]
        self.tables = {page: self._settled(find_tables(page, lexicon)) for page in pages}
        if not any(map(self._lists_people, self._every_table())):
            for page, tables in self.tables.items():
                tables += [each for each in self._settled(leftover_tables(page, lexicon)) if self._lists_people(each)]
        self._rolls: dict[Page, list[Roll]] = {page: [] for page in pages}

    def _page(self, number: int, sheet: Sheet) -> Page:
        """It is turned if its first column has more headings about people than any row has."""
        self._progress(0)
        choices = self.lexicon.choices
        page = partial(Page, sheet, number, choices, named=len(self._book.sheets) > 1)
        if number in choices.turned:
            return page(turned=choices.turned[number])
        upright = page(turned=False)
        if (across := strength(upright, self.lexicon)) > 1:
            return upright
        turned = page(turned=True)
        return turned if strength(turned, self.lexicon) > across else upright

    def _settled(self, tables: list[Table]) -> list[Table]:
        for table in tables:
            columns.settle(table, self.lexicon)
        return tables

    def _every_table(self) -> list[Table]:
        return [table for tables in self.tables.values() for table in tables]

    def _lists_people(self, table: Table) -> bool:
        return table.kind == "people" and NAME in table.fields.values() and bool(table.rows)

    def read_people(self) -> None:
        self._find_rolls()
        rolls = [roll for rolls in self._rolls.values() for roll in rolls]
        steps, total = count(), sum(len(roll.entries) for roll in rolls)
        # Lists of the dead and injured come last, since they may name people who are on a roster.
        for page, on_page in sorted(self._rolls.items(), key=lambda pair: self._fate_of(pair[0]) != ""):
            gang = self._usual_gang(page)
            by_title = sum(bool(roll.name) for roll in on_page) > 1 or any(roll.name for roll in on_page[1:])
            for roll in on_page:
                is_named = roll.is_labelled or by_title or self._book.name == PASTED
                if roll.name and is_named and GANG not in roll.table.fields.values():
                    gang = roll.name
                    for row, column in roll.cells:
                        page.mark(row, [column], "gang", GANG)
                elif roll.is_labelled:
                    gang = roll.name
                reader = PeopleReader(roll.table, self.lexicon, self.gangs, gang, roll.section or self._fate_of(page))
                roll.gang_from = reader.gang_from
                self._mark_headings(roll.table)
                reader.read(roll.entries, lambda: self._progress(next(steps) / total))
                self._finish_roll(roll)

    def _find_rolls(self) -> None:
        """A bare list of names counts only where no table describes anybody, or as a list of the dead or injured."""
        described = any(
            self._lists_people(each) and columns.has_traits(each)
            for each in self._every_table()
            if not each.page.sheet.hidden
        )
        for page, tables in self.tables.items():
            for table in tables:
                if page.block_key((table.top, table.left)) in self.lexicon.choices.blocks_left_out:
                    self._leave_out(table)
                elif self._lists_people(table):
                    is_last = not any(
                        other.top > table.top and other.left <= table.right and table.left <= other.right
                        for other in tables
                    )
                    roll = Roll(table, [])
                    titles.read_over(roll, self._rolls[page], self.lexicon)
                    has_fate = roll.section or self._fate_of(page) or STATUS in table.fields.values()
                    is_chosen = self.lexicon.choices.columns.get(columns.key_of(table, table.column(NAME) or 0)) == NAME
                    is_roster = columns.has_traits(table) or not (described or self._is_bare_label(table, tables))
                    if is_chosen or (headings.label_of(page.sheet.name) != "other" and (is_roster or has_fate)):
                        roll.entries = Sorter(table, self.lexicon, is_last).sort()
                        self._rolls[page].append(roll)
                    else:
                        table.kind, table.fields = "", {}

    def _is_bare_label(self, table: Table, tables: list[Table]) -> bool:
        """“Name | Winter league” over the real headings."""
        return len(table.fields) == 1 and any(other.top > table.top and len(other.fields) > 1 for other in tables)

    def _fate_of(self, page: Page) -> str:
        section = headings.label_of(page.sheet.name)
        return section if section in FATES else ""

    def _usual_gang(self, page: Page) -> str:
        """The sheet's name if several have a gang each, and otherwise the file's."""
        with_gangs = [
            each
            for each, rolls in self._rolls.items()
            if any(roll.entries for roll in rolls) and not headings.label_of(each.sheet.name)
        ]
        if page in with_gangs and len(with_gangs) > 1:
            return page.sheet.name
        if page not in with_gangs and (only := self.gangs.only()):
            return only.name
        return _UNNAMED if self._book.name == PASTED else PurePath(self._book.name).stem

    def _finish_roll(self, roll: Roll) -> None:
        table, page = roll.table, roll.table.page
        for entry in roll.entries:
            for row in entry.rows:
                page.mark(row, page.free(row, table.left, table.right), "unread", "")
        for _, gang in roll.gang_from[:1]:
            gang.set_player(roll.player)
        names = list(dict.fromkeys(gang.name for _, gang in roll.gang_from))
        title = f"People of {names[0]}" if len(names) == 1 else "People"
        page.blocks.append(columns.as_block(table, title, roll.bottom))

    def read_belongings(self) -> None:
        for page, tables in self.tables.items():
            owner = partial(self._owner, page)
            for table in tables:
                if table.kind in ("stores", "vehicles"):
                    over = page.free(table.top - 1, table.left, table.right)
                    section = headings.label_of(next(iter(over.values()), page.sheet.name))
                    if section in ("stores", "ammo", "vehicles"):
                        page.mark(table.top - 1, list(over)[:1], "heading", section)
                    last = belongings.read_table(table, self.lexicon, self.gangs, owner, section)
                    self._mark_headings(table)
                    self._set_aside(table, table.kind.capitalize(), last)
                elif table.kind != "left out" and all(roll.table is not table for roll in self._rolls[page]):
                    table.fields = {}
                    self._set_aside(table, "Not read", _first_run(table))
            LooseReader(page, self.lexicon, self.gangs, owner).read()

    def _owner(self, page: Page, place: Place) -> Gang | None:
        if any(roll.gang_from for roll in self._rolls[page]):
            return titles.owner(self._rolls[page], place)
        named = (gang for name, gang in self.gangs.by_name.items() if name in folded(page.sheet.name))
        return self.gangs.only() or next(named, None)

    def offer_leftovers(self) -> None:
        for page in self.tables:
            for table in leftover_tables(page, self.lexicon):
                self._set_aside(table, "Not read", table.rows[-1])

    def _mark_headings(self, table: Table) -> None:
        for row in range(table.top, table.first_row):
            for column in table.page.free(row, table.left, table.right):
                is_group = row + 1 < table.first_row and table.page.text(row + 1, column)
                if column in table.fields or is_group:
                    table.page.mark(row, [column], "heading", table.fields.get(column, "a heading"))
                else:
                    table.page.mark(row, [column], "unread", "")

    def _set_aside(self, table: Table, title: str, last_row: int) -> None:
        """Its cells that have not been read are not to be taken for loose labels."""
        page = table.page
        for row in (*range(table.top, table.first_row), *(row for row in table.rows if row <= last_row)):
            for column in page.free(row, table.left, table.right):
                why = page.why_left_out((row, column))
                page.mark(row, [column], "left out" if why else "unread", why)
        page.blocks.append(columns.as_block(table, title, last_row))

    def _leave_out(self, table: Table) -> None:
        page = table.page
        last = (
            max((entry.rows[-1] for entry in Sorter(table, self.lexicon, False).sort()), default=table.top)
            if table.kind == "people"
            else _first_run(table)
        )
        for row in (*range(table.top, table.first_row), *(row for row in table.rows if row <= last)):
            page.mark(row, table.headings, "left out", BY_CHOICE)
        page.blocks.append(columns.as_block(table, table.kind.capitalize() or "Not read", last, left_out=True))
        table.kind = "left out"


def _first_run(table: Table) -> int:
    """Its last row before the first empty one."""
    last = table.first_row - 1
    for row in table.rows:
        if row > last + 1:
            break
        last = row
    return last
