"""The parts of a career that go on a card: the way to its page, and what a plug-in adds."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from zcampaign.reports.careers.extras import Bar, CardExtra
from zcampaign.reports.views import View
from zcampaign.service import Offers
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.offers import OfferRow
from zcampaign_ui.desktop.pictured import PicturedList
from zcampaign_ui.desktop.theme import colour, px
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.layout import add, column, row, set_visible
from zcampaign_ui.desktop.widgets.scaling import scaled
from zcampaign_ui.desktop.widgets.text import Line


class Subject(View, frozen=True):
    """Whose career it is."""

    id: int
    is_vehicle: bool = False


class CareerButton(Button):
    """A career in a line. It opens the page."""

    def __init__(self, client: Client) -> None:
        super().__init__("", lambda: client.career_wanted.emit(self._subject), "quiet", small=True, size=0.93)
        self._subject = Subject(0)
        self.show_icon("book-account-outline")
        self.squeezable(left=True).setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(px(21))

    def rescale(self) -> None:
        super().rescale()
        self._pad = 1  # in line with the card's other text

    def present(self, subject: Subject, name: str, line: str) -> None:
        self._subject = subject
        self.say(line or "Career")
        self.named(f"Career of {name}").tip(f"{line}. Click for the whole career." if line else "")


class OfferStack(QWidget):
    """A button for each offer, one above another. With none it takes up no room."""

    def __init__(self, client: Client) -> None:
        super().__init__()
        self._offers = OfferRow(client, small=True, gap=3)
        self._offers.layout.setDirection(QBoxLayout.Direction.TopToBottom)
        self.setLayout(self._offers.layout)

    def present(self, offers: Offers, whose: str = "") -> None:
        self._offers.present(offers, whose)
        set_visible(self, bool(offers))


class BarView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._share = 0.0
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)

    def present(self, bar: Bar, whose: str) -> None:
        self._share = min(1, max(0, bar.value / max(1, bar.most)))
        self.setAccessibleName(f"{bar.text}, {whose}")
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(scaled(self, 60), scaled(self, 12))

    def paintEvent(self, event: QPaintEvent) -> None:
        height = scaled(self, 6)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for share, tone in ((1, "line"), (self._share, "accent")):
                painter.setBrush(colour(tone))
                area = QRectF(0, (self.height() - height) / 2, self.width() * share, height)
                painter.drawRoundedRect(area, height / 2, height / 2)


class ExtraView(QWidget):
    """A bar, buttons and lines. Most campaigns have none, so its parts are made when first needed."""

    def __init__(self, client: Client) -> None:
        super().__init__()
        self._client = client
        self._parts: _Parts | None = None
        self.hide()

    def present(self, extra: CardExtra, whose: str) -> None:
        wanted = extra != CardExtra()
        if wanted and not self._parts:
            self._parts = _Parts(self._client)
            self.setLayout(layout := column())
            add(layout, self._parts)
        if self._parts:
            self._parts.present(extra, whose)
        set_visible(self, wanted)


class _Parts(QWidget):
    def __init__(self, client: Client) -> None:
        super().__init__()
        self._bar, self._figure = BarView(), Line("", "small", "muted").whole()
        self._offers, self._lines = OfferRow(client, small=True, gap=4), PicturedList(client, 15, 0.87)
        self.setLayout(column(row((self._bar, 1), self._figure, self._offers.layout, gap=6), self._lines, gap=2))

    def present(self, extra: CardExtra, whose: str) -> None:
        if extra.bar:
            self._bar.present(extra.bar, whose)
        set_visible(self._bar, extra.bar is not None)
        self._figure.say_or_hide(extra.bar.text if extra.bar and not extra.offers else "")
        self._offers.present(extra.offers, whose)
        self._lines.present(extra.lines)
