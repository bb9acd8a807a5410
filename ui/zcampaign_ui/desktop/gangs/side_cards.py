"""The cards of what is to be settled and what is on loan, for Convoy and for a gang."""

from PySide6.QtWidgets import QWidget

from zcampaign.reports.gangs.gang import LoanView
from zcampaign.reports.gangs.trade_offers import loan_offers
from zcampaign.reports.to_settle import Owed
from zcampaign.reports.views import Remark
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.gangs.editors import fill_from
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.to_settle import settle_buttons
from zcampaign_ui.desktop.widgets.layout import Card, column
from zcampaign_ui.desktop.widgets.listing import Entry, ListCard, titled_card
from zcampaign_ui.desktop.widgets.menu import Menu
from zcampaign_ui.desktop.widgets.text import Text


def to_settle_card(client: Client, things: tuple[Owed, ...], most: int = 5) -> QWidget | None:
    if not things:
        return None
    buttons = column(*settle_buttons(client.take, things, most), gap=4)
    buttons.setContentsMargins(0, 0, px(6), 0)
    return titled_card(Card(), "To settle", buttons).dress(border="accent")


def loans_card(client: Client) -> ListCard[LoanView]:
    def fill(loan: LoanView, menu: Menu) -> None:
        fill_from(card, client, loan_offers, loan.id, menu)

    card = ListCard("Loans", _loan, sentence, fill)
    return card


def sentence() -> list[Text]:
    return [Text(size=0.95)]


def _loan(loan: LoanView) -> Entry:
    return Entry([Remark(loan.text)], f"the loan: {loan.text}")
