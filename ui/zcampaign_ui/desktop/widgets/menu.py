"""Menus whose items show users' text as typed, and say why when they are disabled."""

from collections.abc import Callable

from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QLineEdit, QMenu, QSpinBox, QWidget

from zcampaign.art.badges import Badge
from zcampaign_ui.desktop.widgets.icons import qt_icon
from zcampaign_ui.desktop.widgets.keyboard import as_on_qwerty
from zcampaign_ui.desktop.widgets.text import no_mnemonic

Callback = Callable[[], object]
_LONGEST = 70


def after_typing(callback: Callback) -> None:
    """Buttons and keys leave the focus where it is, so a figure that is still being typed must be taken first."""
    take_typing()
    callback()


def take_typing() -> None:
    field = QApplication.focusWidget()
    if isinstance(field, QSpinBox):
        field.interpretText()
    elif isinstance(field, QLineEdit) and field.isModified():
        field.editingFinished.emit()


def key_action(owner: QWidget, text: str, callback: Callback, *keys: str | QKeySequence.StandardKey) -> QAction:
    """Its keys work whenever the owner is showing. A key that is held down acts once."""
    action = QAction(text, owner)
    action.setShortcuts([bound for key in keys for bound in _sequences(key)])
    action.setAutoRepeat(False)
    action.triggered.connect(lambda: after_typing(callback))
    owner.addAction(action)
    return action


def native(keys: str) -> str:
    """As this system writes them: Ctrl is ⌘ on a Mac."""
    return keys.replace("Ctrl+", QKeySequence("Ctrl+A").toString(QKeySequence.SequenceFormat.NativeText)[:-1])


def _sequences(key: str | QKeySequence.StandardKey) -> list[QKeySequence]:
    return [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)


class Menu(QMenu):
    def item(
        self, text: str, callback: Callback, why_not: str = "", *, ticked: bool | None = None, icon: str = ""
    ) -> QAction:
        action = key_action(self, _shown(text) + (f"  ({no_mnemonic(why_not)})" if why_not else ""), callback)
        action.setEnabled(not why_not)
        action.setCheckable(ticked is not None)
        action.setChecked(bool(ticked))
        if icon and ticked is None:  # an icon would hide the tick
            action.setIcon(qt_icon(Badge(icon)))
        return action

    def sub(self, text: str, icon: str = "") -> "Menu":
        menu = Menu(_shown(text), self)
        if icon:
            menu.setIcon(qt_icon(Badge(icon)))
        self.addMenu(menu)
        return menu

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(as_on_qwerty(event) or event)

    def filled_on_opening(self, fill: "Callable[[Menu], object]") -> None:
        def refill() -> None:
            self.clear()
            fill(self)

        self.addAction("…")  # macOS hides a menu that is empty
        self.aboutToShow.connect(refill)


def _shown(text: str) -> str:
    return no_mnemonic(text if len(text) <= _LONGEST else text[: _LONGEST - 1] + "…")
