"""Icons, loot counters and gangs' emblems. Each always has its word beside it."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPainterPath, QPaintEvent, QPixmap
from PySide6.QtWidgets import QSizePolicy, QWidget

from zcampaign.art import colours, icons
from zcampaign.art.badges import Badge, Chip
from zcampaign_ui.desktop import theme
from zcampaign_ui.desktop.theme import Style
from zcampaign_ui.desktop.widgets.scaling import scaled, scaled_font
from zcampaign_ui.desktop.widgets.text import fitted, one_line, set_tip

_LEFT = int(Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignLeft | Qt.TextFlag.TextSingleLine)
_ICON_SHARE = 0.7  # of a counter or a tile


def paint_icon(painter: QPainter, name: str, left: float, top: float, side: int, ink: QColor) -> None:
    _paint(painter, Badge(name), left, top, side, ink)


def paint_badge(painter: QPainter, badge: Badge, left: float, top: float, side: int) -> None:
    _paint(painter, badge, left, top, side, _colour_of(badge))


def qt_icon(badge: Badge, side: int = 18) -> QIcon:
    """For Qt's own menus, lists and tabs."""
    icon = QIcon()
    for ratio in (1, 2):
        pixmap = _pixmap(badge.icon, badge.shape, _colour_of(badge).rgba(), theme.px(side) * ratio, 1)
        icon.addPixmap(pixmap)
        icon.addPixmap(pixmap, QIcon.Mode.Selected)  # or Qt would tint it
    return icon


def _colour_of(badge: Badge) -> QColor:
    return QColor(badge.colour) if badge.colour.startswith("#") else theme.colour(badge.colour)


def _paint(painter: QPainter, badge: Badge, left: float, top: float, side: int, colour: QColor) -> None:
    pixmap = _pixmap(badge.icon, badge.shape, colour.rgba(), side, painter.device().devicePixelRatioF())
    painter.drawPixmap(round(left), round(top), pixmap)


@lru_cache(maxsize=512)
def _pixmap(name: str, shape: str, rgba: int, side: int, ratio: float) -> QPixmap:
    pixels, colour = max(1, round(side * ratio)), QColor.fromRgba(rgba)
    pixmap = QPixmap(pixels, pixels)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(pixels, pixels)
        if shape != "bare":
            radius = 0.5 if shape == "counter" else 0.24
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colour)
            painter.drawRoundedRect(QRectF(0, 0, 1, 1), radius, radius)
            painter.translate(QPointF(1, 1) * ((1 - _ICON_SHARE) / 2))
            painter.scale(_ICON_SHARE, _ICON_SHARE)
            colour = QColor(colours.ink_on(colour.name()))
        painter.fillPath(icon_path(name), colour)
    pixmap.setDevicePixelRatio(ratio)
    return pixmap


@cache
def icon_path(name: str) -> QPainterPath:
    """In a square from 0 to 1. It is empty for no name."""
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for start, curves in icons.outline(name) if name else ():
        path.moveTo(*start)
        for first, second, end in curves:
            path.cubicTo(*first, *second, *end)
    return path


class BadgeView(QWidget):
    """One badge in a layout."""

    def __init__(self, badge: Badge, side: float = 24) -> None:
        super().__init__()
        self.badge = badge
        self.setFixedSize(theme.px(side), theme.px(side))

    def present(self, badge: Badge) -> None:
        if badge != self.badge:
            self.badge = badge
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_badge(painter, self.badge, 0, 0, self.width())


class _Measured(NamedTuple):
    chip: Chip
    text: str  # on one line
    indent: int
    width: int  # with its badge


class _Placed(NamedTuple):
    chip: Chip
    left: int
    line: int
    text: str


