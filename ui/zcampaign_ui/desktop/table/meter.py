"""A sound track's gauge: its level, a warning, and a bar."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import QSizePolicy, QWidget

from zcampaign.reports.table.game import SoundView
from zcampaign.reports.views import Remark
from zcampaign_ui.desktop import theme
from zcampaign_ui.desktop.theme import colour, px
from zcampaign_ui.desktop.widgets.layout import STRETCH, column
from zcampaign_ui.desktop.widgets.scaling import scale_of, scaled, scaled_font

_MOST_CELLS = 30
_DIGIT_WIDTH = 46
_BOTTOM_RIGHT = int(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignBottom | Qt.TextFlag.TextWordWrap)


class Meter(QWidget):
    """It is painted as one picture, so that a noise repaints only this and lays nothing out again."""

    def __init__(self, tint: QColor, *, compact: bool) -> None:
        super().__init__()
        self._tint, self._compact = tint, compact
        self.sound = SoundView(0, 1, Remark(""))
        self._notice = ""
        self.setFixedHeight(px(31 if compact else 84))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def put_in_corner(self, widget: QWidget, digits: int) -> None:
        """Above the warning, and clear of a level with so many digits."""
        layout = column(widget, STRETCH, gap=0)
        layout.setContentsMargins(px(_DIGIT_WIDTH * digits), 0, 0, 0)
        self.setLayout(layout)

    def present(self, sound: SoundView) -> None:
        if sound != self.sound:
            self.sound = sound
            self._show()

    def notify(self, notice: str) -> None:
        """It takes the place of the warning, until it is empty again."""
        if notice != self._notice:
            self._notice = notice
            self._show()

    def paintEvent(self, event: QPaintEvent) -> None:
        sound, compact = self.sound, self._compact
        danger = sound.hint.tone == "bad"
        bar_top = self.height() - scaled(self, 11 if compact else 14)
        level_base = self.height() - scaled(self, 3) if compact else bar_top - scaled(self, 9)
        text_base = bar_top - scaled(self, 5) if compact else level_base
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(scaled_font(self, "figure", 1.15) if compact else scaled_font(self, "huge"))
            painter.setPen(colour("bad" if danger else "plain"))
            painter.drawText(0, level_base, str(sound.level))
            after_level = painter.fontMetrics().horizontalAdvance("0" * len(str(sound.level))) + scaled(self, 9)
            painter.setPen(colour("muted"))
            painter.setFont(scaled_font(self, "small") if compact else scaled_font(self, "body", 1.35))
            painter.drawText(after_level, text_base, f"/ {sound.spawn_at}")
            self._paint_warning(painter, after_level, text_base)
            left = after_level if compact else 0
            bar = QRectF(left, bar_top, self.width() - left, self.height() - bar_top)
            self._paint_bar(painter, bar, colour("bad") if danger else self._tint)

    def _show(self) -> None:
        sound = self.sound
        self.setAccessibleName(f"Sound {sound.level} of {sound.spawn_at}. {self._notice or sound.hint.text}")
        self.update(QRegion(self.rect()).subtracted(self.childrenRegion()))

    def _paint_warning(self, painter: QPainter, after_level: int, base: int) -> None:
        """Beside the “/ 10” that has just been painted, or above it if it is too long for that."""
        limit = painter.fontMetrics()
        left = after_level + limit.horizontalAdvance(f"/ {self.sound.spawn_at}") + 6
        text = self._notice or self.sound.hint.text
        painter.setPen(colour("bad" if self._notice else self.sound.hint.tone))
        painter.setFont(
            scaled_font(self, "small") if self._compact else theme.font("body", max(1, scale_of(self) * 0.75))
        )
        metrics = painter.fontMetrics()
        if not self._compact and metrics.horizontalAdvance(text) > self.width() - left:
            left, base = after_level, base - limit.height()
        if self._compact or self.layout():  # there is no room for a second line
            room = self.width() - left - 2
            if metrics.horizontalAdvance(text) > room:
                text = self._notice or self.sound.short_hint or text
            text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, room)
        painter.drawText(QRectF(left, 0, self.width() - left, base + metrics.descent()), _BOTTOM_RIGHT, text)

    def _paint_bar(self, painter: QPainter, bar: QRectF, lit: QColor) -> None:
        cells = min(self.sound.spawn_at, _MOST_CELLS)
        step = (bar.width() + 3) / cells
        painter.setPen(Qt.PenStyle.NoPen)
        for at in range(cells):
            painter.setBrush(lit if at * self.sound.spawn_at < self.sound.level * cells else colour("hover"))
            painter.drawRoundedRect(QRectF(bar.left() + at * step, bar.top(), step - 3, bar.height()), 2, 2)
