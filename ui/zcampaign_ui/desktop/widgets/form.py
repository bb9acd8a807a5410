"""Dialogs. Nothing that was typed is lost: a refusal is shown inside the form, and closing it asks first."""

from collections.abc import Callable, Iterable
from copy import deepcopy
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QDialog, QFileDialog, QLayout, QLineEdit, QPlainTextEdit, QSpinBox, QWidget

from zcampaign.errors import Refusal
from zcampaign.writing import free_path
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.layout import STRETCH, Part, column, row, scrolling
from zcampaign_ui.desktop.widgets.menu import Callback
from zcampaign_ui.desktop.widgets.tabbing import tab_on
from zcampaign_ui.desktop.widgets.text import Line, Text, caption


def field(label: str, widget: QWidget | QLayout) -> QLayout:
    return column(caption(label), widget, gap=3)


class Form(QDialog):
    def __init__(self, parent: QWidget, title: str, width: int = 440) -> None:
        super().__init__(parent.window())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title.replace("[*]", ""))
        self._title, self._width = title, min(px(width), _outermost(parent).width() - px(36))
        self._trouble = Text(tone="bad")
        self._trouble.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._trouble.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._trouble.hide()
        self._content: Callable[[], object] | None = None
        self._at_first: object = None

    def button(self, text: str, callback: Callback, *, primary: bool = False) -> Button:
        """A button that runs the callback and closes the form. If that is refused, the form stays and says why."""
        button = Button(text, lambda: self.attempt(callback), "primary" if primary else "plain")
        button.setDefault(primary)
        return button

    def ask(self, *parts: Part, buttons: list[Button], closing: str = "Cancel", height: int = 0) -> None:
        """Lays the form out and opens it. Its body scrolls if the window is too low for it.

        A `height` keeps room for what will be added. Growing once open would push the form off a small screen.
        """
        body = column(*parts, STRETCH, gap=10)
        area = scrolling(body)
        ends = row(STRETCH, Button(closing, self.reject), *buttons)
        self.setLayout(column(Line(self._title, "name"), (area, 1), self._trouble, ends, gap=12, pad=18))
        wanted = body.totalHeightForWidth(self._width) if body.hasHeightForWidth() else body.sizeHint().height()
        self.resize(self._width + px(36), min(max(wanted + px(126), px(height)), self._tallest()))
        if not self._content:
            self.protect(self._words)
        if parent := self.parentWidget():
            parent.installEventFilter(self)
        self.open()

    def protect(self, content: Callable[[], object]) -> None:
        """Closing asks first once what `content` returns has changed. By default that is the text in the fields."""
        self._content, self._at_first = content, deepcopy(content())

    def done(self, result: int) -> None:
        """Esc, Cancel and the title bar's button all come here."""
        if result == QDialog.DialogCode.Accepted or not self._has_changes():
            super().done(result)
        elif not any(each.isVisible() for each in self.children() if isinstance(each, Form)):
            form = Form(self, "Discard your changes?")
            discard = form.button("Discard them", partial(super().done, result), primary=True)
            form.ask(Text("They have not been saved."), buttons=[discard], closing="Keep editing")

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The window behind the form cannot be closed over unsaved changes either."""
        if event.type() != QEvent.Type.Close:
            return False
        unsaved = [form for form in [self, *self.findChildren(Form)] if form.isVisible() and form._has_changes()]
        if unsaved:
            event.ignore()
            unsaved[-1].reject()
        return bool(unsaved)

    def attempt(self, callback: Callback) -> None:
        try:
            callback()
        except Refusal as refusal:
            self._trouble.say(str(refusal))
            if self._trouble.isHidden():  # the form grows, so that the message hides no field
                taller = self.height() + self._trouble.heightForWidth(self._width) + px(12)
                self.resize(self.width(), min(taller, self._tallest()))
                self._trouble.show()
        else:
            self.accept()

    def focusNextPrevChild(self, forward: bool) -> bool:
        return tab_on(forward, self)

    def _has_changes(self) -> bool:
        return self._content is not None and self._content() != self._at_first

    def _words(self) -> list[str]:
        lines: Iterable[QLineEdit] = self.findChildren(QLineEdit)
        notes: Iterable[QPlainTextEdit] = self.findChildren(QPlainTextEdit)
        typed = [each.text() for each in lines if not isinstance(each.parent(), QSpinBox)]
        return typed + [each.toPlainText() for each in notes]

    def _tallest(self) -> int:
        parent = self.parentWidget()
        assert parent is not None
        return max(px(300), parent.height() - 30)


def _outermost(widget: QWidget) -> QWidget:
    return _outermost(parent) if (parent := widget.parentWidget()) else widget


def confirm(parent: QWidget, title: str, text: str, verb: str, callback: Callback) -> None:
    form = Form(parent, title)
    form.ask(Text(text), buttons=[form.button(verb, callback, primary=True)])


def tell(parent: QWidget, title: str, text: str) -> None:
    Form(parent, title).ask(Text(text), buttons=[], closing="Close")


def file_to_open(parent: QWidget, title: str, kinds: str, folder: Path | None = None) -> Path | None:
    name, _ = QFileDialog.getOpenFileName(parent, title, str(folder or ""), kinds)
    return Path(name) if name else None


def file_to_save(parent: QWidget, title: str, kinds: str, proposed: Path) -> Path | None:
    """Asks where to save. The path has the proposed suffix, whatever was typed."""
    name, _ = QFileDialog.getSaveFileName(parent, title, str(proposed), kinds)
    if not name:
        return None
    path = Path(name)
    # The dialog has not asked about replacing the file that has the suffix added.
    return path if name.lower().endswith(proposed.suffix) else free_path(path.parent, path.name, proposed.suffix)
