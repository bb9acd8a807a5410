"""The Upkeep screen: a row for each gang and a column for each step of the day."""

from functools import partial

from PySide6.QtWidgets import QSizePolicy

from zcampaign.reports.overview import Overview
from zcampaign.reports.upkeep.everyone import BillView, bill_view
from zcampaign.reports.upkeep.steps import UpkeepView, upkeep_views
from zcampaign.service import Changes
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.frame.page import Heading, empty_page, page
from zcampaign_ui.desktop.frame.scene import Scene
from zcampaign_ui.desktop.next_step import start_day_button
from zcampaign_ui.desktop.scenarios.todays_game import TodaysGame
from zcampaign_ui.desktop.screen import Screen
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.upkeep.bill_row import BillRow
from zcampaign_ui.desktop.upkeep.gang_row import GangRow
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.holders import Grid, Pager, Slot
from zcampaign_ui.desktop.widgets.layout import box, column, scrolling, set_visible
from zcampaign_ui.desktop.widgets.text import Text

_ROW_HEIGHT, _HEIGHT_OF_THE_REST = 115, 170


class UpkeepScreen(Screen):
    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._views: list[UpkeepView] = []
        self._pager = Pager("gangs", 8, self.reread)
        self._game = TodaysGame(client)
        self._game.setMaximumWidth(px(220))
        self._next: Slot[tuple[Overview, bool]] = Slot(lambda pair: self._next_button(*pair))
        self._remark = Text()
        self._heading = Heading("", (self._remark, 9), self._pager, self._game, self._next)
        self._rows: Grid[UpkeepView] = Grid(partial(GangRow, client), lambda view: view.id, gap=5)
        self._scene = Scene()  # fills the room that a lone gang leaves
        area = scrolling(column((self._rows, 1), (self._scene, 1), gap=5))
        area.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)  # it gives way to a question
        self._bill: BillView | None = None
        self._bill_row = BillRow(client)
        titles = box(column(self._bill_row))
        self._bar, self._day = area.verticalScrollBar(), client.overview.day
        self._bar.rangeChanged.connect(
            lambda _, most: titles.setContentsMargins(0, 0, self._bar.sizeHint().width() if most else 0, 0)
        )
        self._table = box(column(titles, (area, 1), gap=5))
        go = Button("Go to Gangs", lambda: client.screen_wanted.emit("Gangs"), "primary")
        self._empty = empty_page(
            "No gangs yet", "Roll a gang, and its food, fuel and ammo will be worked out here.", go
        )
        self.setLayout(page(self._heading, (self._table, 1), (self._empty, 1)))

    def refresh(self, changes: Changes) -> None:
        now = self.client.overview
        shown = [gang.id for gang in self._pager.page_of(now.active)]
        self._views = self.client.read(upkeep_views, shown, self._views, changes)
        self._rows.present(self._views)
        set_visible(self._scene, len(shown) == 1)
        self.grows_from = max(700, _HEIGHT_OF_THE_REST + _ROW_HEIGHT * len(shown))
        if self._day != now.day:
            self._day = now.day
            self._bar.setValue(0)
        self._table.setVisible(bool(self._views))
        self._empty.setVisible(not self._views)
        self._game.refresh()
        self._bill = self.client.read(bill_view, self._bill, changes)
        self._bill_row.present(self._bill)
        self._next.present((now, self._bill.pay is None))
        self._heading.say("Upkeep", now.journey.day if now.journey else f"Day {now.day}")
        self._remark.say(self._bill.remark.text, self._bill.remark.tone)

    def _next_button(self, now: Overview, paid: bool) -> Button:
        client = self.client
        if now.game_over or now.ended:
            return start_day_button(client, now)
        text = "Back to the table" if now.game_under_way else "Set up the table"
        return Button(
            text, lambda: client.screen_wanted.emit("Table"), "primary" if paid else "plain", icon="flag-checkered"
        )
