"""From a book's cells to its gangs. Nothing is added to a campaign here."""

from contextlib import suppress

from zcampaign import words
from zcampaign.exchange.books.cells import Book
from zcampaign.exchange.rosters import remarks
from zcampaign.exchange.rosters.choices import Choices
from zcampaign.exchange.rosters.contents.belonging_tables import BelongingsReader
from zcampaign.exchange.rosters.contents.faults import PastLimit
from zcampaign.exchange.rosters.contents.gangs import Gangs
from zcampaign.exchange.rosters.contents.loose import LooseReader
from zcampaign.exchange.rosters.contents.owners import Owners
from zcampaign.exchange.rosters.contents.rosters import read_people
from zcampaign.exchange.rosters.layout.blocks import close_table
from zcampaign.exchange.rosters.layout.leftovers import leftover_tables
from zcampaign.exchange.rosters.layout.page import Page
from zcampaign.exchange.rosters.layout.survey import Layout, survey
from zcampaign.exchange.rosters.reading import Mark, Question, Reading, SheetReading
from zcampaign.exchange.rosters.text.lexicon import Lexicon
from zcampaign.progress import Progress, unheard
from zcampaign.rulebook.rules import Rules

_NO_CHOICES = Choices()
_OTHER_CELLS = "Other cells"


def read_rosters(book: Book, rules: Rules, choices: Choices = _NO_CHOICES, progress: Progress = unheard) -> Reading:
    """A fault in the roster is not raised: it is one of the reading's questions."""
    lexicon, gangs = Lexicon(rules, choices), Gangs()
    layouts = survey(book, lexicon, progress)
    with suppress(PastLimit):
        for layout, owners in read_people(book.name, layouts, lexicon, gangs, progress).items():
            _read_belongings(layout, lexicon, gangs, owners, progress)
    pages = [layout.page for layout in layouts]
    for page in pages:
        progress(0)
        # These are blocks too, so that a player can still say what their columns hold.
        for table in leftover_tables(page, lexicon):
            table.fields.clear()
            close_table(table, _OTHER_CELLS, table.rows[-1])
        for row in page.rows:
            page.mark(row, page.free(row), "unread", "")
    progress(0)
    found = tuple(gang.finished() for gang in gangs.by_name.values() if not gang.is_empty)
    questions = [question for page in pages for question in sorted(page.questions, key=lambda each: each.place)]
    return Reading(
        source=book.name,
        gangs=found,
        own_kit=lexicon.kit.own,
        remarks=remarks.remarks_on(pages, lexicon, gangs),
        questions=tuple(questions) if found or questions else (_nobody_found(layouts),),
        words=lexicon.unclear_words(),
        sheets=tuple(map(_sheet_reading, pages)),
        encoding_doubt=remarks.encoding_doubt(book),
    )


def _read_belongings(layout: Layout, lexicon: Lexicon, gangs: Gangs, owners: Owners, progress: Progress) -> None:
    for table in layout.other_tables:
        if table.kind in ("stores", "vehicles", "emblems"):
            BelongingsReader(table, lexicon, gangs, owners).read()
        else:
            table.fields.clear()
            close_table(table, _OTHER_CELLS, table.end_of_first_run())
    if gangs.by_name:
        LooseReader(layout.page, lexicon, gangs, owners).read(progress)


def _nobody_found(layouts: list[Layout]) -> Question:
    pages = [layout.page for layout in layouts]
    page = next((page for page in pages if page.rows and not page.left_out), pages[0])
    place = min(page.sheet.cells, default=(0, 0))
    tables = [table for layout in layouts for table in layout.other_tables]
    if any(layout.rosters for layout in layouts) or any(table.kind == "people" and not table.rows for table in tables):
        return Question("there is nobody under its headings.", page.number, place, "")
    text = "nothing in it looks like a list of people for this game. If it has one, say which column holds their names."
    return Question(text, page.number, place, '--column "HEADING=Name"')


def _sheet_reading(page: Page) -> SheetReading:
    worded = {mark: _worded(mark) for mark in set(page.marks.values())}
    marks = {place: worded[page.marks[page.flip(place)]] for place in page.sheet.cells}
    blocks = sorted(page.blocks, key=lambda block: (block.area.top, block.area.left))
    return SheetReading(marks, tuple(blocks), page.turned, page.left_out)


def _worded(mark: Mark) -> Mark:
    start = {"unread": "Not read", "left out": "Left out"}.get(mark.kind)
    if start is None:
        return Mark(mark.kind, words.capital(mark.text))
    return Mark(mark.kind, f"{start}: {mark.text}" if mark.text else start)
