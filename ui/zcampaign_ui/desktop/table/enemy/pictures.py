"""A zombie pack's lettered marker, and its arrow."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from zcampaign.art import colours
from zcampaign.dice.questions import HOURS
from zcampaign_ui.desktop import theme
from zcampaign_ui.desktop.theme import colour

# Drawn in a square from −50 to 50.
_ARROW = [QPointF(*point) for point in ((-7, 34), (7, 34), (7, -4), (22, -4), (0, -40), (-22, -4), (-7, -4))]


def paint_marker(painter: QPainter, area: QRectF, letter: str) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(colour("ink"))
    painter.setBrush(QColor(colours.ZOMBIE_PACK))
    painter.drawEllipse(area)
    font = theme.font("strong").resolve(painter.font())
    font.setPixelSize(max(1, round(area.height() * 0.62)))
    painter.setFont(font)
    painter.drawText(area, Qt.AlignmentFlag.AlignCenter, letter)
    painter.restore()


def paint_arrow(painter: QPainter, area: QRectF, hour: int, ink: QColor) -> None:
    """Inside a ring of the hours, with 12 at the top."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(area.center())
    side = min(area.width(), area.height())
    painter.scale(side / 100, side / 100)
    painter.setPen(Qt.PenStyle.NoPen)
    for each in range(1, HOURS + 1):
        painter.rotate(360 / HOURS)
        painter.setBrush(colour("muted"))
        radius = 4 if each % 3 == 0 else 2.4
        painter.drawEllipse(QPointF(0, -45), radius, radius)
        if each == hour:
            painter.setBrush(ink)
            painter.drawPolygon(_ARROW)
    painter.restore()
