"""What a player said of one file's columns and words, kept in the campaign for the next file with the same headings."""

from itertools import islice

from zcampaign.campaign.state import State
from zcampaign.exchange.books.cells import Book
from zcampaign.exchange.rosters.choices import Choices
from zcampaign.exchange.rosters.reading import Reading
from zcampaign.exchange.rosters.text.plain import folded
from zcampaign.play.gangs.importing import MAPPINGS, Mapping

_LOOKED_AT = 5_000  # cells of each sheet


def remembered(state: State, book: Book) -> Choices:
    texts = {folded(text) for sheet in book.sheets for text in islice(sheet.cells.values(), _LOOKED_AT)}
    columns: dict[str, str] = {}
    words: dict[str, str] = {}
    for mapping in MAPPINGS.all(state).values():
        if texts.issuperset(mapping.headings):
            columns |= mapping.columns
            words |= mapping.words
    return Choices(columns, words)


def to_remember(reading: Reading, choices: Choices) -> Mapping | None:
    """It is kept under the headings of the first table that was read."""
    blocks = [block for sheet in reading.sheets for block in sheet.blocks]
    first = next((block.columns for block in blocks if any(column.field for column in block.columns)), ())
    headings = sorted({folded(column.heading) for column in first if column.heading})
    keys = {folded(column.heading) for block in blocks for column in block.columns}
    # A column with no heading is known only by its place, which another file may use for something else.
    columns = {key: field for key, field in choices.columns.items() if key in keys}
    return Mapping(tuple(headings), columns, choices.words) if headings and (columns or choices.words) else None
