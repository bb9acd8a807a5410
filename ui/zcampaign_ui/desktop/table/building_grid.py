"""The buildings' cards, and which of them is picked for the keyboard."""

from collections.abc import Callable

from zcampaign.reports.table import game
from zcampaign.reports.table.game import BuildingView
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.table.actions import TableActions
from zcampaign_ui.desktop.table.building_card import BuildingCard
from zcampaign_ui.desktop.table.sound_card import Shape
from zcampaign_ui.desktop.widgets.holders import Grid, Pager

_BUILDINGS_A_PAGE = 12
_MOST_TALL_CARDS = 8


class BuildingGrid:
    def __init__(self, client: Client, actions: TableActions) -> None:
        self._client, self._actions = client, actions
        self._count = 0
        self._picked: int | None = None
        self.pager = Pager("buildings", _BUILDINGS_A_PAGE, self.refresh)

    def make_grid(self, shape: Shape) -> Grid[BuildingView]:
        def tall() -> bool:
            return not shape.compact and self._count <= _MOST_TALL_CARDS

        def make_card(building: BuildingView) -> BuildingCard:
            return BuildingCard(building, self._actions, self._pick, tall=tall())

        self._grid: Grid[BuildingView] = Grid(
            make_card, lambda each: (each.number, tall()), narrowest=176, tallest=190, gap=6
        )
        return self._grid

    def refresh(self) -> None:
        client = self._client
        with client.reading():
            self._count = client.read(game.building_count)
            page = self.pager.page_of(range(self._count))
            self._grid.present(client.read(game.building_views, self._actions.gang_id, self.pager.first, len(page)))
        self._mark_picked()

    def step(self, by: int) -> None:
        """Picks the next building or the one before, going round at the ends."""
        if self._count:
            start = self._picked or (0 if by > 0 else 1)
            self._pick((start - 1 + by) % self._count + 1)

    def on_picked(self, action: Callable[[int], object]) -> None:
        if self._picked and self._is_showing(self._picked):
            action(self._picked)
        else:
            self._actions.tell("Pick a building first, with the left and right arrow keys.")

    def _pick(self, number: int) -> None:
        self._picked = number
        if self._is_showing(number):
            self._mark_picked()
        else:
            self.pager.first = (number - 1) // _BUILDINGS_A_PAGE * _BUILDINGS_A_PAGE
            self.refresh()

    def _is_showing(self, number: int) -> bool:
        return any(card.building.number == number for card in self._cards())

    def _mark_picked(self) -> None:
        for card in self._cards():
            card.set_picked(card.building.number == self._picked)

    def _cards(self) -> list[BuildingCard]:
        return [card for card in self._grid.widgets() if isinstance(card, BuildingCard)]