class Chips(QWidget):
    """A row of badges with their words, on up to `lines` lines. What does not fit is counted, and is in the tooltip."""

    def __init__(
        self, chips: Sequence[Chip] = (), style: Style = "body", *, side: float = 20, lines: int = 1, empty: str = ""
    ) -> None:
        super().__init__()
        self._style, self._side, self._lines, self._empty = style, side, lines, empty
        self.chips: tuple[Chip, ...] = ()
        self._by_width: dict[int, list[_Placed]] = {}  # by width, since a layout asks many times
        self._measured: list[_Measured] = []
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(lines > 1)
        self.setSizePolicy(policy)
        self.present(chips)

    def present(self, chips: Sequence[Chip]) -> None:
        wanted = tuple(chips) or (Chip(None, self._empty, "muted"),)
        if wanted != self.chips:
            self.chips, self._by_width, self._measured = wanted, {}, []
            self.setAccessibleName(self.text())
            # One that only fills its room needs no new layout.
            if self.sizePolicy().horizontalPolicy() != QSizePolicy.Policy.Ignored or self._lines > 1:
                self.updateGeometry()
            self.update()

    def filling(self) -> "Chips":
        """Takes the room that is left, whatever it holds."""
        policy = self.sizePolicy()
        policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
        self.setSizePolicy(policy)
        return self

    def text(self) -> str:
        return ", ".join(one_line(chip.text) for chip in self.chips)

    def rescale(self) -> None:
        self._by_width, self._measured = {}, []
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        width = sum(each.width for each in self._measure()) + scaled(self, 10) * (len(self.chips) - 1)
        return QSize(width, self._line_height())

    def minimumSizeHint(self) -> QSize:
        return QSize(1, self._line_height())

    def heightForWidth(self, width: int) -> int:
        return self._line_height() * (self._placed(width)[-1].line + 1)

    def paintEvent(self, event: QPaintEvent) -> None:
        placed, side, height = self._placed(self.width()), scaled(self, self._side), self._line_height()
        whole = [each.text for each in placed] == [one_line(chip.text) for chip in self.chips]
        if not whole or self.toolTip():
            set_tip(self, "" if whole else self.text())
        first = (self.height() - height) // 2 if self._lines == 1 else 0
        with QPainter(self) as painter:
            painter.setFont(scaled_font(self, self._style))
            for chip, left, line, text in placed:
                top = first + line * height
                if chip.badge:
                    paint_badge(painter, chip.badge, left, top + (height - side) // 2, side)
                painter.setPen(theme.colour(chip.tone))
                painter.drawText(QRectF(left + self._indent(chip), top, self.width(), height), _LEFT, text)

    def _placed(self, room: int) -> list[_Placed]:
        if room not in self._by_width:
            self._by_width[room] = self._place(room)
        return self._by_width[room]

    def _place(self, room: int) -> list[_Placed]:
        placed, left, line = list[_Placed](), 0, 0
        font, gap = scaled_font(self, self._style), scaled(self, 10)
        for at, (chip, text, indent, whole) in enumerate(self._measure()):
            if left and left + whole > room and line + 1 < self._lines:
                left, line = 0, line + 1
            after = len(self.chips) - at - 1
            kept = gap + fitted(f"{after} more", font)[1] if after and line + 1 == self._lines else 0
            if left and left + whole + kept > room:
                return [*placed, _Placed(Chip(None, "", "muted"), left, line, f"{after + 1} more")]
            fits = left + whole + kept <= room
            shown, width = (text, whole - indent - 1) if fits else fitted(text, font, room - left - kept - indent + 1)
            placed.append(_Placed(chip, left, line, shown))
            left += indent + width + gap
        return placed

    def _indent(self, chip: Chip) -> int:
        return scaled(self, self._side + 5) if chip.badge else 0

    def _measure(self) -> list[_Measured]:
        if not self._measured:
            font = scaled_font(self, self._style)
            for chip in self.chips:
                text, indent = one_line(chip.text), self._indent(chip)
                self._measured.append(_Measured(chip, text, indent, indent + fitted(text, font)[1] + 1))
        return self._measured

    def _line_height(self) -> int:
        return max(scaled(self, self._side + 3), round(scaled_font(self, self._style).pixelSize() * 1.3))
