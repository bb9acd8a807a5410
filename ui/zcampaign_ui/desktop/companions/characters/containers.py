"""Rows, columns, cards and grids of views. They rewrite their widgets, which is quicker than making new ones."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from zcampaign.companions.characters.reports import views
from zcampaign_ui.desktop.companions.characters import controls
from zcampaign_ui.desktop.companions.characters.controls import Host
from zcampaign_ui.desktop.companions.characters.fighter import FighterButton
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.holders import Pager
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, column, row, set_visible
from zcampaign_ui.desktop.widgets.scaling import inherit_scale

_ALIGNS = {"top": Qt.AlignmentFlag.AlignTop, "bottom": Qt.AlignmentFlag.AlignBottom}


class _Children:
    """A container's widgets. Each is used again for any view of the same shape, and hidden while there is none."""

    def __init__(self, host: Host, layout: QLayout, place: Callable[[int, views.Part, QWidget], object]) -> None:
        self._host, self._layout, self._place = host, layout, place
        self._made: dict[Hashable, list[Any]] = defaultdict(list)
        self._views: dict[QWidget, views.Part] = {}
        self._placed: list[QWidget] = []

    def present(self, parts: Sequence[views.Part]) -> None:
        used: dict[Hashable, int] = defaultdict(int)
        widgets = []
        for part in parts:
            made, at = self._made[shape := _shape(part)], used[shape]
            used[shape] += 1
            if at == len(made):
                made.append(_widget_for(part)(self._host, part))
            if self._views.get(made[at]) != part:
                self._views[made[at]] = part
                made[at].present(part)
            widgets.append(made[at])
        if widgets != self._placed:
            self._lay_out(parts, widgets)

    def _lay_out(self, parts: Sequence[views.Part], widgets: list[QWidget]) -> None:
        for widget in self._placed:
            self._layout.removeWidget(widget)
            if widget not in widgets:
                widget.hide()
        for at, (part, widget) in enumerate(zip(parts, widgets, strict=True)):
            self._place(at, part, widget)
            inherit_scale(widget)
            set_visible(widget, True)
        self._placed = widgets


class RowBox(QWidget):
    def __init__(self, host: Host, view: views.Row) -> None:
        super().__init__()
        only_buttons = all(isinstance(part, views.Action | views.Gap) for part in view.parts[1:])
        in_order = any(isinstance(part, views.FighterTile) for part in view.parts)  # with a button or without
        self._row, self._align = row(gap=5 if only_buttons or in_order else 8), _ALIGNS.get(view.align)
        self._children = _Children(host, self._row, self._place)
        self.setLayout(self._row)

    def present(self, view: views.Row) -> None:
        self._children.present(view.parts)

    def _place(self, at: int, part: views.Part, widget: QWidget) -> None:
        self._row.addWidget(widget, _share(part))
        if self._align:
            self._row.setAlignment(widget, self._align)


class ColumnBox(QWidget):
    def __init__(self, host: Host, view: views.Column | views.Lines, gap: int = 6) -> None:
        super().__init__()
        layout = column(gap=1 if isinstance(view, views.Lines) else gap)
        self._children = _Children(
            host, layout, lambda _, part, widget: layout.addWidget(widget, int(isinstance(part, views.Gap)))
        )
        self.setLayout(layout)

    def present(self, view: views.Column | views.Lines) -> None:
        self._children.present(view.parts)


class CardBox(Card):
    def __init__(self, host: Host, view: views.Card) -> None:
        layout = column(STRETCH, gap=1, pad=7) if view.compact else column(STRETCH, gap=6, pad=11)
        super().__init__(layout)
        self._children = _Children(host, layout, lambda at, _, widget: layout.insertWidget(at, widget))

    def present(self, view: views.Card) -> None:
        self.dress(border="bad" if view.alarming else "line")
        self._children.present(view.parts)


class GridBox(QWidget):
    def __init__(self, host: Host, view: views.Grid) -> None:
        super().__init__()
        self._view, cells = view, QGridLayout()
        cells.setSpacing(px(2 if view.parts and isinstance(view.parts[0], views.Input) else 6))
        for at in range(view.columns):
            cells.setColumnStretch(at, 1)
        self._children = _Children(
            host, cells, lambda at, _, widget: cells.addWidget(widget, *divmod(at, view.columns))
        )
        self._head = RowBox(host, views.Row(view.head)) if view.head else None
        self._pager = Pager(view.what, view.per_page, lambda: self.present(self._view)) if view.per_page else None
        self.setLayout(column(row((self._head, 1) if self._head else STRETCH, self._pager), cells, gap=6))

    def present(self, view: views.Grid) -> None:
        self._view = view
        if self._head:
            self._head.present(views.Row(view.head))
        self._children.present(self._pager.page_of(view.parts) if self._pager else view.parts)


_WIDGETS: dict[type, Callable[[Host, Any], QWidget]] = {
    views.Text: controls.OneLine,
    views.Gap: controls.Spacer,
    views.Action: controls.ActionButton,
    views.Figure: controls.FigureButton,
    views.Tile: controls.MenuTile,
    views.FighterTile: FighterButton,
    views.Stack: partial(ColumnBox, gap=3),
    views.Meter: controls.MeterBar,
    views.TrackView: controls.TrackBar,
    views.Input: controls.InputField,
    views.ScorePlacing: controls.ScorePlacer,
    views.Row: RowBox,
    views.Lines: ColumnBox,
    views.Column: ColumnBox,
    views.Card: CardBox,
    views.Grid: GridBox,
}


def _widget_for(part: views.Part) -> Callable[[Host, Any], QWidget]:
    match part:
        case views.Text(fit="wrap", width=0):
            return controls.Paragraph
        case views.Action(look="tick"):
            return controls.ActionTick
    return _WIDGETS[type(part)]


def _shape(part: views.Part) -> Hashable:
    """All about a view that is fixed when its widget is made or placed."""
    fixed: tuple[Hashable, ...] = ()
    match part:
        case views.Text():
            fixed = part.style, part.fit, part.width, part.least_lines
        case views.Action():
            fixed = part.look, type(part.does), part.repeats, part.width, part.label if part.look == "tick" else ""
        case views.Input():
            fixed = (part.name,)
        case views.Row():
            fixed = (part.align,)
        case views.Card():
            fixed = part.share, part.compact
        case views.Column():
            fixed = (part.share,)
        case views.Grid():
            fixed = part.columns, bool(part.head), part.what, part.per_page
    return type(part), fixed


def _share(part: views.Part) -> int:
    """Of a row's spare width."""
    match part:
        case views.Column():
            return part.share
        case views.Text():
            return int(part.fit != "whole" and not part.width)
        case views.Input():
            return int(bool(part.caption) and part.kind != "number")
    return int(not isinstance(part, views.Action))
