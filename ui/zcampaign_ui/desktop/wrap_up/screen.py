"""The wrap-up. The loot is already banked; every change here is saved as it is made."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from zcampaign import words
from zcampaign.reports.overview import Overview
from zcampaign.reports.wrap_up.hauls import WrapUpView, wrap_up_view
from zcampaign.service import JOURNAL_ONLY, Changes
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.frame.page import Heading, page
from zcampaign_ui.desktop.gazette.buttons import picture_button
from zcampaign_ui.desktop.next_step import road_button, start_day_button
from zcampaign_ui.desktop.scenarios.todays_game import NextChapter
from zcampaign_ui.desktop.screen import Screen
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.holders import Grid, Pager, Slot
from zcampaign_ui.desktop.widgets.layout import box, lay_out, row
from zcampaign_ui.desktop.widgets.menu import Callback
from zcampaign_ui.desktop.wrap_up.gang_panel import GangPanel
from zcampaign_ui.desktop.wrap_up.gang_tab import GangTab
from zcampaign_ui.desktop.wrap_up.paper_games import paper_games_button


class WrapUpPage(Screen):
    """Every gang is listed at the side, and one is open."""

    grows_from = 700

    def __init__(self, client: Client, finished: Callable[[], list[int]], go_back: Callback) -> None:
        super().__init__(client)
        self._finished, self._go_back = finished, go_back
        self._views: dict[int, WrapUpView] = {}
        self._order: list[int] = []
        self._pager = Pager("gangs", 8, self.reread)
        self._next: Slot[Overview] = Slot(self._next_buttons)
        self._tabs: Grid[WrapUpView] = Grid(partial(GangTab, client, self._pick), lambda view: view.id, gap=4)
        self._tabs.setFixedWidth(px(250))
        self._open: Grid[WrapUpView] = Grid(partial(GangPanel, client, self._go_on), lambda _: None)
        self._chapter = NextChapter(client)
        self._heading = Heading(
            "",
            self._pager,
            picture_button(client),
            paper_games_button(client),
            self._next,
        )
        self.setLayout(page(self._heading, self._chapter, (row(self._tabs, (self._open, 1), gap=12), 1)))

    def refresh(self, changes: Changes) -> None:
        was, self._order = self._order, self._finished()
        if was and was[:1] != self._order[:1]:
            self.place, self._pager.first = None, 0
        elif not was and self.place in self._order:
            self._pager.first = self._order.index(self.place) // self._pager.size_of_page * self._pager.size_of_page
        known = {id: view for id, view in self._views.items() if not changes.affect_gang(id)}
        self._views = {
            id: known.get(id) or self.client.read(wrap_up_view, id) for id in self._pager.page_of(self._order)
        }
        if self.place not in self._views:
            self.place = next(iter(self._views), None)
        self._tabs.present(list(self._views.values()))
        for tab in self._tabs.widgets():
            assert isinstance(tab, GangTab)
            tab.set_picked(tab.gang_id == self.place)
        self._open.present([view for id, view in self._views.items() if id == self.place])
        for panel in self._open.widgets():
            assert isinstance(panel, GangPanel)
            panel.show_steps(self._name_of_next())
        self._chapter.refresh()
        now = self.client.overview
        self._next.present(now)
        down = [name for view in self._views.values() for name in view.down]
        todo = f"Still down: {words.listed(down)}." if down else "Check it against the counters, now or at home."
        self._heading.say("Wrap-up", f"The loot is banked. {todo}")

    def _after(self) -> list[int]:
        """The gangs that follow the open one."""
        return self._order[self._order.index(self.place) + 1 :]

    def _name_of_next(self) -> str:
        return next((gang.name for gang in self.client.overview.gangs if [gang.id] == self._after()[:1]), "")

    def _go_on(self) -> None:
        at = len(self._order) - len(self._after())
        self._pager.first = at // self._pager.size_of_page * self._pager.size_of_page
        self._pick(self._order[at])

    def _pick(self, gang_id: int) -> None:
        self.place = gang_id
        with self.client.reading():
            self.refresh(JOURNAL_ONLY)
        lay_out()

    def _next_buttons(self, now: Overview) -> QWidget:
        if now.game_under_way:
            return Button("Back to the game", self._go_back, "primary")
        set_up = None if now.game_over else Button("Set up a game", self._go_back)
        road = road_button(self.client, now) if now.journey and now.journey.onward else None
        return box(row(set_up, start_day_button(self.client, now, primary=not road), road))
