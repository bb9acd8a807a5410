"""The parts of the front page that come straight from the records: standings, the next choice and the road."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLayout, QWidget

from zcampaign.reports.gazette.views import NextStop, RoadStop, Standing
from zcampaign_ui.desktop.theme import colour, px
from zcampaign_ui.desktop.widgets.holders import Grid
from zcampaign_ui.desktop.widgets.icons import BadgeView, paint_icon
from zcampaign_ui.desktop.widgets.layout import box, column, columns, row, set_visible
from zcampaign_ui.desktop.widgets.scaling import scaled, scaled_font
from zcampaign_ui.desktop.widgets.text import Line, Text, caption, fitted

_SHARES = (27, 12, 7, 24, 12, 12, 6)


class Rule(QWidget):
    """A line across the page."""

    def __init__(self, weight: int = 2, tone: str = "plain") -> None:
        super().__init__()
        self._tone = tone
        self.setFixedHeight(weight)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), colour(self._tone))


class Standings(QWidget):
    """Its rows are kept from day to day, which is quicker than making them anew."""

    def __init__(self) -> None:
        super().__init__()
        self._score = caption("")
        others = map(caption, ("People", "Brought back", "Days of food", "Days of fuel", "Moved"))
        self._rows: Grid[Standing] = Grid(_StandingRow, lambda each: each.gang_id, gap=0)
        self.setLayout(column(Rule(), _across([caption("Standings"), self._score, *others]), self._rows, gap=2))

    def present(self, score_title: str, standings: Sequence[Standing]) -> None:
        self._score.say(score_title)
        self._rows.present(standings)
        set_visible(self, bool(standings))


class _StandingRow(QWidget):
    def __init__(self, standing: Standing) -> None:
        super().__init__()
        self._emblem = BadgeView(standing.emblem)
        self._place, self._name, self._score, self._food, self._fuel = (Line(style="strong") for _ in range(5))
        self._people, self._brought_back, self._moved = Line(), Line(), Line()
        self._place.setFixedWidth(px(18))
        gang = box(row(self._place, self._emblem, (self._name.filling(), 1), gap=6))
        cells = gang, self._score, self._people, self._brought_back, self._food, self._fuel, self._moved
        self.setLayout(column(Rule(1, "line"), _across(cells), gap=0))
        self.present(standing)

    def present(self, standing: Standing) -> None:
        self._emblem.present(standing.emblem)
        self._place.say(str(standing.place))
        self._name.say(standing.name)
        self._score.say(str(standing.score))
        self._people.say(str(standing.people))
        self._brought_back.say(standing.brought_back)
        for line, cell in ((self._food, standing.food), (self._fuel, standing.fuel)):
            line.say(cell.text, "bad" if cell.short else "plain")
        if places := standing.moved:
            self._moved.say(*((f"▲ {places}", "good") if places > 0 else (f"▼ {-places}", "bad")))
        else:
            self._moved.say("–", "muted")


def _across(cells: Sequence[QWidget]) -> QLayout:
    layout = columns(cells, _SHARES)
    layout.setContentsMargins(0, px(4), 0, px(4))
    return layout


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
