"""A road companion's part of the Road screen: rolling for encounters, and those that were met."""

from PySide6.QtWidgets import QBoxLayout

from zcampaign.companions.road.reports import EncounterView, encounter_views, road_view
from zcampaign.service import Changes
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.companions.road.encounter_card import encounter_card
from zcampaign_ui.desktop.companions.road.route_card import RouteCard
from zcampaign_ui.desktop.frame.scene import Scene
from zcampaign_ui.desktop.road.part import RoadWidget
from zcampaign_ui.desktop.widgets.holders import Grid, Pager
from zcampaign_ui.desktop.widgets.inputs import tick_box
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, column, row, set_visible
from zcampaign_ui.desktop.widgets.scaling import scaled
from zcampaign_ui.desktop.widgets.text import Text

_A_PAGE = 4
_ROUTE_WIDTH = 330
_ADVICE = "Pick the terrain and roll. What is found, who is met and any threat wait here until you deal with them."


class Encounters(RoadWidget):
    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._real_dice: bool | None = None
        self._newest, self._alone = 0, True
        self._by_hand = tick_box("Type in real dice", changed=lambda _: self.reread())
        self._pager = Pager("encounters", _A_PAGE, self.reread)
        self._route = RouteCard(client, self.reread)
        self._cards: Grid[EncounterView] = Grid(
            lambda view: encounter_card(client, view), lambda view: view.number, gap=8
        )
        self._empty = Card(column(Text("Nothing met yet", "name"), Text(_ADVICE, tone="muted"), pad=14))
        self._scene = Scene()
        met = column(row(self._by_hand, STRETCH, self._pager), self._empty, self._cards, (self._scene, 1))
        self._layout = row(self._route, (met, 1), gap=10)
        self.setLayout(self._layout)

    def stand_alone(self, alone: bool) -> None:
        """Beside a map, what was met goes above the card that rolls for more."""
        direction = QBoxLayout.Direction.LeftToRight if alone else QBoxLayout.Direction.BottomToTop
        if direction != self._layout.direction():
            self._layout.setDirection(direction)
        set_visible(self._scene, alone)
        self._alone = alone
        self.rescale()

    def rescale(self) -> None:
        width = scaled(self, _ROUTE_WIDTH)
        self._route.setMinimumWidth(width if self._alone else 0)
        self._route.setMaximumWidth(width if self._alone else 2 * width)

    def refresh(self, changes: Changes) -> None:
        client = self.client
        if self._real_dice != client.overview.real_dice:  # the tick follows the campaign's dice whenever they change
            self._real_dice = client.overview.real_dice
            self._by_hand.setChecked(self._real_dice)
        by_hand = self._by_hand.isChecked()
        road = client.read(road_view, by_hand)
        if road.numbers and road.numbers[0] != self._newest:
            self._newest, self._pager.first = road.numbers[0], 0
        self.heading = "The road", road.remark
        self._route.present(road.routes)
        self._cards.present(client.read(encounter_views, self._pager.page_of(road.numbers), by_hand))
        self._empty.setHidden(bool(road.numbers))
