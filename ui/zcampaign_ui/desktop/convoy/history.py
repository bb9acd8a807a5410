"""Charts of stores and headcount."""

from collections.abc import Callable

from zcampaign.reports.convoy import trends
from zcampaign.reports.convoy.status import ConvoyStatus
from zcampaign.rulebook.rules import FOOD, FUEL
from zcampaign.service import Changes
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.convoy.page import CONVOY_BADGE, Page
from zcampaign_ui.desktop.widgets.chart import Chart
from zcampaign_ui.desktop.widgets.icons import BadgeView
from zcampaign_ui.desktop.widgets.inputs import Chooser
from zcampaign_ui.desktop.widgets.layout import Card, column, row
from zcampaign_ui.desktop.widgets.text import caption

_SPANS = ((None, "Every day"), (60, "The last 60 days"), (trends.FORTNIGHT, f"The last {trends.FORTNIGHT} days"))


class HistoryPage(Page):
    def __init__(self, client: Client, status: Callable[[], ConvoyStatus]) -> None:
        super().__init__(client, status)
        self._gang, self._stock = Chooser("Whose history", changed=self.reread), Chooser("Stock", changed=self.reread)
        self._span = Chooser("Days shown", _SPANS, changed=self.reread)
        self._stores, self._people = Chart(130, growing=True), Chart(100, growing=True)
        stores = Card(column(caption("Stores · dashed if nothing more is found"), self._stores, gap=0, pad=12))
        people = Card(column(caption("Headcount"), self._people, gap=0, pad=12))
        self._emblem = BadgeView(CONVOY_BADGE, 34)
        self.setLayout(
            column(row(self._emblem, (self._gang, 1), (self._stock, 1), (self._span, 1)), (stores, 3), (people, 2))
        )

    def refresh(self, changes: Changes) -> None:
        view, days = self.status().convoy, self._span.value()
        self._gang.offer([(None, "Whole convoy"), *((gang.id, gang.name) for gang in view.gangs)], self._gang.value())
        gang = self._gang.value()
        self._emblem.present(next((each.emblem for each in view.gangs if each.id == gang), CONVOY_BADGE))
        stocks = view.stocks(gang)
        singles = [((item,), supply.title) for item, supply in stocks.items()]
        self._stock.offer([((FOOD, FUEL), "Food and fuel"), *singles], self._stock.value())
        charted = {id: stocks[id] for id in self._stock.value()}
        self._stores.present(self.client.read(trends.stock_trends, charted, gang, days))
        self._people.present([self.client.read(trends.headcount, gang, days)])
