"""Sending a PDF to a printer, through the system's own dialog."""

import zlib
from collections.abc import Generator
from contextlib import closing
from io import BytesIO
from typing import NamedTuple

import pypdfium2
from msgspec import structs
from PySide6.QtCore import QRectF, QSize, QSizeF
from PySide6.QtGui import QImage, QPageSize, QPainter
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo
from PySide6.QtWidgets import QWidget

from zcampaign.errors import Refusal
from zcampaign.service.printing import PDFIUM, Pdf
from zcampaign_ui.desktop.printing.pictures import Pictures

_SIZES = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}
_DOTS_TO_THE_POINT = 300 / 72
# For “Print to file”, Windows' dialog asks for no name, and Qt gives this one instead.
UNNAMED_FILE = "FILE:"


class PackedPage(NamedTuple):
    """A picture of a page, compressed: at 300 dots to the inch it would take 35 MB."""

    points: QSizeF
    dots: QSize
    packed: bytes


def any_printer() -> bool:
    return bool(QPrinterInfo.availablePrinterNames())


def ask_for_printer(parent: QWidget, title: str, paper: str, pages: int) -> QPrinter | None:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(title)
    printer.setPageSize(QPageSize(_SIZES[paper]))
    dialog = QPrintDialog(printer, parent)
    dialog.setMinMax(1, pages)
    accepted = dialog.exec()
    dialog.deleteLater()
    return printer if accepted else None


def prepare(printer: QPrinter, pdf: Pdf) -> Generator[float, None, list[PackedPage]]:
    """Draws a page at each step. The printer is not touched yet, so that cancelling prints nothing."""
    numbers, paper = _chosen_pages(printer, pdf.pages), printer.paperRect(QPrinter.Unit.Point)
    pages: dict[int, PackedPage] = {}
    with closing(Pictures(pdf.data)) as pictures:
        for number in (different := set(numbers)):
            size = pictures.sizes[number]
            turned = (size.width() > size.height()) != (paper.width() > paper.height())
            picture = pictures.picture(number, _DOTS_TO_THE_POINT, turned=turned)
            packed = zlib.compress(picture.constBits(), 1)
            pages[number] = PackedPage(size.transposed() if turned else size, picture.size(), packed)
            yield len(pages) / len(different)
    return [pages[number] for number in numbers]


def send(printer: QPrinter, pages: list[PackedPage]) -> Generator[float, None, int]:
    """Sends a page at each step, and gives the number sent.

    Qt cannot take back a job on Linux: `QPrinter.abort` does nothing, and what has been drawn is printed. So once
    begun, the job is finished even if these steps are closed.
    """
    printer.setFullPage(True)
    painter = QPainter()
    if not painter.begin(printer):
        raise Refusal("The printer did not take the job. Check that it is on, or save a PDF instead.")
    closed = False
    try:
        for sent, page in enumerate(pages):
            if sent and not printer.newPage():
                if closed:
                    return sent  # nobody is left to tell
                raise Refusal(f"The printer stopped after {sent} of {len(pages)} pages.")
            _print_page(painter, printer, page)
            try:
                if not closed:
                    yield (sent + 1) / len(pages)
            except GeneratorExit:
                closed = True
    finally:
        painter.end()
    return len(pages)


def excerpt(printer: QPrinter, pdf: Pdf) -> Pdf:
    """For the dialog's “print to file”. Qt would write pictures of the pages, and Qt 6.8.0 a malformed PDF."""
    numbers, written = _chosen_pages(printer, pdf.pages), BytesIO()
    if numbers == list(range(pdf.pages)):
        return pdf
    with PDFIUM, pypdfium2.PdfDocument(pdf.data) as whole, pypdfium2.PdfDocument.new() as part:
        part.import_pages(whole, numbers)
        part.save(written)
    return structs.replace(pdf, data=written.getvalue(), pages=len(numbers))


def _chosen_pages(printer: QPrinter, count: int) -> list[int]:
    ranges = printer.pageRanges()
    numbers = [number for number in range(count) if ranges.isEmpty() or ranges.contains(number + 1)]
    if not numbers:
        raise Refusal(f"None of those pages exists: the last is page {count}.")
    if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
        numbers.reverse()
    return numbers if printer.supportsMultipleCopies() else numbers * printer.copyCount()


def _print_page(painter: QPainter, printer: QPrinter, page: PackedPage) -> None:
    """At its true size, so that cards and counters measure up; shrunk only for smaller paper."""
    paper, size = printer.paperRect(QPrinter.Unit.DevicePixel), page.points
    scale = min(printer.resolution() / 72, paper.width() / size.width(), paper.height() / size.height())
    place = QRectF(0, 0, size.width() * scale, size.height() * scale)
    place.moveCenter(paper.center())
    pixels = zlib.decompress(page.packed)
    painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
    painter.drawImage(place, QImage(pixels, page.dots.width(), page.dots.height(), QImage.Format.Format_RGB32))
