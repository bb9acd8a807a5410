"""What surrounds the screens: the sidebar, and the strip that says what has just happened."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from zcampaign.reports.overview import Overview, Step
from zcampaign.service import OpenQuestion
from zcampaign_ui.desktop import theme
from zcampaign_ui.desktop.theme import colour, px
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, column, row
from zcampaign_ui.desktop.widgets.menu import Callback, native
from zcampaign_ui.desktop.widgets.text import Line, Text


class SideButton(Button):
    def sizeHint(self) -> QSize:
        return QSize(px(100), px(40))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._paint_ground(painter)
            self.paint_face(painter)

    def _paint_ground(self, painter: QPainter) -> None:
        if self.isChecked() or self.underMouse() or self.hasFocus():
            painter.fillRect(self.rect(), QColor(255, 255, 255, 44 if self.hasFocus() else 20))
        if self.isChecked():
            painter.fillRect(QRect(0, 0, 3, self.height()), colour("accent"))

    def paint_face(self, painter: QPainter) -> None:
        painter.setFont(theme.font("strong" if self.isChecked() else "body"))
        painter.setPen(colour("chalk" if self.isChecked() else "dust"))
        painter.drawText(self.rect().adjusted(px(18), 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, self.text())


class Sidebar(QWidget):
    def __init__(self, screens: Iterable[str], go: Callable[[str], object], club_pack: Callback) -> None:
        super().__init__()
        self._name, self._day = Line(style="strong", tone="chalk"), Line(style="small", tone="dust")
        self._go, self._always = go, list(screens)
        self._buttons: dict[str, SideButton] = {}
        self._list = column(gap=0)
        head = column(self._name, self._day, gap=1, pad=14)
        self.setLayout(column(head, self._list, STRETCH, SideButton("Club pack", club_pack), gap=0))
        self.setFixedWidth(px(128))

    def present(self, now: Overview, screen: str, offered: Iterable[str]) -> None:
        """Plug-ins' screens come after the app's own."""
        self._name.say(now.name)
        self._day.say(f"Ended on day {now.day}" if now.ended else f"Day {now.day}")
        names = [*self._always, *offered]
        for name in names:
            if name not in self._buttons:
                self._buttons[name] = button = SideButton(name, partial(self._go, name))
                button.setCheckable(True)
                button.setAutoExclusive(True)
                self._list.addWidget(button)
        for name, button in self._buttons.items():
            button.setVisible(name in names)
        self._buttons[screen].setChecked(True)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), colour("side"))


class Strip(QWidget):
    """The last thing done, with Undo. A refusal or a reminder takes its place, in full, until the next action."""

    def __init__(self, undo: Callback, redo: Callback) -> None:
        super().__init__()
        self._line = Line(style="small", tone="muted", size=1.08).filling()
        self._notice = Text(style="strong")
        self._banner = Card(row(self._notice, pad=5))
        self._banner.hide()
        # Their widths are fixed so that a new label does not lay the whole window out again.
        self._undo = Button("Undo", undo, "filled", key=native("Ctrl+Z"), small=True).squeezable()
        self._undo.repeating()
        self._undo.setFixedSize(px(290), px(27))
        self._redo = Button("Redo", redo, "filled", small=True).repeating()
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
        self._banner.setVisible(tone != "plain")
        self._line.setVisible(tone == "plain")

    def present(self, undo: Step | None, redo: Step | None, *, waiting: OpenQuestion | None) -> None:
        if waiting:
            self._undo.say("Undo the last answer" if waiting.can_go_back else "Undo: close the question")
        else:
            self._undo.say(f"Undo {undo.label}" if undo else "Undo")
        self._undo.unless("" if undo or waiting else "There is nothing to undo.")
        self._redo.unless("" if redo else "There is nothing to redo.")
        if redo:
            self._redo.tip(f"Redo {redo.label}")
