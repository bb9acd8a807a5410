"""Paints a road map in the theme's colours."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPen, QPixmap, QPolygonF

from zcampaign.art.maps import plan as plans
from zcampaign.art.maps.plan import Area, Disc, Label, LineKind, Plan
from zcampaign.art.maps.route import RoadState, StopState
from zcampaign.art.maps.terrain import Point, terrain
from zcampaign_ui.desktop import theme
from zcampaign_ui.desktop.theme import colour
from zcampaign_ui.desktop.widgets.icons import icon_path


class _Country(NamedTuple):
    ground: str
    contour: str
    major_contour: str
    water: str
    bank: str
    tree: str
    faint: str  # the roads and stops that are not the convoy's
    road: str  # the one that it has driven


_COUNTRIES = {
    "dark": _Country("#19201c", "#29352d", "#38473b", "#1f4058", "#1b2d38", "#2d4534", "#6b7880", "#f4b62f"),
    "light": _Country("#f6f0dc", "#e3d7b4", "#d0bf92", "#9ccbe6", "#d5e6e4", "#b4c79b", "#8d8367", "#c27d00"),
    "contrast": _Country("#000000", "#262626", "#3a3a3a", "#0b4a7a", "#000000", "#2c2c2c", "#c8c8c8", "#ffe000"),
}
_FINALE = "#c0281c"
_TONES: dict[LineKind, str] = {"name": "plain", "strong": "plain", "note": "sky", "grave": "bad"}
_ROAD_WIDTHS: dict[RoadState, float] = {"faint": 1.6, "open": 2.6, "chosen": 4, "travelled": 5}
_DASHES: dict[RoadState, list[float]] = {"faint": [1, 4], "open": [3, 2.6], "chosen": [2, 2], "travelled": []}
_CORNER = 8


def measure(text: str, kind: LineKind) -> float:
    return QFontMetricsF(_font(kind)).horizontalAdvance(text)


@lru_cache(maxsize=4)
def backdrop(seed: int, width: int, height: int, ratio: float, look: str) -> QPixmap:
    """The terrain takes far longer to paint than the route, and never changes."""
    country, land = _COUNTRIES[look], terrain(seed)
    pixmap = QPixmap(round(width * ratio), round(height * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(QColor(country.ground))
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.save()
        painter.scale(width, height)
        for points, major in land.contours:
            painter.setPen(QPen(QColor(country.major_contour if major else country.contour), 0))  # Qt's quickest
            painter.drawPolyline(_line(points))
        painter.restore()
        river = _line((x * width, y * height) for x, y in land.river)
        for tint, breadth in ((country.bank, 0.036), (country.water, 0.018)):
            painter.setPen(_pen(QColor(tint), height * breadth))
            painter.drawPolyline(river)
        _frame(painter, QRectF(0, 0, width, height))
    return pixmap


def paint_route(painter: QPainter, plan: Plan) -> None:
    """In the map's own units."""
    country = _COUNTRIES[theme.look()[0]]
    ground, faint, driven = QColor(country.ground), QColor(country.faint), QColor(country.road)
    for tree in plan.trees:
        _icon(painter, plans.TREE_ICON, tree, QColor(country.tree))
    for state, points in plan.roads:
        line = _line(points)
        if state == "travelled":
            painter.setPen(_pen(ground, _ROAD_WIDTHS[state] + 4))
            painter.drawPolyline(line)
        pen = _pen({"faint": faint, "open": colour("plain")}.get(state, driven), _ROAD_WIDTHS[state])
        if _DASHES[state]:
            pen.setDashPattern(_DASHES[state])
        painter.setPen(pen)
        painter.drawPolyline(line)
    for label in plan.labels:
        if label.leader:
            painter.setPen(_pen(colour("plain"), 1))
            painter.drawPolyline(_line(label.leader))
    for disc in plan.discs:
        _disc(painter, disc, country)
    if plan.convoy:
        _icon(painter, plans.CONVOY_ICON, plan.convoy, colour("plain"), ground)
    for label in plan.labels:
        _label(painter, label, ground)
    _ruler(painter, plan)


