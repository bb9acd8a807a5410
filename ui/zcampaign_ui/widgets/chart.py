"""Stock day by day, with its run-out projected as a dashed line."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from zcampaign.reports.supplies import Trend
from zcampaign_ui import theme
from zcampaign_ui.theme import colour, px

_AHEAD = 4


class Chart(QWidget):
    def __init__(self, height: int = 116) -> None:
        super().__init__()
        self._trends: Sequence[Trend] = ()
        self.setFixedHeight(px(height))

    def present(self, trends: Sequence[Trend]) -> None:
        self._trends = trends
        self.setAccessibleName("; ".join(f"{each.title}: {', '.join(map(str, each.amounts[-7:]))}" for each in trends))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._trends:
            return
        first = self._trends[0].first_day
        today = len(self._trends[0].amounts) - 1
        days, top = today + _AHEAD, max(1, *(max(trend.amounts) for trend in self._trends))
        area = QRectF(self.rect()).adjusted(px(34), px(18), -px(22), -px(20))

        def point(day: float, amount: float) -> QPointF:
            return QPointF(area.left() + area.width() * day / days, area.bottom() - area.height() * amount / top)

        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(theme.font("small", 0.95))
            for level in (0, top):
                painter.setPen(colour("line" if level == 0 else "hover"))
                painter.drawLine(point(0, level), point(days, level))
                painter.setPen(colour("muted"))
                painter.drawText(
                    QRectF(0, point(0, level).y() - 10, px(28), 20), Qt.AlignmentFlag.AlignCenter, str(level)
                )
            every = 1 + int(days * px(58) / area.width())
            for day in range(today % every, days + 1, every):
                painter.setPen(colour("plain" if day == today else "muted"))
                label = "Today" if day == today else f"Day {first + day}"
                painter.drawText(
                    QRectF(point(day, 0).x() - 40, area.bottom() + 3, 80, px(16)), Qt.AlignmentFlag.AlignCenter, label
                )
            key = area.right()
            for trend in reversed(self._trends):
                pen, now = QPen(colour(trend.colour), 2.4), trend.amounts[-1]
                painter.setPen(pen)
                painter.setBrush(pen.color())
                painter.drawPolyline([point(day, amount) for day, amount in enumerate(trend.amounts)])
                painter.drawEllipse(point(today, now), 2, 2)
                key -= painter.fontMetrics().horizontalAdvance(trend.title) + px(34)
                painter.drawLine(QPointF(key + px(12), px(6)), QPointF(key + px(28), px(6)))
                lasts = min(_AHEAD, now / trend.daily) if trend.daily else _AHEAD
                painter.setPen(QPen(pen.color(), 1.8, Qt.PenStyle.DashLine))
                painter.drawLine(point(today, now), point(today + lasts, now - lasts * trend.daily))
                painter.setPen(colour("plain"))
                painter.drawText(QPointF(key + px(34), px(10)), trend.title)
