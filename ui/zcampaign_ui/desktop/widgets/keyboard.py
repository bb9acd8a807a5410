"""Digit and letter keys on layouts that do not type them, such as AZERTY's top row, or Russian and Greek letters.

`QKeyEvent.key` follows the layout. Where the key lies is in the scan code, except on macOS: there is none there, and
the virtual key says it instead.
"""

import sys
import unicodedata

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

_ROWS = {2: "1234567890", 16: "QWERTYUIOP", 30: "ASDFGHJKL", 44: "ZXCVBNM"}  # by the PC scan code of their first key
_PC = {first + at: key for first, keys in _ROWS.items() for at, key in enumerate(keys)}
_XKB = {code + 8: key for code, key in _PC.items()}  # X11 and Wayland
_MAC = {code: key for code, key in enumerate("ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K    NM") if key != " "}
# Greek and Hebrew have these marks where Q is.
_MARKS_FOR_Q = (";", "/")


def as_on_qwerty(event: QKeyEvent) -> QKeyEvent | None:
    """The digit or Latin letter in the place of the key that was pressed. None for a key that means what it types."""
    typed = chr(event.key()) if event.key() <= sys.maxunicode else ""
    meant = _key_in_place(event)
    if meant.isdigit():
        stands_in = (
            not (typed.isascii() and typed.isdigit()) and Qt.KeyboardModifier.ShiftModifier not in event.modifiers()
        )
    else:
        # Latin layouts move letters about and put punctuation in their places: AZERTY's comma is no M.
        stands_in = _is_of_another_script(typed) or (meant == "Q" and typed in _MARKS_FOR_Q)
    if not (meant and typed and stands_in):
        return None
    return QKeyEvent(event.type(), ord(meant), event.modifiers(), meant.lower(), event.isAutoRepeat())


def _key_in_place(event: QKeyEvent) -> str:
    if sys.platform == "darwin":
        return _MAC.get(event.nativeVirtualKey(), "")
    return (_PC if sys.platform == "win32" else _XKB).get(event.nativeScanCode(), "")


def _is_of_another_script(typed: str) -> bool:
    """A letter, or a vowel sign as in Thai and Hindi."""
    return bool(typed) and unicodedata.category(typed)[0] in "LM" and "LATIN" not in unicodedata.name(typed, "")
