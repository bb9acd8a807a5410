"""A read-only table: Qt's own view, on a model of rows of text. With one column and no headings it is a list."""

from collections.abc import Sequence
from functools import lru_cache, partial
from math import ceil
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPaintEvent, QResizeEvent, QStaticText
from PySide6.QtWidgets import QHeaderView, QSizePolicy, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from zcampaign import words
from zcampaign.art.badges import Badge
from zcampaign_ui.desktop.theme import Style, colour
from zcampaign_ui.desktop.widgets.icons import paint_badge
from zcampaign_ui.desktop.widgets.kept import paint_kept
from zcampaign_ui.desktop.widgets.layout import CardLook, paint_card
from zcampaign_ui.desktop.widgets.scaling import scaled, scaled_font
from zcampaign_ui.desktop.widgets.text import as_tip, fitted, one_line, wrapped

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_ROLE = Qt.ItemDataRole
_LEFT, _GAP = 16, 12  # before the first cell's text, and after each cell's
_SMALLEST_BADGE, _LARGEST_BADGE = 30, 56


class Words(NamedTuple):
    """A line in a cell. It ends in an ellipsis if there is no room, unless it `wraps`."""

    text: str
    style: Style = "body"
    tone: str = "plain"
    size: float = 1
    wraps: bool = False
    on_the_right: bool = False
    badge: Badge | None = None  # before it, as high as the line


class Bar(NamedTuple):
    """A share from 0 to 1, drawn under the line before it."""

    share: float
    tint: QColor
    track: QColor | None = None  # the colour of the rest of its width
    parts: int = 1  # it is cut into this many pips


Cell = Sequence[Words | Bar]  # one above another


class Row(NamedTuple):
    """With fewer cells than there are columns, the last takes the rest of the row."""

    cells: Sequence[Cell]
    stripe: QColor | None = None
    look: CardLook | None = CardLook()
    badge: Badge | None = None  # before the first cell, and larger in a taller row


class RowModel(QAbstractTableModel):
    rows: Sequence[Row] = ()
    headings: Sequence[str] = ()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.headings)

    def cell(self, index: Index) -> Cell:
        cells = self.rows[index.row()].cells
        return cells[index.column()] if index.column() < len(cells) else ()

    def data(self, index: Index, role: int = _ROLE.DisplayRole) -> Any:
        if role not in (_ROLE.DisplayRole, _ROLE.ToolTipRole):
            return None
        text = words.dotted(*(each.text for each in self.cell(index) if isinstance(each, Words)))
        return as_tip(text) if role == _ROLE.ToolTipRole else text

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _ROLE.DisplayRole) -> Any:
        is_heading = orientation == Qt.Orientation.Horizontal and role == _ROLE.DisplayRole
        return self.headings[section] if is_heading else None


