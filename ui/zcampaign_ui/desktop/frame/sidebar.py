"""The sidebar: the campaign's name, and a button for each screen."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from zcampaign.reports.overview import Overview
from zcampaign_ui.desktop.sockets import SidebarScreen
from zcampaign_ui.desktop.theme import colour, px
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.icons import paint_icon
from zcampaign_ui.desktop.widgets.layout import STRETCH, add, column
from zcampaign_ui.desktop.widgets.menu import Callback
from zcampaign_ui.desktop.widgets.scaling import scaled, scaled_font
from zcampaign_ui.desktop.widgets.text import Line


class SideButton(Button):
    def __init__(self, text: str, icon: str, callback: Callback) -> None:
        super().__init__(text, callback)
        self._picture, self._waiting = icon, ""
        self.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Maximum)

    def flag(self, waiting: str) -> None:
        """A dot shows that something waits there."""
        if waiting != self._waiting:
            self._waiting = waiting
            self.tip(waiting).update()

    def sizeHint(self) -> QSize:
        return QSize(scaled(self, 100), scaled(self, 40))

    def minimumSizeHint(self) -> QSize:
        return QSize(1, px(24))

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
        side, ink = scaled(self, 20), colour("accent" if self.isChecked() else "dust")
        paint_icon(painter, self._picture, scaled(self, 13), (self.height() - side) / 2, side, ink)
        painter.setFont(scaled_font(self, "strong" if self.isChecked() else "body"))
        painter.setPen(colour("chalk" if self.isChecked() else "dust"))
        painter.drawText(self.rect().adjusted(scaled(self, 42), 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, self.text())
        if self._waiting:
            dot = scaled(self, 10)
            paint_icon(
                painter,
                "checkbox-blank-circle",
                self.width() - 2 * dot,
                (self.height() - dot) / 2,
                dot,
                colour("accent"),
            )


class Sidebar(QWidget):
    def __init__(self, go: Callable[[str], object], club_pack: Callback, manual: Callback) -> None:
        super().__init__()
        self._name, self._day = Line(style="strong", tone="chalk"), Line(style="small", tone="dust")
        self._go = go
        self._buttons: dict[str, SideButton] = {}
        self._list = column(gap=0)
        head = column(self._name, self._day, gap=1, pad=14)
        foot = SideButton("Club pack", "file-document-multiple", club_pack), SideButton("Manual", "help-circle", manual)
        self.setLayout(column(head, self._list, STRETCH, *foot, gap=0))
        self.setFixedWidth(px(128))

    def present(self, now: Overview, screen: str, offered: Iterable[SidebarScreen]) -> None:
        self._name.say(now.name)
        self._day.say(f"Ended on day {now.day}" if now.ended else now.journey.day if now.journey else f"Day {now.day}")
        icons = {each.name: each.icon for each in offered}
        for at, (name, icon) in enumerate(icons.items()):
            if name not in self._buttons:
                self._buttons[name] = button = SideButton(name, icon, partial(self._go, name))
                button.setCheckable(True)
                button.setAutoExclusive(True)
                add(self._list, button)
            if self._list.indexOf(button := self._buttons[name]) != at:
                self._list.removeWidget(button)
                self._list.insertWidget(at, button)
        for name, button in self._buttons.items():
            button.setVisible(name in icons)
        if "Road" in icons:
            self._buttons["Road"].flag(now.journey.waiting or now.journey.onward if now.journey else "")
        self._buttons[screen].setChecked(True)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), colour("side"))
            if colour("side") == colour("page"):  # in high contrast
                painter.fillRect(self.width() - 1, 0, 1, self.height(), colour("line"))
