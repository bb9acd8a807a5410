"""Remarks with a picture beside each, and a gang's faces."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QStaticText
from PySide6.QtWidgets import QSizePolicy, QWidget

from zcampaign import words
from zcampaign.art import portraits
from zcampaign.art.badges import Badge
from zcampaign.art.portraits import Portrait
from zcampaign.reports.views import Pictured
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.portraits import paint_portrait
from zcampaign_ui.desktop.theme import colour
from zcampaign_ui.desktop.widgets.icons import paint_badge
from zcampaign_ui.desktop.widgets.kept import paint_kept
from zcampaign_ui.desktop.widgets.layout import set_visible
from zcampaign_ui.desktop.widgets.scaling import scale_of, scaled, scaled_font
from zcampaign_ui.desktop.widgets.text import Text, fitted, set_tip, wrapped

_ASPECT = portraits.HEIGHT / portraits.WIDTH
_SMALLEST_FACE, _NAMED_FROM, _LARGEST_FACE = 18, 50, 120  # widths


class _Placed(NamedTuple):
    remark: Pictured
    words: QStaticText
    top: int
    bottom: int


class PicturedList(Text):
    """One label for them all, since a label for each is slow to lay out and to paint."""

    def __init__(self, client: Client, side: int = 18, size: float = 0.93, gap: int = 2) -> None:
        super().__init__(size=size)
        self._client, self._usual = client, (side, 5, gap)
        self._remarks: Sequence[Pictured] = ()
        self.rescale()
        self.hide()

    def present(self, remarks: Sequence[Pictured]) -> None:
        if remarks != self._remarks:
            self._remarks = remarks
            self._by_width.clear()
            self.setText("\n".join(each.text for each in remarks))
            self.updateGeometry()
            self.update()
            set_visible(self, bool(remarks))

    def rescale(self) -> None:
        self._by_width: dict[int, list[_Placed]] = {}
        self._side, self._beside, self._gap = (scaled(self, each) for each in self._usual)
        super().rescale()

    def sizeHint(self) -> QSize:
        """It takes the width that it is given, and `heightForWidth` has the last word."""
        return QSize(1, self._side)

    minimumSizeHint = sizeHint

    def heightForWidth(self, width: int) -> int:
        return self._placed(width)[-1].bottom if self._remarks else 0

    def paintEvent(self, event: QPaintEvent) -> None:
        side, lower = self._side, max(0, self._side - self.fontMetrics().height()) // 2
        with QPainter(self) as painter:
            for remark, text, top, _ in self._placed(self.width()):
                if isinstance(remark.picture, Badge):
                    paint_badge(painter, remark.picture, 0, top, side)
                elif remark.picture:
                    paint_portrait(painter, QRect(0, top, side, side), self._client, remark.picture)
                painter.setPen(colour(remark.tone))
                painter.drawStaticText(self._indent(remark), top + lower if remark.picture else top, text)

    def _placed(self, width: int) -> list[_Placed]:
        if width not in self._by_width:
            placed, top, font = [], 0, self.font()
            spare = max(0, self._side - self.fontMetrics().height())
            for remark in self._remarks:
                text = wrapped(remark.text, font, width - self._indent(remark))
                bottom = top + ceil(text.size().height()) + (spare if remark.picture else 0)
                placed.append(_Placed(remark, text, top, bottom))
                top = bottom + self._gap
            self._by_width[width] = placed
        return self._by_width[width]

    def _indent(self, remark: Pictured) -> int:
        return self._side + self._beside if remark.picture else 0


class Faces(QWidget):
    """Portraits, as large as the spare room allows, and with first names once those fit. It asks for no room."""

    def __init__(self, client: Client) -> None:
        super().__init__()
        self._client = client
        self._people: Sequence[Pictured] = ()
        self._subject = ""
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def present(self, people: Sequence[Pictured]) -> None:
        if people != self._people:
            self._people = people
            set_tip(self, words.listed(each.text for each in people))
            self._subject = repr(people)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._people:
            with QPainter(self) as painter:
                paint_kept(painter, self.rect(), f"{self._subject} {scale_of(self)}", self._draw)

    def _draw(self, painter: QPainter, _area: QRectF) -> None:
        gap, font = scaled(self, 4), scaled_font(self, "small", 0.92)
        caption = scaled(self, 15)
        width, columns = self._largest(gap, caption)
        if width < scaled(self, _NAMED_FROM):
            caption, (width, columns) = 0, self._largest(gap, 0)
        if width < scaled(self, _SMALLEST_FACE):
            return
        height = int(width * _ASPECT)
        painter.setFont(font)
        for at, person in enumerate(self._people):
            left, top = at % columns * (width + gap), at // columns * (height + caption + gap)
            if isinstance(person.picture, Portrait):
                paint_portrait(painter, QRect(left, top, width, height), self._client, person.picture)
            if caption:
                name, _ = fitted(person.text.partition(" ")[0], font, width + gap)
                painter.setPen(colour(person.tone))
                painter.drawText(
                    QRect(left - gap, top + height, width + 2 * gap, caption), Qt.AlignmentFlag.AlignCenter, name
                )

    def _largest(self, gap: int, caption: int) -> tuple[int, int]:
        """The widest that a face can be, and the number of columns that allows it."""

        def width(columns: int) -> int:
            high = (self.height() + gap) / ceil(len(self._people) / columns) - gap - caption
            return int(min((self.width() + gap) / columns - gap, high / _ASPECT, scaled(self, _LARGEST_FACE)))

        count = len(self._people)
        even = {ceil(count / rows) for rows in range(1, count + 1)}  # so that nobody is left alone on a last row
        return max((width(columns), columns) for columns in even)
