"""The strip along the foot of the window, which says what has just happened."""

from PySide6.QtWidgets import QWidget

from zcampaign.reports.overview import Step
from zcampaign.service import OpenQuestion
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.layout import Card, row, set_visible
from zcampaign_ui.desktop.widgets.menu import Callback, native
from zcampaign_ui.desktop.widgets.text import Line, Text


class Strip(QWidget):
    """The last thing done, with Undo. A refusal or a reminder takes its place, in full, until the next action."""

    def __init__(self, undo: Callback, redo: Callback) -> None:
        super().__init__()
        self._line = Line(style="small", tone="muted", size=1.08).filling()
        self._notice = Text(style="strong")
        self._banner = Card(row(self._notice, pad=5))
        self._banner.hide()
        # Their widths are fixed so that a new label does not lay the whole window out again.
        self._undo = Button("Undo", undo, "filled", icon="undo", key=native("Ctrl+Z"), small=True).squeezable()
        self._undo.repeating()
        self._undo.setFixedSize(px(290), px(27))
        self._redo = Button("Redo", redo, "filled", icon="redo", small=True).repeating()
        self._line.setFixedHeight(px(27))
        layout = row((self._line, 1), (self._banner, 1), self._undo, self._redo, gap=6)
        layout.setContentsMargins(px(16), 0, px(16), px(6))
        self.setLayout(layout)

    def say(self, text: str, tone: str) -> None:
        if tone == "plain":
            self._line.say(text)
        else:
            self._notice.say(text, "bad" if tone == "bad" else "ink")
            self._banner.dress(*(("card", "bad") if tone == "bad" else ("accent", "accent")))
        set_visible(self._banner, tone != "plain")
        set_visible(self._line, tone == "plain")

    def present(self, undo: Step | None, redo: Step | None, *, waiting: OpenQuestion | None) -> None:
        if waiting:
            self._undo.say("Undo the last answer" if waiting.can_go_back else "Undo: close the question")
        else:
            self._undo.say(f"Undo {undo.label}" if undo else "Undo")
        self._undo.unless("" if undo or waiting else "There is nothing to undo.")
        self._redo.unless("" if redo else "There is nothing to redo.")
        if redo:
            self._redo.tip(f"Redo {redo.label}")
