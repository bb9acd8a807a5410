"""Pictures for a group chat. This loads ReportLab and PDFium, so import it only when one is wanted."""

from zcampaign.service.campaign import Service
from zcampaign.sheets.gazette import pictures
from zcampaign.sheets.gazette.phone import Png, as_png

__all__ = ["Png", "day_picture", "roster_picture"]


def day_picture(service: Service, day: int | None = None) -> Png:
    """None stands for the latest day that has a gazette."""
    return as_png(pictures.day_pdf(service.file, day))


def roster_picture(service: Service, gang_id: int) -> Png:
    return as_png(pictures.roster_pdf(service.file, gang_id))
