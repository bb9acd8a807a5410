"""The day as plain text for the club's chat, which can be added to before it is copied."""

from functools import partial

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from zcampaign.reports.gazette.desk import Piece
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.gazette.editing import outdated_card
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.holders import Slot
from zcampaign_ui.desktop.widgets.layout import column, row, scrolling, set_visible
from zcampaign_ui.desktop.widgets.menu import Callback
from zcampaign_ui.desktop.widgets.style_sheets import styled
from zcampaign_ui.desktop.widgets.text import Text


class PlainPage(QWidget):
    def __init__(self, client: Client, copy: Callback) -> None:
        super().__init__()
        self._client, self._day, self._saved = client, 0, ""
        self._piece: Piece
        self._field = styled(QPlainTextEdit())
        self._field.setAccessibleName("Report")
        self._field.setTabChangesFocus(True)
        self._outdated: Slot[Piece] = Slot(partial(outdated_card, client))
        self._warning = scrolling(self._outdated)
        self._back = Button("Use the app’s words", self._go_back, icon="undo")
        about = Text("It holds no secret. Words that you add here are kept for this day’s text only.", tone="muted")
        ends = row((about, 1), self._back, Button("Copy", copy, "primary", icon="content-copy"))
        self.setLayout(column((self._field, 3), (self._warning, 1), ends))

    def present(self, day: int, piece: Piece) -> None:
        """Words that are being typed stay, unless the day has changed."""
        if day != self._day or (piece.text != self._piece.text and self._field.toPlainText() == self._saved):
            self._day = day
            self._field.setPlainText(piece.text)
            self._saved = self._field.toPlainText()  # which has plain spaces for no-break ones
        self._piece = piece
        self._outdated.present(piece)
        set_visible(self._warning, bool(piece.now_made))
        set_visible(self._back, piece.changed and not piece.now_made)

    def finish(self) -> bool:
        """Saves what was typed. False if that was refused."""
        typed = self._field.toPlainText()
        if typed != self._saved and self._client.take(self._piece.edit, text=typed):
            self._saved = self._field.toPlainText()
        return self._field.toPlainText() == self._saved

    def discard(self) -> None:
        self._field.setPlainText(self._saved)

    def _go_back(self) -> None:
        self._saved = self._field.toPlainText()  # so that what is being typed goes too
        self._client.take(self._piece.others[-1])
