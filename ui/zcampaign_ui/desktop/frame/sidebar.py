"""The sidebar: the campaign's name, and a button for each screen."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from zcampaign.reports.overview import Overview
from zcampaign_ui.desktop import theme
from zcampaign_ui.desktop.theme import colour, px
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.layout import STRETCH, column
from zcampaign_ui.desktop.widgets.menu import Callback
from zcampaign_ui.desktop.widgets.text import Line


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
