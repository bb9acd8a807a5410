"""Portraits and vehicles' photos, each drawn once at the size that is wanted and then kept."""

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPainterPath, QPaintEvent, QPixmap, QPixmapCache
from PySide6.QtWidgets import QWidget

from zcampaign.art import portraits
from zcampaign.art.portraits import Frame, Portrait, Stencil
from zcampaign.reports.gangs.members import photo
from zcampaign_ui.desktop import theme
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.theme import px

_FALLEN = QColor("#7b838c")


def paint_portrait(painter: QPainter, area: QRect, client: Client, portrait: Portrait) -> None:
    """It fills an area of any shape, with rounded corners. Five wide to six high shows a whole stencil."""
    ratio = painter.device().devicePixelRatioF()
    size, ground = area.size() * ratio, _FALLEN if portrait.colour is None else theme.gang_colour(portrait.colour)
    key, picture = f"{portrait} {size.toTuple()} {ground.name()}", QPixmap()
    if not QPixmapCache.find(key, picture):
        if portrait.photo:
            image = cropped(QImage.fromData(client.read(photo, portrait.photo)), portrait.frame, size)
            if portrait.colour is None:
                image.convertTo(QImage.Format.Format_Grayscale8)
        else:
            image = _stencil(portrait.stencil, ground, size)
        QPixmapCache.insert(key, picture := _rounded(image))
    painter.drawPixmap(area, picture)


def paint_photo(painter: QPainter, area: QRect, client: Client, hash: str, frame: Frame) -> None:
    size = area.size() * painter.device().devicePixelRatioF()
    key, picture = f"{hash} {frame} {size.toTuple()}", QPixmap()
    if not QPixmapCache.find(key, picture):
        picture = _rounded(cropped(QImage.fromData(client.read(photo, hash)), frame, size))
        QPixmapCache.insert(key, picture)
    painter.drawPixmap(area, picture)


def cropped(image: QImage, frame: Frame, size: QSize) -> QImage:
    part = QRectF(*frame.crop(image.width(), image.height(), size.width() / size.height())).toAlignedRect()
    smoothly = Qt.TransformationMode.SmoothTransformation
    return image.copy(part & image.rect()).scaled(size, Qt.AspectRatioMode.IgnoreAspectRatio, smoothly)


class PortraitLabel(QWidget):
    """A portrait in a layout."""

    def __init__(self, client: Client, width: int, portrait: Portrait | None = None, name: str = "") -> None:
        super().__init__()
        self._client = client
        self.setFixedSize(px(width), px(width * portraits.HEIGHT / portraits.WIDTH))
        self.present(portrait, name)

    def present(self, portrait: Portrait | None, name: str) -> None:
        self.portrait = portrait
        self.setAccessibleName(f"{'Photo' if portrait and portrait.photo else 'Portrait'} of {name}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.portrait:
            with QPainter(self) as painter:
                paint_portrait(painter, self.rect(), self._client, self.portrait)


def _stencil(stencil: Stencil, ground: QColor, size: QSize) -> QImage:
    image = QImage(size, QImage.Format.Format_RGB32)
    image.fill(ground)
    rgb = ground.redF(), ground.greenF(), ground.blueF()
    scale = max(size.width() / portraits.WIDTH, size.height() / portraits.HEIGHT)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate((size.width() - portraits.WIDTH * scale) / 2, (size.height() - portraits.HEIGHT * scale) / 3)
        painter.scale(scale, scale)
        for shape in portraits.shapes(stencil):
            path = QPainterPath()
            path.moveTo(*shape.start)
            for first, second, end in shape.curves:
                path.cubicTo(*first, *second, *end)
            painter.fillPath(path, QColor.fromRgbF(*portraits.mix(shape.tone, rgb)))
    return image


def _rounded(image: QImage) -> QPixmap:
    picture = QPixmap(image.size())
    picture.fill(Qt.GlobalColor.transparent)
    radius = min(image.width(), image.height()) / 12
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QBrush(image))
        painter.drawRoundedRect(picture.rect(), radius, radius)
    return picture
