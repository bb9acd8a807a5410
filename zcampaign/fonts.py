"""FiraGO, the typeface of both the window and the paper."""

from functools import cache

import pymupdf_fonts

FAMILY = "FiraGO"


@cache
def font_bytes(*, bold: bool) -> bytes:
    """A TrueType file. Unpacking one takes about 25 ms, nearly all of it outside the GIL."""
    return bytes(pymupdf_fonts.myfont("figbo" if bold else "figo"))
