"""Colours, type and sizes. Widgets read them when they are made, so a change of look makes the screens anew."""

from functools import cache
from typing import Any, Literal

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette, QPixmapCache
from PySide6.QtWidgets import QApplication, QToolTip

from zcampaign import fonts
from zcampaign.art import colours
from zcampaign_ui.desktop import settings

Style = Literal["title", "name", "strong", "body", "small", "caption", "figure", "huge"]

THEMES = {"system": "Follow the system", "light": "Light", "dark": "Dark", "contrast": "High contrast"}
TEXT_SIZES = ("90", "100", "115", "130", "150")

ROLES = ("page", "card", "hover", "line", "plain", "muted", "good", "bad", "accent", "side", "dust")
_THEMES = {
    "light": "#efe8d8 #fffdf8 #f0e7d1 #d3c6a8 #1f1c17 #625947 #1a702c #b8241a #f4b62f #171d24 #aab3bd",
    "dark": "#11161c #1d2630 #2a3643 #3b4a5a #f0ede4 #a5b3c2 #7fce83 #ff7f70 #f4b62f #0a0d11 #aab3bd",
    "contrast": "#000000 #000000 #333333 #ffffff #ffffff #e6e6e6 #7dff8a #ff9c94 #ffe000 #000000 #e6e6e6",
}
# Further colours that can be read on a card, for telling kinds of things apart.
_HUES = ("violet", "sky", "teal", "amber")
_THEME_HUES = {
    "light": "#7a3fd0 #1462ae #087076 #8f5a00",
    "dark": "#b687f5 #4fb3ec #4cc6c9 #f4b62f",
    "contrast": "#d9b8ff #8fd3ff #6ff5f0 #ffe000",
}
_FIXED = {
    "ink": colours.INK,  # on the accent
    "chalk": "#f2f1ec",  # on the sidebar
}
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
_KEPT_PICTURES_KB = 40_000  # enough to cover a 4K screen

_colours: dict[str, QColor] = {}
_theme, _scale = "light", 1.0


def colour(role: str) -> QColor:
    """A role of the theme, a remark's tone, or a counter's colour."""
    return _colours.get(role) or _colours["white"]


def gang_colour(number: int | None) -> QColor:
    return QColor(colours.gang(number))


def px(size: float) -> int:
    """A length in pixels, at the text size chosen in the View menu."""
    return round(size * _scale)


@cache
def font(style: Style, size: float = 1) -> QFont:
    """`size` is relative to the style's own."""
    pixels, bold = _STYLES[style]
    made = QFont(fonts.FAMILY)
    made.setPixelSize(px(pixels * size))
    made.setBold(bold)
    if style == "caption":
        made.setCapitalization(QFont.Capitalization.AllUppercase)
        made.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, 0.7)
    return made


@cache
def ink(tone: str) -> QPalette:
    """The palette for a label in that tone."""
    palette = QPalette()
    palette.setColor(QPalette.ColorRole.WindowText, colour(tone))
    return palette


def see_through() -> QPalette:
    """For a field whose background its style has already drawn."""
    palette = QPalette()
    palette.setColor(QPalette.ColorRole.Base, Qt.GlobalColor.transparent)
    return palette


def look() -> tuple[str, float]:
    """The theme and the text size that are in force."""
    return _theme, _scale


def chosen() -> str:
    name = settings.get("theme")
    return name if name in THEMES else "system"


def text_size() -> str:
    size = settings.get("text size")
    return size if size in TEXT_SIZES else "100"


def system_reduces_motion() -> bool:
    """Qt tells this only from 6.12."""
    preferences = getattr(Qt, "MotionPreference", None)
    hints: Any = QApplication.styleHints()
    return preferences is not None and hints.accessibility().motionPreference() == preferences.ReducedMotion


def reduced_motion() -> bool:
    return settings.get("motion") == "reduced" or system_reduces_motion()


def apply() -> None:
    global _theme, _scale
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    name = chosen()
    if name == "system":
        name = "dark" if app.styleHints().colorScheme() == Qt.ColorScheme.Dark else "light"
    named = dict(zip(ROLES, _THEMES[name].split(), strict=True)) | _FIXED | colours.COUNTERS
    named |= dict(zip(_HUES, _THEME_HUES[name].split(), strict=True))
    _colours.update({role: QColor(value) for role, value in named.items()})
    _theme, _scale = name, int(text_size()) / 100
    font.cache_clear()
    ink.cache_clear()
    _set_up_once()
    app.setFont(font("body"))
    app.setPalette(_palette())
    QToolTip.setPalette(app.palette())
    QToolTip.setFont(app.font())


@cache
def _set_up_once() -> None:
    QApplication.setStyle("Fusion")
    QPixmapCache.setCacheLimit(_KEPT_PICTURES_KB)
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
        "sky": (role.Link,),
        "muted": (role.PlaceholderText,),
    }.items():
        for each in roles:
            palette.setColor(each, colour(name))
    return palette
