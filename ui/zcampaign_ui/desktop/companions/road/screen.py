"""Between two games: where the convoy is driving, and what it has met."""

from zcampaign.companions.road.reports import EncounterView, encounter_views, road_view
from zcampaign.reports.overview import Overview
from zcampaign.service import Changes
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.companions.road.encounter_card import encounter_card
from zcampaign_ui.desktop.companions.road.route_card import RouteCard
from zcampaign_ui.desktop.frame.page import Heading, page
from zcampaign_ui.desktop.frame.scene import Scene
from zcampaign_ui.desktop.next_step import next_step_button
from zcampaign_ui.desktop.screen import Screen
from zcampaign_ui.desktop.widgets.holders import Grid, Pager, Slot
from zcampaign_ui.desktop.widgets.inputs import tick_box
from zcampaign_ui.desktop.widgets.layout import Card, column, row, scrolling
from zcampaign_ui.desktop.widgets.text import Text

_A_PAGE = 4
_ADVICE = "Pick the terrain and roll. What is found, who is met and any threat wait here until you deal with them."


class RoadScreen(Screen):
    grows_from = 700

    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._real_dice: bool | None = None
        self._newest = 0
        self._by_hand = tick_box("Type in real dice", changed=lambda _: self.reread())
        self._next: Slot[Overview] = Slot(lambda now: next_step_button(client, now))
        self._pager = Pager("encounters", _A_PAGE, self.reread)
        self._heading = Heading("The road", self._pager, self._by_hand, self._next)
        self._route = RouteCard(client, self.reread)
        self._cards: Grid[EncounterView] = Grid(
            lambda view: encounter_card(client, view), lambda view: view.number, gap=8
        )
        self._empty = Card(column(Text("Nothing met yet", "name"), Text(_ADVICE, tone="muted"), pad=14))
        met = column(self._empty, self._cards, (Scene(), 1))
        self.setLayout(page(self._heading, (scrolling(row(self._route, (met, 1), gap=10)), 1)))

    def refresh(self, changes: Changes) -> None:
        client = self.client
        if self._real_dice != client.overview.real_dice:  # the tick follows the campaign's dice whenever they change
            self._real_dice = client.overview.real_dice
            self._by_hand.setChecked(self._real_dice)
        by_hand = self._by_hand.isChecked()
        road = client.read(road_view, by_hand)
        if road.numbers and road.numbers[0] != self._newest:
            self._newest, self._pager.first = road.numbers[0], 0
        self._heading.say("The road", road.remark)
        self._next.present(client.overview)
        self._route.present(road.routes)
        self._cards.present(client.read(encounter_views, self._pager.page_of(road.numbers), by_hand))
        self._empty.setHidden(bool(road.numbers))
