"""Bringing a roster in, from a file or from pasted text, and seeing the work through."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from zcampaign.engine.runner import Outcome
from zcampaign.exchange.books.files import pasted_book, read_book
from zcampaign.exchange.rosters.adding import add_gangs, headcount
from zcampaign.exchange.rosters.reader import read_rosters
from zcampaign.exchange.rosters.remembering import remembered
from zcampaign.play.gangs.importing import NewGang
from zcampaign.progress import Progress
from zcampaign.service import Service
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.spreadsheets.draft import Decode, Read
from zcampaign_ui.desktop.spreadsheets.errand import Errand
from zcampaign_ui.desktop.spreadsheets.preview import Preview

_FAILURE = "Nothing was imported"


def import_file(window: QWidget, client: Client, path: Path) -> None:
    _preview(window, client, path.name, partial(read_book, path), has_encoding=True)


def import_text(window: QWidget, client: Client, text: str) -> None:
    _preview(window, client, "the pasted table", lambda _encoding, _progress: pasted_book(text), has_encoding=False)


def _preview(window: QWidget, client: Client, name: str, decode: Decode, *, has_encoding: bool) -> None:
    rules = client.rules

    def read(service: Service, progress: Progress) -> Read:
        book = decode("", lambda share: progress(share / 2))
        with service.file.reading() as state:
            choices = remembered(state, book)
        return Read(book, choices, read_rosters(book, rules, choices, lambda share: progress(0.5 + share / 2)))

    def show(first: Read) -> None:
        Preview(window, client, first, decode if has_encoding else None, partial(_add, window, client))

    Errand(window, client, f"Reading {name}", _FAILURE).run(read, show)


def _add(window: QWidget, client: Client, read: Read, gangs: tuple[NewGang, ...]) -> None:
    outcomes: list[Outcome] = []
    source = read.reading.source

    def add(service: Service, progress: Progress) -> None:
        outcomes.append(add_gangs(service.file, read.reading, gangs, read.choices, progress))

    def show() -> None:
        """Also after a Cancel that came too late to stop it."""
        if outcomes:
            client.screen_wanted.emit("Gangs")  # first, so that it sees the newcomers arrive and turns to them
            client.service.catch_up()  # the second thread has its own connection, like another program
            client.said.emit(f"Imported from {source}: {headcount(gangs)}", "plain")

    errand = Errand(window, client, f"Importing {source}", _FAILURE)
    errand.finished.connect(show)
    errand.run(add, lambda _: None)
