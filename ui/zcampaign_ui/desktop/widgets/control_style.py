"""The look of buttons and fields, as Qt styles. They come in dozens, and a style sheet would make each much slower."""

from functools import cache
from typing import NamedTuple, Protocol, cast

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF
from PySide6.QtWidgets import (
    QApplication,
    QComboBox,
    QProxyStyle,
    QPushButton,
    QSpinBox,
    QStyle,
    QStyleOption,
    QStyleOptionComplex,
    QWidget,
)

from zcampaign_ui.desktop.theme import colour
from zcampaign_ui.desktop.widgets.kept import paint_kept
from zcampaign_ui.desktop.widgets.scaling import scale_of, scaled_font
from zcampaign_ui.desktop.widgets.text import fitted

STEP_WIDTH = 26  # of a number's − and +, and of a chooser's arrow
_RADIUS = 6
_CHEVRON = QPolygonF([QPointF(0, -2), QPointF(4, 2), QPointF(8, -2)])
_HOVER_FILLS = {"card": "hover", "": "hover", "hover": "card"}
_UP, _DOWN = QStyle.SubControl.SC_SpinBoxUp, QStyle.SubControl.SC_SpinBoxDown


class ButtonLook(NamedTuple):
    """Colours, by their roles in the theme. An empty one is not drawn."""

    fill: str
    border: str
    text: str


class StyledButton(Protocol):
    """What the style needs from a button."""

    underline: QColor | None

    def look(self) -> ButtonLook: ...

    def face(self) -> object: ...

    def paint_face(self, painter: QPainter) -> None: ...


class _ButtonStyle(QProxyStyle):
    def drawControl(
        self, element: QStyle.ControlElement, option: QStyleOption, painter: QPainter, widget: QWidget | None = None
    ) -> None:
        assert isinstance(widget, QPushButton)
        button = cast(StyledButton, widget)
        if face := button.face():
            state = widget.isEnabled(), widget.underMouse() or widget.isDown(), widget.hasFocus()
            subject = face, *button.look(), state, button.underline and button.underline.rgb()
            paint_kept(painter, widget.rect(), subject, lambda kept, _: _paint_button(kept, widget), clear=True)
        else:
            _paint_button(painter, widget)


class _FieldStyle(QProxyStyle):
    """For line edits, combo boxes and spin boxes."""

    def drawPrimitive(
        self, element: QStyle.PrimitiveElement, option: QStyleOption, painter: QPainter, widget: QWidget | None = None
    ) -> None:
        if widget and element == QStyle.PrimitiveElement.PE_PanelLineEdit:
            _paint_field_frame(painter, widget)
        else:
            super().drawPrimitive(element, option, painter, widget)

    def drawComplexControl(
        self,
        control: QStyle.ComplexControl,
        option: QStyleOptionComplex,
        painter: QPainter,
        widget: QWidget | None = None,
    ) -> None:
        if isinstance(widget, QSpinBox):
            _paint_field_frame(painter, widget)
            painter.setFont(scaled_font(widget, "name"))
            for sign, button, limit in (("−", _DOWN, widget.minimum()), ("+", _UP, widget.maximum())):
                painter.setPen(colour("line" if widget.value() == limit else "muted"))
                painter.drawText(_step_area(widget, button), Qt.AlignmentFlag.AlignCenter, sign)
        elif isinstance(widget, QComboBox):
            _paint_field_frame(painter, widget)
            paint_chevron(painter, widget.width() - 18, widget.height() / 2, colour("muted"))
        else:
            super().drawComplexControl(control, option, painter, widget)

    def drawControl(
        self, element: QStyle.ControlElement, option: QStyleOption, painter: QPainter, widget: QWidget | None = None
    ) -> None:
        if isinstance(widget, QComboBox) and element == QStyle.ControlElement.CE_ComboBoxLabel:
            room = widget.rect().adjusted(8, 0, -STEP_WIDTH, 0)
            text, _ = fitted(widget.currentText(), widget.font(), room.width())
            painter.setPen(colour("plain" if widget.isEnabled() else "muted"))
            painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, text)
        else:
            super().drawControl(element, option, painter, widget)

    def subControlRect(
        self,
        control: QStyle.ComplexControl,
        option: QStyleOptionComplex,
        part: QStyle.SubControl,
        widget: QWidget | None = None,
    ) -> QRect:
        """A spin box has its buttons at either end. Its figure is centred, and a long one may use the whole width."""
        if isinstance(widget, QSpinBox):
            return _step_area(widget, part) if part in (_UP, _DOWN) else widget.rect()
        assert widget is not None
        return super().subControlRect(control, option, part, widget)


@cache
def button_style() -> QStyle:
    return _kept_by_app(_ButtonStyle("Fusion"))


@cache
def field_style() -> QStyle:
    return _kept_by_app(_FieldStyle("Fusion"))


def paint_chevron(painter: QPainter, left: float, middle: float, ink: QColor) -> None:
    painter.setPen(QPen(ink, 1.5))
    painter.drawPolyline(_CHEVRON.translated(left, middle))


def _kept_by_app(style: QStyle) -> QStyle:
    """A widget does not own its style, which must outlive it."""
    style.setParent(QApplication.instance())
    return style


def _paint_button(painter: QPainter, widget: QPushButton) -> None:
    button = cast(StyledButton, widget)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setFont(widget.font())
    if not widget.isEnabled():
        painter.setOpacity(0.45)
    _paint_button_frame(painter, widget, button.look())
    if button.underline:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(button.underline)
        painter.drawRoundedRect(QRectF(3, widget.height() - 4, widget.width() - 6, 3), 1.5, 1.5)
    button.paint_face(painter)


def _paint_button_frame(painter: QPainter, button: QPushButton, look: ButtonLook) -> None:
    fill = colour(look.fill) if look.fill else None
    if (button.underMouse() or button.isDown()) and button.isEnabled():
        lighter = colour(look.fill).lighter(112 if look.fill == "accent" else 190)
        fill = colour(_HOVER_FILLS[look.fill]) if look.fill in _HOVER_FILLS else lighter
    width, height = button.width(), button.height()
    if fill:
        painter.setBrush(fill)
    if button.hasFocus():
        painter.setPen(QPen(colour("plain"), 2))
        painter.drawRoundedRect(QRectF(1, 1, width - 2, height - 2), _RADIUS, _RADIUS)
    elif fill:
        painter.setPen(colour(look.border) if look.border else fill)
        painter.drawRoundedRect(QRectF(0.5, 0.5, width - 1, height - 1), _RADIUS, _RADIUS)


def _paint_field_frame(painter: QPainter, field: QWidget) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setBrush(colour("card"))
    painter.setPen(colour("plain" if field.hasFocus() else "line"))
    painter.drawRoundedRect(QRectF(0.5, 0.5, field.width() - 1, field.height() - 1), _RADIUS, _RADIUS)


def _step_area(number: QSpinBox, button: QStyle.SubControl) -> QRect:
    width = round(STEP_WIDTH * scale_of(number))
    return QRect(number.width() - width if button == _UP else 0, 0, width, number.height())
