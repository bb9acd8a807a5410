"""The banner that shows a find, a spawn or a fall for a few seconds, and leaves the sound tracks in sight."""

from collections.abc import Callable
from math import sin

from PySide6.QtCore import QEasingCurve, QRect, QRectF, QSequentialAnimationGroup, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from zcampaign import words
from zcampaign.art import colours
from zcampaign.art.badges import Chip
from zcampaign.reports.table import tv
from zcampaign.service import Changes
from zcampaign_ui.desktop import theme
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.portraits import paint_portrait
from zcampaign_ui.desktop.widgets.icons import paint_badge, paint_icon
from zcampaign_ui.desktop.widgets.text import fitted, one_line, wrapped

_ENTRANCE, _STAY = 900, 4100  # milliseconds
# Lengths are those on a banner of this width and height.
_WIDTH, _HEIGHT, _EDGE, _MARGIN = 1280, 400, 14, 44
_PICTURE, _TEXT_LEFT = QRect(56, 52, 260, 312), 404
_GROUNDS = {
    "find": "#24425c",
    "survivor": "#17482b",
    "spawn": "#f4b62f",
    "fall": "#5c1218",
    "objective": "#134a4a",
    "fact": "#3b2460",
}
# The left, top and size of each zombie of a pack, the nearest first.
_PACK = ((70, 110, 270), (0, 160, 200), (200, 160, 190), (10, 40, 130), (240, 50, 120), (110, 24, 100))
_LEFT = int(Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignLeft | Qt.TextFlag.TextSingleLine)
_SHRINKING = (1, 0.85, 0.7, 0.6, 0.5, 0.4, 0.3)
_POP, _SLOW_DOWN, _BOUNCE = QEasingCurve.Type.OutBack, QEasingCurve.Type.OutCubic, QEasingCurve.Type.OutBounce


