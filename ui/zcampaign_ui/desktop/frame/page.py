"""The parts that screens are laid out with: a heading, margins, and what an empty screen says."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QVBoxLayout, QWidget

from zcampaign_ui.desktop.frame.scene import Scene
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, Part, column, row
from zcampaign_ui.desktop.widgets.scaling import scale_of, scale_to_fill, set_scale
from zcampaign_ui.desktop.widgets.text import Line, Text


class Heading(QWidget):
    """A screen's title, a quieter line beside it, and its buttons."""

    def __init__(self, title: str, *buttons: Part) -> None:
        super().__init__()
        self._title, self._aside = Line(title, "title"), Line(tone="muted").filling()
        self._aside.setMinimumWidth(px(60))
        self.setLayout(row(self._title, (self._aside, 1), *buttons))

    def say(self, title: str, aside: str = "") -> None:
        self._title.say(title)
        self._aside.say(aside)

    def keep_title_whole(self) -> None:
        """For a title of the app's own beside many buttons, which then give way first."""
        self._title.whole()

    def keep_no_room_aside(self) -> None:
        self._aside.setMinimumWidth(1)


def page(*parts: Part) -> QVBoxLayout:
    """A column with a screen's margins."""
    layout = column(*parts, gap=10)
    layout.setContentsMargins(px(16), px(10), px(16), px(6))
    return layout


def empty_page(title: str, text: str, *buttons: Button, below: Part = None) -> QWidget:
    """An empty screen says what to do next."""
    words = column(
        Text(title, "title"), Text(text, tone="muted", size=1.1), row(*buttons, STRETCH), below, gap=12, pad=14
    )
    return _EmptyPage(Card(column((Scene(), 1), words, gap=4, pad=10)))


class _EmptyPage(QWidget):
    """It grows with the window, whether or not its screen does."""

    def __init__(self, card: Card) -> None:
        super().__init__()
        self._card = card
        self.setLayout(column(card, pad=10))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)

    def rescale(self) -> None:
        set_scale(self._card, scale_to_fill(self.window()) / scale_of(self))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.rescale()
