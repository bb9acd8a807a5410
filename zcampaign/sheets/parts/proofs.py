"""Whether this computer can draw a character that is left to the PDF reader's own fonts.

A reader that has no such font leaves a gap and says nothing, so the only way to know is to try.
"""

import threading
from contextlib import closing
from io import BytesIO

from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfgen.canvas import Canvas

PDFIUM = threading.RLock()  # held for every call into PDFium, which cannot serve two threads at once

_SIZE, _CELL = 12, 20
_leaves_ink: dict[tuple[str, str], bool] = {}


def undrawable(font: UnicodeCIDFont, text: str) -> list[str]:
    if new := [letter for letter in dict.fromkeys(text) if (font.fontName, letter) not in _leaves_ink]:
        for letter, inked in zip(new, _try_out(font, new), strict=True):
            _leaves_ink[font.fontName, letter] = inked
    return [letter for letter in text if not _leaves_ink[font.fontName, letter]]


def _try_out(font: UnicodeCIDFont, letters: list[str]) -> list[bool]:
    import pypdfium2

    proof = BytesIO()
    canvas = Canvas(proof, (_CELL * len(letters), _CELL))
    canvas.setFont(font.fontName, _SIZE)
    for at, letter in enumerate(letters):
        canvas.drawString(at * _CELL + 4, 6, letter)
    canvas.save()
    with PDFIUM, closing(pypdfium2.PdfDocument(proof.getvalue())) as pdf, closing(pdf[0].render()) as bitmap:
        picture = bitmap.to_pil().convert("L").point(lambda shade: 255 - shade)
    return [picture.crop((at * _CELL, 0, (at + 1) * _CELL, _CELL)).getbbox() is not None for at in range(len(letters))]
