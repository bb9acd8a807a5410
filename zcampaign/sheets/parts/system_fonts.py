"""Finds the computer's own TrueType fonts for Japanese, Chinese and Korean, which the app does not ship."""

import os
import struct
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

_SERIF = ("mincho", "ming", "myeongjo", "song", "sun", "batang", "serif", "kai")  # these sit badly beside FiraGO
_REGULAR, _ITALIC = 400, 1
_RESTRICTED, _WHOLE_OR_AS_BITMAPS = 0x2, 0x300  # what a font's licence says about embedding it


def with_code_pages(bits: int) -> list[Path]:
    """The fonts that claim any of these code pages of the OS/2 table, best first."""
    return [path for path, pages in _fonts() if pages & bits]


def _folders() -> list[Path]:
    """The user's own come first."""
    home, setting = Path.home(), os.environ.get
    shared = (setting("XDG_DATA_DIRS") or "/usr/local/share:/usr/share").split(":")
    windows = {"LOCALAPPDATA": "Microsoft/Windows/Fonts", "WINDIR": "Fonts"}
    return [
        Path(setting("XDG_DATA_HOME") or home / ".local/share", "fonts"),
        home / ".fonts",
        home / "Library/Fonts",
        *(Path(root, folder) for variable, folder in windows.items() if (root := setting(variable))),
        *(Path(root, "fonts") for root in shared if root),
        Path("/Library/Fonts"),
        Path("/System/Library/Fonts"),
    ]


@cache
def _fonts() -> list[tuple[Path, int]]:
    return [(path, pages) for folder in _folders() for *_, path, pages in sorted(_ranked(folder))]


def _ranked(folder: Path) -> Iterator[tuple[bool, int, int, Path, int]]:
    """Each font after what ranks it: a regular sans serif is best, and then the largest, which has most letters."""
    for root, _, names in os.walk(folder):
        for path in (Path(root, name) for name in names if name.lower().endswith((".ttf", ".ttc"))):
            with suppress(OSError, KeyError, struct.error):  # a file that cannot be read is no font
                weight, style, pages = _described(path)
                if not style & _ITALIC:
                    serif = any(word in path.name.lower() for word in _SERIF)
                    yield serif, abs(weight - _REGULAR), -path.stat().st_size, path, pages


def _described(path: Path) -> tuple[int, int, int]:
    """The weight, style and code pages of a file's first font, read without loading it.

    It has no code pages if it cannot be embedded: its licence may forbid that, and its outlines may be PostScript.
    """
    with path.open("rb") as file:
        head = file.read(16)
        file.seek(struct.unpack(">12xI", head)[0] if head.startswith(b"ttcf") else 0)
        (count,) = struct.unpack(">4xH6x", file.read(12))
        tables = dict(struct.iter_unpack(">4s4xI4x", file.read(16 * count)))
        file.seek(tables[b"OS/2"])
        weight, licence, style, pages = struct.unpack(">4xH2xH52xH14xI", file.read(82))
    forbidden = licence & 0xF == _RESTRICTED or licence & _WHOLE_OR_AS_BITMAPS
    return weight, style, 0 if forbidden or b"glyf" not in tables else pages
