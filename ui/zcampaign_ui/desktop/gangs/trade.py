"""The trade form: what each of two gangs hands over."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QWidget

from zcampaign import words
from zcampaign.reports.gangs.gang import GangView, gang_view
from zcampaign.reports.gangs.trade_offers import Goods, trade_offers
from zcampaign.service import Offer
from zcampaign_ui.desktop import theme
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.offers import fill_menu
from zcampaign_ui.desktop.widgets.form import Form
from zcampaign_ui.desktop.widgets.inputs import Number, tick_box
from zcampaign_ui.desktop.widgets.layout import Card, column, row
from zcampaign_ui.desktop.widgets.menu import Menu
from zcampaign_ui.desktop.widgets.text import Line, caption


def fill_partners(parent: QWidget, client: Client, gang_id: int, menu: Menu) -> None:
    fill_menu(parent, client, menu, client.read(trade_offers, gang_id), {"trade": partial(open_trade, parent, client)})


class TradeSide(Card):
    """All that one gang could hand over."""

    def __init__(self, title: str, gang: GangView) -> None:
        super().__init__(stripe=theme.gang_colour(gang.colour), on_top=True)
        stocks = [stock for stock in gang.stocks if stock.amount]
        self._stock = {each.item: Number(f"{each.title} from {gang.name}", 0, each.amount) for each in stocks}
        self._members = {member.id: tick_box(member.label) for member in gang.members}
        self._vehicles = {vehicle.id: tick_box(f"{vehicle.label}, {vehicle.kind}") for vehicle in gang.vehicles}
        self._kit = {piece.id: tick_box(f"Spare {piece.name}") for piece in gang.spare}
        for member in gang.members:
            self._kit |= {
                piece.id: tick_box(f"{words.capital(piece.name)}, from {member.label}") for piece in member.kit
            }
        parts = column(Line(title, "name"), gap=4, pad=12)
        for each in stocks:
            parts.addLayout(
                row((Line(each.title), 1), Line(f"of {each.amount}", tone="muted").whole(), self._stock[each.item])
            )
        for heading, ticks in (
            ("Vehicles", self._vehicles),
            ("People, with their kit", self._members),
            ("Kit", self._kit),
        ):
            if ticks:
                parts.addSpacing(6)
                parts.addLayout(column(caption(heading), *ticks.values(), gap=4))
        parts.addStretch()
        self.setLayout(parts)

    def goods(self) -> Goods:
        def ticked(ticks: dict[int, QCheckBox]) -> tuple[int, ...]:
            return tuple(id for id, tick in ticks.items() if tick.isChecked())

        stock = {item: number.value() for item, number in self._stock.items() if number.value()}
        return Goods(stock, ticked(self._kit), ticked(self._members), ticked(self._vehicles))


def open_trade(parent: QWidget, client: Client, offer: Offer) -> None:
    wanted, known = client.service.open_form(offer).form, offer.call.named
    gives, gets, loan = wanted.fields
    form = Form(parent, wanted.title, 760)
    ours = TradeSide(gives.label, client.read(gang_view, known["gang_id"]))
    theirs = TradeSide(gets.label, client.read(gang_view, known["other_id"]))

    def save(*, as_loan: bool) -> None:
        client.seat.take(offer, gives=ours.goods(), gets=theirs.goods(), loan=as_loan)

    lend = form.button(loan.label, partial(save, as_loan=True)).tip(loan.hint)
    trade = form.button(wanted.verb, partial(save, as_loan=False), primary=True)
    form.ask(row((ours, 1), (theirs, 1)), buttons=[lend, trade])
