"""The wrap-up. The loot is already banked; every change here is saved as it is made."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from zcampaign import words
from zcampaign.reports.overview import Overview
from zcampaign.reports.wrap_up.hauls import WrapUpView, wrap_up_view
from zcampaign.service import Changes
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.frame.page import Heading, page
from zcampaign_ui.desktop.journal.day_report import report_button
from zcampaign_ui.desktop.next_step import start_day_button
from zcampaign_ui.desktop.scenarios.todays_game import NextChapter
from zcampaign_ui.desktop.screen import Screen
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.holders import Grid, Pager, Slot
from zcampaign_ui.desktop.widgets.layout import STRETCH, box, column, row, scrolling
from zcampaign_ui.desktop.widgets.menu import Callback
from zcampaign_ui.desktop.wrap_up.card import WrapUpCard
from zcampaign_ui.desktop.wrap_up.paper_games import paper_games_button


class WrapUpPage(Screen):
    def __init__(self, client: Client, finished: Callable[[], list[int]], go_back: Callback) -> None:
        super().__init__(client)
        self._finished, self._go_back = finished, go_back
        self._views: dict[int, WrapUpView] = {}
        self._order: list[int] = []
        self._pager = Pager("gangs", 4, self.reread)
        self._next: Slot[Overview] = Slot(self._next_buttons)
        self._cards: Grid[WrapUpView] = Grid(partial(WrapUpCard, client), lambda view: view.id)
        self._cards.setMaximumWidth(px(1260))  # in a wider row it is hard to tell whose figures are whose
        self._chapter = NextChapter(client)
        self._heading = Heading(
            "",
            self._pager,
            report_button(client, lambda: client.overview.day),
            paper_games_button(client),
            self._next,
        )
        self.setLayout(page(self._heading, self._chapter, (scrolling(column(self._cards, STRETCH)), 1)))

    def refresh(self, changes: Changes) -> None:
        was, self._order = self._order, self._finished()
        if was[:1] != self._order[:1]:
            self._pager.first = 0
        known = {id: view for id, view in self._views.items() if not changes.affect_gang(id)}
        self._views = {
            id: known.get(id) or self.client.read(wrap_up_view, id) for id in self._pager.page_of(self._order)
        }
        self._cards.present(list(self._views.values()))
        self._chapter.refresh()
        now = self.client.overview
        self._next.present(now)
        down = [member.name for view in self._views.values() for member in view.members if member.down]
        todo = f"Still down: {words.listed(down)}." if down else "Put right what the counters say, now or at home."
        self._heading.say("Wrap-up", f"The loot is banked. {todo}")

    def _next_buttons(self, now: Overview) -> QWidget:
        if now.game_under_way:
            return Button("Back to the game", self._go_back, "primary")
        set_up = None if now.game_over else Button("Set up a game", self._go_back)
        return box(row(set_up, start_day_button(self.client, now)))
