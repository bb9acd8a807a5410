"""How each kind of mark looks: a colour, and a sign for those who cannot tell the colours apart."""

from collections import Counter
from collections.abc import Iterable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QWidget

from zcampaign.service.spreadsheets import Kind, Mark
from zcampaign_ui.desktop import theme
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.layout import STRETCH, box, row
from zcampaign_ui.desktop.widgets.text import Line, caption

NAMES: dict[Kind, str] = {
    "heading": "Heading",
    "gang": "Gang",
    "member": "Member",
    "stores": "Stores",
    "vehicle": "Vehicle",
    "left out": "Left out",
    "unread": "Not read",
    "question": "Question",
}
_COLOURS: dict[Kind, str] = {
    "heading": "muted",
    "gang": "violet",
    "member": "good",
    "stores": "sky",
    "vehicle": "teal",
    "left out": "muted",
    "unread": "amber",
    "question": "bad",
}
_TINTS: dict[Kind, float] = {"left out": 0, "member": 0.1, "question": 0.3}
_USUAL_TINT = 0.18
# Corners, in a square from -1 to 1.
_SHAPES: dict[Kind, list[tuple[float, float]]] = {
    "heading": [(-1, -0.7), (1, -0.7), (0, 0.8)],
    "gang": [(0, -1.1), (1.1, 0), (0, 1.1), (-1.1, 0)],
    "stores": [(-0.8, -0.8), (0.8, -0.8), (0.8, 0.8), (-0.8, 0.8)],
    "vehicle": [(-0.8, -1), (1, 0), (-0.8, 1)],
    "left out": [(-1, -0.25), (1, -0.25), (1, 0.25), (-1, 0.25)],
}
_LETTERS: dict[Kind, str] = {"unread": "!", "question": "?"}
SIGN_WIDTH = 18


def tint(kind: Kind) -> QColor:
    shade = QColor(theme.colour(_COLOURS[kind]))
    shade.setAlphaF(_TINTS.get(kind, _USUAL_TINT))
    return shade


def paint_sign(painter: QPainter, room: QRectF, kind: Kind) -> None:
    ink, middle, radius = theme.colour(_COLOURS[kind]), room.center(), room.width() * 2 / 9
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(ink)
    if kind in _LETTERS:
        painter.setPen(ink)
        painter.setFont(theme.font("strong", room.width() / px(SIGN_WIDTH)))
        painter.drawText(room, Qt.AlignmentFlag.AlignCenter, _LETTERS[kind])
    elif kind in _SHAPES:
        painter.drawPolygon(QPolygonF([middle + QPointF(*corner) * radius for corner in _SHAPES[kind]]))
    else:
        painter.drawEllipse(middle, 0.8 * radius, 0.8 * radius)
    painter.restore()


def tally(marks: Iterable[Mark]) -> tuple[tuple[Kind, int], ...]:
    """How many cells there are of each kind that has any."""
    counts = Counter(mark.kind for mark in marks)
    return tuple((kind, counts[kind]) for kind in NAMES if counts[kind])


def legend(counts: tuple[tuple[Kind, int], ...]) -> QWidget:
    keys = [row(_Swatch(kind), Line(f"{NAMES[kind]} {count:,}", "small"), gap=4) for kind, count in counts]
    return box(row(caption("Cells").whole(), *keys, STRETCH, gap=10))


class _Swatch(QWidget):
    def __init__(self, kind: Kind) -> None:
        super().__init__()
        self._kind = kind
        self.setFixedSize(px(SIGN_WIDTH), px(SIGN_WIDTH))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), tint(self._kind))
            paint_sign(painter, QRectF(self.rect()), self._kind)
