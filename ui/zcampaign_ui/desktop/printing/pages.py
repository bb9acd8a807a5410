"""The pages of a PDF, side by side and scrolling. Only those in sight are drawn."""

from PySide6.QtCore import QPoint, QRect, Qt, Signal
from PySide6.QtGui import QImage, QKeyEvent, QPainter, QPaintEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from zcampaign_ui.desktop.printing.pictures import Pictures
from zcampaign_ui.desktop.theme import colour
from zcampaign_ui.desktop.widgets.style_sheets import style_bars

LIFE_SIZE = 96 / 72  # pixels to the point
ZOOMS = (0.25, 0.35, 0.5, 0.75, 1.0, 1.25, 1.5, 2.0, 3.0)
_GAP = 10


class Pages(QAbstractScrollArea):
    moved = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Preview")
        self.setFrameShape(QFrame.Shape.NoFrame)
        style_bars(self)
        # Always on, since the pages would be fitted again each time it came or went.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._pictures: Pictures | None = None
        self._chosen_zoom: float | None = None
        self._places: list[QRect] = []
        self._drawn: dict[int, QImage] = {}
        self._message = ""  # shown in place of the pages
        self.zoom = 1.0

    @property
    def count(self) -> int:
        return len(self._places)

    @property
    def fitted(self) -> bool:
        return self._chosen_zoom is None

    def in_sight(self) -> list[int]:
        """The row of pages that is being read."""
        bar = self.verticalScrollBar()
        line = (
            bar.value() + min(self.viewport().height(), min((each.height() for each in self._places), default=0)) // 2
        )
        reached = [place.top() for place in self._places if place.top() <= line or 0 < bar.maximum() == bar.value()]
        return [number for number, place in enumerate(self._places) if reached and place.top() == reached[-1]]

    def present(self, pictures: Pictures | None, message: str = "") -> None:
        if self._pictures:
            self._pictures.close()
        self._pictures, self._message = pictures, message
        self.setAccessibleDescription(message)
        self._lay_out()

    def go_to(self, number: int) -> None:
        if 0 <= number < self.count:
            self.verticalScrollBar().setValue(self._places[number].top() - _GAP)

    def turn(self, by: int) -> None:
        if row := self.in_sight():
            self.go_to(row[-1] + 1 if by > 0 else row[0] - 1)

    def zoom_by(self, steps: int) -> None:
        """One step in or out; 0 fits whole pages to the window."""
        larger = next((zoom for zoom in ZOOMS if zoom > self.zoom + 0.01), ZOOMS[-1])
        smaller = next((zoom for zoom in reversed(ZOOMS) if zoom < self.zoom - 0.01), ZOOMS[0])
        self._chosen_zoom = {1: larger, -1: smaller, 0: None}[steps]
        self._lay_out()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self.viewport().update()
        self.moved.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        match event.key():
            case Qt.Key.Key_PageDown | Qt.Key.Key_PageUp:
                self.turn(1 if event.key() == Qt.Key.Key_PageDown else -1)
            case Qt.Key.Key_Home | Qt.Key.Key_End:
                self.go_to(0 if event.key() == Qt.Key.Key_Home else self.count - 1)
            case Qt.Key.Key_Plus | Qt.Key.Key_Equal | Qt.Key.Key_Minus:
                self.zoom_by(-1 if event.key() == Qt.Key.Key_Minus else 1)
            case Qt.Key.Key_0:
                self.zoom_by(0)
            case _:
                super().keyPressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            super().wheelEvent(event)
        elif turned := event.angleDelta().y():
            self.zoom_by(1 if turned > 0 else -1)

    def paintEvent(self, event: QPaintEvent) -> None:
        view = self.viewport().rect()
        corner = QPoint(self.horizontalScrollBar().value(), self.verticalScrollBar().value())
        places = {number: place.translated(-corner) for number, place in enumerate(self._places)}
        self._drawn = {number: self._picture(number) for number, place in places.items() if place.intersects(view)}
        with QPainter(self.viewport()) as painter:
            painter.fillRect(view, colour("hover"))
            painter.setPen(colour("muted"))
            words = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
            painter.drawText(view.adjusted(40, 0, -40, 0), int(words), self._message)
            painter.setPen(colour("line"))
            for number, picture in self._drawn.items():
                painter.drawImage(places[number].topLeft(), picture)
                painter.drawRect(places[number])
            if self.hasFocus():
                painter.setPen(colour("plain"))
                painter.drawRect(view.adjusted(0, 0, -1, -1))

    def _picture(self, number: int) -> QImage:
        if number in self._drawn:
            return self._drawn[number]
        assert self._pictures
        scale = self.zoom * LIFE_SIZE * self.devicePixelRatioF()
        # PDFium draws no line thinner than a pixel, which blackens a small page: that is drawn large and shrunk.
        picture = self._pictures.picture(number, scale * 2 if scale < 1 else scale)
        if scale < 1:
            picture = picture.scaledToWidth(picture.width() // 2, Qt.TransformationMode.SmoothTransformation)
        picture.setDevicePixelRatio(self.devicePixelRatioF())
        return picture

    def _lay_out(self) -> None:
        reading, view = self.in_sight(), self.viewport().size()
        sizes = self._pictures.sizes if self._pictures else []
        fits = [
            min((view.width() - 2 * _GAP) / size.width(), (view.height() - 2 * _GAP) / size.height()) for size in sizes
        ]
        self.zoom = self._chosen_zoom or max(0.1, min(fits, default=LIFE_SIZE) / LIFE_SIZE)
        rows: list[list[QRect]] = []
        for size in sizes:
            page = QRect(QPoint(), (size * self.zoom * LIFE_SIZE).toSize())
            if rows and rows[-1][-1].right() + page.width() + 2 * _GAP <= view.width():
                rows[-1].append(page.translated(rows[-1][-1].right() + _GAP, rows[-1][-1].top()))
            else:
                rows.append([page.translated(_GAP, _GAP + (max(each.bottom() for each in rows[-1]) if rows else 0))])
        width = max([view.width(), *(row[-1].right() + _GAP for row in rows)])
        self._places = [page.translated((width - row[-1].right() - _GAP) // 2, 0) for row in rows for page in row]
        # The last row can be scrolled to the top like any other, so that turning to it always moves the pages.
        height = max([0, *(max(page.bottom() + _GAP, page.top() - _GAP + view.height()) for page in self._places)])
        self._drawn = {}
        bars = ((self.horizontalScrollBar(), width, view.width()), (self.verticalScrollBar(), height, view.height()))
        for bar, whole, seen in bars:
            bar.setRange(0, max(0, whole - seen))
            bar.setPageStep(seen)
            bar.setSingleStep(30)
        self.go_to(min(reading[0], self.count - 1) if reading else 0)
        self.scrollContentsBy(0, 0)
