"""The Tab key follows the layout. Qt's own order is that in which the widgets happened to be made."""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QScrollArea, QWidget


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


def _inside(part: QWidget | QLayout | None) -> Iterator[QWidget]:
    if isinstance(part, QLayout):
        for item in filter(None, map(part.itemAt, range(part.count()))):
            yield from _inside(item.widget() or item.layout())
    elif part:
        yield part
        yield from _inside(part.widget() if isinstance(part, QScrollArea) else part.layout())
