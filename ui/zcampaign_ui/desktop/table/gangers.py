"""The picked gang's people, in the buildings' place, with the picked ganger's actions under them."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent

from zcampaign import words
from zcampaign.art.badges import Badge, Chip
from zcampaign.reports.table.ganger_offers import ganger_offers, witness_offers
from zcampaign.reports.table.gangers import GangersView, GangerView, gangers_view, kills_tonight
from zcampaign.service import Changes
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.offers import OfferRow, fill_menu
from zcampaign_ui.desktop.portraits import PortraitLabel
from zcampaign_ui.desktop.table.panel import TablePanel
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.holders import Grid
from zcampaign_ui.desktop.widgets.icons import BadgeView, Chips
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, column, row, scrolling, set_visible
from zcampaign_ui.desktop.widgets.menu import Callback
from zcampaign_ui.desktop.widgets.text import Line

_ACROSS = 3
_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Up: -_ACROSS, Qt.Key.Key_Down: _ACROSS}


class Shown(NamedTuple):
    ganger: GangerView
    kills: int


class GangerCard(Card):
    def __init__(self, client: Client, shown: Shown, pick: Callable[[int], object]) -> None:
        super().__init__()
        self._pick = pick
        self._portrait, self._name = PortraitLabel(client, 56), Line(style="strong", size=1.08).filling()
        self._kills = Chips(style="strong", side=15)
        self._state, self._weapons, self._abilities = (Chips(style="small", side=15).filling() for _ in range(3))
        lines = row((self._name, 1), self._kills, gap=4), self._state, self._weapons, self._abilities
        layout = row(self._portrait, (column(STRETCH, *lines, STRETCH, gap=0), 1), gap=8)
        layout.setContentsMargins(*map(px, (5, 3, 7, 3)))
        self.setLayout(layout)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.present(shown)

    def present(self, shown: Shown) -> None:
        self.ganger = ganger = shown.ganger
        self._portrait.present(ganger.portrait, ganger.name)
        self._name.say(ganger.name, "muted" if ganger.out else "bad" if ganger.down else "plain")
        kills = (Chip(Badge("skull", "amber"), words.counted(shown.kills, "kill")),) if shown.kills else ()
        parts = {
            self._kills: kills,
            self._state: ganger.warnings + ganger.loot,
            self._weapons: ganger.weapons,
            self._abilities: ganger.abilities,
        }
        for line, chips in parts.items():
            line.present(chips)
            set_visible(line, bool(chips))
        self.setAccessibleName(words.dotted(ganger.name, *(chip.text for chips in parts.values() for chip in chips)))

    def set_picked(self, picked: bool) -> None:
        border = "accent" if picked else "bad" if self.ganger.down else "line"
        self.dress("page" if self.ganger.out else "card", border, 2 if picked else 1, dashed=self.ganger.out)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pick(self.ganger.id)


class GangersPanel(TablePanel):
    """The arrows pick a ganger, and Return opens all that they can do as a menu."""

    def __init__(self, client: Client, gang_id: int, close: Callback) -> None:
        super().__init__(client, close)
        self._gang_id = gang_id
        self._picked: int | None = None
        self._view: GangersView
        self._emblem, self._title = BadgeView(Badge("account-group"), 24), Line(style="name")
        self._profile = Line(style="small", tone="muted", size=1.06).filling()
        self._witnesses, self._actions = OfferRow(client, small=True, gap=4), OfferRow(client, small=True, gap=4)
        self._grid: Grid[Shown] = Grid(
            lambda shown: GangerCard(client, shown, self._pick), lambda shown: shown.ganger.id, tallest=104, gap=6
        )
        self._area = scrolling(column((self._grid, 99), STRETCH, gap=0))
        self._close_button = Button("Close", close, key="Esc", small=True)
        head = row(self._emblem, self._title, (self._profile, 1), self._witnesses.layout, self._close_button)
        self.setLayout(column(head, (self._area, 1), row(self._actions.layout, STRETCH), gap=6))

    def refresh(self, changes: Changes) -> None:
        if changes.affect(gangers_view):
            self._view = self.client.read(gangers_view, self._gang_id)
            self._emblem.present(self._view.emblem)
            self._witnesses.present(self.client.read(witness_offers, self._gang_id))
            self.setAccessibleName(f"Gangers of {self._view.name}")
        kills = self.client.read(kills_tonight, self._gang_id)
        total = sum(kills.values())
        self._title.say(words.dotted(self._view.name, words.counted(total, "kill") if total else ""))
        self._grid.present([Shown(each, kills.get(each.id, 0)) for each in self._view.gangers], _ACROSS)
        if changes.affect(ganger_offers):
            self._show_picked()

    def take_next_step(self) -> None:
        if (card := self._picked_card()) and (offers := self.client.read(ganger_offers, card.ganger.id)):
            self._close_button.open_menu(lambda menu: fill_menu(self.window(), self.client, menu, offers), card)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride and event.key() in _STEPS:
            event.accept()  # or Table would take the arrows for its buildings and packs
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        ids = [each.id for each in self._view.gangers]
        if event.key() in _STEPS and self._picked in ids:
            self._pick(ids[min(max(ids.index(self._picked) + _STEPS[event.key()], 0), len(ids) - 1)])
        else:
            super().keyPressEvent(event)

    def _pick(self, member_id: int) -> None:
        self._picked = member_id
        self.setFocus()
        with self.client.reading():
            self._show_picked()
        if card := self._picked_card():
            self._area.ensureWidgetVisible(card, 0, 0)

    def _show_picked(self) -> None:
        picked = self._picked_card()
        for card in self._cards():
            card.set_picked(card is picked)
        if picked:
            self._picked = picked.ganger.id
            self._profile.say(f"{picked.ganger.name}: {picked.ganger.profile}")
            self._actions.present(self.client.read(ganger_offers, self._picked), picked.ganger.name)
        else:
            self._profile.say("They have nobody.")
            self._actions.present(())
        self.setAccessibleDescription(picked.accessibleName() if picked else "")

    def _picked_card(self) -> GangerCard | None:
        cards = self._cards()
        return next((card for card in cards if card.ganger.id == self._picked), cards[0] if cards else None)

    def _cards(self) -> list[GangerCard]:
        return [card for card in self._grid.widgets() if isinstance(card, GangerCard)]