def _frame(painter: QPainter, area: QRectF) -> None:
    """As a card's. The corners are painted in the page's colour, since an opaque picture is quicker to show."""
    rounded, corners = QPainterPath(), QPainterPath()
    rounded.addRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), _CORNER, _CORNER)
    corners.addRect(area)
    corners.addPath(rounded)
    painter.fillPath(corners, colour("page"))
    painter.strokePath(rounded, QPen(colour("line"), 1))


def _disc(painter: QPainter, disc: Disc, country: _Country) -> None:
    stop, x, y, radius = disc
    ground, faint = QColor(country.ground), QColor(country.faint)
    looks: dict[StopState, tuple[QColor, QColor, QColor]] = {  # fill, edge and icon
        "visited": (colour("accent"), ground, colour("ink")),
        "here": (colour("accent"), colour("plain"), colour("ink")),
        "passed": (ground, faint, faint),
        "next": (colour("plain"), ground, ground),
        "scouted": (colour("card"), colour("sky"), colour("sky")),
        "unknown": (colour("card"), faint, colour("muted")),
        "finale": (QColor(_FINALE), ground, QColor("white")),
    }
    fill, edge, ink = looks[stop.look]
    if stop.look == "finale":
        glow = QColor(_FINALE)
        glow.setAlpha(45)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(glow)
        for more in (5, 10):
            painter.drawEllipse(QPointF(x, y), radius + more, radius + more)
    painter.setPen(QPen(edge, 1 if edge is faint else 2))
    painter.setBrush(fill)
    painter.drawEllipse(QPointF(x, y), radius, radius)
    side = radius * 1.25
    _icon(painter, stop.icon or plans.UNKNOWN_ICON, Area(x - side / 2, y - side / 2, side, side), ink)


def _label(painter: QPainter, label: Label, ground: QColor) -> None:
    backing = QColor(ground)
    backing.setAlpha(205)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(backing)
    painter.drawRoundedRect(QRectF(*label.area), 5, 5)
    for (text, kind, _), left, top in label.placed_lines():
        if kind == "grave":
            _icon(painter, plans.GRAVE_ICON, Area(left, top + 2, 12, 12), colour("bad"))
        painter.setFont(_font(kind))
        painter.setPen(colour(_TONES[kind]))
        painter.drawText(QPointF(left + (plans.GRAVE_ROOM if kind == "grave" else 0), top + 12.5), text)


def _ruler(painter: QPainter, plan: Plan) -> None:
    today = next((disc.stop.day for disc in plan.discs if disc.stop.convoy), None)
    for day, x in plan.days:
        text = f"Day {day}" if day == today and day < 100 else str(day)
        painter.setFont(_font("strong" if day == today else "note", 11))
        painter.setPen(colour("amber" if day == today else "muted"))
        painter.drawText(QRectF(x - 40, plan.ruler - 9, 80, 16), Qt.AlignmentFlag.AlignCenter, text)


def _icon(painter: QPainter, name: str, area: Area, ink: QColor, halo: QColor | None = None) -> None:
    painter.save()
    painter.translate(area.left, area.top)
    painter.scale(area.width, area.height)
    if halo:
        painter.strokePath(icon_path(name), _pen(halo, 0.14))
    painter.fillPath(icon_path(name), ink)
    painter.restore()


@cache
def _font(kind: LineKind, size: float = 0) -> QFont:
    """Unhinted, so that its widths scale with the map."""
    font = QFont(theme.font("strong" if kind == "strong" else "body"))
    font.setPixelSize(round(size or plans.TEXT_SIZES[kind]))
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


def _pen(tint: QColor, width: float) -> QPen:
    return QPen(tint, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def _line(points: Iterable[Point]) -> QPolygonF:
    return QPolygonF([QPointF(x, y) for x, y in points])