class MomentBanner(QWidget):
    """A new moment replaces the one that is showing. It is painted again only while it makes its entrance."""

    def __init__(self, window: QWidget, client: Client, tracks_end: Callable[[], int]) -> None:
        super().__init__(window)
        self._window, self._client, self._tracks_end = window, client, tracks_end
        self.moment: tv.Moment | None = None
        self._seen = client.read(tv.last_event_id)
        self._progress = 1.0
        self._moving = False
        entrance = QVariantAnimation(self)
        entrance.setDuration(_ENTRANCE)
        entrance.setStartValue(0.0)
        entrance.setEndValue(1.0)
        entrance.valueChanged.connect(self._advance)
        self.clock = QSequentialAnimationGroup(self)
        self.clock.addAnimation(entrance)
        self.clock.addPause(_STAY)
        self.clock.finished.connect(self._dismiss)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.hide()

    def refresh(self, changes: Changes) -> None:
        if tv.is_plain_noise(changes):
            return
        # The one that is showing is read again too, as it may have been undone.
        moment = self._client.read(tv.newest_moment, self.moment.id - 1 if self.moment else self._seen)
        if not moment:
            self._dismiss()
        elif moment.id > self._seen:
            self._show(moment)
        self._seen = self._client.read(tv.last_event_id)

    def place(self) -> None:
        """It rises from the bottom of the window to the sound tracks, or over them if they leave too little room."""
        width, whole = self._window.width(), self._window.height()
        height = round(min(max(whole - self._tracks_end(), whole / 3), whole * 0.6))
        self._unit = min(width / _WIDTH, height / _HEIGHT)
        self.setGeometry(0, whole - round(height * self._eased(0, 0.3, _SLOW_DOWN)), width, height)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (moment := self.moment):
            return
        with QPainter(self) as painter:
            painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
            painter.fillRect(self.rect(), QColor(_GROUNDS[moment.kind]))
            edge = QColor(moment.whose.badge.colour) if moment.whose.badge else self._ink
            painter.fillRect(0, 0, self.width(), self._px(_EDGE), edge)
            painter.translate(0, (self.height() - self._px(_HEIGHT)) // 2)
            painter.setOpacity(0.1)
            paint_icon(painter, moment.icon, self.width() - self._px(380), self._px(40), self._px(350), self._ink)
            painter.setOpacity(1)
            self._paint_picture(painter, moment)
            if moment.quote:
                self._paint_quoted(painter, moment)
                return
            self._paint_chips(painter, (moment.whose,), 78, 38)
            self._paint_chips(painter, (Chip(None, moment.headline),), 186, 130 if moment.zombies else 76)
            self._paint_chips(painter, moment.details, 308, 54 if moment.kind == "fall" else 70, popping=True)

    def _show(self, moment: tv.Moment) -> None:
        self.clock.stop()
        self.moment, self._moving = moment, not theme.reduced_motion()
        self._ink = QColor(colours.ink_on(_GROUNDS[moment.kind]))
        details = ", ".join(chip.text for chip in moment.details)
        self.setAccessibleName(words.dotted(moment.whose.text, moment.headline, moment.quote, details))
        self._progress = 0 if self._moving else 1
        self.place()
        self.raise_()
        self.show()
        self.update()
        self.clock.start()

    def _dismiss(self) -> None:
        self.clock.stop()
        self.moment = None
        self.hide()

    def _advance(self, progress: float) -> None:
        if self._moving:
            self._progress = progress
            self.place()
            self.update()

    def _eased(self, start: float, end: float, curve: QEasingCurve.Type) -> float:
        """How far a movement has gone that takes this part of the entrance."""
        return QEasingCurve(curve).valueForProgress((self._progress - start) / (end - start))

    def _px(self, length: float) -> int:
        return round(length * self._unit)

    def _paint_picture(self, painter: QPainter, moment: tv.Moment) -> None:
        """A pack lurches in, and someone who falls topples."""
        to_go = 1 - self._eased(0.1, 1, _SLOW_DOWN)
        for at, (left, top, side) in reversed(list(enumerate(_PACK[: moment.zombies]))):
            painter.setOpacity(side / _PACK[0][2])
            left_now, top_now = left - to_go * (300 + 60 * at), top + 20 * to_go * sin(16 * to_go + at)
            paint_icon(painter, moment.icon, self._px(left_now), self._px(top_now), self._px(side), self._ink)
        if moment.portrait:
            area = QRect(_PICTURE.topLeft() * self._unit, _PICTURE.size() * self._unit)
            painter.save()
            painter.translate(area.center())
            painter.rotate(-12 * self._eased(0.3, 1, _BOUNCE) if moment.kind == "fall" else 0)
            paint_portrait(painter, area.translated(-area.center()), self._client, moment.portrait)
            painter.restore()

    def _paint_quoted(self, painter: QPainter, moment: tv.Moment) -> None:
        """The quote is as large as fits between the headline and the reward."""
        if not moment.portrait:
            paint_icon(painter, moment.icon, self._px(_PICTURE.left()), self._px(78), self._px(260), self._ink)
        self._paint_chips(painter, (moment.whose, Chip(None, moment.headline)), 78, 38)
        width, height = self.width() - self._px(_TEXT_LEFT + _MARGIN), self._px(170 if moment.details else 250)
        for share in _SHRINKING:
            text = wrapped(one_line(moment.quote), font := self._font(58 * share), width)
            if text.size().height() <= height:
                break
        painter.setFont(font)
        painter.drawStaticText(self._px(_TEXT_LEFT), self._px(122) + round((height - text.size().height()) / 2), text)
        self._paint_chips(painter, moment.details, 338, 44, popping=True)

    def _paint_chips(
        self, painter: QPainter, chips: tuple[Chip, ...], middle: int, size: int, *, popping: bool = False
    ) -> None:
        """On one line, as large as fits. With `popping` they appear one after another."""
        room = self.width() - self._px(_TEXT_LEFT + _MARGIN)
        for share in _SHRINKING:
            font, side = self._font(size * share), self._px(size * share * 1.6)
            indents = [round(side * 1.2) if chip.badge else 0 for chip in chips]
            texts = [fitted(one_line(chip.text), font) for chip in chips]
            if sum(indents) + sum(width for _, width in texts) + side // 2 * (len(chips) - 1) <= room:
                break
        else:
            each = room // len(chips) - side // 2
            texts = [fitted(text, font, each - indent) for (text, _), indent in zip(texts, indents, strict=True)]
        left, half = self._px(_TEXT_LEFT), side // 2
        painter.setFont(font)
        painter.setPen(self._ink)
        for at, (chip, indent, (text, width)) in enumerate(zip(chips, indents, texts, strict=True)):
            start = 0.35 + 0.4 * at / len(chips)
            grown = self._eased(start, start + 0.25, _POP) if popping else 1
            painter.save()
            painter.translate(left + half, self._px(middle))
            painter.scale(grown, grown)
            if chip.badge and chip.badge.shape == "bare":
                paint_icon(painter, chip.badge.icon, -half, -half, side, self._ink)
            elif chip.badge:
                paint_badge(painter, chip.badge, -half, -half, side)
            painter.drawText(QRectF(indent - half, -side, width + side, 2 * side), _LEFT, text)
            painter.restore()
            left += indent + width + half

    def _font(self, size: float) -> QFont:
        font = QFont(theme.font("strong"))
        font.setPixelSize(max(1, self._px(size)))
        return font
