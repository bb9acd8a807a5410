"""Bringing a roster in, from a file or from pasted text, and seeing the work through."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from zcampaign.campaign.file import CampaignFile
from zcampaign.exchange.books.files import pasted_book, read_book
from zcampaign.exchange.rosters.adding import add_gangs, headcount
from zcampaign.exchange.rosters.reader import read_rosters
from zcampaign.exchange.rosters.remembering import remembered
from zcampaign.play.importing import NewGang
from zcampaign.play.runner import Outcome
from zcampaign.progress import Progress
from zcampaign_ui.desk import Desk
from zcampaign_ui.spreadsheets.draft import Decode, Read
from zcampaign_ui.spreadsheets.errand import Errand
from zcampaign_ui.spreadsheets.preview import Preview

_FAILURE = "Nothing was imported"


def import_file(window: QWidget, desk: Desk, path: Path) -> None:
    _preview(window, desk, path.name, partial(read_book, path), has_encoding=True)


def import_text(window: QWidget, desk: Desk, text: str) -> None:
    _preview(window, desk, "the pasted table", lambda _encoding, _progress: pasted_book(text), has_encoding=False)


def _preview(window: QWidget, desk: Desk, name: str, decode: Decode, *, has_encoding: bool) -> None:
    rules = desk.rules

    def read(file: CampaignFile, progress: Progress) -> Read:
        book = decode("", lambda share: progress(share / 2))
        with file.reading() as state:
            choices = remembered(state, book)
        return Read(book, choices, read_rosters(book, rules, choices, lambda share: progress(0.5 + share / 2)))

    def show(first: Read) -> None:
        Preview(window, desk, first, decode if has_encoding else None, partial(_add, window, desk))

    Errand(window, desk, f"Reading {name}", _FAILURE).run(read, show)


def _add(window: QWidget, desk: Desk, read: Read, gangs: tuple[NewGang, ...]) -> None:
    outcomes: list[Outcome] = []
    source = read.reading.source

    def add(file: CampaignFile, progress: Progress) -> None:
        outcomes.append(add_gangs(file, read.reading, gangs, read.choices, progress))

    def show() -> None:
        """Also after a Cancel that came too late to stop it."""
        if outcomes:
            desk.screen_wanted.emit("Gangs")  # first, so that it sees the newcomers arrive and turns to them
            desk.catch_up()  # the second thread has its own connection, so to the desk it is another program
            desk.said.emit(f"Imported from {source}: {headcount(gangs)}", "plain")

    errand = Errand(window, desk, f"Importing {source}", _FAILURE)
    errand.finished.connect(show)
    errand.run(add, lambda _: None)
