"""Drawings that are made once and then copied, which is several times quicker than smoothing their edges again."""

from collections.abc import Callable

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter, QPixmap, QPixmapCache

from zcampaign_ui.desktop import theme


def paint_kept(painter: QPainter, area: QRect, subject: object, draw: Callable[[QPainter, QRectF], None]) -> None:
    """`subject` is all that the drawing depends on, besides its size and the theme. Its ground is a card."""
    ratio = painter.device().devicePixelRatioF()
    key, picture = f"{subject} {area.width()} {area.height()} {ratio} {theme.look()}", QPixmap()
    if not QPixmapCache.find(key, picture):
        picture = QPixmap(area.size() * ratio)
        picture.setDevicePixelRatio(ratio)
        picture.fill(theme.colour("card"))
        with QPainter(picture) as drawing:
            drawing.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw(drawing, QRectF(0, 0, area.width(), area.height()))
        QPixmapCache.insert(key, picture)
    painter.drawPixmap(area.topLeft(), picture)
