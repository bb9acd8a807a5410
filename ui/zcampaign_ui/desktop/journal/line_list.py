"""The model and the delegate of the Journal's list."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from zcampaign import words
from zcampaign.reports.journal.lines import EntryView, JournalFilter, LineView, entries, lines
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.theme import colour
from zcampaign_ui.desktop.widgets.icons import paint_badge
from zcampaign_ui.desktop.widgets.layout import CardLook, paint_card
from zcampaign_ui.desktop.widgets.scaling import scale_of, scaled, scaled_font

Index = QModelIndex | QPersistentModelIndex
_TOP = QModelIndex()
_PAGE = 50
_WRAP = int(Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignTop)


class LineModel(QAbstractListModel):
    """Read a page at a time, so a year's journal opens as fast as a day's."""

    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._client = client
        self._filter, self._ledger, self._more = JournalFilter(), False, False
        self.rows: list[LineView | EntryView] = []

    def load(self, wanted: JournalFilter, *, ledger: bool) -> None:
        self.beginResetModel()
        self._filter, self._ledger = wanted, ledger
        self.rows = list(self._page(None))
        self.endResetModel()

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if index.isValid() and role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return words.dotted(*parts(self.rows[index.row()]))
        return None

    def canFetchMore(self, parent: Index) -> bool:
        return self._more and not parent.isValid()

    def fetchMore(self, parent: Index) -> None:
        if self.canFetchMore(parent) and (more := self._page(self.rows[-1].id)):
            self.beginInsertRows(_TOP, len(self.rows), len(self.rows) + len(more) - 1)
            self.rows += more
            self.endInsertRows()

    def _page(self, before: int | None) -> Sequence[LineView | EntryView]:
        rows: Sequence[LineView | EntryView]
        if self._ledger:
            rows = self._client.read(entries, self._filter, before, _PAGE)
        else:
            rows = self._client.read(lines, self._filter, before, _PAGE)
        self._more = len(rows) == _PAGE
        return rows


def parts(line: LineView | EntryView) -> tuple[str, str, str]:
    """A row's three columns: when, what happened, and its dice or cause."""
    if isinstance(line, LineView):
        return words.dotted(f"Day {line.day}", f"turn {line.turn}" if line.turn else ""), line.text, line.dice
    change = f"{line.gang}: {line.title} {words.signed(line.amount)}, leaving {line.balance}"
    return f"Day {line.day}", change, line.cause + (" (reversed)" if line.reversed else "")


class LineDelegate(QStyledItemDelegate):
    def __init__(self, client: Client, model: LineModel, view: QListView) -> None:
        super().__init__(view)
        self._client, self._lines, self._view = client, model, view
        # Qt measures every row again whenever a page is added.
        self._size = lru_cache(maxsize=4096)(self._measure)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._size(self._lines.rows[index.row()], self._view.viewport().width(), scale_of(self._view))

    def _measure(self, line: LineView | EntryView, width: int, _scale: float) -> QSize:
        _, text, working = parts(line)
        _, middle, right = self._boxes(QRect(0, 0, width, 9999))
        texts = ((scaled_font(self._view, "body"), middle, text), (scaled_font(self._view, "small"), right, working))
        height = max(QFontMetrics(font).boundingRect(box, _WRAP, each).height() for font, box, each in texts)
        return QSize(1, height + scaled(self._view, 13))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        line, area = self._lines.rows[index.row()], option.rect  # type: ignore[attr-defined, unused-ignore]
        (when, text, working), view = parts(line), self._view
        left, middle, right = self._boxes(area)
        struck = isinstance(line, LineView) and line.struck
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:  # type: ignore[attr-defined, unused-ignore]
            paint_card(painter, QRectF(area), CardLook("hover", "accent", 2), None)
        above = self._lines.rows[index.row() - 1] if index.row() else None
        if not above or parts(above)[0] != when:
            new_day = not above or above.day != line.day
            if above:
                painter.fillRect(area.x(), area.y(), area.width(), 1, colour("amber" if new_day else "line"))
            painter.setPen(colour("amber" if new_day else "muted"))
            painter.setFont(scaled_font(view, "strong", 0.9))
            painter.drawText(left, _WRAP, when)
        side, top = scaled(view, 22), area.y() + scaled(view, 4)
        painter.setOpacity(0.4 if struck else 1)
        for gang in self._client.overview.gangs:
            if gang.id == line.gang_id:
                paint_badge(painter, gang.emblem, middle.x() - scaled(view, 60), top, side)
        paint_badge(painter, line.badge, middle.x() - scaled(view, 30), top, side)
        painter.setOpacity(1)
        small, body = QFont(scaled_font(view, "small")), QFont(scaled_font(view, "body"))
        for font, box, each, tone in ((small, right, working, "muted"), (body, middle, text, "plain")):
            font.setStrikeOut(struck)
            painter.setFont(font)
            painter.setPen(colour("muted" if struck else tone))
            painter.drawText(box, _WRAP, each)
        painter.restore()

    def _boxes(self, area: QRect) -> tuple[QRect, QRect, QRect]:
        gap = scaled(self._view, 6)
        top, height, start = area.y() + gap, area.height(), area.x() + scaled(self._view, 180)
        split = start + (area.right() - start) * 66 // 100
        return (
            QRect(area.x() + gap, top + 1, scaled(self._view, 112), height),
            QRect(start, top, split - start - 2 * gap, height),
            QRect(split, top + 2, area.right() - split - gap, height),
        )
