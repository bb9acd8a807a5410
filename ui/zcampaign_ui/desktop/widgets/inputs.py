"""Fields for typing and picking."""

from collections.abc import Callable, Iterable
from typing import Any

from PySide6.QtCore import QSize, Qt, QTimerEvent
from PySide6.QtGui import QFocusEvent, QFont, QKeyEvent, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QListWidget, QListWidgetItem, QPlainTextEdit, QSpinBox

from zcampaign.art.badges import Badge
from zcampaign_ui.desktop import theme
from zcampaign_ui.desktop.theme import Style
from zcampaign_ui.desktop.widgets.control_style import STEP_WIDTH, field_style
from zcampaign_ui.desktop.widgets.icons import qt_icon
from zcampaign_ui.desktop.widgets.keyboard import as_on_qwerty
from zcampaign_ui.desktop.widgets.scaling import scaled, scaled_font
from zcampaign_ui.desktop.widgets.style_sheets import styled
from zcampaign_ui.desktop.widgets.text import no_mnemonic, one_line

_HEIGHT, _NUMBER_HEIGHT = 31, 28


class Number(QSpinBox):
    """A figure between a − and a +. `changed` is called when the player changes it, but not by `present`."""

    def __init__(
        self, name: str, value: int, most: int, least: int = 0, changed: Callable[[int], object] | None = None
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setStyle(field_style())
        self.setFrame(False)
        self.setPalette(theme.see_through())
        self.lineEdit().setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setRange(least, most)
        self.setValue(value)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setKeyboardTracking(changed is None)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setFixedSize(self.width_of_one(), theme.px(_NUMBER_HEIGHT))
        if changed:
            self.valueChanged.connect(lambda: changed(self.value()))

    @staticmethod
    def width_of_one() -> int:
        return 2 * STEP_WIDTH + theme.px(40)

    def present(self, value: int, most: int | None = None) -> None:
        """A figure that is being typed stays, unless the value under it has changed."""
        most = self.maximum() if most is None else most
        self.blockSignals(True)
        if (value, most) != (self.value(), self.maximum()):
            self.setMaximum(most)
            self.setValue(value)
        self.blockSignals(False)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """What is typed next replaces the figure."""
        super().focusInEvent(event)
        self.selectAll()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_sign = event.text() == "-" and self.minimum() < 0 and not self.specialValueText()  # and AZERTY's 6
        meant = None if is_sign else as_on_qwerty(event)
        if meant and not meant.text().isdigit():
            event.ignore()  # a letter may be one of the screen's keys
        else:
            super().keyPressEvent(meant or event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.selectAll()
        super().mousePressEvent(event)

    def timerEvent(self, event: QTimerEvent) -> None:
        """A button that is held down steps once, since each step may be an action that is saved."""

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling past a figure on a trackpad must not change it


class Chooser(QComboBox):
    """Picks one of some (value, label) pairs."""

    def __init__(
        self,
        name: str,
        options: Iterable[tuple[Any, str]] = (),
        value: object = None,
        changed: Callable[[], object] | None = None,
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setStyle(field_style())
        self.setFixedHeight(theme.px(_HEIGHT))
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(9)
        self.setMaxVisibleItems(16)
        self._options: list[tuple[Any, str]] = []
        self.offer(options, value)
        if changed:
            self.currentIndexChanged.connect(lambda: changed())

    def offer(self, options: Iterable[tuple[Any, str]], value: object) -> None:
        options = list(options)
        self.blockSignals(True)
        if options != self._options:
            self._options = options
            self.clear()
            self.addItems([one_line(label) for _, label in options])
        self.setCurrentIndex(next((at for at, (each, _) in enumerate(options) if each == value), 0))
        self.blockSignals(False)

    def pick(self, value: object) -> None:
        """Without calling `changed`."""
        self.offer(self._options, value)

    def value(self) -> Any:
        return self._options[self.currentIndex()][0] if self._options else None

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def showPopup(self) -> None:
        styled(self).view().setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        super().showPopup()


def line_edit(name: str, text: str = "", hint: str = "") -> QLineEdit:
    edit = QLineEdit(text)
    edit.setStyle(field_style())
    edit.setFrame(False)
    edit.setTextMargins(7, 0, 7, 0)
    edit.setFixedHeight(theme.px(_HEIGHT))
    edit.setAccessibleName(name)
    edit.setPlaceholderText(hint)
    return edit


def note_edit(name: str, text: str = "", hint: str = "", height: int = 64) -> QPlainTextEdit:
    edit = styled(QPlainTextEdit(text))
    edit.setAccessibleName(name)
    edit.setPlaceholderText(hint)
    edit.setTabChangesFocus(True)
    edit.setFixedHeight(theme.px(height))
    return edit


class SideList(QListWidget):
    """A list beside a page, for picking what the page shows."""

    def __init__(self, name: str, picked: Callable[[], object]) -> None:
        super().__init__()
        styled(self).setAccessibleName(name)
        self.setFixedWidth(theme.px(236))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.ensurePolished()  # or the rows are measured before they have been padded
        self.rescale()
        self.currentRowChanged.connect(lambda: picked())

    def add(self, text: str, badge: Badge | None = None, *, bold: bool = False) -> QListWidgetItem:
        item, font = QListWidgetItem(text, self), QFont()
        font.setBold(bold)  # the rest of the font is the list's, and so grows with it
        item.setFont(font)
        if badge:
            item.setIcon(qt_icon(badge, 24))
        return item

    def rescale(self) -> None:
        self.setFont(scaled_font(self, "body"))
        self.setIconSize(QSize(1, 1) * scaled(self, 22))


def tick_box(
    text: str,
    ticked: bool = False,
    changed: Callable[[bool], object] | None = None,
    style: Style = "body",
    badge: Badge | None = None,
) -> QCheckBox:
    tick = QCheckBox(no_mnemonic(text))
    if badge:
        tick.setIcon(qt_icon(badge, 24))
        tick.setIconSize(QSize(1, 1) * theme.px(24))
    tick.setFont(theme.font(style))
    styled(tick)
    tick.setAccessibleName(text)
    tick.setChecked(ticked)
    tick.setMinimumWidth(theme.px(40))
    if changed:
        tick.clicked.connect(lambda: changed(tick.isChecked()))
    return tick
