"""The picked gang's objectives and the facts on the table, in the buildings' place."""

from functools import partial

from PySide6.QtWidgets import QWidget

from zcampaign.reports.table.objectives import FactOnTable, gang_chip, gang_objectives, objectives_view
from zcampaign.service import Changes
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.scenarios.secrets import secret_button
from zcampaign_ui.desktop.table.objectives.cards import ObjectiveCards
from zcampaign_ui.desktop.table.panel import TablePanel
from zcampaign_ui.desktop.widgets.holders import Slot
from zcampaign_ui.desktop.widgets.icons import Chips
from zcampaign_ui.desktop.widgets.layout import STRETCH, box, column, row, scrolling, set_visible
from zcampaign_ui.desktop.widgets.menu import Callback
from zcampaign_ui.desktop.widgets.text import Text, caption

_WHOSE_WIDTH = 150


class ObjectivesPanel(TablePanel):
    def __init__(self, client: Client, gang_id: int, close: Callback) -> None:
        super().__init__(client, close)
        self._gang_id = gang_id
        self._whose, self._cards = Chips(style="strong", side=22), ObjectiveCards(client)
        self._secret = secret_button(client, lambda: gang_id)
        self._played: Slot[tuple[FactOnTable, ...]] = Slot(_facts_on_table)
        self._none = Text("This scenario has no objectives.", tone="muted")
        body = scrolling(column(self._none, self._cards, self._played, STRETCH, gap=10))
        self.lay_out("Objectives", "bullseye-arrow", box(row((self._whose, 1), self._secret)), (body, 1))

    def refresh(self, changes: Changes) -> None:
        if changes.affect(objectives_view):
            view = self.client.read(objectives_view)
            self._whose.present([self.client.read(gang_chip, self._gang_id)])
            self._played.present(view.played)
            set_visible(self._secret, self._gang_id in view.holders)
            set_visible(self._none, not view.objectives)
        if changes.affect(gang_objectives):
            self._cards.show_for(self._gang_id)

    def take_next_step(self) -> None:
        """No objective is the obvious one, so Return moves on to the buttons."""
        self.focusNextChild()


def _facts_on_table(facts: tuple[FactOnTable, ...]) -> QWidget | None:
    face_down = partial(Text, "Face down", tone="muted")
    rows = [
        row(box(row(Chips([each.gang])), _WHOSE_WIDTH), (Text(each.text) if each.text else face_down(), 1))
        for each in facts
    ]
    return box(column(caption("Facts played"), *rows, gap=4)) if facts else None
