"""A read-only table: Qt's own view, on a model of rows of text. With one column and no headings it is a list."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QSizePolicy, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from zcampaign import words
from zcampaign.art.badges import Badge
from zcampaign_ui.desktop.theme import Style, colour
from zcampaign_ui.desktop.widgets.icons import paint_badge
from zcampaign_ui.desktop.widgets.layout import CardLook, paint_card
from zcampaign_ui.desktop.widgets.scaling import scaled, scaled_font
from zcampaign_ui.desktop.widgets.text import as_tip, fitted, one_line

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_ROLE = Qt.ItemDataRole
_LEFT, _GAP = 16, 12  # before the first cell's text, and after each cell's
_SMALLEST_BADGE, _LARGEST_BADGE = 30, 56
_WRAPPED, _RIGHT = Qt.TextFlag.TextWordWrap.value, Qt.AlignmentFlag.AlignRight.value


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
        return max(sum(self._delegate.heights(each)) for each in cells) + scaled(self, 2 * self._pad + self._gap)


@lru_cache(maxsize=1024)
def _wrapped_height(text: str, font: QFont, width: int) -> int:
    return QFontMetrics(font).boundingRect(QRect(0, 0, max(1, width), 0), _WRAPPED, text).height()


class _CellDelegate(QStyledItemDelegate):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._table = table

    def heights(self, index: Index) -> list[int]:
        """Of each of a cell's lines."""
        table, heights = self._table, []
        for line in table._model.cell(index):
            if isinstance(line, Bar):
                heights.append(scaled(table, 9))
                continue
            font = scaled_font(table, line.style, line.size)
            if line.wraps:
                heights.append(_wrapped_height(line.text, font, table.text_area(index).width() - self._indent(line)))
            else:
                heights.append(QFontMetrics(font).height())
        return heights

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        table, heights = self._table, self.heights(index)
        area = table.text_area(index)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if table.hasFocus() and table.currentIndex() == index:
            painter.setPen(colour("plain"))
            painter.drawRoundedRect(area.adjusted(-4, 2, 4, -2), 4, 4)
        top = area.top() + (area.height() - sum(heights)) // 2
        for line, height in zip(table._model.cell(index), heights, strict=True):
            if isinstance(line, Bar):
                _paint_bar(painter, line, QRectF(area.x(), top + height / 3, area.width(), height / 1.5))
            else:
                font = scaled_font(table, line.style, line.size)
                painter.setFont(font)
                painter.setPen(colour(line.tone))
                room = QRect(area.x(), top, area.width() + 1, height).adjusted(self._indent(line), 0, 0, 0)
                if line.badge:
                    paint_badge(painter, line.badge, area.x(), top, QFontMetrics(font).height() - 1)
                text = line.text if line.wraps else fitted(one_line(line.text), font, room.width() - 1)[0]
                flags = (_WRAPPED if line.wraps else 0) | (_RIGHT if line.on_the_right else 0)
                painter.drawText(room, flags, text)
            top += height
        painter.restore()

    def _indent(self, line: Words) -> int:
        if not line.badge:
            return 0
        return QFontMetrics(scaled_font(self._table, line.style, line.size)).height() + scaled(self._table, 4)


def _paint_bar(painter: QPainter, bar: Bar, area: QRectF) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    gap = area.height() / 2 if bar.parts > 1 else 0
    width = (area.width() + gap) / bar.parts - gap
    for at in range(bar.parts):
        filled = min(1, bar.share * bar.parts - at)
        for tint, share in ((bar.track if filled < 1 else None, 1), (bar.tint, filled)):
            if tint and share > 0:
                painter.setBrush(tint)
                painter.drawRoundedRect(
                    QRectF(area.x() + at * (width + gap), area.y(), width * share, area.height()), 2, 2
                )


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
