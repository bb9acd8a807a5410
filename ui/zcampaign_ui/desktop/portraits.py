"""Portraits and vehicles' photos, each drawn once at the size that is wanted and then kept."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPainterPath, QPaintEvent, QPixmap, QPixmapCache, QTransform
from PySide6.QtWidgets import QWidget

from zcampaign.art import badges, colours, portraits
from zcampaign.art.badges import Badge, Chip
from zcampaign.art.portraits import Frame, Portrait, Stencil
from zcampaign.dice.questions import Subject
from zcampaign.errors import FileTrouble
from zcampaign.reports.gangs.members import photo
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.icons import BadgeView, Chips, paint_icon
from zcampaign_ui.desktop.widgets.layout import STRETCH, box, column, row
from zcampaign_ui.desktop.widgets.text import Line

_SUBJECT_WIDTH = 104


def paint_portrait(painter: QPainter, area: QRect, client: Client, portrait: Portrait) -> None:
    """It fills an area of any shape, with rounded corners. Five wide to six high shows a whole stencil."""
    if portrait.photo:
        paint_photo(painter, area, client, portrait.photo, portrait.frame, grey=portrait.fallen)
    else:
        _paint(painter, area, portrait, lambda size: _stencil(portrait.stencil, portrait.colour, size))


def paint_photo(painter: QPainter, area: QRect, client: Client, hash: str, frame: Frame, *, grey: bool = False) -> None:
    def draw(size: QSize) -> QImage:
        image = QImage()
        with suppress(FileTrouble):  # a paint has nowhere to say so, and Check does
            image = QImage.fromData(client.read(photo, hash))
        image = _damaged(size) if image.isNull() else _cropped(image, frame, size)
        return image.convertToFormat(QImage.Format.Format_Grayscale8) if grey else image

    _paint(painter, area, (hash, frame, grey), draw)


def _paint(painter: QPainter, area: QRect, subject: object, draw: Callable[[QSize], QImage]) -> None:
    size = area.size() * painter.device().devicePixelRatioF()
    key, picture = f"{subject} {size.toTuple()}", QPixmap()
    if not QPixmapCache.find(key, picture):
        QPixmapCache.insert(key, picture := _rounded(draw(size)))
    painter.drawPixmap(area, picture)


def _damaged(size: QSize) -> QImage:
    image, side = QImage(size, QImage.Format.Format_RGB32), min(size.width(), size.height()) // 2
    image.fill(QColor(colours.gang(None)))
    with QPainter(image) as painter:
        left, top = (size.width() - side) / 2, (size.height() - side) / 2
        paint_icon(painter, "image-broken-variant", left, top, side, QColor(colours.INK))
    return image


def _cropped(image: QImage, frame: Frame, size: QSize) -> QImage:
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


def subject_card(client: Client, subject: Subject) -> QWidget:
    """Someone who is being rolled. Until their age and gender are known, they are a question mark."""
    picture: QWidget = BadgeView(badges.emblem("account-question", subject.colour), _SUBJECT_WIDTH)
    if subject.stencil:
        portrait = Portrait(Stencil(*subject.stencil), colours.gang(subject.colour))
        picture = PortraitLabel(client, _SUBJECT_WIDTH, portrait, subject.name)
    traits = Chips([Chip(Badge(icon), word) for icon, word in subject.traits], "small", side=16, lines=5).filling()
    words = column(Line(subject.name, "name").filling(), traits, STRETCH, gap=3)
    return box(row(column(picture, STRETCH), (words, 1), gap=10), _SUBJECT_WIDTH + 180)


def _stencil(stencil: Stencil, ground: str, size: QSize) -> QImage:
    image = QImage(size, QImage.Format.Format_RGB32)
    image.fill(QColor(ground))
    scale = max(size.width() / portraits.WIDTH, size.height() / portraits.HEIGHT)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate((size.width() - portraits.WIDTH * scale) / 2, (size.height() - portraits.HEIGHT * scale) / 3)
        painter.scale(scale, scale)
        whole = painter.transform()
        for drawing, matrix, tones in portraits.layers(stencil):
            painter.setTransform(QTransform(*matrix) * whole)
            for tone, path in _paths(drawing):
                painter.fillPath(path, _shade(tones[tone], ground))
    return image


@cache
def _paths(drawing: str) -> list[tuple[str, QPainterPath]]:
    paths = []
    for tone, (start, *rest) in portraits.outlines(drawing):
        path = QPainterPath()
        path.moveTo(*start)
        for first, second, end in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
            path.cubicTo(*first, *second, *end)
        paths.append((tone, path))
    return paths


@cache
def _shade(tone: float, ground: str) -> QBrush:
    return QBrush(QColor.fromRgbF(*portraits.mix(tone, colours.rgb(ground))))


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
