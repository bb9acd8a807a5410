"""Importing rosters. It is slow to load, so front ends import it on first use."""

from itertools import count
from pathlib import Path

from msgspec import Struct

from zcampaign.campaign.storage.backups import make_and_restore
from zcampaign.dice.questions import Answer
from zcampaign.dice.questions import Question as DiceQuestion
from zcampaign.dice.sources import AppDice
from zcampaign.errors import Refusal
from zcampaign.exchange.books.cells import Area, Book, Place, Sheet, address, column_letters
from zcampaign.exchange.books.files import ENCODINGS, PASTED, pasted_book, read_book
from zcampaign.exchange.rosters.choices import IGNORE, Choices
from zcampaign.exchange.rosters.describing import (
    describe_member,
    describe_members,
    describe_stores,
    describe_vehicles,
    headcount,
)
from zcampaign.exchange.rosters.plan import Existing, ImportPlan, import_plan
from zcampaign.exchange.rosters.reader import read_rosters
from zcampaign.exchange.rosters.reading import Block, Column, Kind, Mark, Question, Reading, SheetReading, Word
from zcampaign.exchange.rosters.remembering import remembered
from zcampaign.exchange.rosters.text.headings import FIELDS, NAME
from zcampaign.exchange.rosters.text.plain import folded
from zcampaign.play.gangs.importing import NewGang, NewMember
from zcampaign.progress import Progress, unheard
from zcampaign.reports.overview import rules_in_force
from zcampaign.service.campaign import Service

__all__ = [
    "ENCODINGS",
    "FIELDS",
    "IGNORE",
    "NAME",
    "PASTED",
    "Area",
    "Block",
    "Book",
    "Choices",
    "Column",
    "Existing",
    "ImportPlan",
    "Kind",
    "Mark",
    "NewGang",
    "NewMember",
    "Place",
    "Preview",
    "Question",
    "Reading",
    "RosterFile",
    "Sheet",
    "SheetReading",
    "Word",
    "add_gangs",
    "address",
    "column_letters",
    "describe_member",
    "describe_members",
    "describe_stores",
    "describe_vehicles",
    "folded",
    "headcount",
    "import_plan",
    "open_roster",
    "preview",
]


class RosterFile(Struct, frozen=True):
    source: Path | str  # a file, or text that was pasted
    encoding: str  # as the player chose it
    book: Book
    remembered: Choices  # what was said of earlier files with the same headings


class Preview(Struct, frozen=True):
    """A reading, with all that it was made from."""

    file: RosterFile
    choices: Choices
    reading: Reading


def open_roster(service: Service, source: Path | str, encoding: str = "", progress: Progress = unheard) -> RosterFile:
    book = read_book(source, encoding, progress) if isinstance(source, Path) else pasted_book(source)
    return RosterFile(source, encoding, book, service.read(remembered, book))


def preview(service: Service, file: RosterFile, choices: Choices, progress: Progress = unheard) -> Preview:
    return Preview(file, choices, read_rosters(file.book, service.read(rules_in_force), choices, progress))


def add_gangs(service: Service, plan: ImportPlan, progress: Progress = unheard) -> None:
    """Makes a backup, and then takes the plan's offer as one undo step. If `progress` raises, nothing is added."""
    if plan.offer.why_not:
        raise Refusal(plan.offer.why_not)
    try:
        make_and_restore.back_up(service.file.path)
    except Refusal as trouble:
        raise Refusal(f"Nothing was imported, since a backup must come first. {trouble}") from None
    progress(0)
    dice, asked = AppDice(), count()

    def answer(question: DiceQuestion) -> Answer:
        # A gang that lists no vehicle asks for a name for one, which tells how far the rule has got.
        progress(min(next(asked) / len(plan.gangs), 1))
        return dice(question)

    Service(service.file, player=answer).laptop.take(plan.offer)
