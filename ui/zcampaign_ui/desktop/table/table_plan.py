"""A picture of the table that is being set up: its numbered buildings, and the clock hours round its edge."""

from math import ceil, sqrt

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from zcampaign import words
from zcampaign_ui.desktop import theme
from zcampaign_ui.desktop.theme import colour, px
from zcampaign_ui.desktop.widgets.icons import paint_icon
from zcampaign_ui.desktop.widgets.scaling import scaled, scaled_font
from zcampaign_ui.desktop.widgets.text import fitted, one_line

_GRASS, _TREE, _ROAD = "#4a6a44", "#2c452d", "#2b3038"
_ROOFS = ("#c4562f", "#8fa0b3", "#d99a3c")
_CENTRED = int(Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextSingleLine)
_MARGIN = 24  # for the hours


class TablePlan(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._buildings, self._twelve = 0, ""
        self.setMinimumHeight(px(170))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)

    def present(self, buildings: int, twelve: str) -> None:
        self._buildings, self._twelve = buildings, f"12 o’clock: {one_line(twelve)}" if twelve.strip() else "12 o’clock"
        self.setAccessibleName(f"The table, with {words.counted(buildings, 'building')}. At the top is {self._twelve}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        margin, whole = scaled(self, _MARGIN), QRectF(self.rect())
        table = whole.adjusted(margin, margin, -margin, -margin)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(font := scaled_font(self, "strong"))
            painter.setPen(colour("amber"))
            painter.drawText(QRectF(0, 0, whole.width(), margin), _CENTRED, fitted(self._twelve, font, self.width())[0])
            painter.setPen(colour("muted"))
            painter.drawText(QRectF(table.right(), 0, margin, whole.height()), _CENTRED, "3")
            painter.drawText(QRectF(0, table.bottom(), whole.width(), margin), _CENTRED, "6")
            painter.drawText(QRectF(0, 0, margin, whole.height()), _CENTRED, "9")
            painter.fillRect(table, QColor(_GRASS))
            if self._buildings:
                self._paint_town(painter, table)
            painter.fillRect(QRectF(table.left(), table.top(), table.width(), scaled(self, 5)), colour("accent"))

    def _paint_town(self, painter: QPainter, table: QRectF) -> None:
        """Rows of houses, each along a road."""
        rows = max(1, round(sqrt(self._buildings * table.height() / table.width() / 1.2)))
        across = ceil(self._buildings / rows)
        width, height = table.width() / across, table.height() / ceil(self._buildings / across)
        side = round(min(width * 0.8, height * 0.75, scaled(self, 110)))
        font = theme.font("strong").resolve(painter.font())
        font.setPixelSize(max(1, round(side * 0.32)))
        painter.setFont(font)
        for at in range(self._buildings):
            line, place = divmod(at, across)
            road = QRectF(table.left(), table.top() + (line + 0.5) * height + side * 0.38, table.width(), side * 0.24)
            if not place:
                painter.fillRect(road, QColor(_ROAD))
                painter.setPen(QPen(colour("dust"), side / 50, Qt.PenStyle.DashLine))
                painter.drawLine(
                    int(road.left()), int(road.center().y()), int(road.right()) - 2, int(road.center().y())
                )
            left = table.left() + (place + 0.5) * width - side * 0.32
            walls = QRectF(left, road.top() - side * 0.48, side * 0.64, side * 0.46)
            tree = round(side * 0.42)
            if at % 3 != 1 and place < across - 1:
                paint_icon(painter, "pine-tree", walls.right(), road.top() - tree, tree, QColor(_TREE))
            painter.fillRect(walls, colour("chalk"))
            eave, ridge = QPointF(side * 0.1, 0), QPointF(walls.center().x(), walls.top() - side * 0.32)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(_ROOFS[at % len(_ROOFS)]))
            painter.drawPolygon([walls.topLeft() - eave, ridge, walls.topRight() + eave])
            painter.setPen(colour("ink"))
            painter.drawText(walls, _CENTRED, str(at + 1))
