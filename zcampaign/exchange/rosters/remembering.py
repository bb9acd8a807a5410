"""What a player said of one file's columns and words, kept in the campaign for the next file with the same headings."""

from msgspec import structs

from zcampaign.campaign.state import State
from zcampaign.exchange.books.cells import Book
from zcampaign.exchange.rosters.choices import Choices
from zcampaign.exchange.rosters.reading import Reading
from zcampaign.exchange.rosters.vocabulary import folded
from zcampaign.play.gangs.importing import MAPPINGS, Mapping

_LOOKED_AT = 5_000  # cells of each sheet


def remembered(state: State, book: Book) -> Choices:
    texts = {
        folded(text) for sheet in book.sheets for text, _ in zip(sheet.cells.values(), range(_LOOKED_AT), strict=False)
    }
    choices = Choices()
    for mapping in MAPPINGS.all(state).values():
        if texts.issuperset(mapping.headings):
            choices = structs.replace(
                choices, columns=choices.columns | mapping.columns, words=choices.words | mapping.words
            )
    return choices


def to_remember(reading: Reading, choices: Choices) -> Mapping | None:
    """Under the headings of its first table that was read."""
    blocks = (block for sheet in reading.sheets for block in sheet.blocks if any(each.field for each in block.columns))
    headings = sorted({folded(column.heading) for block in list(blocks)[:1] for column in block.columns} - {""})
    return (
        Mapping(tuple(headings), choices.columns, choices.words)
        if headings and (choices.columns or choices.words)
        else None
    )
