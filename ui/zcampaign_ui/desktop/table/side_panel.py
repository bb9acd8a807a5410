"""The column beside the buildings: the next spawn, the counters to take, what is waiting, the enemy and the log."""

from functools import partial

from PySide6.QtWidgets import QSizePolicy, QWidget

from zcampaign.art.badges import Chip
from zcampaign.reports.journal.lines import latest_lines
from zcampaign.reports.overview import overview
from zcampaign.reports.table import blasts, game
from zcampaign.reports.table.blasts import BlastView
from zcampaign.reports.table.game import FindView
from zcampaign.reports.to_settle import Owed
from zcampaign.service import Changes, Offer
from zcampaign_ui.desktop import sockets
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.frame.help import TABLE_KEYS
from zcampaign_ui.desktop.table.actions import TableActions
from zcampaign_ui.desktop.table.enemy.controls import EnemyControls
from zcampaign_ui.desktop.table.log import Log
from zcampaign_ui.desktop.table.spawn_card import SpawnCard
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.to_settle import settle_buttons
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.holders import Slot
from zcampaign_ui.desktop.widgets.icons import Chips
from zcampaign_ui.desktop.widgets.layout import Card, box, column, row, set_visible
from zcampaign_ui.desktop.widgets.text import Line

_WIDTH = 336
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
        self._blast: BlastView | None = None
        self._blast_counts: dict[int, int] = {}
        self._piles: tuple[Offer, ...] = ()
        self._to_settle: tuple[Owed, ...] = ()
        self._buttons: list[Button] = []
        self._spawn_card, self._log = SpawnCard(self.deal_with_spawn), Log()
        self._strips = [make(client, True) for make in sockets.strips(client.rules)]
        self._find_slot: Slot[FindView | None] = Slot(_find_card)
        self._waiting: Slot[_Waiting] = Slot(self._waiting_list)
        self._blast_slot: Slot[BlastView | None] = Slot(self._blast_row)
        slots = self._blast_slot, self._find_slot, self._waiting
        self.enemy, self._turn = EnemyControls(client, actions), 0
        self.setLayout(column(self._spawn_card, *self._strips, *slots, (self.enemy.list, 999), (self._log, 1), gap=6))
        self.setFixedWidth(px(_WIDTH))

    def refresh(self, changes: Changes, turn: int, blast_counts: dict[int, int]) -> None:
        client = self._client
        if changes.affect(game.spawn_view):
            self.spawn = client.read(game.spawn_view)
            self._spawn_card.present(self.spawn)
        self.enemy.refresh(changes)
        if turn != self._turn:
            self._turn = turn
            self.enemy.unfold()
        set_visible(self.enemy.list, not self.enemy.list.empty)
        set_visible(self._spawn_card, bool(self.spawn) or self.enemy.list.empty)  # the list needs its room
        for strip in self._strips:
            strip.refresh(changes)
        if changes.affect(game.find_view):
            self._find = client.read(game.find_view)
        if blast_counts != self._blast_counts or changes.affect(blasts.blast_view):
            self._blast_counts = blast_counts
            self._blast = client.read(blasts.blast_view) if blast_counts else None
            self._blast_slot.present(self._blast)
        self._find_slot.present(None if self._blast and self._strips else self._find)  # all three would not fit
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

    def take_explosive(self) -> None:
        if self._blast:
            self._actions.take(self._blast.offers[0])
        else:
            self._actions.tell("No explosion or mine of this turn has an explosive to take from the stores.")

    def take_up_first(self) -> None:
        if self._buttons:
            self._buttons[0].click()

    def _show_waiting(self) -> None:
        taken = len(self._strips) + len([each for each in (self._find, self._blast) if each])
        room = max(1, _ROWS_UNDER_SPAWN - taken) if self.enemy.list.empty else 1
        self._waiting.present((self._to_settle, self._piles, room))

    def _blast_row(self, blast: BlastView | None) -> QWidget | None:
        """The key takes the first kind of explosive."""
        if blast is None:
            return None
        buttons: list[Button] = []
        for offer in blast.offers:
            key = "" if buttons else TABLE_KEYS["explosive"][0]
            button = Button(
                offer.label, partial(self._actions.take, offer), "waiting", icon=offer.icon, key=key, small=True
            )
            buttons.append(button.squeezable().named(f"{offer.label}, {blast.gang}").tip(offer.detail))
        whose = Chips([Chip(blast.emblem, blast.gang if len(buttons) == 1 else "")], "strong").filling()
        whose.setMinimumWidth(px(24))
        return box(row((whose, 1), *buttons, gap=4))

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
    counters = Chips(find.counters, "name", side=22).filling() if find.counters else None
    if counters and counters.sizeHint().width() > px(_WIDTH - 24):
        counters = Chips(find.counters, "small", side=15, lines=2)
        counters.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        counters.setFixedHeight(px(36))
    layout = column(title.filling(), counters, gap=1)
    layout.setContentsMargins(px(12), px(4), px(8), px(4))
    return Card(layout)
