"""One step of one gang's upkeep."""

from functools import cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from zcampaign.reports.upkeep.steps import Stage, StepView
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.offers import OfferRow
from zcampaign_ui.desktop.pictured import PicturedList
from zcampaign_ui.desktop.theme import colour
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.icons import paint_icon
from zcampaign_ui.desktop.widgets.kept import paint_kept
from zcampaign_ui.desktop.widgets.layout import STRETCH, column, row
from zcampaign_ui.desktop.widgets.scaling import scale_of, scaled, scaled_font
from zcampaign_ui.desktop.widgets.text import fitted

# Each stage's word, icon and tone.
_STAGES: dict[Stage, tuple[str, str, str]] = {
    "idle": ("", "", "muted"),
    "optional": ("Optional", "", "sky"),
    "due": ("Due", "timer-sand", "amber"),
    "short": ("Short", "alert", "bad"),
    "done": ("Done", "check-circle", "good"),
}
_PAD, _FOOT = 5, 27


class StepCell(QWidget):
    """Its arithmetic and its buttons, on a panel in the colour of its stage."""

    def __init__(self, client: Client, watermark: str, extra: Button | None = None) -> None:
        super().__init__()
        self._watermark = watermark
        self._shown: tuple[StepView, str] | None = None
        self._stage: Stage = "idle"
        self._went_badly = False
        self._remarks, self._buttons = PicturedList(client, gap=1), OfferRow(client, small=True, gap=4)
        self._ends = row(self._buttons.layout, extra, gap=4)
        foot = row(self._ends, STRETCH, gap=0)
        foot.addStrut(scaled(self, 18))  # for the stage's word, when there is no button
        self.setLayout(column(self._remarks, STRETCH, foot, gap=1, pad=_PAD))

    def present(self, step: StepView, gang: str) -> None:
        if self._shown == (step, gang):
            return
        self._shown = step, gang
        self._remarks.present(step.remarks)
        self._buttons.present(step.offers, gang)
        self._stage, self._went_badly = step.stage, any(each.tone == "bad" for each in step.remarks)
        self.setAccessibleDescription(_STAGES[step.stage][0])
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        taken = self._remarks.geometry().bottom(), self._ends.geometry().width()
        subject = self._watermark, self._stage, self._went_badly, taken, scale_of(self)
        with QPainter(self) as painter:
            paint_kept(painter, self.rect(), subject, self._draw)

    def _draw(self, painter: QPainter, area: QRectF) -> None:
        word, icon, tone = _STAGES[self._stage]
        tone = "bad" if self._went_badly else tone
        painter.setPen(QPen(_faded(tone, 0.4), 1, Qt.PenStyle.SolidLine if word else Qt.PenStyle.DashLine))
        painter.setBrush(_faded(tone, 0.07) if word else Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
        self._paint_watermark(painter, tone)
        self._paint_stage(painter, word, icon, tone)

    def _paint_watermark(self, painter: QPainter, tone: str) -> None:
        """Only in room that the words leave empty."""
        top, foot = self._remarks.geometry().bottom(), scaled(self, _FOOT + _PAD if self._stage != "idle" else 2)
        side = min(self.height() - top - foot, scaled(self, 48)) // 8 * 8
        if side >= scaled(self, 32):
            left = self.width() - side - scaled(self, _PAD)
            paint_icon(painter, self._watermark, left, self.height() - foot - side, side, _faded(tone, 0.16))

    def _paint_stage(self, painter: QPainter, word: str, icon: str, tone: str) -> None:
        """In the corner, if the buttons leave room."""
        font, side = scaled_font(self, "strong", 0.88), scaled(self, 15)
        left = self.width() - scaled(self, _PAD + 2) - fitted(word, font)[1]
        top = self.height() - scaled(self, _PAD + 2) - side
        if word and left - (side + 3 if icon else 0) > scaled(self, _PAD + 2) + self._ends.geometry().width():
            paint_icon(painter, icon, left - side - 3, top, side, colour(tone))
            painter.setFont(font)
            painter.setPen(colour(tone))
            painter.drawText(QRectF(left, top, self.width(), side + 1), Qt.AlignmentFlag.AlignVCenter, word)


def _faded(tone: str, share: float) -> QColor:
    """Mixed with the card's colour, since a see-through one is several times slower to paint."""
    return _mixed(colour(tone).rgb(), colour("card").rgb(), share)


@cache
def _mixed(tint: int, ground: int, share: float) -> QColor:
    pairs = zip(tint.to_bytes(4), ground.to_bytes(4), strict=True)
    return QColor.fromRgb(int.from_bytes(round(under + (over - under) * share) for over, under in pairs))
