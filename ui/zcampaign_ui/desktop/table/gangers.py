"""The picked gang's people, in the buildings' place, with the picked ganger's actions under them."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QWidget

from zcampaign import words
from zcampaign.art.badges import Badge, Chip
from zcampaign.reports.table.ganger_offers import ganger_offers, witness_offers
from zcampaign.reports.table.gangers import GangersView, GangerView, gangers_view, kills_tonight
from zcampaign.service import Changes
from zcampaign_ui.desktop import sockets
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.offers import OfferRow, fill_menu
from zcampaign_ui.desktop.portraits import PortraitLabel
from zcampaign_ui.desktop.sockets import MenuItem, Panel
from zcampaign_ui.desktop.table.panel import TablePanel
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.holders import Grid, Slot
from zcampaign_ui.desktop.widgets.icons import BadgeView, Chips
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, box, column, row, scrolling, set_visible
from zcampaign_ui.desktop.widgets.menu import Callback, Menu
from zcampaign_ui.desktop.widgets.text import Line

_ACROSS = 3
_MOST_LINES = 6  # of warnings, loot and weapons
_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Up: -_ACROSS, Qt.Key.Key_Down: _ACROSS}


class Shown(NamedTuple):
    ganger: GangerView
    kills: int


class GangerCard(Card):
    def __init__(self, client: Client, shown: Shown, pick: Callable[[int], object]) -> None:
        super().__init__()
        self._pick = pick
        self._portrait, self._name = PortraitLabel(client, 52), Line(style="strong", size=1.08).filling()
        self._kills = Chips(style="strong", side=15)
        self._state = Chips(style="small", side=15, lines=_MOST_LINES).filling()
        self._abilities = Chips(style="small", side=15).filling()
        lines = row((self._name, 1), self._kills, gap=4), self._state, self._abilities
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
        state = ganger.warnings + ganger.loot + ganger.weapons
        parts = {self._kills: kills, self._state: state, self._abilities: ganger.abilities}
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

    def __init__(
        self, client: Client, gang_id: int, close: Callback, open_panel: Callable[[Panel, int, int], object]
    ) -> None:
        """`open_panel` is given a plug-in's panel, the gang's id and the ganger's."""
        super().__init__(client, close)
        self._gang_id, self._open_panel = gang_id, open_panel
        self._picked: int | None = None
        self._view: GangersView
        self._emblem, self._title = BadgeView(Badge("account-group"), 24), Line(style="name")
        self._profile = Line(style="small", tone="muted", size=1.06).filling()
        self._witnesses, self._actions = OfferRow(client, small=True, gap=4), OfferRow(client, small=True, gap=4)
        self._grid: Grid[Shown] = Grid(
            lambda shown: GangerCard(client, shown, self.pick_ganger), lambda shown: shown.ganger.id, gap=5
        )
        self._area = scrolling(column(self._grid, STRETCH, gap=0))
        self._close_button = Button("Close", close, key="Esc", small=True)
        self._extras: Slot[tuple[Panel | MenuItem, ...]] = Slot(self._extra_buttons)
        buttons = row(self._witnesses.layout, self._extras, self._close_button, gap=4)
        head = row(self._emblem, self._title, (self._profile, 1), buttons)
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
        if (card := self._picked_card()) and not card.ganger.out:
            self._close_button.open_menu(partial(self._fill_menu, card.ganger), card)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride and event.key() in _STEPS:
            event.accept()  # or Table would take the arrows for its buildings and packs
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        ids = [each.id for each in self._view.gangers]
        if event.key() in _STEPS and self._picked in ids:
            self.pick_ganger(ids[min(max(ids.index(self._picked) + _STEPS[event.key()], 0), len(ids) - 1)])
        else:
            super().keyPressEvent(event)

    def pick_ganger(self, member_id: int) -> None:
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
        self._extras.present(self._extras_for(picked.ganger) if picked else ())
        self.setAccessibleDescription(picked.accessibleName() if picked else "")

    def _fill_menu(self, ganger: GangerView, menu: Menu) -> None:
        fill_menu(self.window(), self.client, menu, self.client.read(ganger_offers, ganger.id))
        for extra in self._extras_for(ganger):
            menu.item(extra.text, partial(self._open_extra, extra))

    def _extras_for(self, ganger: GangerView) -> tuple[Panel | MenuItem, ...]:
        """What plug-ins open for a ganger."""
        rules, standing = self.client.rules, not (ganger.down or ganger.out)
        return *(each for each in sockets.panels(rules) if each.for_ganger and standing), *sockets.member_items(rules)

    def _extra_buttons(self, extras: tuple[Panel | MenuItem, ...]) -> QWidget | None:
        buttons = []
        for extra in extras:
            icon = extra.icon if isinstance(extra, Panel) else "card-account-details"
            button = Button(extra.text, partial(self._open_extra, extra), icon=icon, small=True)
            buttons.append(button.squeezable().named(f"{extra.text}, the picked ganger"))
        return box(row(*buttons, gap=4)) if buttons else None

    def _open_extra(self, extra: Panel | MenuItem) -> None:
        assert self._picked
        if isinstance(extra, Panel):
            self._open_panel(extra, self._gang_id, self._picked)
        else:
            extra.open(self.window(), self.client, self._picked)

    def _picked_card(self) -> GangerCard | None:
        cards = self._cards()
        return next((card for card in cards if card.ganger.id == self._picked), cards[0] if cards else None)

    def _cards(self) -> list[GangerCard]:
        return [card for card in self._grid.widgets() if isinstance(card, GangerCard)]
