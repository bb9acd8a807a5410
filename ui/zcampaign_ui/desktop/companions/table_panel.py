"""What the panels that open in the buildings' place have in common."""

from collections.abc import Callable, Hashable, Iterable
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QLayout, QWidget

from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.screen import Screen
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.button import Button, grow_buttons
from zcampaign_ui.desktop.widgets.holders import Slot
from zcampaign_ui.desktop.widgets.layout import Card, Part, box, column, row
from zcampaign_ui.desktop.widgets.menu import Callback, Menu
from zcampaign_ui.desktop.widgets.text import Line

V = TypeVar("V", bound=Hashable)
_MOST_ABREAST = 7


class TablePanel(Screen):
    """Esc closes it and Return takes its next step. Other keys reach the table, so noise can still be made."""

    def __init__(self, client: Client, zoom: float, close: Callback) -> None:
        super().__init__(client)
        self._zoom, self._close = zoom, close
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def lay_out(self, title: str, aside: QWidget, *parts: Part) -> None:
        self.setAccessibleName(title)
        zoom = self._zoom
        close = Button("Close", self._close, key="Esc", small=True, zoom=zoom)
        head = row(Line(title, "name", zoom=1.12 * zoom), (aside, 1), close, gap=12 * zoom)
        card = Card(column(head, *parts, gap=8 * zoom, pad=12 * zoom))
        self.setLayout(column(card.dress(border="accent", width=2)))

    def caption(self, text: str) -> Line:
        return Line(text, "caption", "muted", self._zoom).whole()

    def labelled(self, label: str, *parts: Part) -> QLayout:
        name = self.caption(label)
        name.setFixedWidth(px(60 * self._zoom))
        return row(name, *parts, gap=14 * self._zoom)

    def go_on(self) -> None:
        raise NotImplementedError

    def showEvent(self, event: QShowEvent) -> None:
        # A moment later, since a question that has just closed hands the focus to the window.
        QTimer.singleShot(0, self, self.setFocus)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._close()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not event.isAutoRepeat():
            self.go_on()
        else:
            event.ignore()


class Choices(QWidget, Generic[V]):
    """Picks one of a few with one click. Any that there is no room for are in a menu."""

    def __init__(self, picked: Callable[[V], object], zoom: float) -> None:
        super().__init__()
        self._picked, self._zoom = picked, zoom
        self._buttons: dict[V, Button] = {}
        self._row: Slot[tuple[tuple[V, str], ...]] = Slot(self._make)
        self.setLayout(row(self._row))

    def present(self, options: Iterable[tuple[V, str]], chosen: V) -> None:
        shown = list(options)
        if len(shown) > _MOST_ABREAST and chosen not in dict(shown[: _MOST_ABREAST - 1]):
            shown.sort(key=lambda option: option[0] != chosen)
        self._row.present(tuple(shown))
        for value, button in self._buttons.items():
            button.setChecked(value == chosen)

    def _clicked(self, value: V) -> None:
        # The click has toggled the button, but only `present` says which is chosen.
        self._buttons[value].toggle()
        if not self._buttons[value].isChecked():
            self._picked(value)

    def _make(self, options: tuple[tuple[V, str], ...]) -> QWidget:
        near = options if len(options) <= _MOST_ABREAST else options[: _MOST_ABREAST - 1]
        self._buttons = {value: Button(text, partial(self._clicked, value), small=True) for value, text in near}
        for button in self._buttons.values():
            button.squeezable().setCheckable(True)

        def fill(menu: Menu) -> None:
            for value, text in options[len(near) :]:
                menu.item(text, partial(self._picked, value))

        others = Button("Others", small=True).opening(fill) if near != options else None
        return grow_buttons(box(row(*self._buttons.values(), others, gap=4 * self._zoom)), self._zoom)
