"""A building on the TV."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QFont, QPainter

from zcampaign.art.badges import Chip
from zcampaign.reports.table.game import BuildingView
from zcampaign.reports.table.searches import NOTHING
from zcampaign_ui.desktop.table.building_card import BuildingCard
from zcampaign_ui.desktop.theme import colour
from zcampaign_ui.desktop.widgets.icons import paint_badge
from zcampaign_ui.desktop.widgets.scaling import scaled, scaled_font
from zcampaign_ui.desktop.widgets.text import fitted, one_line

_SIZES = (1.3, 1.1, 0.95)  # of the finds, largest first
_BADGE, _GAP = 18, 3


class TvBuilding(BuildingCard):
    """To be read from across the room: only what was found, newest first, and as large as it fits."""

    def __init__(self, building: BuildingView) -> None:
        super().__init__(building)
        self._finds = [each for search in building.history[::-1] if search.found != NOTHING for each in search.found]

    def paint_finds(self, painter: QPainter, left: int, top: int) -> None:
        size, placed = self.lay_out_finds(QRect(left, top, self.width() - 2 * left, self.height() - top))
        painter.setFont(self._font(size))
        for (badge, text, tone), area in placed:
            if badge:
                paint_badge(painter, badge, area.left(), area.top(), area.height())
                area.adjust(area.height() + scaled(self, _GAP), 0, 0, 0)
            painter.setPen(colour(tone))
            painter.drawText(area, Qt.AlignmentFlag.AlignVCenter, fitted(text, painter.font(), area.width())[0])

    def lay_out_finds(self, room: QRect) -> tuple[float, list[tuple[Chip, QRect]]]:
        """The size, and where each goes. If even the smallest size will not hold them all, the oldest are counted."""
        for size in _SIZES:
            if placed := self._flow(self._finds, size, room):
                return size, placed
        for shown in range(len(self._finds) - 1, 0, -1):
            rest = Chip(None, f"{len(self._finds) - shown} more", "muted")
            if placed := self._flow([*self._finds[:shown], rest], size, room):
                return size, placed
        return size, self._flow([each._replace(text=f"{each.text} …") for each in self._finds[:1]], size, room)

    def _flow(self, finds: list[Chip], size: float, room: QRect) -> list[tuple[Chip, QRect]]:
        """In lines, or nothing if they do not fit."""
        side, gap, font = scaled(self, _BADGE * size), scaled(self, _GAP), self._font(size)
        left, top, placed = 0, 0, []
        for badge, text, tone in finds:
            width = (side + gap if badge else 0) + fitted(text := one_line(text), font)[1] + 2
            if left and left + width > room.width():
                left, top = 0, top + side + gap // 2
            if top + side + gap > room.height() or (width > room.width() and size != _SIZES[-1]):
                return []
            area = QRect(room.left() + left, room.top() + top, min(width, room.width()), side)
            placed.append((Chip(badge, text, tone), area))
            left += width + 2 * gap
        return placed

    def _font(self, size: float) -> QFont:
        return scaled_font(self, "strong", size)
