"""The row above the gangs: each step's heading with its total, and the button that pays for them all."""

from zcampaign.art.badges import Badge, Chip
from zcampaign.reports.upkeep.everyone import BillView
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.offers import OfferButton
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.upkeep.gang_row import STEPS, in_columns
from zcampaign_ui.desktop.widgets.icons import Chips
from zcampaign_ui.desktop.widgets.layout import Card, box, column, set_visible
from zcampaign_ui.desktop.widgets.text import caption


class BillRow(Card):
    def __init__(self, client: Client) -> None:
        super().__init__()
        self._pay = OfferButton(client).squeezable()
        self._done = Chips([Chip(Badge("check-circle", "good"), "Upkeep is done", "good")], "name", side=28)
        self._totals = [Chips((), "name", side=21, lines=2) for _ in STEPS]
        cells = [box(column(caption(title), total, gap=0)) for title, total in zip(STEPS, self._totals, strict=True)]
        for cell in cells:
            cell.setContentsMargins(px(5), 0, 0, 0)
        self.setLayout(in_columns(box(column(self._pay, self._done)), *cells, pad=4))

    def present(self, bill: BillView) -> None:
        if bill.pay:
            self._pay.present(bill.pay)
        set_visible(self._pay, bill.pay is not None)
        set_visible(self._done, bill.pay is None)
        self.dress(border="accent" if bill.pay else "line")
        for total, chips in zip(self._totals, bill.totals, strict=True):
            total.present(chips)
