"""Beside the buildings: the counters to take, and the latest lines of the journal."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from zcampaign.reports.journal.lines import LineView
from zcampaign.reports.table.game import FindView
from zcampaign_ui.desktop import theme
from zcampaign_ui.desktop.theme import colour, px
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, column, row
from zcampaign_ui.desktop.widgets.text import Dot, Line, one_line


def find_card(find: FindView | None, zoom: float) -> QWidget | None:
    if find is None:
        return None
    counters = []
    for counter in find.counters:
        counters.append(row(Dot(counter.colour, zoom), text := Line(counter.text, "name", zoom=zoom), gap=5))
        text.setAccessibleDescription(f"{counter.colour} counters")
    title = Line(find.title + (": take" if counters else ""), "small" if counters else "body", "muted", zoom).filling()
    layout = column(title, row(*counters, STRETCH, gap=12) if counters else None, gap=1)
    layout.setContentsMargins(*(px(size * zoom) for size in (12, 6, 8, 6)))
    return Card(layout)


class Log(Card):
    """As many of the newest lines as fit. Those of earlier turns are quieter."""

    def __init__(self, zoom: float) -> None:
        super().__init__()
        self._zoom = zoom
        self.lines: tuple[LineView, ...] = ()
        self._turn = 0
        self.setAccessibleName("Latest")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def present(self, lines: tuple[LineView, ...], turn: int) -> None:
        self.lines, self._turn = lines, turn
        self.setAccessibleDescription(lines[0].text if lines else "")
        self.update(self.rect().adjusted(9, 9, -9, -9))

    def paintEvent(self, event: QPaintEvent) -> None:
        step, left = px(21 * self._zoom), px(12 * self._zoom)
        fitting = (self.height() - 18) // step
        if fitting < 1:
            return
        super().paintEvent(event)
        plain = theme.font("body", self._zoom * 0.95)
        struck = QFont(plain)
        struck.setStrikeOut(True)
        room = self.width() - 2 * left
        with QPainter(self) as painter:
            for at, line in enumerate(self.lines[:fitting]):
                base = 9 + at * step + round(step * 0.72)
                painter.setFont(struck if line.struck else plain)
                metrics = painter.fontMetrics()
                text = metrics.elidedText(one_line(line.text), Qt.TextElideMode.ElideRight, room)
                painter.setPen(colour("plain" if line.turn == self._turn and not line.struck else "muted"))
                painter.drawText(left, base, text)
                if line.dice and (used := metrics.horizontalAdvance(text) + 7) < room - 40:
                    painter.setPen(colour("muted"))
                    painter.drawText(
                        left + used, base, metrics.elidedText(line.dice, Qt.TextElideMode.ElideRight, room - used)
                    )
