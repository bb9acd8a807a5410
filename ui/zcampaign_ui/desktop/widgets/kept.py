"""Drawings that are made once and then copied, which is several times quicker than smoothing their edges again."""

from collections.abc import Callable

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap, QPixmapCache

from zcampaign_ui.desktop import theme


def paint_kept(
    painter: QPainter, area: QRect, subject: object, draw: Callable[[QPainter, QRectF], None], *, clear: bool = False
) -> None:
    """`subject` is all that the drawing depends on, besides its size and the theme.

    Its ground is a card, or else `clear`, which is slower to copy.
    """
    if area.isEmpty():
        return
    ratio = painter.device().devicePixelRatioF()
    key, picture = f"{subject} {area.width()} {area.height()} {ratio} {theme.look()}", QPixmap()
    if not QPixmapCache.find(key, picture):
        picture = QPixmap(area.size() * ratio)
        picture.setDevicePixelRatio(ratio)
        picture.fill(Qt.GlobalColor.transparent if clear else theme.colour("card"))
        with QPainter(picture) as drawing:
            drawing.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw(drawing, QRectF(0, 0, area.width(), area.height()))
        QPixmapCache.insert(key, picture)
    painter.drawPixmap(area.topLeft(), picture)
