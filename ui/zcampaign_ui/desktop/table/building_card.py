"""One building on the table."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent

from zcampaign import words
from zcampaign.art.badges import Badge, Chip
from zcampaign.reports.table.game import BuildingView
from zcampaign.reports.table.searches import NOTHING, SearchView
from zcampaign_ui.desktop.table.actions import TableActions
from zcampaign_ui.desktop.theme import colour, px
from zcampaign_ui.desktop.widgets.button import Button, more_button
from zcampaign_ui.desktop.widgets.icons import Chips, paint_badge, paint_icon
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, column, row
from zcampaign_ui.desktop.widgets.scaling import scaled, scaled_font
from zcampaign_ui.desktop.widgets.text import Line, fitted, one_line, set_tip

_PIPS, _PIP_STEP = 4, 10
_LINE, _BADGE = 18, 16  # of a search
_DOOR_ICONS = {"coded": "dialpad", "barred": "door-closed-lock"}
_SECURED = Chip(Badge("lock", "good"), "Secured", "good")


def _status(building: BuildingView) -> str:
    """The second line. A named building has its name in the first, so its type goes here until its icon shows it."""
    loot = "loot" if building.has_loot else ""
    if building.name and building.type is None and not building.door:
        return words.dotted(building.title, loot or building.next_search.text)
    return words.dotted(building.next_search.text, loot)


def _told(search: SearchView) -> str:
    """For the tooltip and screen readers."""
    who = f"{search.who} of {search.gang}" if search.who else search.gang
    return f"{who} found {words.listed(each.text for each in search.found)}." if search.found else f"{who} searched."


def _worth_showing(history: tuple[SearchView, ...], lines: int) -> list[SearchView]:
    """The latest that fit. If they do not all fit, those that found nothing go first."""
    known = [search for search in history if search.found]
    if sum(len(search.found) for search in known) <= lines:  # there is a line for each thing
        return [replace(search, found=(thing,)) for search in known for thing in search.found]
    if len(known) > lines:
        known = [search for search in known if search.found != NOTHING] or known
    return known[-lines:] if lines > 0 else []


class BuildingCard(Card):
    """Without `actions`, as on the TV, it has no buttons. It paints its own icon, watermark, pips and finds."""

    def __init__(
        self,
        building: BuildingView,
        actions: TableActions | None = None,
        pick: Callable[[int], object] | None = None,
        *,
        tall: bool = False,
    ) -> None:
        super().__init__()
        self.building, self._pick = building, pick
        known = building.type is not None or building.name
        title = Line(building.name or building.title, "strong", "plain" if known else "muted", 1.14 if tall else 1.04)
        text, tone = _status(building), building.next_search.tone
        if building.secured and not actions:
            text, tone = words.dotted("Secured", text), "good"
        self._title, self._status = title.filling(), Line(text, "small", tone, 1.06).filling()
        self._icon_side = (22 if tall else 18) if building.type else 0
        self._pips = 0 if building.must_enter else _PIPS
        secured = Chips([_SECURED], "small", side=13) if building.secured and actions else None
        if secured:
            secured.setMinimumWidth(secured.sizeHint().width() + 2)
        number = Line(str(building.number), "name", "plain" if known else "muted", 1.4 if tall else 1.15).whole()
        head, status = row((title, 1), number, gap=4), row(self._status)
        head.setContentsMargins(px(self._icon_side + 5) if self._icon_side else 0, 0, 0, 0)
        status.setContentsMargins(px(self._pips * _PIP_STEP + 3) if self._pips else 0, 0, 0, 0)
        if actions:
            fill = partial(actions.fill_building_menu, building.number)
            more = more_button(f"More for building {building.number}", fill)
            more.setFixedSize(px(28), px(20))
            self._foot = row(*self._buttons(actions), secured, STRETCH, more, gap=3)
        else:
            self._foot = row()
        layout = column(head, status, STRETCH, self._foot, gap=0)
        layout.setContentsMargins(px(9), px(4), px(7), px(6))
        kind = [f"{building.title}."] if building.name else []
        set_tip(self, " ".join([*kind, *map(_told, building.history)]))
        self.setLayout(layout)
        self.setAccessibleName(f"Building {building.number}, {words.dotted(building.name, building.title)}")
        self.set_picked(False)

    def set_picked(self, picked: bool) -> None:
        known = self.building.type is not None
        border = "plain" if picked else "good" if self.building.secured else "line"
        self.dress("card" if known else "page", border, 2 if picked else 1, dashed=not (known or picked))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        icon, left = self.building.icon, scaled(self, 9)
        with QPainter(self) as painter:
            side = min(self.height() - self._status.y() - scaled(self, 4), self.width() // 2)
            painter.setOpacity(0.09)
            watermark = _DOOR_ICONS.get(self.building.door, icon)
            paint_icon(painter, watermark, self.width() - side - 4, self.height() - side - 3, side, colour("plain"))
            painter.setOpacity(1)
            if side := scaled(self, self._icon_side):
                paint_icon(painter, icon, left, self._title.geometry().center().y() - side // 2, side, colour("amber"))
            self._paint_pips(painter, left)
            self.paint_finds(painter, left, self._status.geometry().bottom() + 2)

    def paint_finds(self, painter: QPainter, left: int, top: int) -> None:
        step, bottom = scaled(self, _LINE), self._foot.geometry().top()
        painter.setFont(scaled_font(self, "small"))
        for at, search in enumerate(_worth_showing(self.building.history, (bottom - top + 2) // step)):
            self._paint_search(painter, search, left, top + at * step)

    def _paint_pips(self, painter: QPainter, left: int) -> None:
        """One for each search, in the colour of the gang that made it."""
        step, searches = scaled(self, _PIP_STEP), self.building.counting
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(colour("muted"))
        for at in range(self._pips):
            painter.setBrush(QColor(searches[at].emblem.colour) if at < len(searches) else Qt.BrushStyle.NoBrush)
            centre = QPointF(left + (at + 0.45) * step, QRectF(self._status.geometry()).center().y())
            painter.drawEllipse(centre, step * 0.38, step * 0.38)

    def _paint_search(self, painter: QPainter, search: SearchView, left: int, top: int) -> None:
        """The gang's emblem, as many whole finds as fit, and the searcher's name if there is still room."""
        side, gap, right, font = scaled(self, _BADGE), scaled(self, 4), self.width() - scaled(self, 6), painter.font()

        def write(text: str, tone: str, left: int) -> int:
            text, width = fitted(one_line(text), font, right - left)
            painter.setPen(colour(tone))
            painter.drawText(left, top + round(side * 0.78), text)
            return left + width + gap + 2

        paint_badge(painter, search.emblem, left, top, side)
        left += side + gap + 1
        for at, (badge, text, tone) in enumerate(search.found):
            if at and left + side + gap + fitted(text, font)[1] > right:
                write("…", "plain", left - gap)
                return
            if badge:
                paint_badge(painter, badge, left, top, side)
            left = write(text, tone, left + side + gap if badge else left)
        for name in (search.who, search.who.partition(" ")[0]):
            if left + fitted(f"· {name}", font)[1] < right:
                write(f"· {name}", "muted", left - 2)
                return

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._pick:
            self._pick(self.building.number)

    def _buttons(self, actions: TableActions) -> list[Button]:
        building = self.building
        steps = [("Enter", "door-open", actions.enter_or_search)]
        if building.door:
            steps = [("Open", _DOOR_ICONS[building.door], actions.enter_or_search)]
        elif not building.must_enter:
            steps = [("Search", "magnify", actions.enter_or_search)]
            steps += [] if building.secured else [("Secure", "", actions.secure)]
        return [
            Button(verb, partial(step, building.number), icon=icon, small=True)
            .named(f"{verb} {building.number}")
            .squeezable()
            for verb, icon, step in steps
        ]
