"""Draws marks into a PDF.

ReportLab sets the text and the photos. The operators for lines and shapes are written here and given to it as a
literal, since its own drawing calls spend several times as long on formatting numbers as the rest of a page takes.
"""

from collections.abc import Iterator
from functools import lru_cache
from io import BytesIO

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from zcampaign.sheets.parts import proofs, typefaces
from zcampaign.sheets.parts.marks import FAINT, Block, Box, Circle, Colour, Lines, Photo, Placed, Words

rl_config.useA85 = 0  # streams stay binary: smaller, and not encoded byte by byte in Python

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
        self._shapes: list[str] = []
        self._words: list[tuple[Words, float, float]] = []
        self._bookmarks = 0

    def draw_page(self, page: Block, width: float, bookmarks: list[tuple[str, int]]) -> None:
        """Each bookmark is a title and its depth."""
        self._canvas.setPageSize((width, page.height))
        for title, depth in bookmarks:
            self._bookmarks += 1
            self._canvas.bookmarkPage(str(self._bookmarks))
            self._canvas.addOutlineEntry(" ".join(title.split()), str(self._bookmarks), depth)
        self._shapes, self._words = [], []
        self._collect(page, 0, page.height)
        self._canvas.addLiteral("\n".join(self._shapes))
        self._write_words()
        self._canvas.showPage()

    def finish(self) -> bytes:
        if self._bookmarks > 1:
            self._canvas.showOutline()
        return bytes(self._canvas.getpdfdata())  # type: ignore[no-untyped-call]

    def _collect(self, block: Block, left: float, top: float) -> None:
        """Gathers the page's shapes and words, at their places on the page. A photo is drawn at once."""
        add_shape = self._shapes.append
        for mark in block.marks:
            if type(mark) is Placed:
                self._collect(mark.block, left + mark.x, top - mark.y)
            elif type(mark) is Words:
                self._words.append((mark, left + mark.x, top - mark.y))
                if not typefaces.in_main_font(mark.text, mark.style.bold):
                    self.missing |= {letter: None for letter in mark.text if not typefaces.has_font(letter)}
                    self._collect(Block(0, list(self._frames(mark))), left, top)
            elif type(mark) is Lines:
                path = _path(tuple(mark.ends))
                add_shape(f"q 1 0 0 1 {left:.2f} {top:.2f} cm {mark.weight} w {mark.grey} G {path} S Q")
            elif type(mark) is Box:
                outline = f"{left + mark.x:.2f} {top - mark.y:.2f} {mark.width:.2f} {-mark.height:.2f} re"
                add_shape(_painted(outline, mark.weight, mark.grey, mark.fill))
            elif type(mark) is Circle:
                add_shape(_painted(_circle(left + mark.x, top - mark.y, mark.radius), mark.weight, 0, mark.fill))
            elif type(mark) is Photo:
                self._photo(mark, left + mark.x, top - mark.y - mark.height)

    def _write_words(self) -> None:
        """As one text object, in which the colour, spacing and font are set only when they change."""
        text = self._canvas.beginText()
        grey, spacing, font_and_size = None, 0.0, None
        for words, x, y in self._words:
            style = words.style
            if style.grey != grey:
                text.setFillGray(grey := style.grey)
            if style.spacing != spacing:
                text.setCharSpace(spacing := style.spacing)
            text.setTextOrigin(x, y)
            runs = typefaces.runs(words.text, style.bold)
            for font, run in runs:
                if (font, style.size) != font_and_size:
                    font_and_size = font, style.size
                    text.setFont(font.fontName, style.size, leading=0)
                # textOut measures the run, to carry on from its end. That is slow, and a lone run has no need of it.
                (text.textLine if len(runs) == 1 else text.textOut)(run)
        self._canvas.drawText(text)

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


@lru_cache(maxsize=256)
def _path(ends: tuple[tuple[float, float, float, float], ...]) -> str:
    """Measured from the block's corner, so that the rows of a table can share one."""
    return " ".join(f"{a:.2f} {-b:.2f} m {c:.2f} {-d:.2f} l" for a, b, c, d in ends)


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
