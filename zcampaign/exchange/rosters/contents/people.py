"""Reading one table of people into their gangs."""

from collections import defaultdict
from collections.abc import Callable

from zcampaign.exchange.books.cells import Place
from zcampaign.exchange.rosters.contents.belongings import add_vehicles
from zcampaign.exchange.rosters.contents.entry_cells import Cell, CellGatherer, Cells, text_of
from zcampaign.exchange.rosters.contents.faults import asking
from zcampaign.exchange.rosters.contents.gangs import Gang, Gangs
from zcampaign.exchange.rosters.contents.members import MemberReader
from zcampaign.exchange.rosters.layout.rows import Entry
from zcampaign.exchange.rosters.layout.tables import Table
from zcampaign.exchange.rosters.text.headings import (
    ABOUT_PEOPLE,
    AMOUNT,
    GANG,
    KIT,
    NAME,
    PLAYER,
    QUALITY,
    STATUS,
    STORES,
    VEHICLE,
)
from zcampaign.exchange.rosters.text.labels import amount_in
from zcampaign.exchange.rosters.text.lexicon import Lexicon
from zcampaign.exchange.rosters.text.plain import folded
from zcampaign.exchange.rosters.text.spellings import is_nothing
from zcampaign.exchange.rosters.text.status import FIT, UNDER_LABEL, Status

_RETIRED = "retired with the gang"  # as our own workbook says it


class PeopleReader:
    def __init__(self, table: Table, lexicon: Lexicon, gangs: Gangs, gang_name: str, fate: str) -> None:
        """`gang_name` is whose the rows are until one says otherwise, and `fate` what a title says of them all."""
        self._table, self._page, self._lexicon, self._gangs = table, table.page, lexicon, gangs
        self._gang_name, self._fate = gang_name, fate
        self._gatherer, self._members = CellGatherer(table, lexicon), MemberReader(table, lexicon)
        self._stock: dict[tuple[Gang, int], list[Cell]] = defaultdict(list)  # by gang and column
        self._gang_starts: list[tuple[int, Gang]] = []
        self._is_kit_list = False

    def read(self, entries: list[Entry], step: Callable[[], object]) -> list[tuple[int, Gang]]:
        """Gives each gang with the row at which it starts."""
        self._is_kit_list = self._lists_kit_of_members(entries)
        for entry in entries:
            step()
            name_place = entry.rows[0], self._table.column(NAME) or 0
            with asking(self._page, name_place):
                self._read_entry(entry, name_place)
        self._read_stock()
        for row in (row for entry in entries if not entry.gang for row in entry.rows):
            self._page.mark(row, self._page.free(row, self._table.left, self._table.right), "unread", "")
        return self._gang_starts

    def _lists_kit_of_members(self, entries: list[Entry]) -> bool:
        """Whether it has only names and kit, and all are on a roster already."""
        fields = set(self._table.fields.values()) - {AMOUNT}
        names = [self._page.text(entry.rows[0], self._table.column(NAME) or 0) for entry in entries]
        return fields == {NAME, KIT} and len(names) > 1 and all(map(self._gangs.with_fit, names))

    def _read_entry(self, entry: Entry, name_place: Place) -> None:
        if entry.gang:
            self._gang_name = entry.gang
            self._gang_at(entry.rows[0]).set_player(entry.player)
            return
        cells = self._gatherer.gather(entry)
        if not is_nothing(text_of(cells, GANG)):
            self._gang_name = text_of(cells, GANG)
        if folded(text_of(cells, STATUS)) == _RETIRED:
            self._page.mark(entry.rows[0], self._table.headings, "left out", "of a gang that has retired")
            return
        if entry.is_person:
            self._read_person(entry, cells, name_place)
        if not entry.is_person or any(cells[field] for field in (PLAYER, STORES, VEHICLE)):
            self._read_gang_cells(self._gang_at(entry.rows[0]), cells, name_place)

    def _read_gang_cells(self, gang: Gang, cells: Cells, name_place: Place) -> None:
        if not is_nothing(player := text_of(cells, PLAYER)) and (remark := gang.set_player(player)):
            self._page.remark(name_place, remark)
        for place, text in cells[STORES]:
            self._stock[gang, place[1]].append((place, text))
        for place, text in cells[VEHICLE]:
            if not is_nothing(text) and not add_vehicles(self._lexicon, gang, text, once=True):
                self._page.unmark(place)

    def _gang_at(self, row: int) -> Gang:
        gang = self._gangs.named(self._gang_name)
        if not self._gang_starts or self._gang_starts[-1][1] is not gang:
            self._gang_starts.append((row, gang))
        return gang

    def _read_person(self, entry: Entry, cells: Cells, name_place: Place) -> None:
        self._gatherer.check_for_errors(cells)
        self._gatherer.take_overflow(entry.rows[0], cells)
        name, status = self._members.name_and_status(cells)
        if status == FIT:
            status = UNDER_LABEL.get(entry.fate or self._fate, FIT)
        if status != FIT and self._update_listed_member(name, status, cells):
            return
        if entry.quality and not cells[QUALITY] and QUALITY not in self._table.fields.values():
            cells[QUALITY].append((name_place, entry.quality))
        if self._is_kit_list and (owner := self._gangs.with_fit(name)):
            kit = self._members.kit(cells)
            self._gangs.count_pieces(self._lexicon.kit.pieces(kit))
            owner.give(name, kit)
            self._page.remark(name_place, f"{name} is already in {owner.name}, and is given this kit.")
            return
        gang = self._gang_at(entry.rows[0])
        member = self._members.member(name, status, cells, name_place)
        self._gangs.count_pieces(self._lexicon.kit.pieces(member.kit))
        gang.add_member(member)

    def _update_listed_member(self, name: str, status: Status, cells: Cells) -> bool:
        """A bare name in a list of the dead or injured may be somebody who is on a roster already. Whether it is."""
        if any(cells[field] for field in (*ABOUT_PEOPLE, KIT)):
            return False
        gang = self._gangs.find(self._gang_name)
        if gang is None and GANG not in self._table.fields.values():
            gang = self._gangs.with_fit(name)
        if gang is None or not gang.has_fit(name):
            return False
        gang.set_status(name, status)
        return True

    def _read_stock(self) -> None:
        """A figure on one of a gang's rows is its stock. Figures on several may be shares, costs or copies."""
        for (gang, column), cells in self._stock.items():
            for place, _ in cells:
                self._page.unmark(place)
            place, text = cells[0]
            item, amount = self._lexicon.stock(self._table.headings[column]), amount_in(text)
            is_one_figure = len(cells) == 1 or self._page.span(*place).bottom >= cells[-1][0][0]
            if is_one_figure and item and amount is not None:
                with asking(self._page, place):
                    gang.add_stock(item, amount)
                    self._page.mark(place[0], [column], "stores", STORES)
