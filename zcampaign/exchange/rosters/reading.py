"""How a file was read: the gangs in it, what each cell was taken for, and what is still to be settled."""

from typing import Literal

from msgspec import Struct

from zcampaign.exchange.books.cells import Area, Place
from zcampaign.play.gangs.importing import NewGang
from zcampaign.rulebook.pack import Item

# Left out: on purpose, as a total, a hidden row or the player's choice. Unread: nothing could be made of it.
Kind = Literal["heading", "gang", "member", "stores", "vehicle", "left out", "unread", "question"]


class Mark(Struct, frozen=True):
    kind: Kind
    text: str  # what the cell was taken for, such as “Age”, or why it was not read


class Column(Struct, frozen=True):
    """Of a table. On a sheet that is turned it lies along a row."""

    key: str
    area: Area  # its heading and its cells
    heading: str
    field: str  # what it is read as; empty if it is not read
    options: tuple[str, ...]


class Block(Struct, frozen=True):
    key: str
    area: Area
    title: str  # such as “People of Lamp Lighters”
    columns: tuple[Column, ...] = ()
    left_out: bool = False


class SheetReading(Struct, frozen=True):
    marks: dict[Place, Mark]  # one for every cell that holds something
    blocks: tuple[Block, ...]
    turned: bool
    left_out: bool  # as a hidden sheet, or by choice


class Word(Struct, frozen=True):
    """One that the rules do not have, or that has several meanings. It is settled once for all its uses."""

    key: str
    text: str
    what: str  # “background”, “skill”, “item” and so on
    uses: int
    options: tuple[tuple[str, str], ...]  # ids and names, the likeliest first
    meaning: str  # the id that it is read as; empty while it stops the import
    is_chosen: bool  # the player gave that meaning


class Question(Struct, frozen=True):
    """Something that stops the import."""

    text: str  # with the sheet and the row
    sheet: int
    place: Place
    option: str  # the command line's option that settles it
    word: str = ""  # the key of the word that it is about


class Reading(Struct, frozen=True):
    source: str  # the file's name
    gangs: tuple[NewGang, ...]
    own_kit: dict[str, Item]  # what they have that the catalogue lacks, by the ids that it is to have
    remarks: tuple[str, ...]  # all that was assumed, left out or made up
    questions: tuple[Question, ...]
    words: tuple[Word, ...]
    sheets: tuple[SheetReading, ...]
    encoding_doubt: str = ""  # which encoding was assumed, if any letter depended on it

    @property
    def open_questions(self) -> list[Question]:
        """A word is asked about once, however often it is used."""
        first_of_each: dict[str, Question] = {}
        for question in self.questions:
            first_of_each.setdefault(question.word or question.text, question)
        return list(first_of_each.values())
