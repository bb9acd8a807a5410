"""The column beside the buildings: the next spawn, the counters to take, what is waiting, and the log."""

from PySide6.QtWidgets import QWidget

from zcampaign.reports.journal.lines import latest_lines
from zcampaign.reports.overview import overview
from zcampaign.reports.table import game
from zcampaign.reports.table.game import FindView
from zcampaign.reports.to_settle import Owed
from zcampaign.service import Changes, Offer
from zcampaign_ui.desktop import sockets
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.table.actions import TableActions
from zcampaign_ui.desktop.table.log import Log
from zcampaign_ui.desktop.table.spawn_card import SpawnCard
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.to_settle import settle_buttons
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.holders import Slot
from zcampaign_ui.desktop.widgets.icons import Chips
from zcampaign_ui.desktop.widgets.layout import Card, box, column
from zcampaign_ui.desktop.widgets.text import Line

_LOG_LINES = 12
_ROWS_UNDER_SPAWN = 3
# Things to settle, dropped loot, and how many buttons there is room for.
_Waiting = tuple[tuple[Owed, ...], tuple[Offer, ...], int]


class SidePanel(QWidget):
    def __init__(self, client: Client, actions: TableActions) -> None:
        super().__init__()
        self._client, self._actions = client, actions
        self.spawn: game.SpawnView | None = None
        self._find: FindView | None = None
        self._piles: tuple[Offer, ...] = ()
        self._to_settle: tuple[Owed, ...] = ()
        self._buttons: list[Button] = []
        self._spawn_card, self._log = SpawnCard(self.deal_with_spawn), Log()
        self._strips = [make(client, True) for make in sockets.strips(client.rules)]
        self._find_slot: Slot[FindView | None] = Slot(_find_card)
        self._waiting: Slot[_Waiting] = Slot(self._waiting_list)
        self.setLayout(column(self._spawn_card, *self._strips, self._find_slot, self._waiting, (self._log, 1), gap=6))
        self.setFixedWidth(px(336))

    def refresh(self, changes: Changes, turn: int) -> None:
        client = self._client
        if changes.affect(game.spawn_view):
            self.spawn = client.read(game.spawn_view)
            self._spawn_card.present(self.spawn)
        for strip in self._strips:
            strip.refresh(changes)
        if changes.affect(game.find_view):
            self._find = client.read(game.find_view)
            self._find_slot.present(self._find)
        if changes.affect(game.waiting_list):
            self._to_settle = client.read(game.waiting_list)
        if changes.affect(game.pile_offers):
            self._piles = client.read(game.pile_offers, self._actions.gang_id)
        self._show_waiting()
        if changes.affect(overview):
            self._log.list.emblems = {gang.id: gang.emblem for gang in client.overview.gangs}
        self._log.list.present(client.read(latest_lines, _LOG_LINES), turn)

    def follow_picked_gang(self) -> None:
        if self._piles:
            self._piles = self._client.read(game.pile_offers, self._actions.gang_id)
            self._show_waiting()

    def deal_with_spawn(self) -> None:
        if self.spawn:
            self._client.take(self.spawn.next_step)

    def take_up_first(self) -> None:
        if self._buttons:
            self._buttons[0].click()

    def _show_waiting(self) -> None:
        taken = len(self._strips) + (1 if self._find else 0)
        self._waiting.present((self._to_settle, self._piles, max(1, _ROWS_UNDER_SPAWN - taken)))

    def _waiting_list(self, waiting: _Waiting) -> QWidget | None:
        """The newest thing to settle comes first, then dropped loot, then the rest."""
        to_settle, piles, room = waiting
        things: list[Owed | Offer] = [*to_settle[:1], *piles, *to_settle[1:]]
        self._buttons = settle_buttons(self._actions.take, things, room)
        return box(column(*self._buttons, gap=3)) if things else None


def _find_card(find: FindView | None) -> QWidget | None:
    if find is None:
        return None
    title = Line(f"{find.title}: take", "small", "muted") if find.counters else Line(find.title, tone="muted")
    layout = column(title.filling(), Chips(find.counters, "name", side=22).filling() if find.counters else None, gap=1)
    layout.setContentsMargins(px(12), px(4), px(8), px(4))
    return Card(layout)
