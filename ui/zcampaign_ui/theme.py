"""Colours, type and sizes. Widgets read them when they are made, so a change of look makes the screens anew."""

from functools import cache
from typing import Literal

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication

from zcampaign import fonts
from zcampaign.rulebook.loading import DATA
from zcampaign_ui import settings

Style = Literal["title", "name", "strong", "body", "small", "caption", "figure", "huge"]

THEMES = {"system": "Follow the system", "light": "Light", "dark": "Dark", "contrast": "High contrast"}
TEXT_SIZES = ("90", "100", "115", "130", "150")

_ROLES = ("page", "card", "hover", "line", "plain", "muted", "good", "bad", "accent", "side")
_THEMES = {
    "light": "#f3f1ec #ffffff #ebe8df #d9d5ca #1b1e22 #5c6570 #1c7a30 #c0271b #f4b62f #1b1e22",
    "dark": "#14171a #20252a #2d343b #39414a #ecebe6 #9ea9b5 #7fce83 #ff7566 #f4b62f #0d0f11",
    "contrast": "#000000 #000000 #333333 #ffffff #ffffff #e6e6e6 #7dff8a #ff9c94 #ffe000 #000000",
}
_FIXED = {
    "ink": "#15181b",  # on the accent
    "chalk": "#f2f1ec",  # on the sidebar
    "dust": "#aab3bd",
    # Loot counters, by the names that packs use.
    "green": "#66a94c",
    "red": "#dd5226",
    "yellow": "#d1a326",
    "grey": "#76849a",
    "blue": "#3d86cc",
    "pink": "#c8428c",
    "white": "#b9b4a6",
}
_GANGS = ("#4fb3ec", "#ec824c", "#b687f5", "#56c993", "#ee7fb0", "#c9b83a", "#4cc6c9", "#8f9cf7", "#b5906b", "#9bc24e")
_STYLES: dict[Style, tuple[int, bool]] = {
    "title": (24, True),
    "name": (16, True),
    "strong": (14, True),
    "body": (14, False),
    "small": (12, False),
    "caption": (11, True),
    "figure": (30, True),
    "huge": (72, True),
}

_colours: dict[str, QColor] = {}
_scale = 1.0


def colour(role: str) -> QColor:
    """A role of the theme, a remark's tone, or a counter's colour."""
    return _colours.get(role) or _colours["white"]


def gang_colour(number: int | None) -> QColor:
    return colour("muted") if number is None else QColor(_GANGS[number % len(_GANGS)])


def px(size: float) -> int:
    return round(size * _scale)


@cache
def font(style: Style, zoom: float = 1) -> QFont:
    size, bold = _STYLES[style]
    made = QFont(fonts.FAMILY)
    made.setPixelSize(px(size * zoom))
    made.setBold(bold)
    if style == "caption":
        made.setCapitalization(QFont.Capitalization.AllUppercase)
        made.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, 0.7)
    return made


@cache
def ink(tone: str) -> QPalette:
    palette = QPalette()
    palette.setColor(QPalette.ColorRole.WindowText, colour(tone))
    return palette


def chosen() -> str:
    name = settings.get("theme")
    return name if name in THEMES else "system"


def text_size() -> str:
    size = settings.get("text size")
    return size if size in TEXT_SIZES else "100"


def apply() -> None:
    global _scale
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    name = chosen()
    if name == "system":
        name = "dark" if app.styleHints().colorScheme() == Qt.ColorScheme.Dark else "light"
    named = dict(zip(_ROLES, _THEMES[name].split(), strict=True)) | _FIXED
    _colours.update({role: QColor(value) for role, value in named.items()})
    _scale = int(text_size()) / 100
    font.cache_clear()
    ink.cache_clear()
    _set_up_once()
    app.setFont(font("body"))
    app.setPalette(_palette())
    app.setStyleSheet(_SHEET.format(icons=(DATA / "icons").as_posix(), box=px(16), pad=px(5), **named))


@cache
def _set_up_once() -> None:
    QApplication.setStyle("Fusion")
    for bold in (False, True):
        QFontDatabase.addApplicationFontFromData(fonts.font_bytes(bold=bold))


def _palette() -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(colour("card"), colour("page"))
    for name, roles in {
        "plain": (role.WindowText, role.Text, role.ButtonText, role.ToolTipText),
        "card": (role.Base, role.ToolTipBase),
        "accent": (role.Highlight, role.Accent),
        "ink": (role.HighlightedText,),
        "muted": (role.PlaceholderText,),
    }.items():
        for each in roles:
            palette.setColor(each, colour(name))
    return palette


# Qt's own controls only: cards, buttons and text paint themselves, which is quicker.
_SHEET = """
QLineEdit, QPlainTextEdit, QComboBox, QSpinBox {{
    background: {card}; color: {plain}; border: 1px solid {line}; border-radius: 6px; padding: {pad}px 7px; }}
QSpinBox {{ padding: 2px 0; }}
QLineEdit:focus, QPlainTextEdit:focus, QComboBox:focus, QSpinBox:focus {{ border-color: {plain}; }}
QSpinBox::up-button, QSpinBox::down-button {{ subcontrol-origin: border; width: 26px; height: 40px; border: none; }}
QSpinBox::up-button {{ subcontrol-position: right; }}
QSpinBox::down-button {{ subcontrol-position: left; }}
QComboBox {{ combobox-popup: 0; }}
QComboBox::drop-down {{ border: none; width: 24px; }}
QComboBox::down-arrow {{ image: url("{icons}/chevron.svg"); width: 12px; height: 12px; }}
QCheckBox {{ spacing: 8px; }}
QCheckBox::indicator {{
    width: {box}px; height: {box}px; border: 1px solid {muted}; border-radius: 4px; background: {card}; }}
QCheckBox::indicator:checked {{ background: {accent}; border-color: {accent}; image: url("{icons}/tick.svg"); }}
QCheckBox::indicator:focus {{ border-color: {plain}; }}
QListView {{
    background: {card}; color: {plain}; border: 1px solid {line}; border-radius: 8px; padding: 4px; outline: 0; }}
QListView::item {{ padding: 3px 6px; border-radius: 5px; }}
QListView::item:selected {{ background: {accent}; color: {ink}; }}
QMenuBar {{ background: {side}; color: {dust}; }}
QMenuBar::item {{ padding: 3px 10px; background: transparent; }}
QMenuBar::item:selected, QMenu::item:selected {{ background: {accent}; color: {ink}; }}
QMenu {{ background: {card}; color: {plain}; border: 1px solid {line}; padding: 4px; menu-scrollable: 1; }}
QMenu::item {{ padding: {pad}px 20px {pad}px 12px; border-radius: 4px; }}
QMenu::item:disabled {{ color: {muted}; }}
QMenu::separator {{ height: 1px; background: {line}; margin: 4px; }}
QToolTip {{ background: {card}; color: {plain}; border: 1px solid {muted}; padding: 4px; }}
QProgressBar {{ background: {hover}; border: none; border-radius: 4px; max-height: 8px; color: transparent; }}
QProgressBar::chunk {{ background: {accent}; border-radius: 4px; }}
QScrollBar {{ background: transparent; width: 11px; height: 11px; }}
QScrollBar::handle {{ background: {line}; border-radius: 3px; margin: 2px; min-height: 30px; min-width: 7px; }}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
"""
