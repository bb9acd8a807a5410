"""One figure of a simulation day by day, under the club's rules and as shipped."""

import math
from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from zcampaign_ui.desktop.theme import colour, px
from zcampaign_ui.desktop.widgets.scaling import scaled, scaled_font

_CENTRED = Qt.AlignmentFlag.AlignCenter


class TrialChart(QWidget):
    """The rules on trial are a filled line, and those that ship a dashed one."""

    def __init__(self, title: str, tone: str, *, shares: bool) -> None:
        super().__init__()
        self._title, self._tone, self._shares = title, tone, shares
        self._tried: Sequence[float] = ()
        self._shipped: Sequence[float] = ()
        self._days, self._top = 12, 1 if shares else 10
        self.setAccessibleName(f"{title}, day by day")
        self.setMinimumHeight(px(96))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)

    def written(self, figure: float) -> str:
        return f"{figure:.0%}" if self._shares else f"{figure:.1f}"

    def present(self, tried: Sequence[float], shipped: Sequence[float]) -> None:
        self._tried, self._shipped, self._days = tried, shipped, len(tried)
        self._top = 1 if self._shares else 10 * math.ceil(max(1, *tried, *shipped) / 10)
        lines = (("These rules", tried), ("As shipped", shipped))
        self.setAccessibleDescription(
            "; ".join(f"{name}: {', '.join(map(self.written, line))}" for name, line in lines if line)
        )
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setFont(scaled_font(self, "small"))
            self._paint_axes(painter)
            if not self._tried:
                return
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            ink, points = colour(self._tone), self._points(self._tried)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(ink.red(), ink.green(), ink.blue(), 36))
            painter.drawPolygon([self._point(1, 0), *points, self._point(self._days, 0)])
            painter.setBrush(ink)
            painter.setPen(QPen(ink, scaled(self, 2.4), c=Qt.PenCapStyle.RoundCap))
            for start, end in pairwise(points):
                painter.drawLine(start, end)
            painter.drawEllipse(points[-1], 3, 3)
            painter.setPen(QPen(colour("plain"), scaled(self, 1.6), Qt.PenStyle.DashLine))
            painter.drawPolyline(self._points(self._shipped))

    def _paint_axes(self, painter: QPainter) -> None:
        area = self._area()
        for level in (0, self._top / 2, self._top):
            start = self._point(1, level)
            painter.setPen(colour("hover" if level else "line"))
            painter.drawLine(start, QPointF(area.right(), start.y()))
            painter.setPen(colour("muted"))
            label = self.written(level) if self._shares else f"{level:g}"
            painter.drawText(QRectF(0, start.y() - 10, area.left() - scaled(self, 4), 20), _CENTRED, label)
        every = 1 + int(self._days * scaled(self, 54) / area.width())
        for day in range(self._days, 0, -every):
            under = QRectF(self._point(day, 0).x() - 40, area.bottom() + 3, 80, scaled(self, 16))
            painter.drawText(under, _CENTRED, f"Day {day}")

    def _area(self) -> QRectF:
        return QRectF(self.rect()).adjusted(scaled(self, 42), scaled(self, 10), -scaled(self, 24), -scaled(self, 20))

    def _points(self, figures: Sequence[float]) -> list[QPointF]:
        return [self._point(day, figure) for day, figure in enumerate(figures, 1)]

    def _point(self, day: int, figure: float) -> QPointF:
        area, across = self._area(), (day - 1) / max(1, self._days - 1)
        return QPointF(area.left() + area.width() * across, area.bottom() - area.height() * figure / self._top)
