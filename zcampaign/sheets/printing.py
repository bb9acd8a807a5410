"""From an order to a PDF."""

import threading
from datetime import date
from pathlib import Path

from msgspec import Struct, structs

from zcampaign import words
from zcampaign.art.badges import emblem
from zcampaign.campaign.state import State
from zcampaign.campaign.storage.file import CampaignFile
from zcampaign.errors import Refusal
from zcampaign.progress import Progress, unheard
from zcampaign.reports.upkeep.next_night import next_night, on_next_night
from zcampaign.sheets.catalogue import Sheet, sheet_named
from zcampaign.sheets.choices import print_choices
from zcampaign.sheets.order import PAPERS, Order, Source, local_paper
from zcampaign.sheets.parts.marks import Block
from zcampaign.sheets.parts.pages import Frame, Section
from zcampaign.sheets.parts.pen import Pen
from zcampaign.sheets.parts.text import ruled
from zcampaign.writing import free_path, safe_name, write_file

_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
_MOST_NAMED = 12
_SPARE_PAGE = Section(
    "Signatures and last words",
    lambda room: ruled(room.width, int(room.height // 38), 38),
    badge=emblem("fountain-pen-tip", 0),
)
_ONE_AT_A_TIME = threading.Lock()  # ReportLab reads a font's file through one shared position


class Pdf(Struct, frozen=True):
    data: bytes
    pages: int
    messages: list[str]


def save_each_gang(file: CampaignFile, folder: Path, order: Order, progress: Progress = unheard) -> dict[Path, Pdf]:
    """A PDF named after each gang, and one named after the campaign for the sheets that all of them share.

    The names are not the player's choice, so no file is replaced.
    """
    _check(order)
    with file.reading() as state:
        choices = print_choices(state)
    if why_not := choices.why_not_for_each_gang(order):
        raise Refusal(why_not)
    order = structs.replace(order, next_night=order.wants_next_night)  # its parts are no longer the club pack
    own = tuple(name for name in order.sheets if sheet_named(name).per_gang)
    orders = [(gang.name, structs.replace(order, sheets=own, gang_ids=(gang.id,))) for gang in choices.gangs_in(order)]
    if shared := tuple(name for name in order.sheets if name not in own):
        orders.append((choices.campaign.name, structs.replace(order, sheets=shared)))
    pdfs: list[Pdf] = []
    for _, each in orders:
        pdfs.append(make_pdf(file, each, lambda done: progress((len(pdfs) + done) / len(orders))))
    # Written only once all are made, so that cancelling leaves nothing behind.
    saved = {}
    for (name, each), pdf in zip(orders, pdfs, strict=True):
        path = free_path(folder, f"{safe_name(name)}, day {choices.day_of(each)}", ".pdf")
        write_file(path, pdf.data)
        saved[path] = pdf
    return saved


def make_pdf(file: CampaignFile, order: Order, progress: Progress = unheard) -> Pdf:
    _check(order)
    # The campaign is read before any layout is done, since an open read blocks anyone who wants to write.
    sections = _read(file, order, lambda done: progress(0.3 * done))
    if not sections:
        raise Refusal("There is no gang to print.")
    today = date.today()
    printed = f"Printed {today.day} {_MONTHS[today.month - 1]} {today.year}"
    size = PAPERS[order.paper or local_paper()]

    pages: list[tuple[Frame, list[Block], list[tuple[str, int]], bool]] = []
    anchors = {}
    for at, (sheet, section, dateline) in enumerate(sections):
        if section.on_left and len(pages) % 2 == 0:
            spare = Frame(_SPARE_PAGE, size, dateline, printed)
            pages.append((spare, next(spare.bodies()), [], True))
        anchors[section.anchor] = len(pages) + 1
        frame = Frame(section, size, dateline, printed)
        bookmarks = [(sheet.title, 0)] if at == 0 or sections[at - 1][0] is not sheet else []
        if section.gang:
            bookmarks.append((section.gang, 1))
        bookmarks += section.bookmarks
        for turned, body in enumerate(frame.bodies()):
            pages.append((frame, body, [] if turned else bookmarks, not turned))
            progress(0.3 + 0.35 * at / len(sections))

    pen = Pen(sections[0][2], anchors)
    for number, (frame, body, bookmarks, first) in enumerate(pages, 1):
        colour = frame.section.colour if order.colour or frame.section.always_in_colour else ""
        pen.draw_page(frame.page(body, number, len(pages), first), frame.width, bookmarks, colour)
        progress(0.65 + 0.35 * number / len(pages))
    return finished(pen, len(pages))


def finished(pen: Pen, pages: int) -> Pdf:
    with _ONE_AT_A_TIME:
        return Pdf(pen.finish(), pages, _font_warnings(pen))


def _read(file: CampaignFile, order: Order, progress: Progress) -> list[tuple[Sheet, Section, str]]:
    """Each section, with its sheet and its dateline."""
    sheets = {name: sheet_named(name) for name in order.sheets}
    read: dict[str, list[tuple[Sheet, Section, str]]] = {}

    def read_sheets(state: State, names: list[str], today: State | None = None) -> None:
        source = Source(state, order, lambda done: progress((len(read) + done) / len(sheets)), today)
        for name in names:
            sheet = sheets[name]
            badge = sheet.badge._replace(shape="tile")
            sections = (structs.replace(each, badge=each.badge or badge) for each in sheet.read(source))
            read[name] = [
                (sheet, section, words.dotted(state.campaign.name, f"Day {section.day or state.day}"))
                for section in sections
            ]

    with file.reading() as state:
        ahead = order.wants_next_night and next_night(state)
        later = [name for name, sheet in sheets.items() if ahead and sheet.for_play]
        read_sheets(state, [name for name in sheets if name not in later])
        if later:
            read_sheets(on_next_night(state), later, state)
    return [section for name in sheets for section in read[name]]


def _check(order: Order) -> None:
    if not order.sheets:
        raise Refusal("Pick at least one sheet.")
    for name in order.sheets:
        sheet_named(name)
    if order.paper and order.paper not in PAPERS:
        raise Refusal(f"The paper can be {words.listed(PAPERS, 'or')}, not “{order.paper}”.")


def _font_warnings(pen: Pen) -> list[str]:
    messages = []
    if pen.missing:
        messages.append(f"No font has {_named(list(pen.missing))}. A question mark in a diamond is printed instead.")
    if pen.undrawable:
        messages.append(
            f"This computer has no font for {_named(list(pen.undrawable))}, and prints an empty frame instead. "
            "Install a TrueType font that has them and start zcampaign again, or print the PDF on another computer."
        )
    return messages


def _named(letters: list[str]) -> str:
    named = [
        f"{letter if letter.isprintable() else ''} (U+{ord(letter):04X})".strip() for letter in letters[:_MOST_NAMED]
    ]
    if len(letters) > _MOST_NAMED:
        named.append(f"{len(letters) - _MOST_NAMED} more")
    return words.listed(named, "or")
