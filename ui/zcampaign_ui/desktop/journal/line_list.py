"""The model and the delegate of the Journal's list."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from zcampaign import words
from zcampaign.reports.journal.lines import EntryView, JournalFilter, LineView, entries, lines
from zcampaign_ui.desktop import theme
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.theme import colour, px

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
        return self._size(self._lines.rows[index.row()], self._view.viewport().width())

    def _measure(self, line: LineView | EntryView, width: int) -> QSize:
        _, text, working = parts(line)
        _, middle, right = self._boxes(QRect(0, 0, width, 9999))
        texts = ((theme.font("body"), middle, text), (theme.font("small"), right, working))
        return QSize(
            1, max(QFontMetrics(font).boundingRect(box, _WRAP, each).height() for font, box, each in texts) + px(11)
        )

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        line, area = self._lines.rows[index.row()], option.rect  # type: ignore[attr-defined, unused-ignore]
        when, text, working = parts(line)
        left, middle, right = self._boxes(area)
        struck = isinstance(line, LineView) and line.struck
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:  # type: ignore[attr-defined, unused-ignore]
            painter.fillRect(area, colour("hover"))
        above = self._lines.rows[index.row() - 1] if index.row() else None
        if above and above.day != line.day:
            painter.fillRect(area.x(), area.y(), area.width(), 1, colour("muted"))
        for gang in self._client.overview.gangs:
            if gang.id == line.gang_id:
                painter.fillRect(
                    middle.x() - px(12), area.y() + 4, 4, area.height() - 8, theme.gang_colour(gang.colour)
                )
        small, body = QFont(theme.font("small")), QFont(theme.font("body"))
        painter.setPen(colour("muted"))
        painter.setFont(small)
        if not above or parts(above)[0] != when:
            painter.drawText(left, _WRAP, when)
        for font, box, each, tone in ((small, right, working, "muted"), (body, middle, text, "plain")):
            font.setStrikeOut(struck)
            painter.setFont(font)
            painter.setPen(colour("muted" if struck else tone))
            painter.drawText(box, _WRAP, each)
        painter.restore()

    def _boxes(self, area: QRect) -> tuple[QRect, QRect, QRect]:
        top, height, start = area.y() + px(5), area.height(), area.x() + px(128)
        split = start + (area.right() - start) * 66 // 100
        return (
            QRect(area.x() + px(8), top + 2, px(104), height),
            QRect(start, top, split - start - px(12), height),
            QRect(split, top + 2, area.right() - split - px(6), height),
        )
