"""Draws marks into a PDF.

ReportLab keeps the document, the fonts and the photos. The drawing operators are written here, since its own
drawing calls spend several times as long on formatting numbers as the rest of a page takes.
"""

from collections.abc import Iterator
from io import BytesIO

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from zcampaign.sheets.parts import proofs, typefaces
from zcampaign.sheets.parts.marks import FAINT, Block, Box, Circle, Colour, Lines, Photo, Placed, Words

rl_config.useA85 = 0  # streams stay binary: smaller, and not encoded byte by byte in Python

# Claimed in this order by every PDF, so that most of them embed the very same cut of the font.
_USUAL_LETTERS = "·–−×→’‘“”…≤≥áéíóúàèñöüäçøåłš"
_ARC = 0.5523  # how far along its tangents a Bézier curve's handles lie, for a quarter circle


class Pen:
    def __init__(self, title: str) -> None:
        self.missing: dict[str, None] = {}  # the characters that no font has, as they were met
        self.undrawable: dict[str, None] = {}  # those that are in the PDF, but that this computer cannot draw
        self._canvas = Canvas(BytesIO(), lang="en")
        self._canvas.setTitle(title)
        self._canvas.setCreator("zcampaign")
        self._canvas.setAuthor("")
        self._canvas.setSubject("")
        # Counters and cards are drawn to size.
        self._canvas.setViewerPreference("PrintScaling", "None")
        self._document = self._canvas._doc  # type: ignore[attr-defined]
        self._operators: list[str] = []
        self._bookmarks = 0
        for bold in (False, True):
            typefaces.main_font(bold).splitString(_USUAL_LETTERS, self._document)

    def draw_page(self, page: Block, width: float, bookmarks: list[tuple[str, int]]) -> None:
        """Each bookmark is a title and its depth."""
        self._canvas.setPageSize((width, page.height))
        for title, depth in bookmarks:
            self._bookmarks += 1
            self._canvas.bookmarkPage(str(self._bookmarks))
            self._canvas.addOutlineEntry(" ".join(title.split()), str(self._bookmarks), depth)
        self._draw(page, 0, page.height)
        self._canvas.addLiteral("\n".join(self._operators))
        self._operators.clear()
        self._canvas.showPage()

    def finish(self) -> bytes:
        if self._bookmarks > 1:
            self._canvas.showOutline()
        return bytes(self._canvas.getpdfdata())  # type: ignore[no-untyped-call]

    def _draw(self, block: Block, left: float, top: float) -> None:
        write = self._operators.append
        for mark in block.marks:
            if type(mark) is Placed:
                self._draw(mark.block, left + mark.x, top - mark.y)
            elif type(mark) is Words:
                start = f"{mark.style.grey} g {mark.style.spacing} Tc {left + mark.x:.2f} {top - mark.y:.2f} Td"
                write(f"BT {start} {self._letters(mark)} ET")
                if not mark.text.isascii():
                    self._draw(Block(0, list(self._frames(mark))), left, top)
            elif type(mark) is Lines:
                path = [f"{left + a:.2f} {top - b:.2f} m {left + c:.2f} {top - d:.2f} l" for a, b, c, d in mark.ends]
                write(f"{mark.weight} w {mark.grey} G {' '.join(path)} S")
            elif type(mark) is Box:
                outline = f"{left + mark.x:.2f} {top - mark.y:.2f} {mark.width:.2f} {-mark.height:.2f} re"
                write(_painted(outline, mark.weight, mark.grey, mark.fill))
            elif type(mark) is Circle:
                write(_painted(_circle(left + mark.x, top - mark.y, mark.radius), mark.weight, 0, mark.fill))
            elif type(mark) is Photo:
                self._photo(mark, left + mark.x, top - mark.y - mark.height)

    def _letters(self, words: Words) -> str:
        shown, size = [], words.style.size
        for font, text in typefaces.runs(words.text, words.style.bold):
            if typefaces.STAND_IN in text:
                self.missing |= {letter: None for letter in words.text if not typefaces.has_font(letter)}
            if isinstance(font, TTFont):
                for subset, codes in font.splitString(text, self._document):
                    shown.append(f"{font.getSubsetInternalName(subset, self._document)} {size} Tf <{codes.hex()}> Tj")
            else:
                if font.fontName not in self._document.fontMapping:
                    font.addObjects(self._document)
                shown.append(
                    f"{self._document.fontMapping[font.fontName]} {size} Tf <{text.encode('utf-16-be').hex()}> Tj"
                )
        return " ".join(shown)

    def _frames(self, words: Words) -> Iterator[Box]:
        """Round each character that would be a gap here. A reader that has the font draws it inside its frame."""
        x, size = words.x, words.style.size
        for font, text in typefaces.runs(words.text, words.style.bold):
            gaps = [] if isinstance(font, TTFont) else proofs.undrawable(font, text)
            self.undrawable |= dict.fromkeys(gaps)
            for letter in text if gaps else [text]:
                width = typefaces.width_of(letter, words.style)
                if letter in gaps:
                    yield Box(x, words.y - 0.88 * size, width, size, 0.3, FAINT)
                x += width

    def _photo(self, photo: Photo, x: float, y: float) -> None:
        from PIL import Image

        grey = BytesIO()
        try:
            with Image.open(BytesIO(photo.jpeg), formats=["JPEG"]) as image:
                image.thumbnail((400, 400))  # over 300 dots to the inch, on a card
                image.convert("L").save(grey, "JPEG", quality=88)
        except (OSError, Image.DecompressionBombError):
            return  # the card is still of use without it
        grey.seek(0)
        self._canvas.drawImage(ImageReader(grey), x, y, photo.width, photo.height, preserveAspectRatio=True)


def _painted(outline: str, weight: float, grey: float, fill: Colour | None) -> str:
    if fill is None:
        return f"{weight} w {grey} G {outline} S"
    return f"{weight} w {grey} G {fill[0]} {fill[1]} {fill[2]} rg {outline} {'B' if weight else 'f'}"


def _circle(x: float, y: float, radius: float) -> str:
    left, west, middle, east, right = (f"{x + radius * step:.2f}" for step in (-1, -_ARC, 0, _ARC, 1))
    bottom, south, level, north, top = (f"{y + radius * step:.2f}" for step in (-1, -_ARC, 0, _ARC, 1))
    return (
        f"{right} {level} m {right} {north} {east} {top} {middle} {top} c {west} {top} {left} {north} {left} {level} c "
        f"{left} {south} {west} {bottom} {middle} {bottom} c {east} {bottom} {right} {south} {right} {level} c h"
    )
