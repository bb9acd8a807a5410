"""A chance, as a figure and a bar."""

from fractions import Fraction

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from zcampaign import words
from zcampaign_ui.desktop.theme import colour, px
from zcampaign_ui.desktop.widgets.scaling import scaled


class OddsBar(QWidget):
    def __init__(self, chance: Fraction | None = None) -> None:
        super().__init__()
        self.setMinimumSize(px(130), px(20))
        self.present(chance)

    def present(self, chance: Fraction | None) -> None:
        """None when it cannot be worked out."""
        self._share = float(chance or 0)
        self.setAccessibleName("?" if chance is None else words.percent(chance))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        left = scaled(self, 48)
        track = QRectF(left, self.height() / 2 - 4, self.width() - left, 8)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(colour("muted"))
            place = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
            painter.drawText(QRectF(0, 0, left - 8, self.height()), int(place), self.accessibleName())
            painter.setPen(Qt.PenStyle.NoPen)
            for role, share in (("hover", 1), ("accent", self._share)):
                painter.setBrush(colour(role))
                painter.drawRoundedRect(QRectF(track.x(), track.y(), track.width() * share, track.height()), 4, 4)
