"""Rows, columns, cards and scrolling."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeVar

from PySide6.QtCore import QCoreApplication, QEvent, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QLayout, QScrollArea, QSizePolicy, QVBoxLayout, QWidget

from zcampaign_ui.desktop.theme import colour, px
from zcampaign_ui.desktop.widgets.scaling import inherit_scale
from zcampaign_ui.desktop.widgets.style_sheets import style_bars

L = TypeVar("L", bound=QBoxLayout)
STRETCH: Literal["stretch"] = "stretch"
# A pair gives a part its share of the spare room. None is left out.
Part = QWidget | QLayout | tuple[QWidget | QLayout, int] | Literal["stretch"] | None
_RADIUS, _STRIPE = 8, 5
_DEEPEST = 10


def row(*parts: Part, gap: float = 8, pad: float = 0) -> QHBoxLayout:
    return _filled(QHBoxLayout(), parts, gap, pad)


def column(*parts: Part, gap: float = 8, pad: float = 0) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts, gap, pad)


def columns(cells: Sequence[QWidget], shares: Sequence[int], pad: float = 0) -> QHBoxLayout:
    """A table's row. Every row with the same shares lines up, whatever its cells hold."""
    for cell in cells:
        cell.setSizePolicy(QSizePolicy.Policy.Ignored, cell.sizePolicy().verticalPolicy())
    layout = row(*zip(cells, shares, strict=True), gap=12)
    layout.setContentsMargins(px(16), px(pad), px(12), px(pad))
    return layout


def _filled(layout: L, parts: tuple[Part, ...], gap: float, pad: float) -> L:
    layout.setSpacing(px(gap))
    layout.setContentsMargins(*[px(pad)] * 4)
    for part in parts:
        thing, share = part if isinstance(part, tuple) else (part, 0)
        if isinstance(thing, QWidget):
            layout.addWidget(thing, share)
        elif isinstance(thing, QLayout):
            layout.addLayout(thing, share)
        elif thing:
            layout.addStretch(1)
    return layout


def box(layout: QLayout, width: float | None = None) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    if width:
        widget.setFixedWidth(px(width))
    return widget


def scrolling(content: QWidget | QLayout) -> QScrollArea:
    area = QScrollArea()
    area.setFrameStyle(0)
    style_bars(area)
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    inside = content if isinstance(content, QWidget) else box(content)
    area.setWidget(inside)
    inside.setAutoFillBackground(False)
    area.viewport().setAutoFillBackground(False)
    return area


def side_column(width: float, *parts: Part) -> QScrollArea:
    """Cards that scroll on their own. Room is kept for the scroll bar, so that nothing moves when it appears."""
    area = scrolling(box(column(*parts, STRETCH, gap=10), width))
    area.setFixedWidth(px(width) + area.verticalScrollBar().sizeHint().width())
    return area


def add(layout: QBoxLayout, widget: QWidget, share: int = 0) -> None:
    """Adds to a layout that may already be on the screen, and so scaled."""
    layout.addWidget(widget, share)
    inherit_scale(widget)


def set_visible(widget: QWidget, visible: bool) -> None:
    """As `setVisible`, but leaves the laying out to `lay_out`. Qt would lay the whole screen out for each widget."""
    around, parent = [], widget.parentWidget() if visible and widget.isHidden() else None
    while parent and (layout := parent.layout()):
        around.append(layout)
        parent = parent.parentWidget()
    for layout in around:
        layout.setEnabled(False)
    widget.setVisible(visible)
    for layout in around:
        layout.setEnabled(True)


def lay_out() -> None:
    """Finishes all pending layouts. Qt would do one level of nesting at a time, and paint in between."""
    for _ in range(_DEEPEST):
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)


class CardLook(NamedTuple):
    fill: str = "card"
    border: str = "line"
    width: float = 1
    dashed: bool = False


class Card(QWidget):
    """A rounded panel, with a stripe of colour along its left or top edge if wanted."""

    def __init__(self, layout: QLayout | None = None, stripe: QColor | None = None, *, on_top: bool = False) -> None:
        super().__init__()
        self._stripe, self._on_top = stripe, on_top
        self._look = CardLook()
        if layout:
            self.setLayout(layout)

    def dress(self, fill: str = "card", border: str = "line", width: float = 1, *, dashed: bool = False) -> "Card":
        if self._look != (fill, border, width, dashed):
            self._look = CardLook(fill, border, width, dashed)
            self.update()
        return self

    def stripe(self, tint: QColor) -> None:
        if tint != self._stripe:
            self._stripe = tint
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.rect().adjusted(_RADIUS, _RADIUS, -_RADIUS, -_RADIUS).contains(event.rect()):
                painter.fillRect(event.rect(), colour(self._look.fill))
            else:
                paint_card(painter, QRectF(self.rect()), self._look, self._stripe, on_top=self._on_top)


def paint_card(painter: QPainter, area: QRectF, look: CardLook, stripe: QColor | None, *, on_top: bool = False) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setBrush(colour(look.fill))
    painter.setPen(
        QPen(colour(look.border), look.width, Qt.PenStyle.DashLine if look.dashed else Qt.PenStyle.SolidLine)
    )
    inset = look.width / 2
    painter.drawRoundedRect(area.adjusted(inset, inset, -inset, -inset), _RADIUS, _RADIUS)
    if stripe:
        edge = QSizeF(area.width(), _STRIPE) if on_top else QSizeF(_STRIPE, area.height())
        painter.save()
        painter.setClipRect(QRectF(area.topLeft(), edge), Qt.ClipOperation.IntersectClip)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(stripe)
        painter.drawRoundedRect(area, _RADIUS, _RADIUS)
        painter.restore()
