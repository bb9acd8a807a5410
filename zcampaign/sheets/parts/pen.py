"""Draws marks into a PDF.

ReportLab sets the text and the photos. The operators for lines and shapes are written here and given to it as a
literal, since its own drawing calls spend several times as long on formatting numbers as the rest of a page takes.
"""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from io import BytesIO

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from zcampaign.art import colours
from zcampaign.sheets.parts import drawings, proofs, typefaces
from zcampaign.sheets.parts.marks import (
    FAINT,
    SHADE,
    Block,
    Box,
    Circle,
    Colour,
    Face,
    Icon,
    Lines,
    PageNumber,
    Photo,
    Placed,
    Rounded,
    Trace,
    Words,
)

rl_config.useA85 = 0  # streams stay binary: smaller, and not encoded byte by byte in Python

_ICON_SHARE = 0.7  # of a counter or a tile
_RADII = {"counter": 0.5, "tile": 0.24}
_PIXELS_A_POINT = 300 / 72


class Pen:
    def __init__(self, title: str, anchors: Mapping[str, int] = {}) -> None:
        """`anchors` has the page number of each."""
        self._anchors = anchors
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
        self._forms: dict[drawings.Form, str] = {}  # with their names in this PDF
        self._colour = ""
        self._bookmarks = 0

    def draw_page(self, page: Block, width: float, bookmarks: list[tuple[str, int]], colour: str) -> None:
        """Each bookmark is a title and its depth. `colour` is the page's own, or empty for black and white."""
        self._colour = colour
        self._canvas.setPageSize((width, page.height))
        for title, depth in bookmarks:
            self._bookmarks += 1
            self._canvas.bookmarkPage(str(self._bookmarks))
            self._canvas.addOutlineEntry(" ".join(title.split()), str(self._bookmarks), depth)
        self._words = []
        self._collect(page, 0, page.height)
        self._flush()
        self._write_words()
        self._canvas.showPage()

    def finish(self) -> bytes:
        for form, name in self._forms.items():
            self._canvas.beginForm(name, 0, 0, drawings.UNITS, form.height)
            self._canvas.addLiteral(form.operators)
            self._canvas.endForm()
        if self._bookmarks > 1:
            self._canvas.showOutline()
        return bytes(self._canvas.getpdfdata())  # type: ignore[no-untyped-call]

    def _collect(self, block: Block, left: float, top: float) -> None:
        """Gathers the page's shapes and words, at their places on the page. The words go on top."""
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
                add_shape(_painted(outline, mark.weight, mark.grey, self._fill_of(mark)))
            elif type(mark) is Circle:
                circle = _painted(drawings.rounded_square(2 * mark.radius, mark.radius), mark.weight, 0, mark.fill)
                add_shape(f"q 1 0 0 1 {left + mark.x:.2f} {top - mark.y:.2f} cm {circle} Q")
            elif type(mark) is Icon:
                self._icon(mark, left + mark.x, top - mark.y)
            elif type(mark) is Face:
                stencil = drawings.stencil(mark.portrait.stencil, mark.portrait.colour if self._colour else "")
                self._place(stencil, left + mark.x, top - mark.y, mark.width)
            elif type(mark) is Photo:
                self._photo(mark, left + mark.x, top - mark.y - mark.height)
            elif type(mark) is Trace:
                add_shape(f"q 1 0 0 -1 {left:.2f} {top:.2f} cm {_traced(mark)} Q")
            elif type(mark) is Rounded:
                x, y = left + mark.width / 2, top - mark.block.height / 2
                outline = drawings.rounded_box(mark.width, mark.block.height, mark.radius)
                add_shape(f"q 1 0 0 1 {x:.2f} {y:.2f} cm {outline} W n 1 0 0 1 {-x:.2f} {-y:.2f} cm")
                self._collect(mark.block, left, top)
                add_shape("Q")
            elif type(mark) is PageNumber:
                number = str(self._anchors[mark.anchor])
                x = left + mark.right - typefaces.width_of(number, mark.style)
                self._words.append((Words(0, 0, number, mark.style), x, top - mark.y))

    def _flush(self) -> None:
        """Before ReportLab is asked to draw anything, so that it goes on top."""
        self._canvas.addLiteral("\n".join(self._shapes))
        self._shapes.clear()

    def _fill_of(self, box: Box) -> Colour | None:
        if self._colour and box.colour:
            return colours.rgb(box.colour)
        return _pale(self._colour) if self._colour and box.fill == SHADE else box.fill

    def _write_words(self) -> None:
        """As one text object, in which the colour, spacing and font are set only when they change."""
        text = self._canvas.beginText()
        ink, spacing, font_and_size = None, 0.0, None
        for words, x, y in self._words:
            style = words.style
            if (wanted := (self._colour and style.colour) or style.grey) != ink:
                ink = wanted
                if isinstance(wanted, str):
                    text.setFillColorRGB(*colours.rgb(wanted))
                else:
                    text.setFillGray(wanted)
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

    def _icon(self, icon: Icon, x: float, y: float) -> None:
        (name, colour, shape), side = icon.badge, icon.side
        if not self._colour or not colour.startswith("#"):
            colour, shape = "#000000", "tile" if shape == "tile" else "bare"
        if shape != "bare":
            ground = f"{_ink(colour)} {drawings.rounded_square(side, side * _RADII[shape])} f"
            self._shapes.append(f"q 1 0 0 1 {x + side / 2:.2f} {y - side / 2:.2f} cm {ground} Q")
            inset = side * (1 - _ICON_SHARE) / 2
            x, y, side = x + inset, y - inset, side * _ICON_SHARE
            colour = colours.ink_on(colour)
        self._shapes.append(_ink(colour))
        self._place(drawings.icon(name), x, y, side)

    def _place(self, form: drawings.Form, x: float, y: float, width: float) -> None:
        """From its top left corner."""
        name = self._forms.setdefault(form, str(len(self._forms)))
        scale = width / drawings.UNITS
        self._shapes.append(f"q {scale:.5f} 0 0 {-scale:.5f} {x:.2f} {y:.2f} cm")
        self._flush()
        self._canvas.doForm(name)
        self._shapes.append("Q")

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

        cropped, size = BytesIO(), (round(photo.width * _PIXELS_A_POINT), round(photo.height * _PIXELS_A_POINT))
        try:
            with Image.open(BytesIO(photo.jpeg), formats=["JPEG"]) as image:
                least = max(size) * photo.frame.zoom // 100
                image.draft(None, (least, least))  # decodes no more pixels than are printed
                left, top, wide, high = photo.frame.crop(image.width, image.height, photo.width / photo.height)
                box = left, top, min(left + wide, image.width), min(top + high, image.height)
                toned = image.convert("RGB" if self._colour and not photo.grey else "L")
                toned.info.clear()  # or Pillow would copy a camera's comment
                toned.resize(size, box=box).save(cropped, "JPEG", quality=88)
        except (OSError, Image.DecompressionBombError):
            return  # the card is still of use without it
        cropped.seek(0)
        self._flush()
        self._canvas.drawImage(ImageReader(cropped), x, y, photo.width, photo.height)


@lru_cache(maxsize=64)
def _ink(colour: str) -> str:
    return drawings.fill(colours.rgb(colour))


def _pale(colour: str) -> Colour:
    red, green, blue = (round(0.72 + 0.28 * part, 2) for part in colours.rgb(colour))
    return red, green, blue


@lru_cache(maxsize=256)
def _path(ends: tuple[tuple[float, float, float, float], ...]) -> str:
    """Measured from the block's corner, so that the rows of a table can share one."""
    return " ".join(f"{a:.2f} {-b:.2f} m {c:.2f} {-d:.2f} l" for a, b, c, d in ends)


def _traced(trace: Trace) -> str:
    start, *rest = (f"{x:.1f} {y:.1f}" for x, y in trace.points)
    dashes = " ".join(map(str, trace.dashes))
    return f"{trace.weight} w {trace.grey} G 1 J 1 j [{dashes}] 0 d {start} m {' l '.join(rest)} l S"


def _painted(outline: str, weight: float, grey: float, fill: Colour | None) -> str:
    if fill is None:
        return f"{weight} w {grey} G {outline} S"
    return f"{weight} w {grey} G {drawings.fill(fill)} {outline} {'B' if weight else 'f'}"
