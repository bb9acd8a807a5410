"""The trade form: what each of two gangs hands over."""

from functools import partial

from PySide6.QtWidgets import QWidget

from zcampaign import words
from zcampaign.play.gangs import trade
from zcampaign.play.gangs.goods import Goods
from zcampaign.reports.gangs.gang import GangView, gang_view
from zcampaign_ui.desktop import theme
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.widgets.form import Form
from zcampaign_ui.desktop.widgets.inputs import Number, TickBox, tick_box
from zcampaign_ui.desktop.widgets.layout import Card, column, row
from zcampaign_ui.desktop.widgets.menu import Menu
from zcampaign_ui.desktop.widgets.text import Line, caption


def fill_partners(parent: QWidget, client: Client, gang_id: int, menu: Menu) -> None:
    others = [gang for gang in client.overview.active if gang.id != gang_id]
    for other in others:
        menu.item(other.name, partial(open_trade, parent, client, gang_id, other.id))
    if not others:
        menu.item("Nobody to trade with", lambda: None, "there is no other gang")


class Offer(Card):
    def __init__(self, gang: GangView) -> None:
        super().__init__(stripe=theme.gang_colour(gang.colour), on_top=True)
        stocks = [stock for stock in gang.stocks if stock.amount]
        self._stock = {each.item: Number(f"{each.title} from {gang.name}", 0, each.amount) for each in stocks}
        self._members = {member.id: tick_box(member.name) for member in gang.members}
        self._vehicles = {vehicle.id: tick_box(f"{vehicle.name}, {vehicle.kind}") for vehicle in gang.vehicles}
        self._kit = {piece.id: tick_box(f"Spare {piece.name}") for piece in gang.spare}
        for member in gang.members:
            self._kit |= {
                piece.id: tick_box(f"{words.capital(piece.name)}, from {member.name}") for piece in member.kit
            }
        parts = column(Line(f"{gang.name} give", "name"), gap=4, pad=12)
        for each in stocks:
            parts.addLayout(
                row((Line(each.title), 1), Line(f"of {each.amount}", tone="muted").whole(), self._stock[each.item])
            )
        for title, ticks in (
            ("Vehicles", self._vehicles),
            ("People, with their kit", self._members),
            ("Kit", self._kit),
        ):
            if ticks:
                parts.addSpacing(6)
                parts.addLayout(column(caption(title), *ticks.values(), gap=4))
        parts.addStretch()
        self.setLayout(parts)

    def goods(self) -> Goods:
        def ticked(ticks: dict[int, TickBox]) -> tuple[int, ...]:
            return tuple(id for id, tick in ticks.items() if tick.isChecked())

        stock = {item: number.value() for item, number in self._stock.items() if number.value()}
        return Goods(stock, ticked(self._kit), ticked(self._members), ticked(self._vehicles))


def open_trade(parent: QWidget, client: Client, gang_id: int, other_id: int) -> None:
    form = Form(parent, "Trade", 760)
    ours, theirs = (Offer(client.read(gang_view, id)) for id in (gang_id, other_id))

    def shake_on_it(loan: bool) -> None:
        client.submit(trade.trade, gang_id, other_id, ours.goods(), theirs.goods(), loan)

    lend = form.button("Lend", partial(shake_on_it, True)).tip("It shows on both gangs until it is repaid.")
    form.ask(
        row((ours, 1), (theirs, 1)), buttons=[lend, form.button("Trade", partial(shake_on_it, False), primary=True)]
    )
