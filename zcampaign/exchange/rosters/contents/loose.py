"""The cells that are in no table: labelled values, and lists of stores or vehicles under a word that says so."""

from zcampaign.exchange.books.cells import Place
from zcampaign.exchange.rosters.contents.belongings import add_list, add_stock, add_vehicles
from zcampaign.exchange.rosters.contents.faults import asking
from zcampaign.exchange.rosters.contents.gangs import Gang, Gangs
from zcampaign.exchange.rosters.contents.owners import Owners
from zcampaign.exchange.rosters.layout.page import Page
from zcampaign.exchange.rosters.reading import Kind
from zcampaign.exchange.rosters.text.counts import whole_number
from zcampaign.exchange.rosters.text.headings import GANG, PLAYER, STORES, VEHICLE, field_of
from zcampaign.exchange.rosters.text.labels import LISTS, label_of, split_at_dash, split_label
from zcampaign.exchange.rosters.text.lexicon import Lexicon
from zcampaign.exchange.rosters.text.spellings import is_nothing, is_yes
from zcampaign.progress import Progress

_MOST_APART = 3  # columns between a label and its value

Taken = tuple[Kind, str]


class LooseReader:
    """It reads along the file's own rows, even on a sheet whose people run across."""

    def __init__(self, page: Page, lexicon: Lexicon, gangs: Gangs, owners: Owners) -> None:
        self._page, self._lexicon, self._gangs, self._owners = page, lexicon, gangs, owners
        self._lists: dict[int, tuple[str, int]] = {}  # by column: what is listed there, and the last row of it so far
        self._named: Gang | None = None  # by a label, on a sheet with no people
        self._rows: dict[int, dict[int, str]] = {}  # the cells that are left, as the file has them
        self._sheet_lists = label_of(page.sheet.name)

    def read(self, progress: Progress) -> None:
        page = self._page
        for row in page.rows:
            for column, text in page.free(row).items():
                if why := page.why_left_out((row, column)):
                    page.mark(row, [column], "left out", why)
                else:
                    file_row, file_column = page.flip((row, column))
                    self._rows.setdefault(file_row, {})[file_column] = text
        for row in sorted(self._rows):
            progress(0)
            self._read_row(row, sorted(self._rows[row]))

    def _read_row(self, row: int, columns: list[int]) -> None:
        """A label counts only at the start of a run of cells or after another value, so never in the midst of a log."""
        taken_to, follows_unread = 0, False
        for at, column in enumerate(columns):
            is_mid_run = follows_unread and column == columns[at - 1] + 1 and ":" not in self._rows[row][column]
            if at < taken_to or is_mid_run:
                continue
            following = [each for each in columns[at + 1 : at + 3] if each - column <= _MOST_APART]
            following = [] if following and self._is_in_list(row, following[0]) else following
            with asking(self._page, self._page.flip((row, column))):
                taken_to = at + self._read_from(row, column, following)
            follows_unread = taken_to <= at

    def _read_from(self, row: int, column: int, following: list[int]) -> int:
        """Gives how many cells of the row it has taken. `following` are the columns of the next two."""
        if self._page.flip((row, column)) in self._page.marks:
            return 1
        gang = self._named or self._owners.at(self._page.flip((row, column)))
        section = self._section(row, column)
        if taken := self._read_label_and_value(gang, row, column, following, section):
            return taken
        text = self._rows[row][column]
        if (listing := label_of(text)) in LISTS:
            self._lists[column] = listing, row
            return 0 if listing == "other" else self._take(("heading", listing), [(row, column)])
        if not self._owners.has_people and (named := self._gangs.find(text)):
            self._named = named
            return self._take(("gang", GANG), [(row, column)])
        return self._read_listed(gang, row, [column, *following[:1]], section) if gang else 0

    def _read_label_and_value(
        self, gang: Gang | None, row: int, column: int, following: list[int], section: str
    ) -> int:
        """The value may be in the label's own cell, beside it, or under it."""
        text = self._rows[row][column]
        if (pair := split_label(text) or split_at_dash(text)) and (
            taken := self._labelled(gang, *pair, section, in_one_cell=True)
        ):
            return self._take(taken, [(row, column)])
        beside = [self._rows[row][each] for each in following]
        is_log = len(beside) == 2 and all(whole_number(each) is not None for each in beside)
        if beside and not is_log and (taken := self._labelled(gang, text, beside[0], section)):
            return self._take(taken, [(row, column), (row, following[0])])
        below = self._rows.get(row + 1, {}).get(column, "")
        is_over = below and (field_of(text) in (GANG, PLAYER) or whole_number(below) is not None)
        if is_over and (taken := self._labelled(gang, text, below, section)):
            self._take(taken, [(row, column), (row + 1, column)])
            return 1
        return 0

    def _read_listed(self, gang: Gang, row: int, columns: list[int], section: str) -> int:
        """A vehicle, whose kind may be in the next cell, or a few words of stores."""
        text, *beside = (self._rows[row][column] for column in columns)
        if section == "vehicles":
            if add_vehicles(self._lexicon, gang, text):
                return self._take(("vehicle", VEHICLE), [(row, columns[0])])
            if beside and add_vehicles(self._lexicon, gang, f"{text} ({beside[0]})"):
                return self._take(("vehicle", VEHICLE), [(row, column) for column in columns])
        if section != "other" and add_list(self._lexicon, gang, text, section):
            return self._take(("stores", STORES), [(row, columns[0])])
        return 0

    def _labelled(
        self, gang: Gang | None, label: str, value: str, section: str, in_one_cell: bool = False
    ) -> Taken | None:
        """Reads a label with its value, and gives what they were taken for."""
        lexicon, field, listing = self._lexicon, field_of(label), label_of(label)
        if field == GANG and (named := self._gangs.find(value)):
            self._named = None if self._owners.has_people else named
            return "gang", GANG
        if gang is None or section == "other":
            return None
        if field == PLAYER and not value.endswith(":"):
            return None if gang.set_player("" if is_nothing(value) else value) else ("gang", PLAYER)
        if add_stock(lexicon, gang, label, value, section):
            return "stores", STORES
        is_figure_first = whole_number(label) is not None and ":" not in value  # “12 | food”
        if is_figure_first and add_stock(lexicon, gang, value, label, section):
            return "stores", STORES
        if listing in ("stores", "ammo") and add_list(lexicon, gang, value, listing):
            return "stores", STORES
        if listing == "vehicles" and add_vehicles(lexicon, gang, value, base="base" in label.casefold()):
            return "vehicle", VEHICLE
        is_name = value[0].isupper() and not (lexicon.field(value) or lexicon.kit.is_known(value) or is_yes(value))
        if (
            (section == "vehicles" or in_one_cell or is_name)
            and lexicon.item(label, "vehicle")
            and whole_number(value) is None
        ):
            add_vehicles(lexicon, gang, f"{label} ({value})")
            return "vehicle", VEHICLE
        return None

    def _is_in_list(self, row: int, column: int) -> bool:
        """Whether a list runs down that column, so that its cell is no value for the label to its left."""
        return column in self._lists and row - self._lists[column][1] <= 1

    def _section(self, row: int, column: int) -> str:
        """What is being listed at that cell. A list ends at an empty row."""
        for start in (column, column - 1):
            listing, last = self._lists.get(start, ("", row))
            if listing and row - last <= 1:
                self._lists[start] = listing, row
                return listing
        return self._sheet_lists if self._sheet_lists in LISTS else ""

    def _take(self, taken: Taken, places: list[Place]) -> int:
        for row, column in map(self._page.flip, places):
            self._page.mark(row, [column], *taken)
        return len(places)
