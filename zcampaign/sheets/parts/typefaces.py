"""Which font prints each character, and how wide it is."""

import struct
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from io import BytesIO
from itertools import groupby
from operator import itemgetter
from pathlib import Path

import pymupdf_fonts
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFError, TTFont

from zcampaign import fonts
from zcampaign.sheets.parts import system_fonts
from zcampaign.sheets.parts.marks import Style

Font = TTFont | UnicodeCIDFont

STAND_IN = "\ufffd"
SPARE_FONTS = ("notos", "cascadia")  # the rest of the package's have outlines that ReportLab cannot embed
# For each country's character set: its code pages, as bits, and the PDF reader's own font, which holds all of it.
_EAST_ASIAN = {
    "shift_jis": (1 << 17, "HeiseiKakuGo-W5"),
    "gbk": (1 << 18 | 1 << 20, "STSong-Light"),
    "cp949": (1 << 19 | 1 << 21, "HYGothic-Medium"),
}
_MOST_TRIED = 4  # of the computer's fonts for one character set, since each is slow to read


@cache
def main_font(bold: bool) -> TTFont:
    return _embedded(f"{fonts.FAMILY}-{'Bold' if bold else 'Regular'}", fonts.font_bytes(bold=bold))


def has_font(letter: str) -> bool:
    return _font_of(letter, False) is not None


@lru_cache(maxsize=4096)
def in_main_font(text: str, bold: bool) -> bool:
    return _main_letters(bold).issuperset(text)


@lru_cache(maxsize=4096)
def runs(text: str, bold: bool) -> Sequence[tuple[Font, str]]:
    """The text in stretches of one font, with the stand-in for any character that has none."""
    if in_main_font(text, bold):
        return [(main_font(bold), text)]
    text = "".join(letter if has_font(letter) else STAND_IN for letter in text)
    stretches = groupby(zip(_fonts_of(text, bold), text, strict=True), itemgetter(0))
    return [(font, "".join(letter for _, letter in run)) for font, run in stretches]


def _fonts_of(text: str, bold: bool) -> Iterator[Font]:
    """The East Asian languages share characters, and a name looks wrong in a mixture of their fonts."""
    eastern = "".join(letter for letter in text if _is_east_asian(letter, bold))
    for is_eastern, letters in groupby(text, eastern.__contains__):
        word = "".join(letters)
        fitting = filter(None, map(_east_asian_font, (eastern, word))) if is_eastern else ()
        shared = min(fitting, key=lambda font: isinstance(font, UnicodeCIDFont), default=None)  # embedded if it can be
        yield from (shared or _font_of(letter, bold) or main_font(bold) for letter in word)


def _is_east_asian(letter: str, bold: bool) -> bool:
    font = _font_of(letter, bold)
    return font is not None and font.fontName not in (main_font(bold).fontName, *SPARE_FONTS)


def width_of(text: str, style: Style) -> float:
    return sum(map(_WIDTHS[style.bold].__getitem__, text)) * style.size + style.spacing * len(text)


class _Widths(dict[str, float]):
    """Of each character at a size of 1, measured when it is first met."""

    def __init__(self, bold: bool) -> None:
        self._bold = bold

    def __missing__(self, letter: str) -> float:
        font = _font_of(letter, self._bold)
        self[letter] = font.stringWidth(letter, 1) if font else self[STAND_IN]
        return self[letter]


_WIDTHS = {bold: _Widths(bold) for bold in (False, True)}


@cache
def _main_letters(bold: bool) -> frozenset[str]:
    return frozenset(map(chr, main_font(bold).face.charToGlyph))


@cache
def _font_of(letter: str, bold: bool) -> Font | None:
    if letter in _main_letters(bold):
        return main_font(bold)
    if letter > "\uffff" or unicodedata.category(letter).startswith("C"):
        return None  # ReportLab's character maps stop at 16 bits
    width = unicodedata.east_asian_width(letter)
    if width in ("W", "F", "H"):
        return _east_asian_font(letter)
    spare = next((font for font in map(_spare_font, SPARE_FONTS) if font.face.charToGlyph.get(ord(letter))), None)
    # Symbols such as ★ are “ambiguous”: wide in East Asian fonts, which have many of them.
    return spare or (_east_asian_font(letter) if width == "A" else None)


@lru_cache(maxsize=4096)
def _east_asian_font(text: str) -> Font | None:
    """One of the computer's that has all of the text, to embed. Failing that, the PDF reader's own."""
    fitting = [each for name, each in _EAST_ASIAN.items() if b"?" not in text.encode(name, "replace")]
    for code_pages, _ in fitting:
        for font in map(_system_font, system_fonts.with_code_pages(code_pages)[:_MOST_TRIED]):
            if font and all(font.face.charToGlyph.get(ord(letter)) for letter in text):
                return font
    return _readers_font(fitting[0][1]) if fitting else None


@cache
def _system_font(path: Path) -> TTFont | None:
    try:
        return _embedded(str(path), path.read_bytes())
    except (OSError, TTFError, struct.error, LookupError, ValueError):
        return None  # it is damaged


@cache
def _readers_font(name: str) -> UnicodeCIDFont:
    registerFont(font := UnicodeCIDFont(name))
    return font


@cache
def _spare_font(name: str) -> TTFont:
    return _embedded(name, bytes(pymupdf_fonts.myfont(name)))


def _embedded(name: str, file: bytes) -> TTFont:
    # Without asciiReadable, a PDF embeds only the letters that it uses, which is quicker.
    registerFont(font := TTFont(name, BytesIO(file), asciiReadable=False))
    return font
