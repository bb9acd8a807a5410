"""What the Table's buttons, menus and keys do for the picked gang. A key and its button take the same offer."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from zcampaign.reports.rules.scenarios import todays_scenario
from zcampaign.reports.table import offers
from zcampaign.reports.table.game import SideView
from zcampaign.service import Offer, Offers
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.offers import choose, fill_menu
from zcampaign_ui.desktop.scenarios.outline import show_brief
from zcampaign_ui.desktop.scenarios.secrets import LOOK_AWAY, show_facts
from zcampaign_ui.desktop.widgets.menu import Menu, key_action

_VOLLEYS_IN_MENU = range(2, 10)


class TableActions:
    """Offers are read when they are wanted. The read can be refused, if another window has just undone something."""

    def __init__(self, client: Client, page: QWidget, show_gangers: Callable[[int], object]) -> None:
        """`show_gangers` is given a track's id."""
        self._client, self._page, self.show_gangers = client, page, show_gangers
        self.picked: SideView | None = None

    @property
    def gang_id(self) -> int | None:
        return self.picked.gang_id if self.picked else None

    def pick(self, side: SideView) -> None:
        """If the open question is the last gang's “who does it?”, it passes to this gang."""
        was, self.picked = self.gang_id, side
        question = self._client.seat.question
        if not (was and side.gang_id and question) or question.begun:
            return
        if offer := self._client.read(offers.passed_on, question.call, was, side.gang_id):
            self.take(offer)

    def take(self, offer: Offer) -> None:
        """Buttons at the table stay enabled and say why not when pressed, as their keys must."""
        if offer.why_not:
            self.tell(offer.why_not)
        else:
            choose(self._page, self._client, offer)

    def tell(self, why_not: str) -> None:
        self._client.said.emit(why_not, "bad")

    def make_noise(self, side: SideView, noise_id: str) -> None:
        self._client.take(next(noise.offer for noise in side.noises if noise.id == noise_id))

    def fire_volley(self, side: SideView, shots: int) -> None:
        self._client.take(side.volley, times=shots)

    def use_tool(self, rule_id: str) -> None:
        self.take(*self._client.read(offers.tool_offers, self.gang_id, only=rule_id))

    def show_secret_fact(self) -> None:
        if self.gang_id:
            show_facts(self._page, self._client, self.gang_id)
        else:
            self.tell(offers.PICK_A_GANG)

    def enter_or_search(self, number: int) -> None:
        self._on_building(number, lambda building: self.take(building.enter_or_search))

    def secure(self, number: int) -> None:
        self._on_building(number, lambda building: self.take(building.secure))

    def fill_building_menu(self, number: int, menu: Menu) -> None:
        self._on_building(number, lambda building: self._fill(menu, building.more))

    def fill_volley_menu(self, side: SideView, menu: Menu) -> None:
        for shots in _VOLLEYS_IN_MENU:
            key_action(menu, f"&{shots} shots", partial(self.fire_volley, side, shots))
        key_action(menu, f"&{side.volley.label}", partial(self.take, side.volley))

    def fill_side_menu(self, side: SideView, menu: Menu) -> None:
        self._client.attempt(partial(self._fill_side_menu, side, menu))

    def fill_more_menu(self, menu: Menu) -> None:
        with self._client.reading():
            offered = self._client.read(offers.more_offers, self.gang_id)
            self._fill(menu, offered.first)
            if self._client.read(todays_scenario):
                menu.item("The scenario’s brief", partial(show_brief, self._page, self._client))
            menu.addSeparator()
            self._fill(menu, offered.last)
            if self.picked:
                self.fill_side_menu(self.picked, menu.sub(self.picked.name))

    def _fill_side_menu(self, side: SideView, menu: Menu) -> None:
        from zcampaign_ui.desktop.gangs.trade import fill_partners  # the trade form is loaded on first use

        page, client = self._page, self._client
        offered = client.read(offers.side_offers, side.track_id)
        self._fill(menu, offered.first)
        if side.gang_id:
            menu.item(LOOK_AWAY, partial(show_facts, page, client, side.gang_id))
            fill_partners(page, client, side.gang_id, menu.sub("Trade with"))
        else:
            menu.item("Their orders", partial(show_brief, page, client))
        menu.addSeparator()
        self._fill(menu, offered.last)

    def _on_building(self, number: int, use: Callable[[offers.BuildingOffers], object]) -> None:
        self._client.attempt(lambda: use(self._client.read(offers.building_offers, self.gang_id, number)))

    def _fill(self, menu: Menu, offered: Offers) -> None:
        fill_menu(self._page, self._client, menu, offered)
