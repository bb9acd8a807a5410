"""The latest lines of the journal, beside the buildings."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, QStringListModel, Qt
from PySide6.QtGui import QFont, QHelpEvent, QPainter, QPaintEvent, QPalette, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QListView,
    QSizePolicy,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QToolTip,
)

from zcampaign import words
from zcampaign.art.badges import Badge
from zcampaign.reports.journal.lines import LineView
from zcampaign_ui.desktop.theme import colour
from zcampaign_ui.desktop.widgets.icons import paint_badge
from zcampaign_ui.desktop.widgets.layout import Card, column
from zcampaign_ui.desktop.widgets.scaling import scaled, scaled_font
from zcampaign_ui.desktop.widgets.text import as_tip, fitted, one_line

Index = QModelIndex | QPersistentModelIndex
_ROW, _PAD, _BADGE = 21, 9, 15
_LEAST_FOR_DICE = 40  # pixels


class Log(Card):
    """A card round the list. It is not drawn when there is no room for a line."""

    def __init__(self) -> None:
        self.list = LogList()
        super().__init__(column(self.list, pad=_PAD))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.list.height() >= scaled(self, _ROW):
            super().paintEvent(event)


class LogList(QListView):
    """As many of the newest lines as fit whole. Those of earlier turns are grey."""

    def __init__(self) -> None:
        super().__init__()
        self.lines: tuple[LineView, ...] = ()
        self.turn = 0
        self.emblems: dict[int | None, Badge] = {}  # by gang
        self._model = QStringListModel(self)
        self.setModel(self._model)
        self.setItemDelegate(_LineDelegate(self))
        self.setAccessibleName("Latest")
        self.setUniformItemSizes(True)
        self.setFrameStyle(0)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QListView.SelectionMode.NoSelection)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        palette = self.palette()
        palette.setColor(QPalette.ColorRole.Base, colour("card"))
        self.setPalette(palette)

    def present(self, lines: tuple[LineView, ...], turn: int) -> None:
        self.lines, self.turn = lines, turn
        self._fill()

    def rescale(self) -> None:
        self._fill()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fill()

    def _fill(self) -> None:
        """The model holds what a screen reader says."""
        shown = self.lines[: self.height() // scaled(self, _ROW)]
        texts = [words.dotted(line.text, line.dice, "undone" if line.struck else "") for line in shown]
        if len(texts) != self._model.rowCount():
            self._model.setStringList(texts)
            return
        # A reset would lay the list out again, and so paint it in a second pass.
        for row, text in enumerate(texts):
            self._model.setData(self._model.index(row), text)
        self.viewport().update()


class _LineDelegate(QStyledItemDelegate):
    """A line with its gang's emblem or its own icon, and after it its dice in grey if there is room."""

    def __init__(self, view: LogList) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, scaled(self._view, _ROW))

    def helpEvent(self, event: QHelpEvent, view: QAbstractItemView, option: QStyleOptionViewItem, index: Index) -> bool:
        """A line may be too long for the card."""
        QToolTip.showText(event.globalPos(), as_tip(index.data() or ""), view)
        return True

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, area = self._view, self._view.visualRect(index)
        line, font = view.lines[index.row()], scaled_font(view, "body", 0.92)
        side = scaled(view, _BADGE)
        paint_badge(painter, view.emblems.get(line.gang_id) or line.badge, 1, area.center().y() - side // 2, side)
        left, base = round(side * 1.4), area.top() + round(area.height() * 0.72)
        room = area.width() - left
        text, width = fitted(one_line(line.text), font, room)
        used = width + 7
        dice = fitted(line.dice, font, room - used)[0] if line.dice and room - used > _LEAST_FOR_DICE else ""
        if line.struck:
            font = QFont(font)
            font.setStrikeOut(True)
        painter.setFont(font)
        painter.setPen(colour("plain" if line.turn == view.turn and not line.struck else "muted"))
        painter.drawText(left, base, text)
        painter.setPen(colour("muted"))
        if dice:
            painter.drawText(left + used, base, dice)
        if view.hasFocus() and view.currentIndex() == index:
            painter.drawRect(area.adjusted(0, 0, -1, -1))
