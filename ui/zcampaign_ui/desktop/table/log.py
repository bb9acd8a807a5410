"""The latest lines of the journal, beside the buildings."""

from functools import lru_cache

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, QStringListModel, Qt
from PySide6.QtGui import QFont, QHelpEvent, QPainter, QPaintEvent, QPalette, QPixmap, QResizeEvent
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
from zcampaign_ui.desktop import theme
from zcampaign_ui.desktop.theme import colour, px
from zcampaign_ui.desktop.widgets.icons import paint_badge
from zcampaign_ui.desktop.widgets.layout import Card, column
from zcampaign_ui.desktop.widgets.scaling import scale_of, scaled
from zcampaign_ui.desktop.widgets.text import as_tip, fitted, one_line

Index = QModelIndex | QPersistentModelIndex
_ROW, _PAD, _BADGE = 21, 8, 15
_LEAST_FOR_DICE = 40  # pixels


class Log(Card):
    """A card round the list. It is not drawn when there is no room for a line."""

    def __init__(self) -> None:
        self.list = LogList()
        super().__init__(column(self.list, pad=_PAD))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.list.setHidden(self.height() < scaled(self, _ROW + 2 * _PAD))

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.list.isHidden():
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
        line, ratio = view.lines[index.row()], view.devicePixelRatioF()
        badge, earlier = view.emblems.get(line.gang_id) or line.badge, line.turn != view.turn
        picture = _line_picture(line, badge, earlier, area.width(), scale_of(view), ratio, theme.look())
        painter.drawPixmap(area.topLeft(), picture)
        if view.hasFocus() and view.currentIndex() == index:
            painter.setPen(colour("muted"))
            painter.drawRect(area.adjusted(0, 0, -1, -1))


@lru_cache(maxsize=32)
def _line_picture(
    line: LineView, badge: Badge, earlier: bool, width: int, scale: float, ratio: float, _look: object
) -> QPixmap:
    """Each noise moves every line down, and only the new one need be drawn."""
    height, side, font = px(_ROW * scale), px(_BADGE * scale), QFont(theme.font("body", 0.92 * scale))
    font.setStrikeOut(line.struck)
    left, base = round(side * 1.4), round(height * 0.72)
    text, used = fitted(one_line(line.text), font, width - left)
    picture = QPixmap(QSize(max(1, width), height) * ratio)
    picture.setDevicePixelRatio(ratio)
    picture.fill(colour("card"))
    with QPainter(picture) as painter:
        paint_badge(painter, badge, 1, (height - side) // 2, side)
        painter.setFont(font)
        painter.setPen(colour("muted" if earlier or line.struck else "plain"))
        painter.drawText(left, base, text)
        if line.dice and (room := width - left - used - 7) > _LEAST_FOR_DICE:
            painter.setPen(colour("muted"))
            painter.drawText(width - room, base, fitted(line.dice, font, room)[0])
    return picture
