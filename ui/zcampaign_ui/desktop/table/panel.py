"""The base class of the panels that open on Table, in the buildings' place."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QFocusEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from zcampaign.art.badges import Badge
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.screen import Screen
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.icons import BadgeView
from zcampaign_ui.desktop.widgets.layout import Card, Part, column, row
from zcampaign_ui.desktop.widgets.menu import Callback
from zcampaign_ui.desktop.widgets.text import Line


class TablePanel(Screen):
    """Esc closes it and Return takes its next step. Other keys reach the table, so noise can still be made."""

    def __init__(self, client: Client, close: Callback) -> None:
        super().__init__(client)
        self._close = close
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def lay_out(self, title: str, icon: str, aside: QWidget, *parts: Part) -> None:
        self.setAccessibleName(title)
        close = Button("Close", self._close, key="Esc", small=True)
        head = row(BadgeView(Badge(icon, "accent", "tile")), Line(title, "name", size=1.12), (aside, 1), close, gap=12)
        card = Card(column(head, *parts, gap=8, pad=12))
        self.setLayout(column(card.dress(border="accent", width=2)))

    def take_next_step(self) -> None:
        raise NotImplementedError

    def pick_ganger(self, member_id: int) -> None:
        raise NotImplementedError

    def showEvent(self, event: QShowEvent) -> None:
        # A moment later, since a question that has just closed hands the focus to the window.
        QTimer.singleShot(0, self, self.setFocus)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Does nothing, where Qt would repaint the whole panel."""

    focusOutEvent = focusInEvent

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._close()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not event.isAutoRepeat():
            self.take_next_step()
        else:
            event.ignore()
