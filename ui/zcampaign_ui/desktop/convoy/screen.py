"""The Convoy screen: its pages, and beside them the worst shortage, things to settle and loans."""

from functools import partial

from PySide6.QtGui import QResizeEvent

from zcampaign import words
from zcampaign.reports.convoy.status import ConvoyStatus, convoy_status
from zcampaign.reports.overview import Overview
from zcampaign.reports.table.game import waiting_list
from zcampaign.reports.to_settle import Owed
from zcampaign.service import Changes
from zcampaign_ui.desktop import sockets
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.convoy.history import HistoryPage
from zcampaign_ui.desktop.convoy.odds import OddsPage
from zcampaign_ui.desktop.convoy.page import Page
from zcampaign_ui.desktop.convoy.shortage_card import ShortageCard
from zcampaign_ui.desktop.convoy.side_cards import AilingCard, StoresCard
from zcampaign_ui.desktop.convoy.standings import StandingsPage
from zcampaign_ui.desktop.convoy.supplies import SuppliesPage
from zcampaign_ui.desktop.convoy.what_if import WhatIfPage
from zcampaign_ui.desktop.frame.page import Heading, empty_page, page
from zcampaign_ui.desktop.gangs.side_cards import loans_card, to_settle_card
from zcampaign_ui.desktop.next_step import next_step_button
from zcampaign_ui.desktop.screen import Pages, Screen
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.holders import Pager, Slot, Tabs
from zcampaign_ui.desktop.widgets.layout import STRETCH, box, column, row, scrolling, set_visible, side_column

_PAGES: dict[str, type[Page]] = {
    "Supplies": SuppliesPage,
    "History": HistoryPage,
    "Standings": StandingsPage,
    "What if": WhatIfPage,
    "Where to look": OddsPage,
}
_ICONS = ("package-variant", "chart-line", "podium", "head-question", "magnify", "alert")
# In a narrow window, as with large text, the side column has a tab of its own.
_SIDE_TAB, _NARROWEST = "Shortages", 950


class ConvoyScreen(Screen):
    grows_from = 700

    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._status, self.place = ConvoyStatus(), "Supplies"
        self._pages = Pages(self._make_page)
        self._tab_row: Slot[tuple[sockets.SidebarScreen, ...]] = Slot(self._make_tabs)
        self._next: Slot[Overview] = Slot(partial(next_step_button, client))
        paper = Button("Print the convoy", lambda: client.print_wanted.emit(["convoy"], None), icon="printer")
        self._heading = Heading("Convoy", paper, self._next)
        self._shortage = ShortageCard(client)
        self._to_settle: Slot[tuple[Owed, ...]] = Slot(lambda things: to_settle_card(client, things, 4))
        self._loans = loans_card(client)
        self._loan_pager = Pager("loans", 4, self._show_loans)
        self._stores, self._ailing = StoresCard(), AilingCard(client)
        cards = self._shortage, self._to_settle, self._loans, self._loan_pager, self._ailing, self._stores
        self._side, self._page_area = side_column(262, *cards), scrolling(self._pages)
        self._narrow = self._side_wanted = False
        self._left, self._both = column(row(self._tab_row, STRETCH), (self._page_area, 1)), row(gap=10)
        self._both.addLayout(self._left, 1)
        self._both.addWidget(self._side)
        self._convoy = box(column(self._heading, (self._both, 1), gap=10))
        go = Button("Go to Gangs", lambda: client.screen_wanted.emit("Gangs"), "primary")
        text = "Roll a gang, and this screen will say how long its supplies last and where to find more."
        self._empty = empty_page("Nobody is on the road", text, go)
        self.setLayout(page(self._convoy, self._empty))
        # Shown before it had a parent, it would be a window of its own, and take the keyboard.
        self._tab_row.present(sockets.convoy_pages(client.rules))

    def refresh(self, changes: Changes) -> None:
        self._status = self.client.read(convoy_status, self._status, changes)
        now, gangs = self.client.overview, self._status.convoy.gangs
        self._convoy.setVisible(bool(gangs))
        self._empty.setVisible(not gangs)
        if not gangs:
            return
        people = words.counted(sum(gang.people for gang in gangs), "survivor")
        self._heading.say("Convoy", words.dotted(f"Day {now.day}", words.counted(len(gangs), "gang"), people))
        self._next.present(now)
        self._shortage.present(self._status.shortages)
        self._to_settle.present(self.client.read(waiting_list))
        self._stores.present(self._status.convoy)
        self._ailing.present(self._status.convoy)
        self._show_loans()
        self._show_page(changes)

    def _make_tabs(self, added: tuple[sockets.SidebarScreen, ...]) -> Tabs:
        """The plug-ins' pages come straight after the first."""
        self._added = {each.name: each for each in added}
        first, *others = _PAGES
        icons = _ICONS[0], *(each.icon for each in added), *_ICONS[1:]
        self._tabs = Tabs([first, *self._added, *others, _SIDE_TAB], self._turn_to, icons)
        return self._tabs

    def _make_page(self, name: str) -> Page:
        kind: type[Page] = _PAGES.get(name) or sockets.class_at(self._added[name].path)
        return kind(self.client, lambda: self._status)

    def _show_loans(self) -> None:
        self._loans.present(self._loan_pager.page_of(self._status.convoy.loans))

    def _turn_to(self, name: str) -> None:
        self._side_wanted = name == _SIDE_TAB
        self.place = self.place if self._side_wanted else name
        with self.client.reading():
            self._show_page(Changes())

    def _show_page(self, changes: Changes) -> None:
        self._tab_row.present(sockets.convoy_pages(self.client.rules))
        if self.place not in (*_PAGES, *self._added):
            self.place = "Supplies"
        self._arrange()
        self._pages.refresh(self.place, changes)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._narrow != (narrow := self.width() < px(_NARROWEST)):
            self._narrow = narrow
            (self._left if narrow else self._both).addWidget(self._side, int(narrow))
            self._arrange()

    def _arrange(self) -> None:
        side_alone = self._narrow and self._side_wanted
        self._tabs.present(_SIDE_TAB if side_alone else self.place, hidden=() if self._narrow else [_SIDE_TAB])
        set_visible(self._page_area, not side_alone)
        set_visible(self._side, side_alone or not self._narrow)
