"""The card that a click on a zombie pack opens: one more click credits its dead to a ganger."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QDialog, QGridLayout, QLayout, QWidget

from zcampaign import words
from zcampaign.art.badges import Badge
from zcampaign.reports.table import zombie_packs
from zcampaign.reports.table.zombie_packs import Killer, ZombiePackView
from zcampaign.service import Group, Offer
from zcampaign_ui.desktop import sockets
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.offers import choose, fill_menu
from zcampaign_ui.desktop.portraits import PortraitLabel
from zcampaign_ui.desktop.table.enemy.pictures import paint_marker
from zcampaign_ui.desktop.theme import colour, px
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.holders import Pager, Slot
from zcampaign_ui.desktop.widgets.icons import BadgeView
from zcampaign_ui.desktop.widgets.layout import STRETCH, box, column, lay_out, row
from zcampaign_ui.desktop.widgets.menu import Callback, Menu, key_action
from zcampaign_ui.desktop.widgets.scaling import scale_of, scaled, set_scale
from zcampaign_ui.desktop.widgets.style_sheets import styled
from zcampaign_ui.desktop.widgets.text import Line, caption

_WIDTH, _MARKER = 480, 38
_COUNTS = 5  # that have a button, besides “All”
_KILLERS_A_PAGE, _GANGS_A_PAGE = 11, 9
_GANGS_BY_NAME = 5  # with more, a tab that is too narrow shows its digit
_IN_A_ROW = 3  # of the other offers, before the rest go under “More”
_STEPS = {"Left": (0, -1), "Right": (0, 1), "Up": (-1, 0), "Down": (1, 0)}


class PackCard(QDialog):
    """It closes at a click outside it, or Esc. Digits choose the gang, and the arrow keys a ganger and a number."""

    def __init__(self, beside: QWidget, client: Client, pack: ZombiePackView, gang_id: int | None) -> None:
        super().__init__(beside.window(), Qt.WindowType.Popup)
        self._beside, self._client, self._pack = beside, client, pack
        self._gangs = client.read(zombie_packs.killing_gangs)
        self._cells: list[list[Button]] = []
        self._table: Slot[tuple[Killer, ...]] = Slot(self._make_table)
        self._gang_row: Slot[int] = Slot(self._make_gang_row)
        self._killer_pager = Pager("gangers", _KILLERS_A_PAGE, self._show_gang)
        self._gang_pager = Pager("gangs", _GANGS_A_PAGE, lambda: self._turn_to(self._gang_pager.first))
        self._at = next((at for at, gang in enumerate(self._gangs) if gang.id == gang_id), 0)
        self._gang_pager.first = self._at // _GANGS_A_PAGE * _GANGS_A_PAGE
        self._whose = caption("").filling()
        title = Line(f"Pack {pack.letter}: {pack.title}", "name").filling()
        head = column(title, Line(words.dotted(pack.detail, pack.doing), "small", "muted").filling(), gap=0)
        head.setContentsMargins(px(_MARKER + 10), 0, 0, px(4))
        pagers = row((self._whose, 1), self._killer_pager, self._gang_pager)
        inside = box(
            column(
                row((head, 1), *self._plug_in_buttons()),
                self._gang_row,
                pagers,
                self._table,
                self._other_offers(),
                gap=7,
                pad=12,
            ),
            _WIDTH,
        )
        self.setLayout(layout := column(inside))
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.setAccessibleName(f"Pack {pack.letter}")
        self.finished.connect(self.deleteLater)
        for digit in range(1, _GANGS_A_PAGE + 1):
            key_action(self, f"Gang {digit}", partial(self._pick_by_digit, digit), str(digit))
        for key, step in _STEPS.items():
            key_action(self, key, partial(self._step, *step), key).setAutoRepeat(True)
        set_scale(self, scale_of(beside))
        self._show_gang()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setBrush(colour("card"))
            painter.setPen(colour("muted"))
            painter.drawRect(self.rect().adjusted(0, 0, -1, -1))
            corner, side = scaled(self, 12), scaled(self, _MARKER)
            paint_marker(painter, QRectF(corner, corner, side, side), self._pack.letter)

    def _pick_by_digit(self, digit: int) -> None:
        if (at := self._gang_pager.first + digit - 1) < len(self._gangs):
            self._turn_to(at)

    def _turn_to(self, at: int) -> None:
        self._at, self._killer_pager.first = at, 0
        self._show_gang()

    def _show_gang(self) -> None:
        if self._gangs:
            gang = self._gangs[self._at]
            killers = self._client.read(zombie_packs.killers, self._pack.id, gang.id)
            self._whose.say(killers[0].offer.why_not or f"Put down by {gang.name}")
            self._gang_row.present(self._at)
            self._table.present(tuple(self._killer_pager.page_of(killers)))
            self._cells[0][0].setFocus()
        lay_out()
        self.adjustSize()
        self._place()

    def _place(self) -> None:
        """Left of the list, and inside the window. It keeps its top if it can, so the gangs stay under the pointer."""
        window, gap = self._beside.window(), px(6)
        top = window.mapToGlobal(QPoint()).y()
        lowest = top + window.height() - self.height() - gap
        left = self._beside.mapToGlobal(QPoint()).x() - self.width() - gap
        self.move(left, max(top, min(lowest, self.y()) if self.isVisible() else lowest))

    def _make_gang_row(self, chosen: int) -> QWidget:
        buttons = []
        for digit, gang in enumerate(self._gang_pager.page_of(self._gangs), 1):
            button = Button(gang.name, partial(self._pick_by_digit, digit), icon=gang.emblem, small=True)
            short = str(digit) if len(self._gangs) > _GANGS_BY_NAME else ""
            button.squeezable(short, pictured=True).tip(f"{gang.name} ({digit})").lit(gang == self._gangs[chosen])
            buttons.append(button)
        return box(row(*((button, 1) for button in buttons), gap=3))

    def _make_table(self, killers: tuple[Killer, ...]) -> QWidget:
        whole = self._pack.count
        counts = [(str(count), count) for count in range(1, min(_COUNTS + 1, whole))] + [(f"All {whole}", whole)]
        grid, self._cells = QGridLayout(), []
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(px(3))
        grid.setColumnStretch(1, 1)
        for at, killer in enumerate(killers):
            face = PortraitLabel(self._client, 22, killer.portrait, killer.name) if killer.portrait else None
            grid.addWidget(face or BadgeView(Badge("account-group", "muted"), 22), at, 0)
            grid.addWidget(Line(f" {killer.name}", tone="plain" if face else "muted").filling(), at, 1)
            self._cells.append([self._cell(killer, label, count) for label, count in counts])
            for across, cell in enumerate(self._cells[-1], 2):
                grid.addWidget(cell, at, across)
        return box(grid)

    def _cell(self, killer: Killer, label: str, count: int) -> Button:
        take = partial(self._client.take, killer.offer, count=count)
        button = Button(label, partial(self._close_and, take), small=True).named(f"{killer.name}: {count} down")
        button.setMinimumWidth(px(38))
        return button.unless(killer.offer.why_not)

    def _step(self, down: int, across: int) -> None:
        cells, focus = self._cells, self.focusWidget()
        at = [(y, x) for y, line in enumerate(cells) for x, cell in enumerate(line) if cell is focus]
        if cells:
            y, x = (at[0][0] + down, at[0][1] + across) if at else (0, 0)
            cells[y % len(cells)][x % len(cells[0])].setFocus()

    def _plug_in_buttons(self) -> list[Button]:
        about = self._beside.window(), self._client, self._pack.id
        return [
            Button(item.text, partial(self._close_and, partial(item.open, *about)), small=True)
            for item in sockets.zombie_pack_items(self._client.rules)
        ]

    def _other_offers(self) -> QLayout:
        offers = self._client.read(zombie_packs.zombie_pack_offers, self._pack.id)
        fill = partial(fill_pack_menu, self._beside, self._client, self._pack.id, skipped=_IN_A_ROW)
        more = self._menu_button("More", "", fill).named("More for this pack")
        return row(*map(self._offer_button, offers[:_IN_A_ROW]), STRETCH, more, gap=4)

    def _offer_button(self, offer: Offer | Group) -> Button:
        if isinstance(offer, Group):
            fill = partial(fill_menu, self._beside, self._client, offers=offer.offers)
            button = self._menu_button(offer.label, offer.icon, fill)
            return button.unless("" if offer.offers else "There is no other pack.")
        take = partial(choose, self._beside, self._client, offer)
        return Button(offer.label, partial(self._close_and, take), icon=offer.icon, small=True).unless(offer.why_not)

    def _menu_button(self, label: str, icon: str, fill: Callable[[Menu], object]) -> Button:
        """The card closes as its menu opens, so the menu belongs to the window."""

        def open_menu() -> None:
            menu = styled(Menu(self._beside.window()))
            menu.aboutToHide.connect(menu.deleteLater)
            if self._client.attempt(partial(fill, menu)):
                menu.popup(button.mapToGlobal(QPoint()))

        button = Button(label, partial(self._close_and, open_menu), icon=icon, small=True)
        button.show_arrow(True)
        return button

    def _close_and(self, act: Callback) -> None:
        self.accept()
        act()


def fill_pack_menu(parent: QWidget, client: Client, pack_id: int, menu: Menu, skipped: int = 0) -> None:
    fill_menu(parent, client, menu, client.read(zombie_packs.zombie_pack_offers, pack_id)[skipped:])
    for item in sockets.zombie_pack_items(client.rules):
        menu.item(item.text, partial(item.open, parent.window(), client, pack_id))
