"""What the Convoy screen's pages share."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from zcampaign.campaign.state import State
from zcampaign.reports.convoy.shortages import Shortage, shortages
from zcampaign.reports.convoy.summary import ConvoyView, convoy_view
from zcampaign.service import Changes
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.screen import Screen
from zcampaign_ui.desktop.theme import colour
from zcampaign_ui.desktop.widgets.layout import Card, columns
from zcampaign_ui.desktop.widgets.text import Line, caption


class Reading:
    """The convoy as last read. A gang is read again only when something of its own, the day or the rules changed."""

    def __init__(self) -> None:
        self.view = ConvoyView((), (), ())
        self.shortages: tuple[Shortage, ...] = ()

    def refresh(self, state: State, changes: Changes) -> None:
        known = [] if "campaign" in changes.tables else [g for g in self.view.gangs if g.id not in changes.gangs]
        self.view = convoy_view(state, known=known)
        self.shortages = shortages(state, self.view)


class Page(Screen):
    def __init__(self, client: Client, reading: Reading) -> None:
        super().__init__(client)
        self.reading = reading


class Figure(Line):
    """A figure over a bar of its share of the highest. One that matters has a tint."""

    def __init__(self, text: str, share: float, tint: QColor | None, zoom: float = 1) -> None:
        super().__init__(text, "name", "plain" if tint else "muted", zoom)
        self._share, self._tint = share, tint or colour("line")
        self.setAlignment(Qt.AlignmentFlag.AlignTop)

    def sizeHint(self) -> QSize:
        return super().sizeHint() + QSize(0, self.fontMetrics().height() // 3)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        room, thick = self.contentsRect(), self.fontMetrics().height() // 4
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(self._tint)
            painter.drawRoundedRect(QRectF(room.x(), self.height() - thick, room.width() * self._share, thick), 2, 2)


def captions(titles: Sequence[str], shares: Sequence[int]) -> QHBoxLayout:
    return columns([caption(title) for title in titles], shares)


def card_row(cells: Sequence[QWidget], shares: Sequence[int], name: str, stripe: QColor | None = None) -> Card:
    """Its name reads the whole row out."""
    card = Card(columns(cells, shares, 6), stripe)
    card.setAccessibleName(name)
    return card
