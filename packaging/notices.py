"""The licence notices of all that the app bundles, gathered from what is installed."""

import platform
import re
import shutil
import struct
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib import metadata
from io import BytesIO
from pathlib import Path

from reportlab.pdfbase.ttfonts import TTFontFile

import contents

NAME = "NOTICES.txt"
Notice = tuple[str, str]  # a heading and a text

_LICENCE_FILE = re.compile(r"\.dist-info/(licenses/|LICEN[CS]E|COPYING|NOTICE|AUTHORS)", re.IGNORECASE)
# The texts that Qt's wheels and the icon font come without.
_LICENCES = Path(__file__).with_name("licences")
_QT_WHEELS = {"pyside6_essentials", "shiboken6"}
_QT_LICENCES = [_LICENCES / name for name in ("LGPL-3.0.txt", "GPL-3.0.txt")]
_QT = """Copyright (C) The Qt Company Ltd. and other contributors.
Qt, PySide6 and Shiboken6 are used, unchanged, under the GNU Lesser General Public License, version 3, which follows.
They are separate files, in the app's PySide6 and shiboken6 folders, and you may replace them with builds of your own.
Their source: https://download.qt.io/archive/qt/ and https://code.qt.io/cgit/pyside/pyside-setup.git/
The works of others within Qt, with their notices: https://doc.qt.io/qt-6/licenses-used-in-qt.html"""
_COPYRIGHT, _FULL_NAME = 0, 4  # in a font's table of names
_UNICODE_PLATFORM = 3


def write(folder: Path, entries: list[contents.Entry]) -> Path:
    bundled = [*contents.distributions(), metadata.distribution("pyinstaller")]
    libraries = [Path(source) for _, source, kind in entries if kind == "BINARY"]
    path = folder / NAME
    path.write_text(as_text([*of_packages(bundled), *of_system_libraries(libraries)]), encoding="utf-8")
    return path


def as_text(notices: list[Notice]) -> str:
    index = "\n".join(f"  {heading}" for heading, _ in notices)
    sections = [f"{'=' * 79}\n{heading}\n{'=' * 79}\n\n{text.strip()}\n" for heading, text in notices]
    return "\n".join([f"This app holds the following works. Their notices follow, in order.\n\n{index}\n", *sections])


def of_packages(packages: list[metadata.Distribution]) -> Iterator[Notice]:
    """The packages' notices, with our own and those of Python, Qt and the fonts."""
    yield f"zcampaign {metadata.version('zcampaign')}", _read(contents.ROOT / "LICENSE")
    for package in sorted(packages, key=lambda package: package.name.lower()):
        if package.name.lower().replace("-", "_") in _QT_WHEELS:
            continue
        files = [file for file in package.files or [] if _LICENCE_FILE.search(file.as_posix())]
        if not files:
            sys.exit(f"{package.name} is installed without its licence, so it cannot be bundled.")
        texts = [f"--- {file.name} ---\n\n{_read(Path(file.locate()))}" for file in files]
        yield f"{package.name} {package.version}", "\n".join(texts)
    home = sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib")
    yield f"Python {platform.python_version()}", _read(Path(home, "LICENSE.txt"))
    yield (
        f"Qt and Qt for Python {metadata.version('PySide6-Essentials')}",
        "\n\n".join([_QT, *map(_read, _QT_LICENCES)]),
    )
    for names in map(_names_in, contents.font_files()):
        licence = "Under the SIL Open Font License, version 1.1, which is given in full under pymupdf-fonts."
        yield f"{names[_FULL_NAME]} (font)", f"{names[_COPYRIGHT]}\n{licence}"
    icon_licences = Path(contents.icon_font()[0]).with_name("LICENSE"), _LICENCES / "Apache-2.0.txt"
    yield "Material Design Icons (font)", "\n\n".join(map(_read, icon_licences))


def of_system_libraries(libraries: list[Path]) -> Iterator[Notice]:
    """Notices for libraries that came with neither Python nor a package. They can be found only on Debian systems."""
    own = [Path(sys.prefix), *([] if sys.base_prefix == "/usr" else [Path(sys.base_prefix)])]
    foreign = [library for library in libraries if not any(map(library.is_relative_to, own))]
    for library in sorted(foreign, key=lambda library: library.name):
        if text := _debian_notice(library):
            yield library.name, text
        else:
            print(f"No notice was found for {library}. Add it to {NAME} before passing the app on.", file=sys.stderr)
            yield library.name, "From the system that the app was built on."


def _debian_notice(library: Path) -> str:
    if not shutil.which("dpkg-query"):
        return ""
    search = ["dpkg-query", "--search", f"*/{library.resolve().name}"]
    package = subprocess.run(search, capture_output=True, text=True).stdout.partition(":")[0]
    path = Path("/usr/share/doc", package, "copyright")
    if not path.is_file():
        return ""
    text = _read(path)
    cited = [licence for licence in sorted(Path("/usr/share/common-licenses").iterdir()) if _cites(text, licence)]
    return "\n".join([text, *map(_read, cited)])


def _cites(text: str, licence: Path) -> bool:
    return bool(re.search(rf"{re.escape(str(licence))}(?![\w-]|\.\d)", text))


def _names_in(font: bytes) -> dict[int, str]:
    table: bytes = TTFontFile(BytesIO(font)).get_table("name")  # type: ignore[no-untyped-call]
    _, count, texts = struct.unpack_from(">3H", table)
    return {
        kind: table[texts + start : texts + start + length].decode("utf-16-be")
        for system, _, _, kind, length, start in struct.iter_unpack(">6H", table[6 : 6 + 12 * count])
        if system == _UNICODE_PLATFORM
    }


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")
