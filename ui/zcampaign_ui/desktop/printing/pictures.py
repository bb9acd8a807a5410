"""A PDF's pages as pictures, for the preview and the printer."""

from contextlib import closing

import pypdfium2
from PySide6.QtCore import QSizeF
from PySide6.QtGui import QImage

from zcampaign.service.printing import PDFIUM


class Pictures:
    def __init__(self, pdf: bytes) -> None:
        with PDFIUM:
            document = self._document = pypdfium2.PdfDocument(pdf)
            self.sizes = [QSizeF(*document.get_page_size(page)) for page in range(len(document))]  # in points
            # The page, depth and title of each.
            self.bookmarks = [
                (mark.get_dest().get_index(), mark.level, mark.get_title()) for mark in document.get_toc()
            ]

    def picture(self, number: int, scale: float, *, turned: bool = False) -> QImage:
        """Black on white whatever the theme, at so many pixels to the point."""
        with (
            PDFIUM,
            closing(self._document[number]) as page,
            closing(page.render(scale, rotation=90 if turned else 0, prefer_bgrx=True)) as bitmap,
        ):
            pixels = bytes(bitmap.buffer)
            return QImage(pixels, bitmap.width, bitmap.height, bitmap.stride, QImage.Format.Format_RGB32).copy()

    def close(self) -> None:
        with PDFIUM:
            self._document.close()
