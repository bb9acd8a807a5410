"""The buildings' cards, and which of them is picked for the keyboard."""

from collections.abc import Callable
from functools import partial

from zcampaign.campaign.state import State
from zcampaign.play.table import buildings
from zcampaign.reports.table import game
from zcampaign.reports.table.game import BuildingView
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.table.building_card import BuildingCard, BuildingControls
from zcampaign_ui.desktop.table.moves import Moves
from zcampaign_ui.desktop.table.sound_card import Shape
from zcampaign_ui.desktop.widgets.holders import Grid, Pager

_A_PAGE = 12
_TWO_ROWS = 8


class BuildingGrid:
    def __init__(self, client: Client, moves: Moves) -> None:
        self._client, self._moves = client, moves
        self._count = 0
        self._shown: dict[int, BuildingView] = {}
        self._picked: int | None = None
        self.pager = Pager("buildings", _A_PAGE, self.reread)
        self.controls = BuildingControls(
            lambda number: moves.enter_or_search(self._shown[number]),
            partial(moves.by_picked, buildings.secure_building),
            lambda number: moves.edit_building(self._shown[number]),
            self._pick,
        )

    def make_grid(self, shape: Shape) -> Grid[BuildingView]:
        zoom = shape.zoom

        def tall() -> bool:
            return not shape.compact and self._count <= _TWO_ROWS

        self._grid: Grid[BuildingView] = Grid(
            lambda each: BuildingCard(each, zoom * (1 if shape.compact else 1.03), self.controls, tall=tall()),
            lambda each: (each.number, tall()),
            narrowest=176 * zoom,
            tallest=190 * zoom,
            gap=6,
        )
        return self._grid

    def refresh(self, state: State) -> None:
        self._count = game.building_count(state)
        page = self.pager.page_of(range(self._count))
        buildings = game.building_views(state, self._moves.gang_id, self.pager.first, len(page))
        self._shown = {building.number: building for building in buildings}
        self._grid.present(buildings)
        for card in self._grid.widgets():
            assert isinstance(card, BuildingCard)
            card.set_picked(card.building.number == self._picked)

    def reread(self) -> None:
        self._client.read(self.refresh)

    def step(self, by: int) -> None:
        if count := self._count:
            self._pick((self._picked - 1 + by) % count + 1 if self._picked else 1 if by > 0 else count)

    def on_picked(self, move: Callable[[int], object]) -> None:
        if self._picked in self._shown:
            move(self._picked)
        else:
            self._client.said.emit("Pick a building first, with the left and right arrow keys.", "bad")

    def _pick(self, number: int) -> None:
        self._picked = number
        self.pager.first = (number - 1) // _A_PAGE * _A_PAGE
        self.reread()
