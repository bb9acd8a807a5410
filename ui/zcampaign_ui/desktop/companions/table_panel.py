"""What the companions' panels on Table have in common."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtWidgets import QLayout, QWidget

from zcampaign.art.badges import Badge
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.holders import Slot
from zcampaign_ui.desktop.widgets.icons import BadgeView
from zcampaign_ui.desktop.widgets.layout import Part, box, row
from zcampaign_ui.desktop.widgets.menu import Menu
from zcampaign_ui.desktop.widgets.text import Line

V = TypeVar("V", bound=Hashable)
_MOST_BUTTONS = 7


def caption(text: str) -> Line:
    return Line(text, "caption", "muted").whole()


def labelled(label: str, badge: Badge, *parts: Part) -> QLayout:
    name = caption(label)
    name.setFixedWidth(px(58))
    return row(row(BadgeView(badge, 22), name, gap=6), *parts, gap=8)


class Choices(QWidget, Generic[V]):
    """A row of buttons, of which one is chosen. Options that there is no room for go in a menu."""

    def __init__(self, picked: Callable[[V], object]) -> None:
        super().__init__()
        self._picked = picked
        self._buttons: dict[V, Button] = {}
        self._row: Slot[tuple[tuple[V, str], ...]] = Slot(self._make)
        self.setLayout(row(self._row))

    def present(self, options: Sequence[tuple[V, str]], chosen: V) -> None:
        if chosen not in dict(_with_buttons(options)):
            options = sorted(options, key=lambda option: option[0] != chosen)  # it moves to the front
        self._row.present(tuple(options))
        for value, button in self._buttons.items():
            button.setChecked(value == chosen)

    def _clicked(self, value: V) -> None:
        # The click has toggled the button, but only `present` says which is chosen.
        self._buttons[value].toggle()
        if not self._buttons[value].isChecked():
            self._picked(value)

    def _make(self, options: tuple[tuple[V, str], ...]) -> QWidget:
        shown = _with_buttons(options)
        rest = options[len(shown) :]
        self._buttons = {value: Button(text, partial(self._clicked, value), small=True) for value, text in shown}
        for button in self._buttons.values():
            button.squeezable().setCheckable(True)

        def fill(menu: Menu) -> None:
            for value, text in rest:
                menu.item(text, partial(self._picked, value))

        others = Button("Others", small=True).opening(fill) if rest else None
        return box(row(*self._buttons.values(), others, gap=4))


def _with_buttons(options: Sequence[tuple[V, str]]) -> Sequence[tuple[V, str]]:
    """The options that get a button of their own. If there are too many, the last place goes to the menu."""
    return options if len(options) <= _MOST_BUTTONS else options[: _MOST_BUTTONS - 1]
