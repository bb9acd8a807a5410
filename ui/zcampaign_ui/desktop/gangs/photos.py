"""Giving a member or a vehicle a photo, from a file, the clipboard or a drop, and framing it."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer, QMimeData, QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import (
    QDragEnterEvent,
    QDragLeaveEvent,
    QDropEvent,
    QGuiApplication,
    QImage,
    QImageWriter,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from zcampaign.art import portraits
from zcampaign.art.portraits import Frame
from zcampaign.reports.gangs.members import photo
from zcampaign.service import Offer
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.offers import fill_menu
from zcampaign_ui.desktop.spreadsheets.files import contents
from zcampaign_ui.desktop.theme import colour, px
from zcampaign_ui.desktop.widgets.form import Form, file_to_open
from zcampaign_ui.desktop.widgets.inputs import Number
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, row
from zcampaign_ui.desktop.widgets.menu import Menu, key_action
from zcampaign_ui.desktop.widgets.text import Line, Text

VEHICLE_ASPECT = 4 / 3

_SUFFIXES = (".jpg", ".jpeg", ".png", ".webp", ".bmp", ".gif", ".tif", ".tiff")
# Phones take these. They are refused as photos, which says what to do, rather than tried as rosters.
_UNREADABLE = (".heic", ".heif", ".avif")
_PASTED_SIDE = 1600
_HOW_TO_FRAME = "Drag the frame, or use the arrow keys. The wheel zooms."
_ARROWS = {Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Up: (0, -1), Qt.Key.Key_Down: (0, 1)}
_STEP = 5  # per cent


def fill_photo_menu(parent: QWidget, client: Client, offers: tuple[Offer, ...], menu: Menu) -> None:
    adding, *others = offers
    editors: dict[str, Callable[[Offer], object]] = {
        adding.id: partial(choose_photo, parent, client),
        "frame_photo": partial(_frame, parent, client, portraits.WIDTH / portraits.HEIGHT),
        "frame_vehicle_photo": partial(_frame, parent, client, VEHICLE_ASPECT),
    }
    menu.addSeparator()
    fill_menu(parent, client, menu, (adding,), editors)
    menu.item("Paste a photo", partial(paste_photo, client, adding), icon="content-paste")
    fill_menu(parent, client, menu, tuple(others), editors)


def paste_photo(client: Client, offer: Offer) -> None:
    if pictures := _pictures_in(QGuiApplication.clipboard().mimeData()):
        _give(client, offer, *pictures)
    else:
        client.said.emit("There is no picture on the clipboard. Copy one first.", "bad")


def add_paste_key(screen: QWidget, client: Client) -> None:
    """It pastes on the card that has the focus, or else on the one under the pointer."""

    def paste() -> None:
        cards: list[PhotoCard] = list(screen.findChildren(PhotoCard))
        focus = screen.window().focusWidget()
        meant = [each for each in cards if each.isAncestorOf(focus)] or [each for each in cards if each.underMouse()]
        if meant:
            paste_photo(client, meant[0].photo_offers()[0])
        else:
            client.said.emit("To paste a photo, point at the card of a member or a vehicle.", "plain")

    key_action(screen, "", paste, QKeySequence.StandardKey.Paste)


class PhotoCard(Card):
    """A card that takes a dropped picture. Anything else falls through to the window."""

    takes_several = False

    def __init__(self, client: Client) -> None:
        super().__init__()
        self.client = client
        self.setAcceptDrops(True)

    def photo_offers(self) -> tuple[Offer, ...]:
        raise NotImplementedError

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _pictures_in(event.mimeData(), several=self.takes_several):
            event.setDropAction(Qt.DropAction.CopyAction)  # after a move, its program would delete the file
            event.accept()
            self.dress(border="accent", width=2, dashed=True)

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        self.dress()

    def dropEvent(self, event: QDropEvent) -> None:
        self.dress()
        if pictures := _pictures_in(event.mimeData(), several=self.takes_several):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            # The program that it came from waits until this returns.
            QTimer.singleShot(0, self, partial(_give, self.client, self.photo_offers()[0], *pictures))


class Framer(QWidget):
    """The whole photo, dimmed outside the frame."""

    def __init__(self, image: QImage, frame: Frame, aspect: float) -> None:
        super().__init__()
        self._image, self._aspect = image, aspect
        self._across, self._down = float(frame.across), float(frame.down)
        self._held = QPointF()
        self.zoom = Number("Zoom", frame.zoom, portraits.MOST_ZOOM, 100, lambda _: self.update())
        self.zoom.setSingleStep(2 * _STEP)
        self.setFixedHeight(px(380))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.SizeAllCursor)
        self.setAccessibleName("Frame")
        self.setAccessibleDescription(_HOW_TO_FRAME)

    def frame(self) -> Frame:
        return Frame(round(self._across), round(self._down), self.zoom.value())

    def paintEvent(self, event: QPaintEvent) -> None:
        whole, part = self._areas()
        outside = QPainterPath()
        outside.addRect(whole)
        outside.addRect(part)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(whole, self._image)
            painter.setPen(QPen(colour("accent"), 3))
            painter.drawRect(part.adjusted(1, 1, -2, -2))
            painter.setOpacity(0.6)
            painter.fillPath(outside, colour("ink"))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._held = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        (whole, part), moved = self._areas(), event.position() - self._held
        slack, self._held = whole.size() - part.size(), event.position()
        self._move(100 * moved.x() / max(slack.width(), 1), 100 * moved.y() / max(slack.height(), 1))

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom.setValue(self.zoom.value() + round(event.angleDelta().y() / 12))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if way := _ARROWS.get(Qt.Key(event.key())):
            self._move(way[0] * _STEP, way[1] * _STEP)
        else:
            super().keyPressEvent(event)

    def _move(self, across: float, down: float) -> None:
        self._across, self._down = min(max(self._across + across, 0), 100), min(max(self._down + down, 0), 100)
        self.update()

    def _areas(self) -> tuple[QRectF, QRectF]:
        """Where the whole photo is drawn, and the framed part of it."""
        whole = QRectF(QPointF(), self._image.size().scaled(self.size(), Qt.AspectRatioMode.KeepAspectRatio))
        whole.moveCenter(QRectF(self.rect()).center())
        part = QRectF(*self.frame().crop(whole.width(), whole.height(), self._aspect))
        return whole, part.translated(whole.topLeft())


def _frame(parent: QWidget, client: Client, aspect: float, offer: Offer) -> None:
    wanted = client.service.open_form(offer).form
    image = QImage.fromData(client.read(photo, offer.call.named["photo_hash"]))
    form, framer = Form(parent, wanted.title, 520), Framer(image, wanted.values["frame"], aspect)
    save = form.button(wanted.verb, lambda: client.seat.take(offer, frame=framer.frame()), primary=True)
    form.ask(framer, row(Line("Zoom, %"), framer.zoom, STRETCH), Text(_HOW_TO_FRAME, tone="muted"), buttons=[save])
    framer.setFocus()


def choose_photo(parent: QWidget, client: Client, offer: Offer) -> None:
    kinds = f"Pictures ({' '.join(f'*{suffix}' for suffix in _SUFFIXES)})"
    if path := file_to_open(parent.window(), client.service.open_form(offer).form.title, kinds):
        _give(client, offer, path)


def _pictures_in(data: QMimeData | None, *, several: bool = False) -> Sequence[Path | QImage]:
    """A file comes first, since a file manager may give its icon as the image."""
    paths, _ = contents(data)
    if paths:
        are_pictures = all(path.suffix.lower() in _SUFFIXES + _UNREADABLE for path in paths)
        return paths if are_pictures and (several or len(paths) == 1) else []
    image = data.imageData() if data and data.hasImage() else None
    return [QImage(image)] if image and not image.isNull() else []


def _give(client: Client, offer: Offer, *pictures: Path | QImage) -> None:
    """It stops at the first that is refused."""
    from zcampaign.photos import shrink_photo, shrink_picture  # Pillow is slow to import.

    def shrunk(picture: Path | QImage) -> bytes:
        return shrink_photo(picture) if isinstance(picture, Path) else shrink_picture(_png(picture), "That")

    client.attempt(lambda: [client.seat.take(offer, photo=shrunk(picture)) for picture in pictures])


def _png(image: QImage) -> bytes:
    if max(image.width(), image.height()) > _PASTED_SIDE:
        whole, smoothly = Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
        image = image.scaled(_PASTED_SIDE, _PASTED_SIDE, whole, smoothly)
    QImageWriter(buffer := QBuffer(), b"png").write(image)
    return bytes(buffer.data().data())