class Table(QTableView):
    """It is as high as its rows, so it never scrolls: page a long one. Rows share spare height up to `tallest`."""

    def __init__(self, name: str, *, gap: int = 5, pad: int = 6, tallest: int = 0) -> None:
        super().__init__()
        self._gap, self._pad, self._tallest = gap, pad, tallest
        self._shares: Sequence[int] = ()
        self._heights: list[int] = []
        self._model, self._header, self._delegate = RowModel(self), _Header(self), _CellDelegate(self)
        self.setHorizontalHeader(self._header)
        self.setModel(self._model)
        self.setItemDelegate(self._delegate)
        self.setAccessibleName(name)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.setShowGrid(False)
        self.setFrameStyle(0)
        self.viewport().setAutoFillBackground(False)
        self.setTabKeyNavigation(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)

    def present(self, rows: Sequence[Row], shares: Sequence[int] = (1,), headings: Sequence[str] = ()) -> None:
        """`shares` divide the width among the columns."""
        model, titles = self._model, headings or [""] * len(shares)
        if (rows, shares, titles) == (model.rows, self._shares, model.headings):
            return
        model.beginResetModel()
        model.rows, self._shares, model.headings = rows, shares, titles
        model.endResetModel()
        self._header.setVisible(bool(headings))
        self.clearSpans()
        for at, row in enumerate(rows):
            if missing := len(shares) - len(row.cells):
                self.setSpan(at, len(row.cells) - 1, 1, missing + 1)
        self.rescale()

    def rescale(self) -> None:
        """Sizes the columns, and then the rows to their text."""
        width, left = self.viewport().width(), scaled(self, _LEFT)
        for at, share in enumerate(self._shares):
            self.setColumnWidth(at, (width - left) * share // sum(self._shares) + (0 if at else left))
        heights = [self._height_of(at) for at in range(len(self._model.rows))]
        if heights != self._heights:
            self._heights = heights
            self.updateGeometry()
        if self._tallest:
            room = sum(max(0, scaled(self, self._tallest) - height) for height in heights)
            self.setMaximumHeight(self.sizeHint().height() + room)
        spare = max(0, self.height() - self.sizeHint().height()) // max(1, len(heights))
        for at, height in enumerate(heights):
            self.setRowHeight(at, max(height, min(height + spare, scaled(self, self._tallest))))

    def sizeHint(self) -> QSize:
        return QSize(1, sum(self._heights) + (0 if self._header.isHidden() else self._header.sizeHint().height()))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.rescale()

    def paintEvent(self, event: QPaintEvent) -> None:
        """A row's card runs behind all its cells, so no cell's delegate can paint it."""
        with QPainter(self.viewport()) as painter:
            for at, row in enumerate(self._model.rows):
                height = self.rowHeight(at) - scaled(self, self._gap)
                if row.look:
                    area = QRectF(0, self.rowViewportPosition(at), self.viewport().width(), height)
                    paint_card(painter, area, row.look, row.stripe)
                if row.badge:
                    side = self._badge_side()
                    top = self.rowViewportPosition(at) + (height - side) / 2
                    paint_badge(painter, row.badge, scaled(self, _LEFT - 2), top, side)
        super().paintEvent(event)

    def text_area(self, index: Index) -> QRect:
        left = 0 if index.column() else scaled(self, _LEFT)
        if not index.column() and self._model.rows[index.row()].badge:
            left += self._badge_side() + scaled(self, 7)
        return self.visualRect(index).adjusted(left, 0, -scaled(self, _GAP), -scaled(self, self._gap))

    def _badge_side(self) -> int:
        lowest = min(map(self.rowHeight, range(len(self._model.rows))))
        return max(scaled(self, _SMALLEST_BADGE), min(lowest // 2, scaled(self, _LARGEST_BADGE)))

    def _height_of(self, row: int) -> int:
        cells = (self._model.index(row, column) for column in range(len(self._model.rows[row].cells)))
        lines = (self._delegate.lines(each, self.text_area(each).width()) for each in cells)
        return max(sum(line.height for line in each) for each in lines) + scaled(self, 2 * self._pad + self._gap)


class _Placed(NamedTuple):
    line: Words | Bar
    height: int
    font: QFont | None = None
    text: QStaticText | None = None
    left: int = 0
    badge_side: int = 0


@lru_cache(maxsize=1024)
def _placed(line: Words, font: QFont, width: int, beside_badge: int) -> _Placed:
    height = QFontMetrics(font).height()
    left = height + beside_badge if line.badge else 0
    if line.wraps:
        text = wrapped(line.text, font, width - left + 1)
        return _Placed(line, ceil(text.size().height()), font, text, left, height - 1)
    shown, length = fitted(one_line(line.text), font, width - left)
    left = width + 1 - length if line.on_the_right else left
    return _Placed(line, height, font, wrapped(shown, font, length + 2), left, height - 1)


class _CellDelegate(QStyledItemDelegate):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._table = table

    def lines(self, index: Index, width: int) -> list[_Placed]:
        table, gap = self._table, scaled(self._table, 4)
        return [
            _Placed(line, scaled(table, 9))
            if isinstance(line, Bar)
            else _placed(line, scaled_font(table, line.style, line.size), width, gap)
            for line in table._model.cell(index)
        ]

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        table, area = self._table, self._table.text_area(index)
        lines, start = self.lines(index, area.width()), area.x()
        painter.save()
        if table.hasFocus() and table.currentIndex() == index:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(colour("plain"))
            painter.drawRoundedRect(area.adjusted(-4, 2, 4, -2), 4, 4)
        top = area.top() + (area.height() - sum(each.height for each in lines)) // 2
        for line, height, font, text, left, badge_side in lines:
            if isinstance(line, Bar):
                subject = line.share, line.parts, line.tint.rgba(), line.track and line.track.rgba()
                paint_kept(
                    painter, QRect(start, top, area.width(), height), subject, partial(_paint_bar, line), clear=True
                )
            elif font and text:
                if line.badge:
                    paint_badge(painter, line.badge, start, top, badge_side)
                painter.setFont(font)
                painter.setPen(colour(line.tone))
                painter.drawStaticText(start + left, top, text)
            top += height
        painter.restore()


def _paint_bar(bar: Bar, painter: QPainter, area: QRectF) -> None:
    area = area.adjusted(0, area.height() / 3, 0, 0)
    painter.setPen(Qt.PenStyle.NoPen)
    gap = area.height() / 2 if bar.parts > 1 else 0
    width = (area.width() + gap) / bar.parts - gap
    for at in range(bar.parts):
        filled = min(1, bar.share * bar.parts - at)
        for tint, share in ((bar.track if filled < 1 else None, 1), (bar.tint, filled)):
            if tint and share > 0:
                painter.setBrush(tint)
                painter.drawRoundedRect(QRectF(at * (width + gap), area.y(), width * share, area.height()), 2, 2)


class _Header(QHeaderView):
    def __init__(self, table: Table) -> None:
        super().__init__(Qt.Orientation.Horizontal, table)
        self._table = table
        self.setMinimumSectionSize(1)
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setAutoFillBackground(False)
        self.viewport().setAutoFillBackground(False)

    def sizeHint(self) -> QSize:
        return QSize(1, QFontMetrics(scaled_font(self._table, "caption")).height() + scaled(self._table, 5))

    def paintSection(self, painter: QPainter, area: QRect, column: int) -> None:
        font = scaled_font(self._table, "caption")
        room = area.adjusted(0 if column else scaled(self._table, _LEFT), 0, 0, 0)
        painter.setFont(font)
        painter.setPen(colour("muted"))
        painter.drawText(room, 0, fitted(self._table._model.headings[column], font, room.width())[0])
