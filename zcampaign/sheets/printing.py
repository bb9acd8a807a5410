"""From an order to a PDF: the one way in, for the window and the command line alike."""

import threading
from collections.abc import Callable, Sequence
from datetime import date
from pathlib import Path

from msgspec import Struct, structs

from zcampaign import words
from zcampaign.campaign.file import CampaignFile
from zcampaign.errors import Refusal
from zcampaign.reports.overview import overview
from zcampaign.sheets.catalogue import SHEETS
from zcampaign.sheets.order import CLUB_PACK, PAPERS, Order, Source, local_paper
from zcampaign.sheets.parts.pages import Frame
from zcampaign.sheets.parts.pen import Pen
from zcampaign.writing import safe_name, whole_file

__all__ = ["CLUB_PACK", "SHEETS", "Pdf", "make_pdf", "save_each_gang", "save_pdf", "write_pdf"]

Progress = Callable[[float], None]  # hears how much is done, from 0 to 1, and may raise to cancel

_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
_MOST_NAMED = 12
_ONE_AT_A_TIME = threading.Lock()  # ReportLab reads a font's file through one shared position


class Pdf(Struct, frozen=True):
    data: bytes
    pages: int
    messages: list[str]


def _unheard(done: float) -> None:
    pass


def save_pdf(
    file: CampaignFile,
    path: Path,
    sheets: Sequence[str] = CLUB_PACK,
    gang_ids: Sequence[int] | None = None,
    paper: str | None = None,
) -> list[str]:
    """Gives the messages that the player should see, such as which characters no font has."""
    pdf = make_pdf(file, Order(tuple(sheets), None if gang_ids is None else tuple(gang_ids), paper))
    write_pdf(pdf, path)
    return pdf.messages


def write_pdf(pdf: Pdf, path: Path) -> None:
    with whole_file(path) as draft:
        draft.write_bytes(pdf.data)


def save_each_gang(file: CampaignFile, folder: Path, order: Order, progress: Progress = _unheard) -> dict[Path, Pdf]:
    """A PDF for each gang, named after it. The names are not the player's choice, so no file is replaced."""
    with file.reading() as state:
        campaign = overview(state)
    gangs = (
        campaign.active if order.gang_ids is None else [gang for gang in campaign.gangs if gang.id in order.gang_ids]
    )
    if not gangs:
        raise Refusal("Pick at least one gang.")
    pdfs: list[Pdf] = []
    for gang in gangs:
        alone = structs.replace(order, gang_ids=(gang.id,))
        pdfs.append(make_pdf(file, alone, lambda done: progress((len(pdfs) + done) / len(gangs))))
    # Written only once all are made, so that cancelling leaves nothing behind.
    saved = {}
    for gang, pdf in zip(gangs, pdfs, strict=True):
        path = _free_path(folder, f"{safe_name(gang.name)}, day {campaign.day}")
        write_pdf(pdf, path)
        saved[path] = pdf
    return saved


def make_pdf(file: CampaignFile, order: Order, progress: Progress = _unheard) -> Pdf:
    _check(order)
    # The campaign is read first and let go, since a reader holds up anyone who wants to write.
    with file.reading() as state:
        source = Source(state, order, lambda done: progress(0.3 * done))
        sections = [(SHEETS[name], each) for name in dict.fromkeys(order.sheets) for each in SHEETS[name].read(source)]
        dateline = words.dotted(state.campaign.name, f"Day {state.day}")
    if not sections:
        raise Refusal("There is no gang to print.")
    today = date.today()
    printed = f"Printed {today.day} {_MONTHS[today.month - 1]} {today.year}"
    size = PAPERS[order.paper or local_paper()]

    pages = []
    for at, (sheet, section) in enumerate(sections):
        frame = Frame(section, size, dateline, printed)
        bookmarks = [(sheet.title, 0)] * (at == 0 or sections[at - 1][0] is not sheet)
        bookmarks += [(section.gang, 1)] * bool(section.gang)
        for body in frame.bodies():
            pages.append((frame, body, bookmarks))
            bookmarks = []
            progress(0.3 + 0.35 * at / len(sections))

    pen = Pen(dateline)
    for number, (frame, body, bookmarks) in enumerate(pages, 1):
        pen.draw_page(frame.page(body, number, len(pages)), frame.width, bookmarks)
        progress(0.65 + 0.35 * number / len(pages))
    with _ONE_AT_A_TIME:
        return Pdf(pen.finish(), len(pages), _about_missing(list(pen.missing)))


def _check(order: Order) -> None:
    if not order.sheets:
        raise Refusal("Pick at least one sheet.")
    for name in order.sheets:
        if name not in SHEETS:
            raise Refusal(f"There is no sheet called “{name}”. The sheets are {words.listed(SHEETS)}.")
    if order.paper and order.paper not in PAPERS:
        raise Refusal(f"The paper can be {words.listed(PAPERS, 'or')}, not “{order.paper}”.")


def _about_missing(letters: list[str]) -> list[str]:
    if not letters:
        return []
    named = [f"{letter * letter.isprintable()} (U+{ord(letter):04X})".strip() for letter in letters[:_MOST_NAMED]]
    named += [f"{len(letters) - _MOST_NAMED} more"] * (len(letters) > _MOST_NAMED)
    return [f"No font has {words.listed(named, 'or')}. A question mark in a diamond is printed instead."]


def _free_path(folder: Path, name: str) -> Path:
    path, copy = folder / f"{name}.pdf", 1
    while path.exists():
        copy += 1
        path = folder / f"{name} ({copy}).pdf"
    return path
