"""The spawn card: how many zombies and where, legible from across the table."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from zcampaign import words
from zcampaign.dice.questions import HOURS
from zcampaign.reports.table.game import SpawnView
from zcampaign_ui.desktop import theme
from zcampaign_ui.desktop.table.enemy.pictures import paint_marker
from zcampaign_ui.desktop.theme import colour, px
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.icons import paint_icon
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, box, column, row
from zcampaign_ui.desktop.widgets.menu import Callback
from zcampaign_ui.desktop.widgets.scaling import scaled, set_scale
from zcampaign_ui.desktop.widgets.text import Line, Text

_SCALES = (1, 0.9, 0.8, 0.7, 0.6, 0.5)
# Drawn in a square from −50 to 50.
_ARROW = [QPointF(*point) for point in ((-4, 6), (4, 6), (4, -16), (12, -16), (0, -37), (-12, -16), (-4, -16))]
_HOUSE = [QPointF(*point) for point in ((0, -42), (44, -8), (34, -8), (34, 38), (-34, 38), (-34, -8), (-44, -8))]


class Compass(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._spawn: SpawnView | None = None
        self.setFixedSize(px(104), px(104))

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
                    radius = 2.8 if hour % 3 == 0 else 1.7
                    painter.drawEllipse(QPointF(0, -44), radius, radius)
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
    """It keeps its size when no spawn waits, so nothing moves under a player's finger.

    No text is cut off: a long name goes under the compass, and only that makes the card taller.
    """

    def __init__(self, deal_with: Callback | None = None) -> None:
        super().__init__()
        self._shown: tuple[SpawnView | None] | None = None
        self._compass = Compass()
        self._headline = Line(style="figure", size=1.17).filling()
        self._where = Line(style="name", size=1.22).filling()
        self._source, self._note = Text(style="small", size=1.06), Text(style="small")
        self._long_names = Text(style="small")
        self._button = Button("", deal_with, "ink", key="Space", small=True, size=1.08) if deal_with else None
        foot = row(self._button, (self._note, 1))
        text = column(STRETCH, self._headline, self._where, self._source, STRETCH, foot, gap=0)
        top = box(row(self._compass, (text, 1), gap=10))
        layout = column((top, 1), self._long_names, gap=2)
        layout.setContentsMargins(px(8), px(10), px(8), px(6))
        self.setLayout(layout)
        self.present(None)

    def present(self, spawn: SpawnView | None) -> None:
        if self._shown == (spawn,):
            return
        self._shown = (spawn,)
        self.dress(*(("accent", "accent") if spawn else ("page", "line")), dashed=not spawn)
        self._compass.present(spawn)
        self.setAccessibleName(f"{spawn.headline}, {spawn.where}, {spawn.source}" if spawn else "No zombies to place")
        self.setAccessibleDescription(f"Marker {spawn.letter}" if spawn and spawn.letter else "")
        self.update()
        if self._button:
            self._button.say(spawn.next_step.label if spawn else "")
            self._button.setVisible(spawn is not None)
        self._show_texts(spawn)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        waiting = bool(self._shown and self._shown[0])
        band, side = scaled(self, 9), scaled(self, 92)
        with QPainter(self) as painter:
            if waiting and event.rect().top() < band:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.fillPath(_hazard_stripes(self.width(), band), colour("ink"))
            painter.setOpacity(0.13 if waiting else 0.07)
            ink = colour("ink" if waiting else "plain")
            paint_icon(painter, "zombie", self.width() - side * 0.94, self.height() - side - 4, side, ink)
            if self._shown and (spawn := self._shown[0]) and spawn.letter:
                painter.setOpacity(1)
                corner, marker = scaled(self, 5), scaled(self, 24)
                paint_marker(painter, QRectF(corner, band + corner / 2, marker, marker), spawn.letter)

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def hasHeightForWidth(self) -> bool:
        """It sets its own height. Otherwise Qt gives the whole page its preferred height, and scrolls it."""
        return False

    def rescale(self) -> None:
        if self._shown:
            self._show_texts(*self._shown)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self.rescale()

    def _show_texts(self, spawn: SpawnView | None) -> None:
        tone = "ink" if spawn else "muted"
        inside = self.width() - 2 * scaled(self, 8)
        room = inside - scaled(self, 10) - self._compass.width()
        _say_shrunk(self._headline, spawn.headline if spawn else "", tone, room)
        _say_shrunk(self._where, spawn.where if spawn else "No zombies to place", tone, room)
        source = spawn.source if spawn else "The next spawn shows here."
        more = f"{spawn.more} more" if spawn and spawn.more else ""
        note = words.dotted(more, f"12 is {spawn.twelve}" if spawn and spawn.hour and spawn.twelve else "")
        beside_button = room - (self._button.sizeHint().width() + scaled(self, 8) if self._button else 0)
        source_lines = 1 if self._button else 2
        if _fits(self._source, source, room, source_lines) and _fits(self._note, note, beside_button, 2):
            below = ""
        else:
            source, note, below = "", "", words.dotted(source, note)
        self._source.say_or_hide(source, tone)
        self._note.say(note, tone)
        self._long_names.say_or_hide(below, tone)
        self.setMinimumHeight(scaled(self, 136))
        if below:
            self.setMinimumHeight(max(self.minimumHeight(), scaled(self, 120) + self._fit_long_names(inside)))

    def _fit_long_names(self, width: int) -> int:
        """Shrinks the long names if they take many lines, but keeps them legible. Returns the height that they need."""
        for scale in _SCALES:
            set_scale(self._long_names, scale)
            height = self._long_names.heightForWidth(width)
            if height <= scaled(self, 48) or self._long_names.font().pixelSize() <= px(10):
                break
        return height + scaled(self, 2)


@lru_cache(maxsize=4)
def _hazard_stripes(width: int, band: int) -> QPainterPath:
    """For the top edge of a card, inside its rounded corners."""
    stripes, card = QPainterPath(), QPainterPath()
    for left in range(0, width + band, 3 * band):
        corners = ((0, 0), (1.5, 0), (0.5, 1), (-1, 1))
        stripes.addPolygon([QPointF(left + x * band, y * band) for x, y in corners])
        stripes.closeSubpath()
    card.addRoundedRect(QRectF(1, 1, width - 2, 4 * band), 7, 7)
    return stripes.intersected(card)


def _say_shrunk(line: Line, text: str, tone: str, room: int) -> None:
    """In the largest size that fits."""
    line.say(text, tone)
    for scale in _SCALES:
        set_scale(line, scale)
        if line.fontMetrics().horizontalAdvance(text) <= room:
            return


def _fits(label: Text, text: str, width: int, lines: int) -> bool:
    metrics = label.fontMetrics()
    needed = metrics.boundingRect(QRect(0, 0, width, 0), Qt.TextFlag.TextWordWrap, text)
    return needed.width() <= width and round(needed.height() / metrics.lineSpacing()) <= lines
