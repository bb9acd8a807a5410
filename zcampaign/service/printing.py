"""Sheets as PDFs. This loads ReportLab, so import it only when something is to be printed."""

from pathlib import Path

from zcampaign.progress import Progress, unheard
from zcampaign.service.campaign import Service
from zcampaign.sheets import printing
from zcampaign.sheets.catalogue import SHEETS, all_sheets, sheets_in
from zcampaign.sheets.choices import PrintChoices, print_choices
from zcampaign.sheets.order import CLUB_PACK, PAPERS, Order, local_paper
from zcampaign.sheets.parts.proofs import PDFIUM
from zcampaign.sheets.printing import Pdf

__all__ = [
    "CLUB_PACK",
    "PAPERS",
    "PDFIUM",
    "SHEETS",
    "Order",
    "Pdf",
    "PrintChoices",
    "all_sheets",
    "local_paper",
    "make_pdf",
    "print_choices",
    "save_each_gang",
    "sheets_in",
]


def make_pdf(service: Service, order: Order, progress: Progress = unheard) -> Pdf:
    return printing.make_pdf(service.file, order, progress)


def save_each_gang(service: Service, folder: Path, order: Order, progress: Progress = unheard) -> dict[Path, Pdf]:
    """A PDF for each gang, and one for the sheets that they share. No file is replaced."""
    return printing.save_each_gang(service.file, folder, order, progress)
