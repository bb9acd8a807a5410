"""Sending a PDF to a printer, through the system's own dialog."""

from collections.abc import Generator
from contextlib import ExitStack, closing
from io import BytesIO

import pypdfium2
from msgspec import structs
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPageSize, QPainter
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QWidget

from zcampaign.errors import Refusal
from zcampaign.sheets.parts.proofs import PDFIUM
from zcampaign.sheets.printing import Pdf
from zcampaign_ui.screens.printing.pictures import Pictures

_SIZES = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}
_DOTS_TO_THE_POINT = 300 / 72


def ask_for_printer(parent: QWidget, title: str, paper: str, pages: int) -> QPrinter | None:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(title)
    printer.setPageSize(QPageSize(_SIZES[paper]))
    dialog = QPrintDialog(printer, parent)
    dialog.setMinMax(1, pages)
    accepted = dialog.exec()
    dialog.deleteLater()
    return printer if accepted else None


def send(printer: QPrinter, pdf: Pdf) -> Generator[float, None, int]:
    """A page at each step. It gives the number of pages sent."""
    numbers = _chosen_pages(printer, pdf.pages)
    with ExitStack() as stack:
        pictures = stack.enter_context(closing(Pictures(pdf.data)))
        printer.setFullPage(True)
        painter = QPainter()
        if not painter.begin(printer):
            raise Refusal("The printer did not take the job. Check that it is on, or save a PDF instead.")
        stack.callback(painter.end)
        try:
            for sent, number in enumerate(numbers):
                if sent and not printer.newPage():
                    raise Refusal(f"The printer stopped after {sent} of {len(numbers)} pages.")
                _print_page(painter, printer, pictures, number)
                yield (sent + 1) / len(numbers)
        except GeneratorExit:
            printer.abort()
            raise
    return len(numbers)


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


def _print_page(painter: QPainter, printer: QPrinter, pictures: Pictures, number: int) -> None:
    """At its true size, so that cards and counters measure up; shrunk only for smaller paper."""
    paper, size = printer.paperRect(QPrinter.Unit.DevicePixel), pictures.sizes[number]
    turned = (size.width() > size.height()) != (paper.width() > paper.height())
    size = size.transposed() if turned else size
    scale = min(printer.resolution() / 72, paper.width() / size.width(), paper.height() / size.height())
    place = QRectF(0, 0, size.width() * scale, size.height() * scale)
    place.moveCenter(paper.center())
    painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
    painter.drawImage(place, pictures.picture(number, _DOTS_TO_THE_POINT, turned=turned))
