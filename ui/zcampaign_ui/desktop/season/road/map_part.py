"""The map on the Road screen, on which any stop can be picked with the mouse or the arrow keys."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QPen, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from zcampaign.season.reports.road_picture import MapView, StopAbout, map_view
from zcampaign.service import Changes
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.offers import OfferRow
from zcampaign_ui.desktop.road.part import RoadWidget
from zcampaign_ui.desktop.season.road.picture import MapPicture
from zcampaign_ui.desktop.theme import colour, px
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.layout import column, row
from zcampaign_ui.desktop.widgets.text import Line, set_tip

_RING = 7  # round a stop, in the map's units
_STEPS = {Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Up: (0, -1), Qt.Key.Key_Down: (0, 1)}


class MapPart(RoadWidget):
    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._view: MapView | None = None
        self._picked: tuple[int, int] | None = None  # a day and a lane; None follows the convoy
        self._map = _PickableMap(self._pick)
        self._title, self._text = Line(style="strong"), Line(tone="muted").filling()
        self._offers = OfferRow(client, small=True, gap=6)
        paper = Button("Print", self._print, icon="printer", small=True).named("Print the map")
        paper.setMinimumHeight(px(27))
        self.setLayout(column((self._map, 1), row(self._title, (self._text, 1), self._offers.layout, paper), gap=6))

    def refresh(self, changes: Changes) -> None:
        if changes.affect(map_view):
            was, self._view = self._view, self.client.read(map_view)
            if not was or not self._view or was.convoy != self._view.convoy:
                self._picked = None
            self.wanted = self._view is not None
            self._show()

    def _pick(self, stop: StopAbout) -> None:
        self._picked = stop.day, stop.lane
        self._show()

    def _show(self) -> None:
        if not (view := self._view):
            return
        places = [(stop.day, stop.lane) for stop in view.stops]
        at = places.index(self._picked if self._picked in places else view.convoy)
        self._map.show_route(view.route)
        self._map.show_stops(view.stops, at, ringed=self._picked is not None)
        self._title.say(view.stops[at].title)
        self._text.say(view.stops[at].text)
        self._offers.present(view.stops[at].offers, "the stop picked on the map")

    def _print(self) -> None:
        """Once tonight's game is over, its stop is of no more use."""
        journey = self.client.overview.journey
        self.client.print_wanted.emit(("road",) if journey and journey.onward else ("road", "stop"), None)


class _PickableMap(MapPicture):
    """Each stop has a button over it. Only the picked one is a tab stop, and the arrow keys lead to the rest."""

    def __init__(self, pick: Callable[[StopAbout], None]) -> None:
        super().__init__()
        self._pick = pick
        self._stops: Sequence[StopAbout] = ()
        self._buttons: list[_StopButton] = []
        self.setAccessibleDescription("The arrow keys go from stop to stop.")

    def show_stops(self, stops: Sequence[StopAbout], picked: int, *, ringed: bool) -> None:
        self._stops = stops
        while len(self._buttons) < len(stops):
            button = _StopButton(self, partial(self._step, len(self._buttons)))
            button.clicked.connect(partial(self._go_to, len(self._buttons)))
            self._buttons.append(button)
        for at, button in enumerate(self._buttons):
            if at < len(stops):
                button.present(stops[at], picked=at == picked, ringed=ringed and at == picked)
            button.setVisible(at < len(stops))
        self._place_buttons()

    def rescale(self) -> None:
        self._place_buttons()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_buttons()

    def showEvent(self, event: QShowEvent) -> None:
        self._place_buttons()

    def _place_buttons(self) -> None:
        if not self.route or not self.isVisible():
            return
        unit = self.unit
        for button, (_, x, y, radius) in zip(self._buttons, self.plan().discs, strict=False):
            reach = radius + _RING
            button.setGeometry(
                QRectF((x - reach) * unit, (y - reach) * unit, 2 * reach * unit, 2 * reach * unit).toRect()
            )

    def _go_to(self, at: int, *_: object) -> None:
        self._pick(self._stops[at])

    def _step(self, at: int, across: int, down: int) -> None:
        """To the nearest stop of the day before or after, or to the one above or below."""
        stops = [disc.stop for disc in self.plan().discs]
        day, y = stops[at].day + across, stops[at].y
        ways = [each for each, stop in enumerate(stops) if stop.day == day and (across or (stop.y - y) * down > 0)]
        if ways:
            nearest = min(ways, key=lambda each: abs(stops[each].y - y))
            self._buttons[nearest].setFocus()
            self._go_to(nearest)


class _StopButton(QAbstractButton):
    def __init__(self, parent: QWidget, step: Callable[[int, int], None]) -> None:
        super().__init__(parent)
        self._step, self._ringed = step, False
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def present(self, stop: StopAbout, *, picked: bool, ringed: bool) -> None:
        if (stop.title, stop.text) != (self.accessibleName(), self.accessibleDescription()):
            self.setAccessibleName(stop.title)
            set_tip(self, f"{stop.title}. {stop.text}")
            self.setAccessibleDescription(stop.text)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if picked else Qt.FocusPolicy.NoFocus)
        if ringed != self._ringed:
            self._ringed = ringed
            self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _STEPS.get(Qt.Key(event.key())):
            self._step(*step)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._ringed or self.hasFocus() or self.underMouse():
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(colour("sky" if self._ringed or self.hasFocus() else "muted"), 2 + self.hasFocus()))
                radius = self.width() / 2 - 2.5
                painter.drawEllipse(QPointF(self.width() / 2, self.height() / 2), radius, radius)
