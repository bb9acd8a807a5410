"""The row above the gangs: each step's heading with its total, and the button that pays for them all."""

from zcampaign import words
from zcampaign.reports.upkeep.everyone import BillView
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.offers import OfferButton
from zcampaign_ui.desktop.upkeep.gang_row import COLUMNS, in_columns
from zcampaign_ui.desktop.widgets.layout import Card, box, column, set_visible
from zcampaign_ui.desktop.widgets.text import Line, caption


class BillRow(Card):
    def __init__(self, client: Client) -> None:
        super().__init__()
        self._pay, self._done = OfferButton(client).squeezable(), Line("✓ Upkeep is done", "name", "good")
        self._totals = [Line(style="name") for _ in COLUMNS[1:]]
        cells = [
            box(column(caption(title), total, gap=0))
            for (title, _), total in zip(COLUMNS[1:], self._totals, strict=True)
        ]
        self.setLayout(in_columns(box(column(self._pay, self._done)), *cells, pad=5))

    def present(self, bill: BillView) -> None:
        if bill.pay:
            self._pay.present(bill.pay)
        set_visible(self._pay, bill.pay is not None)
        set_visible(self._done, bill.pay is None)
        food, fuel, ammo = [f"{amount} {item}" for item, amount in bill.costs] or ["", "", ""]
        trying = sum(share.may_try_it for share in bill.shares)
        texts = words.dotted(food, fuel), f"{bill.tests} to test" if bill.pay else "", f"{trying} can try", ammo
        for total, text in zip(self._totals, texts, strict=True):
            total.say(text)
