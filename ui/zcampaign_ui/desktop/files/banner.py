"""A notice about the campaign's file, across the top of the window. Play goes on beneath it."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QToolBar

from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.layout import Card, column, row
from zcampaign_ui.desktop.widgets.menu import Callback, key_action, native
from zcampaign_ui.desktop.widgets.text import Line

# A button's text, its key and what it does. Tab stays within the screen, so each has a key.
Choice = tuple[str, str, Callback]


class Banner(QToolBar):
    """The first choice is the one advised."""

    def __init__(self, headline: str, detail: str, choices: Sequence[Choice]) -> None:
        super().__init__()
        self.setMovable(False)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.toggleViewAction().setVisible(False)
        layout = row(pad=5)
        card = Card(layout).dress(border="bad", width=2)
        layout.addSpacing(layout.spacing())
        layout.addLayout(column(Line(headline, "strong", "bad").filling(), Line(detail).filling(), gap=0), 1)
        for at, (text, key, callback) in enumerate(choices):
            layout.addWidget(Button(text, callback, "plain" if at else "primary", key=native(key)))
            key_action(card, text, callback, key)
        self.addWidget(card)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Only the card shows, and not the system's tool bar behind it."""
