"""A column of blocks as a PNG that fills the width of a phone."""

from collections.abc import Sequence
from contextlib import closing
from io import BytesIO

import pypdfium2
from msgspec import Struct

from zcampaign.sheets.parts.marks import Block, Box, height_of, stacked
from zcampaign.sheets.parts.pen import Pen
from zcampaign.sheets.parts.proofs import PDFIUM
from zcampaign.sheets.printing import Pdf, finished

_SCALE = 3  # pixels to a point, so that type of 11 pt is 33 px
_WIDTH, _MARGIN = 360, 14
_NEWSPRINT = (0.98, 0.97, 0.95)
COLUMN = _WIDTH - 2 * _MARGIN
TALLEST = 3 * _WIDTH - 2 * _MARGIN  # chat apps shrink a picture by its longer side


class Png(Struct, frozen=True):
    data: bytes
    messages: list[str]


def as_pdf(blocks: Sequence[Block], colour: str) -> Pdf:
    height = round(height_of(blocks)) + 2 * _MARGIN
    ground = Box(0, 0, _WIDTH, height, 0, fill=_NEWSPRINT)
    pen = Pen("")
    pen.draw_page(Block(height, [ground, *stacked(blocks, _MARGIN, _MARGIN)]), _WIDTH, [], colour)
    return finished(pen, 1)


def as_png(pdf: Pdf) -> Png:
    """Nothing but its pixels is saved."""
    with PDFIUM, closing(pypdfium2.PdfDocument(pdf.data)) as pages, closing(pages[0].render(_SCALE)) as bitmap:
        image = bitmap.to_pil().convert("RGB")
    saved = BytesIO()
    image.save(saved, "PNG", compress_level=3)
    return Png(saved.getvalue(), pdf.messages)
