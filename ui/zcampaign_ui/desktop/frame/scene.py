"""The picture on the Welcome screen and on empty screens: a convoy leaves a dead town at dusk."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from zcampaign.art import colours
from zcampaign_ui.desktop.theme import colour
from zcampaign_ui.desktop.widgets.icons import icon_path

# Lengths are in hundredths of the picture's height, with x from its middle and y from the road.
_ROAD = 84
_LOWEST = 70  # pixels; with less room than this it is left out
_SKY = ((0, "#1b2140"), (0.35, "#6b2f4d"), (0.62, "#d9562e"), (0.84, "#f4b62f"))
_SUN, _WALLS, _WINDOWS = "#ffe29a", "#a8452f", "#4a2238"
_BLOCKS = ((14, 22), (9, 34), (16, 16), (11, 42), (13, 26), (18, 12), (10, 30), (15, 19), (8, 37), (20, 9), (12, 24))
_ZOMBIES = ((-118, 17), (-104, 19), (-93, 16), (-82, 20), (-66, 18), (-53, 21))
# Each vehicle's icon, place and size, and the share of the icon's height at which its wheels end.
_CONVOY = (("motorbike", -22, 21, 0.75), ("van-utility", 5, 32, 0.8), ("truck", 43, 38, 0.83))


class Scene(QWidget):
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.height() < _LOWEST:
                return
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            frame, sky = QPainterPath(), QLinearGradient(0, 0, 0, self.height())
            frame.addRoundedRect(QRectF(self.rect()), 12, 12)
            for share, shade in _SKY:
                sky.setColorAt(share, QColor(shade))
            painter.setClipPath(frame)
            painter.fillRect(self.rect(), sky)
            unit = min(self.height() / 100, self.width() / 255)
            painter.translate(self.width() / 2, self.height() * _ROAD / 100)
            painter.scale(unit, unit)
            _paint_land(painter, self.width() / unit / 2)
            painter.resetTransform()
            painter.strokePath(frame, QPen(colour("line"), 2))


def _paint_land(painter: QPainter, reach: float) -> None:
    ink = QColor(colours.INK)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(_SUN))
    painter.drawEllipse(QPointF(48, -22), 40, 40)
    for direction, left in ((-1, -30.0), (1, 104.0)):
        for width, height in _BLOCKS * int(reach / 100 + 1):
            painter.fillRect(QRectF(left, -height, direction * width, height + 1), QColor(_WALLS))
            for top in range(4 - height, -6, 7):
                painter.fillRect(QRectF(left + direction * 3, top, direction * 2, 3), QColor(_WINDOWS))
            left += direction * (width - 0.3)
    painter.fillRect(QRectF(-reach, 0, 2 * reach, 1000), ink)
    for left in range(-int(reach), int(reach), 24):
        painter.fillRect(QRectF(left, 7, 12, 1.2), colour("accent"))
    for name, left, size, foot in (*(("zombie", left, size, 0.95) for left, size in _ZOMBIES), *_CONVOY):
        painter.save()
        painter.translate(left, -size * foot)
        painter.scale(size, size)
        painter.fillPath(icon_path(name), ink)
        painter.restore()
