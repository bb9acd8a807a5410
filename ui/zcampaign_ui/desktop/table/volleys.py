"""A row of figures on a sound card: one click records a volley of so many shots."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QWidget

from zcampaign_ui.desktop import theme
from zcampaign_ui.desktop.theme import colour, px
from zcampaign_ui.desktop.widgets.text import fitted

_SHOTS = range(2, 7)
_LABEL = "Shots"


class Volleys(QWidget):
    """One widget, since a button for each figure would slow the launch. The keyboard has the card's menu."""

    def __init__(self, name: str, zoom: float, fire: Callable[[int], object]) -> None:
        super().__init__()
        self._zoom, self._fire = zoom, fire
        self._font = theme.font("small", zoom * 1.08)
        self._pointed: int | None = None
        self._pressed_at = 0
        self.setAccessibleName(name)
        self.setFixedHeight(px(24 * zoom))
        self.setMouseTracking(True)

    def places(self) -> dict[int, QRectF]:
        """As many volleys as there is room for, against the right edge."""
        step = px(26 * self._zoom)
        offered = _SHOTS[: max(0, (self.width() - fitted(_LABEL, self._font)[1] - 2) // step)]
        left = self.width() - step * len(offered)
        return {n: QRectF(left + at * step + 3.5, 0.5, step - 4, self.height() - 1) for at, n in enumerate(offered)}

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (shots := self._at(event.position())):
            self._pressed_at = event.timestamp()
            self._fire(shots)
        else:
            event.ignore()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Two quick clicks are two volleys, unless the first was on a menu or form that lay over this."""
        if event.timestamp() - self._pressed_at <= QApplication.doubleClickInterval():
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point_at(self._at(event.position()))

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (places := self.places()):
            return
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(self._font)
            painter.setPen(colour("muted"))
            before = QRectF(0, 0, places[_SHOTS[0]].left() - 4, self.height())
            painter.drawText(before, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, _LABEL)
            for shots, place in places.items():
                painter.setPen(colour("line"))
                painter.setBrush(colour("hover" if shots == self._pointed else "card"))
                painter.drawRoundedRect(place, 5, 5)
                painter.setPen(colour("plain"))
                painter.drawText(place, Qt.AlignmentFlag.AlignCenter, str(shots))

    def _at(self, point: QPointF) -> int | None:
        return next((shots for shots, place in self.places().items() if place.contains(point)), None)

    def _point_at(self, shots: int | None) -> None:
        if shots != self._pointed:
            self._pointed = shots
            self.update()
