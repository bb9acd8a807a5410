"""Figures day by day, with a stock's run-out projected as a dashed line."""

from collections.abc import Iterator, Sequence
from itertools import count, pairwise

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from zcampaign import words
from zcampaign.reports.convoy.trends import Trend
from zcampaign_ui.desktop.theme import colour, px
from zcampaign_ui.desktop.widgets.icons import paint_badge
from zcampaign_ui.desktop.widgets.scaling import scaled, scaled_font

_LEAST_AHEAD, _MOST_AHEAD = 4, 14
_CENTRED = Qt.AlignmentFlag.AlignCenter


class Chart(QWidget):
    """Its trends share their days. The key gives the figures of the day under the pointer."""

    def __init__(self, height: int = 116, *, growing: bool = False) -> None:
        super().__init__()
        self._trends: Sequence[Trend] = ()
        self._first = self._today = self._last = self._top = 1
        self._pointed: int | None = None
        self.setMinimumHeight(px(height))
        policy = QSizePolicy.Policy
        self.setSizePolicy(policy.Preferred, policy.Expanding if growing else policy.Fixed)
        self.setMouseTracking(True)

    def present(self, trends: Sequence[Trend]) -> None:
        if trends == self._trends:
            return
        self._trends, self._pointed = trends, None
        self._first, self._today = trends[0].first_day, trends[0].today
        ahead = [(trend.outlook.runs_out or 0) - self._today for trend in trends if trend.outlook]
        self._last = self._today + (min(max(_LEAST_AHEAD, *ahead), _MOST_AHEAD) if ahead else 0)
        self._top = _round_up(max(max(trend.amounts) for trend in trends))
        self.setAccessibleName("; ".join(f"{each.title}: {', '.join(map(str, each.amounts[-7:]))}" for each in trends))
        self.setAccessibleDescription("; ".join(map(self._key, trends)))
        self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        area = self._area()
        day = self._first + round((event.position().x() - area.left()) / area.width() * (self._last - self._first))
        self._pointed = day if self._first <= day <= self._today else None
        self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self._pointed = None
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._trends:
            return
        with QPainter(self) as painter:
            painter.setFont(scaled_font(self, "small"))
            self._paint_axes(painter)
            right = float(self.width())
            for trend in reversed(self._trends):
                self._paint_trend(painter, trend)
                right -= painter.fontMetrics().horizontalAdvance(self._key(trend)) + scaled(self, 34)
                paint_badge(painter, trend.badge, right + scaled(self, 10), 0, scaled(self, 17))
                painter.setPen(colour("plain"))
                painter.drawText(QPointF(right + scaled(self, 31), scaled(self, 13)), self._key(trend))

    def _paint_axes(self, painter: QPainter) -> None:
        area = self._area()
        for level in (0, self._top // 2, self._top):
            start = self._point(self._first, level)
            painter.setPen(colour("hover" if level else "line"))
            painter.drawLine(start, QPointF(area.right(), start.y()))
            painter.setPen(colour("muted"))
            painter.drawText(QRectF(0, start.y() - 10, area.left() - scaled(self, 4), 20), _CENTRED, f"{level:,}")
        marked = self._pointed or self._today
        painter.setPen(colour("line"))
        painter.drawLine(self._point(marked, 0), self._point(marked, self._top))
        every = 1 + int((self._last - self._first) * scaled(self, 58) / area.width())
        for day in range(self._first + (self._today - self._first) % every, self._last + 1, every):
            painter.setPen(colour("plain" if day == self._today else "muted"))
            label = "Today" if day == self._today else f"Day {day}"
            painter.drawText(
                QRectF(self._point(day, 0).x() - 40, area.bottom() + 3, 80, scaled(self, 16)), _CENTRED, label
            )

    def _paint_trend(self, painter: QPainter, trend: Trend) -> None:
        ink, marked = QColor(trend.badge.colour), self._pointed or self._today
        points = [self._point(day, amount) for day, amount in enumerate(trend.amounts, self._first)]
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)  # the line covers the edge
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(ink.red(), ink.green(), ink.blue(), 36))
        painter.drawPolygon([self._point(self._first, 0), *points, self._point(self._today, 0)])
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(ink)
        # Piece by piece: Qt takes many times longer to stroke one long, wide line.
        painter.setPen(QPen(ink, 2.4, c=Qt.PenCapStyle.RoundCap))
        for start, end in pairwise(points):
            painter.drawLine(start, end)
        painter.drawEllipse(points[marked - self._first], 3, 3)
        painter.setPen(QPen(ink, 1.8, Qt.PenStyle.DashLine))
        painter.drawPolyline([self._point(day, left) for day, left in trend.projected(self._last)])

    def _key(self, trend: Trend) -> str:
        if self._pointed:
            return f"{trend.title} {trend.amounts[self._pointed - self._first]:,} on day {self._pointed}"
        day = trend.outlook and trend.outlook.runs_out
        return words.dotted(f"{trend.title} {trend.amounts[-1]:,}", f"short on day {day}" if day else "")

    def _area(self) -> QRectF:
        return QRectF(self.rect()).adjusted(
            scaled(self, 14 + 7 * len(f"{self._top:,}")), scaled(self, 24), -scaled(self, 24), -scaled(self, 20)
        )

    def _point(self, day: float, amount: float) -> QPointF:
        area, across = self._area(), (day - self._first) / max(1, self._last - self._first)
        return QPointF(area.left() + area.width() * across, area.bottom() - area.height() * amount / self._top)


def _round_up(highest: int) -> int:
    """A round, even figure for the top of the scale."""
    tops: Iterator[int] = (step * 10**power for power in count() for step in (2, 4, 6, 8, 10, 12, 16))
    return next(top for top in tops if top >= highest)
