"""The parts of the front page that come straight from the records: standings, the next choice and the road."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from zcampaign.reports.gazette.views import Cell, NextStop, RoadStop, Standing
from zcampaign_ui.desktop.theme import colour, px
from zcampaign_ui.desktop.widgets.icons import BadgeView, paint_icon
from zcampaign_ui.desktop.widgets.layout import box, column, columns, row
from zcampaign_ui.desktop.widgets.scaling import scaled, scaled_font
from zcampaign_ui.desktop.widgets.text import Line, Text, caption, fitted

_SHARES = (23, 12, 8, 25, 13, 13, 7)


class Rule(QWidget):
    """A line across the page."""

    def __init__(self, weight: int = 2, tone: str = "plain") -> None:
        super().__init__()
        self._tone = tone
        self.setFixedHeight(weight)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), colour(self._tone))


def standings_table(shown: tuple[str, Sequence[Standing]]) -> QWidget | None:
    score, standings = shown
    headings = ("Standings", score, "People", "Brought back", "Days of food", "Days of fuel", "Moved")
    rows = [_across([caption(each) for each in headings])]
    for each in standings:
        place = Line(str(each.place), "strong")
        place.setFixedWidth(px(18))
        gang = box(row(place, BadgeView(each.emblem), (Line(each.name, "strong").filling(), 1), gap=6))
        figures = Line(str(each.score), "strong"), Line(str(each.people)), Text(each.brought_back)
        rows += [Rule(1, "line"), _across([gang, *figures, _supply(each.food), _supply(each.fuel), _moved(each.moved)])]
    return box(column(Rule(), box(column(*rows, gap=0)), gap=6)) if standings else None


def _across(cells: Sequence[QWidget]) -> QWidget:
    layout = columns(cells, _SHARES)
    layout.setContentsMargins(0, px(4), 0, px(4))
    return box(layout)


def _supply(cell: Cell) -> Line:
    return Line(cell.text, "strong", "bad" if cell.short else "plain")


def _moved(places: int) -> Line:
    if not places:
        return Line("–", tone="muted")
    return Line(f"▲ {places}", tone="good") if places > 0 else Line(f"▼ {-places}", tone="bad")


def next_choice(shown: tuple[str, Sequence[NextStop]]) -> QWidget | None:
    title, stops = shown
    rows = [
        row(
            BadgeView(stop.badge),
            Line(f"{stop.name} (chosen)" if stop.chosen else stop.name, "strong"),
            (Text(stop.summary), 1),
        )
        for stop in stops
    ]
    return box(column(Rule(), caption(title), *rows)) if stops else None


class RoadLine(QWidget):
    def __init__(self, stops: Sequence[RoadStop]) -> None:
        super().__init__()
        self._stops = stops
        self.setFixedHeight(px(76))
        self.setAccessibleName(f"The road so far: {', '.join(stop.label for stop in stops if stop.label)}")

    def paintEvent(self, event: QPaintEvent) -> None:
        step, radius = self.width() / len(self._stops), scaled(self, 17)
        centres = [QPointF(step * (at + 0.5), radius + 2) for at in range(len(self._stops))]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(scaled_font(self, "small"))
            for stop, start, end in zip(self._stops[1:], centres, centres[1:], strict=False):
                driven = stop.state in ("visited", "here")
                painter.setPen(QPen(colour("plain"), 3) if driven else QPen(colour("muted"), 2, Qt.PenStyle.DotLine))
                painter.drawLine(start, end)
            for stop, centre in zip(self._stops, centres, strict=True):
                self._paint_stop(painter, stop, centre, radius if stop.icon else radius // 3, step)

    def _paint_stop(self, painter: QPainter, stop: RoadStop, centre: QPointF, radius: int, room: float) -> None:
        here, side = stop.state == "here", round(radius * 1.3)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour("accent" if here else "plain"))
        painter.drawEllipse(centre, radius, radius)
        ink = colour("ink" if here else "card")
        paint_icon(painter, stop.icon, centre.x() - side / 2, centre.y() - side / 2, side, ink)
        painter.setPen(colour("plain"))
        area = QRectF(centre.x() - room / 2, centre.y() + radius + 3, room, self.height())
        label = fitted(stop.label, painter.font(), int(room * 1.6))[0]
        painter.drawText(area, Qt.AlignmentFlag.AlignHCenter.value | Qt.TextFlag.TextWordWrap.value, label)
