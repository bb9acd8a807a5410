"""Remarks with a picture beside each, and a gang's faces."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent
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
from zcampaign_ui.desktop.widgets.layout import add, column, set_visible
from zcampaign_ui.desktop.widgets.scaling import scaled, scaled_font
from zcampaign_ui.desktop.widgets.text import Text, fitted, set_tip

_ASPECT = portraits.HEIGHT / portraits.WIDTH
_SMALLEST_FACE, _NAMED_FROM, _LARGEST_FACE = 18, 50, 120  # widths


class PicturedText(Text):
    def __init__(self, client: Client, side: int, size: float) -> None:
        super().__init__(size=size)
        self._client, self._side = client, side
        self._remark: Pictured | None = None

    def present(self, remark: Pictured) -> None:
        if remark != self._remark:
            self._remark = remark
            self.say(remark.text, remark.tone)
            self._make_room()
            self.update()

    def rescale(self) -> None:
        super().rescale()
        self._make_room()

    def _make_room(self) -> None:
        side = scaled(self, self._side) if self._remark and self._remark.picture else 0
        spare = max(0, side - self.fontMetrics().height())
        self.setContentsMargins(side + scaled(self, 5) if side else 0, spare // 2, 0, spare - spare // 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        picture, side = self._remark and self._remark.picture, scaled(self, self._side)
        with QPainter(self) as painter:
            if isinstance(picture, Badge):
                paint_badge(painter, picture, 0, 0, side)
            elif isinstance(picture, Portrait):
                paint_portrait(painter, QRect(0, 0, side, side), self._client, picture)


class PicturedList:
    """A label for each remark, in `layout`. The labels are kept and rewritten."""

    def __init__(self, client: Client, side: int = 18, size: float = 0.93, gap: int = 2) -> None:
        self.layout = column(gap=gap)
        self._client, self._side, self._size = client, side, size
        self._labels: list[PicturedText] = []

    def present(self, remarks: Sequence[Pictured]) -> None:
        while len(self._labels) < len(remarks):
            self._labels.append(PicturedText(self._client, self._side, self._size))
            add(self.layout, self._labels[-1])
        for at, label in enumerate(self._labels):
            if at < len(remarks):
                label.present(remarks[at])
            set_visible(label, at < len(remarks))


class Faces(QWidget):
    """Portraits, as large as the spare room allows, and with first names once those fit. It asks for no room."""

    def __init__(self, client: Client) -> None:
        super().__init__()
        self._client = client
        self._people: Sequence[Pictured] = ()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def present(self, people: Sequence[Pictured]) -> None:
        if people != self._people:
            self._people = people
            set_tip(self, words.listed(each.text for each in people))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._people:
            return
        gap, font = scaled(self, 4), scaled_font(self, "small", 0.92)
        caption = scaled(self, 15)
        width, columns = self._largest(gap, caption)
        if width < scaled(self, _NAMED_FROM):
            caption, (width, columns) = 0, self._largest(gap, 0)
        if width < scaled(self, _SMALLEST_FACE):
            return
        height = int(width * _ASPECT)
        with QPainter(self) as painter:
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

        return max((width(columns), columns) for columns in range(1, len(self._people) + 1))
