"""A gang's ammo and spare kit, and the way to add a vehicle."""

from functools import partial
from typing import NamedTuple

from zcampaign import words
from zcampaign.art.badges import Chip
from zcampaign.reports.convoy.supplies import AMMO, StockView
from zcampaign.reports.gangs.kit_offers import kit_offers, new_kit_offers
from zcampaign.reports.gangs.members import KitView, alike
from zcampaign.reports.gangs.vehicle_offers import new_vehicle_offers
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.gangs.editors import fill_from
from zcampaign_ui.desktop.gangs.stock_form import edit_stock
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.holders import Grid
from zcampaign_ui.desktop.widgets.icons import Chips
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, row, set_visible
from zcampaign_ui.desktop.widgets.listing import titled_card
from zcampaign_ui.desktop.widgets.text import Line

Spare = tuple[int, str, KitView]  # its place, a name such as “pistol × 2”, and one of the pieces
_AMMO_LINES = 12


class Ammo(NamedTuple):
    gang_id: int
    stocks: tuple[StockView, ...]


class Spares(NamedTuple):
    gang_id: int
    kit: tuple[KitView, ...]


class SpareButton(Button):
    def __init__(self, client: Client, spare: Spare) -> None:
        super().__init__("", small=True)
        self.squeezable(left=True).opening(lambda menu: fill_from(self, client, kit_offers, self._kit_id, menu))
        self.present(spare)

    def present(self, spare: Spare) -> None:
        _, name, piece = spare
        self._kit_id: int = piece.id
        self.say(words.capital(name))
        self.show_icon(piece.icon)
        self.named(f"More for the spare {piece.name}").tip(words.capital(name))


class AmmoCard(Card):
    def __init__(self, client: Client, ammo: Ammo) -> None:
        super().__init__()
        self._client, self._chips = client, Chips(side=21, lines=_AMMO_LINES, empty="None.").filling()
        button = _quiet("Set", "pencil").named("Set ammo")
        button.clicked.connect(lambda: edit_stock(self, client, self._gang_id, AMMO))
        titled_card(self, "Ammo and explosives", self._chips, STRETCH, button=button)
        self.present(ammo)

    def present(self, ammo: Ammo) -> None:
        self._gang_id: int = ammo.gang_id
        chips = []
        for stock in ammo.stocks:
            tone = "plain" if stock.amount else "bad"
            chips.append(Chip(self._client.rules.badge(stock.item), f"{stock.title} {stock.amount:,}", tone))
        self._chips.present(chips)


class SparesCard(Card):
    def __init__(self, client: Client, spares: Spares) -> None:
        super().__init__()
        add_kit = _quiet("Add", "plus").named("Add spare kit")
        add_kit.opening(lambda menu: fill_from(self, client, new_kit_offers, self._gang_id, menu))
        add_vehicle = _quiet("Add a vehicle", "plus")
        add_vehicle.opening(lambda menu: fill_from(self, client, new_vehicle_offers, self._gang_id, menu))
        self._kinds: Grid[Spare] = Grid(partial(SpareButton, client), lambda each: each[0], narrowest=150, gap=4)
        self._none = Line("None.", tone="muted")
        titled_card(self, "Spare kit", self._none, self._kinds, STRETCH, row(STRETCH, add_vehicle), button=add_kit)
        self.present(spares)

    def present(self, spares: Spares) -> None:
        self._gang_id: int = spares.gang_id
        self._kinds.present([(at, name, pieces[0]) for at, (name, pieces) in enumerate(alike(spares.kit).items())])
        set_visible(self._none, not spares.kit)


def _quiet(text: str, icon: str) -> Button:
    return Button(text, kind="quiet", icon=icon, small=True)
