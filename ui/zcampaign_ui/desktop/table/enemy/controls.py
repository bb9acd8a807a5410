"""The list as Table has it: what its buttons and keys do, and which row is picked."""

from collections.abc import Callable
from functools import partial

from zcampaign.reports.table.enemy import ListLine
from zcampaign.reports.table.zombie_packs import ZombiePackView, add_zombie_pack_offer
from zcampaign.service import Changes, Offer
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.frame.help import PACK_KEYS
from zcampaign_ui.desktop.offers import fill_menu
from zcampaign_ui.desktop.table.actions import TableActions
from zcampaign_ui.desktop.table.enemy.move_list import MoveList
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.menu import Callback, Menu


class EnemyControls:
    def __init__(self, client: Client, actions: TableActions) -> None:
        self._client, self._actions = client, actions
        self._picked: int | None = None
        self._folded = False
        self._fold = Button("Log", self._toggle_log, "quiet", icon="text", small=True, size=0.85)
        self._fold.tip(f"{PACK_KEYS['log'][1]} ({PACK_KEYS['log'][0]})")
        self.list = MoveList(client, self, self._fold)

    def refresh(self, changes: Changes) -> None:
        if self.list.refresh(changes) and self._picked not in self.list.pack_rows:
            self._picked = None

    def unfold(self) -> None:
        if self._folded:
            self._toggle_log()

    def press(self, key_name: str) -> None:
        """One of PACK_KEYS."""
        on_picked = self._on_picked
        acts: dict[str, Callback] = {
            "next": partial(self._step, 1),
            "previous": partial(self._step, -1),
            "open": partial(on_picked, self.open_pack),
            "seen": partial(on_picked, lambda pack: self.take(pack.seen)),
            "heard": partial(on_picked, lambda pack: self.take(pack.heard)),
            "reverse": partial(on_picked, lambda pack: self.take(pack.reverse)),
            "add": lambda: self.take(self._client.read(add_zombie_pack_offer)),
            "locals": partial(self._open_line, "locals", "There are no locals on the table."),
            "objectives": partial(self._open_line, "objectives", "This game has no objectives."),
            "log": self._toggle_log,
        }
        acts[key_name]()

    def take(self, offer: Offer) -> None:
        self._actions.take(offer)

    def open_pack(self, pack: ZombiePackView) -> None:
        from zcampaign_ui.desktop.table.enemy.pack_card import PackCard  # loaded on first use

        def open_card() -> None:
            with self._client.reading():
                card = PackCard(self.list, self._client, pack, self._actions.gang_id)
            card.show()

        self._pick(pack.id)
        self._client.attempt(open_card)

    def fill_line_menu(self, line: ListLine, menu: Menu) -> None:
        client, report = self._client, line.offers
        if report:
            client.attempt(lambda: fill_menu(self.list, client, menu, client.read(report, self._actions.gang_id)))

    def _toggle_log(self) -> None:
        self._folded = not self._folded
        self._fold.say("List" if self._folded else "Log")
        self.list.fold(self._folded)

    def _open_line(self, id: str, why_not: str) -> None:
        if row := self.list.line_rows.get(id):
            self.unfold()
            row.click()
        else:
            self._actions.tell(why_not)

    def _step(self, by: int) -> None:
        if ids := [pack.id for pack in self.list.packs]:
            self._pick(ids[(ids.index(self._picked) + by) % len(ids) if self._picked else min(by, 0)])

    def _pick(self, pack_id: int) -> None:
        self._picked = pack_id
        self.unfold()
        for id, row in self.list.pack_rows.items():
            row.set_picked(id == pack_id)
        self.list.show_row(self.list.pack_rows[pack_id])

    def _on_picked(self, act: Callable[[ZombiePackView], object]) -> None:
        """A lone pack needs no picking."""
        packs = self.list.packs
        if picked := [pack for pack in packs if pack.id == self._picked or len(packs) == 1]:
            act(picked[0])
        else:
            self._actions.tell(f"Pick a pack first, with {PACK_KEYS['next'][0]}." if packs else "No pack is listed.")
