"""Holders that show report values, and make a widget anew only when its value has changed."""

from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from functools import partial
from math import ceil
from typing import Generic, TypeVar

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QGridLayout, QWidget

from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.layout import add, column, row, set_visible
from zcampaign_ui.desktop.widgets.scaling import inherit_scale, scale_of
from zcampaign_ui.desktop.widgets.tabbing import tab_stops
from zcampaign_ui.desktop.widgets.text import Line

V = TypeVar("V")


def discard(old: QWidget, new: QWidget | None = None) -> None:
    """Deletes a widget. If the focus was in it, it moves to the matching control in its replacement."""
    focus = QApplication.focusWidget()
    if new and focus and old.isAncestorOf(focus) and (stops := tab_stops(new)):
        same = [stop for stop in stops if stop.accessibleName() == focus.accessibleName()]
        (same or stops)[0].setFocus()
    old.hide()
    old.deleteLater()


class Slot(QWidget, Generic[V]):
    """Shows one value. When `make` gives None it takes up no room."""

    def __init__(self, make: Callable[[V], QWidget | None]) -> None:
        super().__init__()
        self._make = make
        self._shown: tuple[V] | None = None
        self._widget: QWidget | None = None
        self._layout = column()
        self.setLayout(self._layout)

    def present(self, value: V) -> None:
        if self._shown == (value,):
            return
        old, self._widget, self._shown = self._widget, self._make(value), (value,)
        if self._widget:
            add(self._layout, self._widget)
            set_visible(self._widget, True)
        if old:
            self._layout.removeWidget(old)
            discard(old, self._widget)
        set_visible(self, self._widget is not None)


class Grid(QWidget, Generic[V]):
    """Shows values side by side, in as many columns as fit. A widget that has a `present` method is reused."""

    def __init__(
        self,
        make: Callable[[V], QWidget],
        key: Callable[[V], Hashable],
        *,
        narrowest: float = 0,
        tallest: float = 0,
        gap: float = 10,
    ) -> None:
        super().__init__()
        self._make, self._key, self._narrowest = make, key, px(narrowest)
        self._shown: dict[Hashable, tuple[V, QWidget]] = {}
        self._columns, self._tallest = 1, px(tallest)
        self._placed: tuple[int, list[QWidget]] = (0, [])
        self._layout = QGridLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self._layout.setSpacing(px(gap))
        if narrowest:
            self.setMinimumWidth(self._narrowest)

    def widgets(self) -> list[QWidget]:
        return [widget for _, widget in self._shown.values()]

    def present(self, values: Sequence[V], columns: int | None = None) -> None:
        before, self._shown = self._shown, {}
        replaced: list[tuple[QWidget, QWidget | None]] = []
        for value in values:
            was, widget = before.pop(self._key(value), (None, None))
            if widget and was != value and hasattr(widget, "present"):
                widget.present(value)
            elif widget is None or was != value:
                old, widget = widget, self._make(value)
                if old:
                    replaced.append((old, widget))
            self._shown[self._key(value)] = value, widget
        self._columns = columns or self._columns
        self._place()
        for old, new in [*replaced, *((widget, None) for _, widget in before.values())]:
            discard(old, new)

    def rescale(self) -> None:
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        if self._narrowest:
            gap = self._layout.spacing()
            self._columns = max(1, (self.width() + gap) // (round(self._narrowest * scale_of(self)) + gap))
        self._place()

    def _place(self) -> None:
        widgets = self.widgets()
        if self._tallest:
            self.setMaximumHeight(round(self._tallest * scale_of(self)) * ceil(len(widgets) / self._columns))
        if self._placed == (self._columns, widgets):
            return
        for widget in self._placed[1]:
            self._layout.removeWidget(widget)
        for at in range(max(self._columns, self._layout.columnCount())):
            self._layout.setColumnStretch(at, int(at < self._columns))
        for at, widget in enumerate(widgets):
            self._layout.addWidget(widget, *divmod(at, self._columns))
            inherit_scale(widget)
            set_visible(widget, True)
        self._placed = (self._columns, widgets)


class Tabs(QWidget):
    """A button for each page."""

    def __init__(self, names: Iterable[str], turn_to: Callable[[str], object], icons: Sequence[str] = ()) -> None:
        super().__init__()
        self._tabs = {name: Button(name, partial(turn_to, name)).squeezable() for name in names}
        for tab, icon in zip(self._tabs.values(), icons, strict=False):
            tab.show_icon(icon)
        self.setLayout(row(*self._tabs.values(), gap=6))

    def present(self, showing: str, hidden: Collection[str] = ()) -> None:
        for name, tab in self._tabs.items():
            set_visible(tab.lit(name == showing), name not in hidden)


class Pager(QWidget):
    """Splits a long list into pages, so that a screen costs the same however long the list is."""

    def __init__(self, what: str, size: int, turned: Callable[[], object]) -> None:
        super().__init__()
        self._what, self.size_of_page, self._turned = what, size, turned
        self.first = 0
        self._count = 0
        self._text = Line(style="small", tone="muted").whole()
        back = Button("‹", lambda: self.turn(-1), small=True).named(f"Earlier {what}")
        on = Button("›", lambda: self.turn(1), small=True).named(f"More {what}")
        self.setLayout(row(self._text, back.repeating(), on.repeating(), gap=4))
        self.hide()

    def page_of(self, things: Sequence[V]) -> Sequence[V]:
        self._count = len(things)
        if self.first >= self._count:
            self.first = 0
        last = min(self.first + self.size_of_page, self._count)
        self._text.say(f"{self._what.capitalize()} {self.first + 1}–{last} of {self._count}")
        self.setVisible(self._count > self.size_of_page)
        return things[self.first : last]

    def turn(self, by: int) -> None:
        pages = max(1, ceil(self._count / self.size_of_page))
        self.first = (self.first // self.size_of_page + by) % pages * self.size_of_page
        self._turned()
