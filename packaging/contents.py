"""What goes into the app, and what is left out."""

import re
import sys
import tomllib
from collections.abc import Callable, Iterable
from fnmatch import fnmatch
from functools import cache
from importlib import metadata
from pathlib import Path
from pkgutil import iter_modules

import pymupdf_fonts
from packaging.requirements import Requirement

from zcampaign import fonts
from zcampaign.art import icons
from zcampaign.sheets.parts.typefaces import SPARE_FONTS

ROOT = Path(__file__).resolve().parent.parent
Entry = tuple[str, str, str]  # PyInstaller's: the place in the app, the source (or a link's target), and the kind

# What Python needs, and the X helpers that many desktops lack. Graphics, fonts, GTK and CUPS must be the desktop's own:
# an older copy of ours would not work with its drivers and settings.
CARRIED_ON_LINUX = [
    *(f"lib{name}.so*" for name in ("sqlite3", "ffi", "lzma", "bz2", "ssl", "crypto", "mpdec", "uuid")),
    *(f"libxcb-{name}.so*" for name in ("cursor", "icccm", "image", "keysyms", "render-util", "shape", "util")),
]
_UNUSED_MODULES = ["tkinter", "curses", "readline", "PySide6.QtNetwork", "PIL.ImageQt", "PIL._avif"]
_PLUGINS = [
    *(f"platforms/*q{name}*" for name in ("xcb", "wayland", "windows", "cocoa", "offscreen")),
    *(f"{kind}/*" for kind in ("iconengines", "platformthemes", "printsupport", "styles", "wayland-decoration-client")),
    "imageformats/*qjpeg*",
    "imageformats/*qsvg*",
    "platforminputcontexts/*compose*",
    "platforminputcontexts/*ibus*",
    "wayland-shell-integration/*xdg-shell*",
]
# The last two hold the paths of the machine that built it.
_UNUSED_FILES = ["PySide6/*translations/*", "*opengl32sw.dll", "*.dist-info/direct_url.json", "*.dist-info/RECORD"]
_QT_LIBRARY = re.compile(r"(?:^|/)(?:lib)?Qt6?([A-Z]\w*)(?:\.so|\.dll|\.framework|$)")


def distributions() -> list[metadata.Distribution]:
    """All that zcampaign needs on this system."""
    found: dict[str, metadata.Distribution] = {}
    waiting = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["dependencies"]
    while waiting:
        need = Requirement(waiting.pop())
        if not need.marker or need.marker.evaluate({"extra": ""}):
            package = metadata.distribution(need.name)
            waiting += [] if package.name in found else package.requires or []
            found[package.name] = package
    return list(found.values())


@cache
def font_files() -> list[bytes]:
    return [*(fonts.font_bytes(bold=bold) for bold in (False, True)), *map(pymupdf_fonts.myfont, SPARE_FONTS)]


def icon_font() -> tuple[str, str]:
    """The file, and its folder in the app. None of its package's code is needed."""
    return str(icons.font_file()), f"{icons.PACKAGE}/fonts"


def unwanted_modules() -> list[str]:
    """Libraries import optional packages if they are installed. Those would be bundled without a licence notice."""
    wanted = {"zcampaign", "pyinstaller", *(package.name for package in distributions())}
    unneeded = [module for module, owners in metadata.packages_distributions().items() if wanted.isdisjoint(owners)]
    font_files()  # Each font is a module, imported when it is asked for.
    every_font = [font.name for font in iter_modules(pymupdf_fonts.__path__, "pymupdf_fonts.")]
    unused_fonts = [font for font in every_font if font not in sys.modules]
    return [*_UNUSED_MODULES, *filter(str.isidentifier, unneeded), *unused_fonts]


def trimmed(entries: list[Entry], links_of: Callable[[str], Iterable[str]]) -> list[Entry]:
    """Without the Qt plugins that are not used, and the Qt libraries that only they link to."""
    entries = [entry for entry in entries if _is_used(entry[0].replace("\\", "/"))]
    binaries = [(_qt_library(place), source) for place, source, kind in entries if kind in ("BINARY", "EXTENSION")]
    needed, reached = {""}, {""}  # "" stands for every file that is not a Qt library
    while reached:
        sources = [source for library, source in binaries if library in reached and "PySide6" in source]
        reached = {_qt_library(link) for source in sources for link in links_of(source)} - needed
        needed |= reached
    return [entry for entry in entries if _qt_library(entry[0]) in needed]


def _is_used(place: str) -> bool:
    if plugin := re.fullmatch(r"PySide6/(?:Qt/)?plugins/(.+)", place):
        return any(fnmatch(plugin[1], pattern) for pattern in _PLUGINS) and "-egl" not in place
    return not any(fnmatch(place, pattern) for pattern in _UNUSED_FILES)


def _qt_library(path: str) -> str:
    found = _QT_LIBRARY.search(path.replace("\\", "/"))
    return found[1] if found else ""
