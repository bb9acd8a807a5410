"""Style sheets for the controls that come a few at a time.

Each control has a sheet of its own: one for the whole window would double the cost of making every widget in it.
"""

from functools import cache
from string import Template
from typing import TypeVar

from PySide6.QtWidgets import QAbstractScrollArea, QWidget

from zcampaign.rulebook.files.loading import DATA
from zcampaign_ui.desktop import theme

W = TypeVar("W", bound=QWidget)

_NOTE = """
QPlainTextEdit { background: $card; color: $plain; border: 1px solid $line; border-radius: 6px; padding: $pad 7px; }
QPlainTextEdit:focus { border-color: $plain; }
"""
_BARS = """
QScrollBar { background: transparent; width: 11px; height: 11px; }
QScrollBar::handle { background: $line; border-radius: 3px; margin: 2px; min-height: 30px; min-width: 7px; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: none; }
"""
_LIST = """
QListView { background: $card; color: $plain; border: 1px solid $line; border-radius: 8px; padding: 4px; outline: 0; }
QListView::item { padding: 3px 6px; border-radius: 5px; }
QListView::item:selected { background: $accent; color: $ink; }
"""
_TICK = """
QCheckBox { spacing: 8px; }
QCheckBox::indicator { width: $box; height: $box; border: 1px solid $muted; border-radius: 4px; background: $card; }
QCheckBox::indicator:checked { background: $accent; border-color: $accent; image: url("$icons/tick.svg"); }
QCheckBox::indicator:focus { border-color: $plain; }
"""
_MENU = """
QMenuBar { background: $side; color: $dust; }
QMenuBar::item { padding: 3px 10px; background: transparent; }
QMenuBar::item:selected, QMenu::item:selected { background: $accent; color: $ink; }
QMenu { background: $card; color: $plain; border: 1px solid $line; padding: 4px; menu-scrollable: 1; }
QMenu::item { padding: $pad 20px $pad 12px; border-radius: 4px; }
QMenu::item:disabled { color: $muted; }
QMenu::separator { height: 1px; background: $line; margin: 4px; }
"""
_PROGRESS = """
QProgressBar { background: $hover; border: none; border-radius: 4px; max-height: 8px; color: transparent; }
QProgressBar::chunk { background: $accent; border-radius: 4px; }
"""
_SHEETS = {
    "QPlainTextEdit": _NOTE + _BARS,
    "QTextBrowser": _NOTE.replace("QPlainTextEdit", "QTextBrowser") + _BARS,
    "QComboBox": "QComboBox { combobox-popup: 0; }" + _LIST + _BARS,
    "QCheckBox": _TICK,
    "QListView": _LIST + _BARS,
    "QScrollBar": _BARS,
    "QMenu": _MENU,
    "QMenuBar": _MENU,
    "QProgressBar": _PROGRESS,
    "QProgressDialog": _PROGRESS,
}


def styled(control: W) -> W:
    kind = next(each.__name__ for each in type(control).__mro__ if each.__name__ in _SHEETS)
    control.setStyleSheet(_sheet(kind, theme.look()))
    return control


def style_bars(area: QAbstractScrollArea) -> None:
    """Styles the scroll bars alone. A sheet on the area itself would apply to everything inside it."""
    styled(area.verticalScrollBar())
    styled(area.horizontalScrollBar())


@cache
def _sheet(kind: str, _look: object) -> str:
    colours = {role: theme.colour(role).name() for role in (*theme.ROLES, "ink")}
    sizes = {"box": f"{theme.px(16)}px", "pad": f"{theme.px(5)}px"}
    return Template(_SHEETS[kind]).substitute(colours | sizes, icons=(DATA / "icons").as_posix())
