"""Shows part of a window larger or smaller than it was written.

Widgets are written at their usual size, with `px`. `set_scale` on a container then multiplies the fonts, size limits,
gaps and margins of everything in it. A scale inside a scale multiplies it. What comes later is scaled by the holder
that makes it, or by `layout.add`.

A widget that paints or measures for itself uses `scaled` and `scaled_font`. If it stores what they give, it does so
in a method called `rescale`, which is called whenever its scale changes. A control that has one sets its own font.
"""

from functools import cache
from typing import TypeVar

from PySide6.QtCore import QObject, QSize, Qt
from PySide6.QtGui import QFont
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QAbstractSpinBox,
    QCheckBox,
    QComboBox,
    QLabel,
    QLayout,
    QLineEdit,
    QScrollArea,
    QWidget,
)

from zcampaign_ui.desktop import theme

T = TypeVar("T")
_GIVEN, _IN_FORCE = "givenScale", "scale"  # Qt properties
_NO_LIMIT = 16_777_215  # Qt's QWIDGETSIZE_MAX
_UNLIMITED = QSize(_NO_LIMIT, _NO_LIMIT)
# Qt lays out the parts of these itself.
_CONTROLS = (QLabel, QAbstractButton, QAbstractSpinBox, QComboBox, QLineEdit, QAbstractScrollArea)


def set_scale(container: QWidget, scale: float) -> None:
    given = container.property(_GIVEN)
    if scale != (1 if given is None else given):
        container.setProperty(_GIVEN, float(scale))
        inherit_scale(container)


def scale_of(widget: QWidget) -> float:
    return widget.property(_IN_FORCE) or 1


def scaled(widget: QWidget, size: float) -> int:
    """As `px`, at the widget's scale."""
    return theme.px(size * scale_of(widget))


def scaled_font(widget: QWidget, style: theme.Style, size: float = 1) -> QFont:
    return theme.font(style, size * scale_of(widget))


def scale_to_fill(window: QWidget, height: int = 700) -> float:
    """How much larger the window can show a page that is 1280 wide and this high: from 1 to 1.5, in eighths."""
    room = min(window.width() / theme.px(1280), window.height() / theme.px(height))
    return max(1, min(int(room * 8) / 8, 1.5))


def inherit_scale(widget: QWidget) -> None:
    """For one that has just been put in its place. Watching every container for that would slow each repaint."""
    parent = None if widget.isWindow() else widget.parentWidget()
    if parent and isinstance(area := parent.parentWidget(), QScrollArea):
        parent = area  # rather than its viewport
    _apply(widget, scale_of(parent) if parent else 1)


def _apply(widget: QWidget, around: float) -> None:
    """Scales a widget and its contents, given the scale around it."""
    given = widget.property(_GIVEN)
    scale = around * (given or 1)
    if scale == scale_of(widget):
        return
    widget.setProperty(_IN_FORCE, scale)
    kind: type = type(widget)
    is_control, has_hook = _traits(kind)
    if isinstance(widget, QScrollArea):
        children = list(filter(None, [widget.widget()]))
    else:
        children = [] if is_control else [each for each in widget.children() if isinstance(each, QWidget)]
    if not is_control:
        _scale_layouts(widget, scale)
    for child in children:
        if not child.isWindow():
            _apply(child, scale)
    _scale_limits(widget, scale)
    if isinstance(widget, QCheckBox):
        widget.setIconSize(_usual(widget, "usualIconSize", widget.iconSize()) * scale)
    # Containers keep their font: a control with a style sheet would not inherit it, and is slow to say so.
    if not children and not (is_control and has_hook):
        _scale_font(widget, scale)
    if has_hook:
        widget.rescale()  # type: ignore[attr-defined]


@cache
def _traits(kind: type) -> tuple[bool, bool]:
    """Whether it is a control, and whether it has `rescale`. PySide is slow to find that an attribute is missing."""
    return issubclass(kind, _CONTROLS), hasattr(kind, "rescale")


def _scale_layouts(holder: QObject, scale: float) -> None:
    for layout in holder.children():
        if isinstance(layout, QLayout):
            if not (margins := layout.contentsMargins()).isNull():
                layout.setContentsMargins(_usual(layout, "usualMargins", margins) * scale)
            if (gap := layout.spacing()) > 0:
                layout.setSpacing(max(1, round(_usual(layout, "usualGap", gap) * scale)))
            _scale_layouts(layout, scale)


def _scale_limits(widget: QWidget, scale: float) -> None:
    least, most = widget.minimumSize(), widget.maximumSize()
    if max(least.width(), least.height()) > 1 or most != _UNLIMITED:
        least, most = _usual(widget, "usualLeast", least), _usual(widget, "usualMost", most)
        widget.setMinimumSize(_times(least.width(), scale), _times(least.height(), scale))
        widget.setMaximumSize(_times(most.width(), scale), _times(most.height(), scale))


def _times(limit: int, scale: float) -> int:
    """A limit of 1 only lets a widget be squeezed, and must not become 0, which is no limit."""
    return limit if limit in (0, 1, _NO_LIMIT) else round(limit * scale)


def _scale_font(widget: QWidget, scale: float) -> None:
    font = QFont(_usual(widget, "usualFont", widget.font() if _has_own_font(widget) else theme.font("body")))
    font.setPixelSize(round(font.pixelSize() * scale))
    widget.setFont(font)


def _has_own_font(widget: QWidget) -> bool:
    return widget.testAttribute(Qt.WidgetAttribute.WA_SetFont)


def _usual(owner: QObject, name: str, now: T) -> T:
    """A value as it was when its owner was first scaled."""
    kept: T | None = owner.property(name)
    if kept is None:
        owner.setProperty(name, now)
        return now
    return kept
