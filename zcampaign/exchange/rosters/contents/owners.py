"""Whose the cells are that lie around the tables of people on one sheet."""

from zcampaign.exchange.books.cells import Place
from zcampaign.exchange.rosters.contents.gangs import Gang, Gangs
from zcampaign.exchange.rosters.layout.page import Page
from zcampaign.exchange.rosters.layout.survey import Roster
from zcampaign.exchange.rosters.text.headings import GANG
from zcampaign.exchange.rosters.text.plain import folded


class Owners:
    def __init__(self, page: Page, gangs: Gangs) -> None:
        self._page, self._gangs = page, gangs
        self._gang_starts: dict[Roster, list[tuple[int, Gang]]] = {}

    def add(self, roster: Roster, gang_starts: list[tuple[int, Gang]]) -> None:
        """`gang_starts` has each of its gangs with the row at which it starts, and none if it was left out."""
        self._gang_starts[roster] = gang_starts

    @property
    def has_people(self) -> bool:
        return bool(self._gang_starts)

    def at(self, place: Place) -> Gang | None:
        """The gang of the nearest table that starts above that cell and not to its right. None if that is in doubt."""
        if not self.has_people:
            return self._gangs.only() or self._named_by_sheet()
        row, column = place
        above = [roster for roster in self._gang_starts if roster.title.top <= row] or list(self._gang_starts)[:1]
        roster = max(above, key=lambda each: (each.table.left <= column, each.title.top, each.table.left))
        starts = self._gang_starts[roster]
        has_gang_column = GANG in roster.table.fields.values()
        if not starts or (has_gang_column and len({gang for _, gang in starts}) > 1):
            return None
        return next((gang for start, gang in reversed(starts) if start <= row), starts[0][1])

    def _named_by_sheet(self) -> Gang | None:
        """“Dockers stores”."""
        named = [name for name in self._gangs.by_name if name in folded(self._page.sheet.name)]
        return self._gangs.by_name[max(named, key=len)] if named else None
