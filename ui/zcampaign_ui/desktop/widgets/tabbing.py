"""The Tab key follows the layout. Qt's own order is that in which the widgets happened to be made."""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QScrollArea, QWidget

_NOT_IN_IT = -1


def tab_stops(holder: QWidget) -> list[QWidget]:
    return [each for each in _inside(holder) if _is_stop(each)]


def tab_on(forward: bool, *holders: QWidget) -> bool:
    """Moves the focus to the next stop in the holders, or the one before, and scrolls it into view."""
    widgets = [each for holder in holders for each in _inside(holder)][:: 1 if forward else -1]
    focus = holders[0].window().focusWidget()
    after = widgets.index(focus) + 1 if focus in widgets else 0
    for stop in widgets[after:] + widgets[:after]:
        if _is_stop(stop) and stop.isVisible():
            stop.setFocus(Qt.FocusReason.TabFocusReason)
            around: QWidget | None = stop
            while around := around and around.parentWidget():
                if isinstance(around, QScrollArea):
                    around.ensureWidgetVisible(stop)
            return True
    return False


def _is_stop(widget: QWidget) -> bool:
    return bool(widget.focusPolicy() & Qt.FocusPolicy.TabFocus) and widget.isEnabled()


def _inside(widget: QWidget) -> Iterator[QWidget]:
    yield widget
    if isinstance(widget, QScrollArea) and (scrolled := widget.widget()):
        yield from _inside(scrolled)
    elif layout := widget.layout():
        for child in _in_order(layout, [each for each in widget.children() if isinstance(each, QWidget)]):
            yield from _inside(child)


def _in_order(layout: QLayout, widgets: list[QWidget]) -> Iterator[QWidget]:
    """Those of the widgets that the layout holds, directly or in a layout of its own.

    It never calls `QLayout.itemAt`. Qt deletes such an item without telling Python, and PySide then hands out the
    dead item in place of the next object that is made at the same address.
    """
    parts: list[QWidget | QLayout] = [*widgets, *(each for each in layout.children() if isinstance(each, QLayout))]
    places = {layout.indexOf(part): part for part in parts}
    places.pop(_NOT_IN_IT, None)
    for _, part in sorted(places.items()):
        if isinstance(part, QLayout):
            yield from _in_order(part, widgets)
        else:
            yield part
