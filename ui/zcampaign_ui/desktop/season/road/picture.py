"""The road map as a picture. It is painted anew only when the route or its size changes."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QSizePolicy, QWidget

from zcampaign.art.maps.plan import Plan, plan
from zcampaign.art.maps.route import Route
from zcampaign_ui.desktop import theme
from zcampaign_ui.desktop.season.road import painting
from zcampaign_ui.desktop.widgets.scaling import scale_of

_LEAST_ROOM = QSize(640, 340)  # in the map's units; with less, the whole map is drawn smaller


class MapPicture(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.route: Route | None = None
        self._planned: tuple[object, Plan] | None = None
        self._painted: tuple[object, QPixmap] | None = None
        self.setAccessibleName("Road map")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(320, 200)

    def show_route(self, route: Route) -> None:
        if route != self.route:
            self.route = route
            self.update()

    @property
    def unit(self) -> float:
        """The pixels in one of the map's units."""
        wanted = scale_of(self) * theme.look()[1]
        return min(wanted, self.width() / _LEAST_ROOM.width(), self.height() / _LEAST_ROOM.height())

    def plan(self) -> Plan:
        assert self.route
        wanted = self.route, self.width() / self.unit, self.height() / self.unit
        if not self._planned or self._planned[0] != wanted:
            self._planned = wanted, plan(*wanted, painting.measure)
        return self._planned[1]

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.route:
            return
        country = self.route.seed, self.width(), self.height(), self.devicePixelRatioF(), theme.look()[0]
        wanted = country, self.route, self.unit
        if not self._painted or self._painted[0] != wanted:
            pixmap = QPixmap(painting.backdrop(*country))
            with QPainter(pixmap) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.scale(self.unit, self.unit)
                painting.paint_route(painter, self.plan())
            self._painted = wanted, pixmap
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._painted[1])
