"""Someone at the laptop: sees only what is showing, and counts their clicks."""

from contextlib import contextmanager

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QCheckBox,
    QComboBox,
    QDialog,
    QLabel,
    QLineEdit,
    QListWidget,
    QMenu,
    QPlainTextEdit,
    QWidget,
)

from zcampaign.engine.calls import Call
from zcampaign.service import Offer
from zcampaign_ui.desktop.table.sound_card import SoundCard
from zcampaign_ui.desktop.widgets.icons import Chips
from zcampaign_ui.desktop.widgets.tables import Table

LEFT = Qt.MouseButton.LeftButton


def settle():
    """Lets Qt lay out, paint and delete, as it does between two things that a person does."""
    for _ in range(3):
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


class Player:
    def __init__(self, window):
        self.window = window
        self.clicks = 0

    @contextmanager
    def within(self, clicks):
        before = self.clicks
        yield
        assert self.clicks - before <= clicks

    @property
    def front(self):
        """The open form, or else the window."""
        settle()
        return next((form for form in reversed(self.window.findChildren(QDialog)) if form.isVisible()), self.window)

    @property
    def question(self):
        waiting = self.window.client.seat.question
        return waiting and waiting.question

    def all(self, kind=QWidget, name=None):
        front = self.front
        showing = [each for each in front.findChildren(kind) if each.isVisible() and each.window() is front]
        return [each for each in showing if name is None or _matches(each.accessibleName(), name)]

    def find(self, name, kind=QWidget):
        """By accessible name; a closing * stands for anything."""
        found = self.all(kind, name)
        assert found, f"no “{name}” among {[each.accessibleName() for each in self.all(kind) if each.accessibleName()]}"
        return found[0]

    def text(self):
        """All that can be read."""
        labels = [label.text().replace("\u200b", "") for label in self.all(QLabel)]
        labels += [chips.text() for chips in self.all(Chips)]
        labels += [cell for table in self.all(Table) for row in _cells(table) for cell in row]
        return "\n".join(labels + [each.accessibleName() for each in self.all() if each.accessibleName()])

    def run(self, rule, *args, **kwargs):
        """Starts a rule in the window, as if from a button."""
        self.window.client.seat.take(Offer("", Call(rule, *args, **kwargs)))

    def cells(self, name):
        """The text of a table, row by row."""
        return _cells(self.find(name, Table))

    def click(self, widget, at=None):
        assert widget.isEnabled(), widget.toolTip()
        self.clicks += 1
        QTest.mouseClick(widget, LEFT, pos=at or widget.rect().center())
        settle()

    def press(self, *names):
        for name in names:
            button = self.find(name, QAbstractButton)
            self.click(button, QPoint(8, button.height() // 2) if isinstance(button, QCheckBox) else None)

    def double_click(self, name, at=None):
        """As the system delivers one: the second press goes to whatever is by then under the pointer."""
        widget = self.find(name)
        window = widget.window()
        QTest.mouseDClick(window.windowHandle(), LEFT, pos=widget.mapTo(window, at or widget.rect().center()))
        settle()

    def menu(self, opener, *path):
        """Opens a button's menu and picks from it. A submenu opens on hovering, which is no click."""
        self.press(opener)
        self._pick(QApplication.activePopupWidget(), path)

    def menu_bar(self, title, *path):
        self.clicks += 1
        menu = next(each for each in self.window.menuBar().findChildren(QMenu) if _plain(each.title()) == title)
        self._pick(menu, path)

    def _pick(self, menu, path):
        top = menu
        for name in path:
            menu.aboutToShow.emit()
            texts = [_plain(action.text()) for action in menu.actions()]
            found = [action for action in menu.actions() if _matches(_plain(action.text()), name)]
            assert found, f"no “{name}” among {texts}"
            menu = next((sub for sub in menu.findChildren(QMenu) if sub.menuAction() is found[0]), menu)
        assert found[0].isEnabled(), found[0].text()
        self.clicks += 1
        top.hide()
        found[0].trigger()
        settle()

    def roll(self, *faces):
        """Clicks the faces that real dice show."""
        self.press(*map(str, faces))

    def keys(self, *keys):
        for key in keys:
            target = QApplication.activePopupWidget() or self.front
            if not target.isActiveWindow():
                target.activateWindow()
                settle()
            combination = QKeySequence(key)[0]
            QTest.keyClick(target.focusWidget() or target, combination.key(), combination.keyboardModifiers())
            settle()

    def fill(self, name, value):
        """Clicks into a field and types, or picks from a list."""
        field = self.find(name)
        self.clicks += 1
        if isinstance(field, QComboBox):
            assert field.findText(value) >= 0, [field.itemText(at) for at in range(field.count())]
            field.setCurrentIndex(field.findText(value))
            self.clicks += 1
        elif isinstance(field, QPlainTextEdit):
            field.setPlainText(value)
        elif isinstance(field, QLineEdit):
            field.setText(value)
            field.setModified(True)
            field.editingFinished.emit()
        else:
            field.setValue(value)
        settle()

    def pick_row(self, name, text):
        """In a list. A heading with the same words cannot be picked."""
        rows = self.find(name, QListWidget)
        found = rows.findItems(text, Qt.MatchFlag.MatchExactly)
        rows.setCurrentItem(next(item for item in found if item.flags() & Qt.ItemFlag.ItemIsEnabled))
        settle()

    def plus(self, name):
        number = self.find(name)
        self.click(number, QPoint(number.width() - 10, number.height() // 2))

    def pick_gang(self, name):
        self.click(self.find(name, SoundCard), QPoint(4, 30))

    def sound(self, name):
        return self.find(name, SoundCard).meter.sound.level


def _cells(table):
    model = table.model()
    columns = range(model.columnCount())
    return [[model.index(row, column).data() for column in columns] for row in range(model.rowCount())]


def _plain(text):
    return text.replace("&&", "\0").replace("&", "").replace("\0", "&")


def _matches(text, name):
    return text.startswith(name[:-1]) if name.endswith("*") else text == name
