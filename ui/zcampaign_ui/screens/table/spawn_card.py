"""The spawn card: how many zombies and where, legible from across the table."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from zcampaign import words
from zcampaign.dice.questions import HOURS
from zcampaign.reports.table import SpawnView
from zcampaign_ui import theme
from zcampaign_ui.theme import colour, px
from zcampaign_ui.widgets.button import Button
from zcampaign_ui.widgets.layout import STRETCH, Card, column, row
from zcampaign_ui.widgets.menu import Deed
from zcampaign_ui.widgets.text import Line

# Drawn in a square from −50 to 50.
_ARROW = [QPointF(*point) for point in ((-4, 6), (4, 6), (4, -16), (12, -16), (0, -37), (-12, -16), (-4, -16))]
_HOUSE = [QPointF(*point) for point in ((0, -42), (44, -8), (34, -8), (34, 38), (-34, 38), (-34, -8), (-44, -8))]


class Compass(QWidget):
    def __init__(self, zoom: float) -> None:
        super().__init__()
        self._spawn: SpawnView | None = None
        self.setFixedSize(px(104 * zoom), px(104 * zoom))

    def present(self, spawn: SpawnView | None) -> None:
        self._spawn = spawn
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        spawn = self._spawn
        ink = colour("ink" if spawn else "line")
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setWindow(-50, -50, 100, 100)
            painter.setBrush(ink)
            painter.setPen(Qt.PenStyle.NoPen)
            if spawn and spawn.building:
                painter.drawPolygon(_HOUSE)
                painter.setPen(colour("accent"))
                _write(painter, QRectF(-34, -16, 68, 52), str(spawn.building), 42)
                return
            for hour in range(1, HOURS + 1):
                painter.rotate(360 / HOURS)
                if hour < HOURS:
                    painter.drawEllipse(QPointF(0, -44), *[2.8 if hour % 3 == 0 else 1.7] * 2)
                if spawn and spawn.hour == hour:
                    painter.drawPolygon(_ARROW)
            painter.setPen(ink)
            _write(painter, QRectF(-12, -52, 24, 16), "12", 12)
            if spawn and spawn.owed:
                _write(painter, QRectF(-30, -30, 60, 60), "?", 46)


def _write(painter: QPainter, box: QRectF, text: str, size: int) -> None:
    font = theme.font("strong").resolve(painter.font())
    font.setPixelSize(size)
    painter.setFont(font)
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)


class SpawnCard(Card):
    """It keeps its place when no spawn waits, so nothing moves under a player's finger."""

    def __init__(self, zoom: float, placed: Deed | None) -> None:
        super().__init__()
        self._shown: tuple[SpawnView | None] | None = None
        self._compass = Compass(zoom)
        self._headline = Line(style="figure", zoom=zoom * 1.17).filling()
        self._where = Line(style="name", zoom=zoom * 1.22).filling()
        self._source = Line(style="small", zoom=zoom * 1.06).filling()
        self._note = Line(style="small", zoom=zoom).filling()
        self._button = Button("Placed", placed, "ink", key="Space", small=True, zoom=zoom * 1.08) if placed else None
        foot = row(self._button, (self._note, 1))
        text = column(STRETCH, self._headline, self._where, self._source, STRETCH, foot, gap=0)
        self.setLayout(row(self._compass, (text, 1), gap=10 * zoom, pad=8 * zoom))
        self.setFixedHeight(px(136 * zoom))
        self.present(None)

    def present(self, spawn: SpawnView | None) -> None:
        if self._shown == (spawn,):
            return
        self._shown = (spawn,)
        self.dress(*(("accent", "accent") if spawn else ("page", "line")), dashed=not spawn)
        self._compass.present(spawn)
        tone = "ink" if spawn else "muted"
        self._headline.say(spawn.headline if spawn else "", tone)
        self._where.say(spawn.where if spawn else "No zombies to place", tone)
        self._source.say(spawn.source if spawn else "The next spawn shows here.", tone)
        more = f"{spawn.more} more" if spawn and spawn.more else ""
        self._note.say(
            words.dotted(more, f"12 is {spawn.twelve}" if spawn and spawn.hour and spawn.twelve else ""), tone
        )
        self.setAccessibleName(f"{spawn.headline}, {spawn.where}, {spawn.source}" if spawn else "No zombies to place")
        if self._button:
            self._button.say("Roll it" if spawn and spawn.owed else "Placed")
            self._button.setVisible(spawn is not None)
