"""An import that is being previewed: the file, what the player has said of it, and its latest reading."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec import structs
from PySide6.QtCore import QObject, Signal

from zcampaign.exchange.books.cells import MOST_COLUMNS, Book, Place
from zcampaign.exchange.rosters.choices import Choices
from zcampaign.exchange.rosters.reader import read_rosters
from zcampaign.exchange.rosters.reading import Block, Column, Reading, Word
from zcampaign.progress import Progress
from zcampaign.service import Service
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.jobs import JobRunner

Decode = Callable[[str, Progress], Book]  # reads the file again, in an encoding


class Read(NamedTuple):
    """A reading, with all that it was made from."""

    book: Book
    choices: Choices
    reading: Reading
    encoding: str = ""  # as the player chose it


class Draft(QObject):
    """Each change is read on the second thread, and takes the place of one that is still being read."""

    changed = Signal()
    slow = Signal()  # a change is taking long enough to say so

    def __init__(self, parent: QObject, client: Client, first: Read, decode: Decode | None) -> None:
        super().__init__(parent)
        self.client, self.read, self.decode = client, first, decode
        self.choices, self.encoding = first.choices, first.encoding
        self.trouble = ""  # why the last change was taken back
        self._jobs = JobRunner(client, self)
        self._jobs.refused.connect(self._take_back)
        self._jobs.progressed.connect(self._tell_if_slow)

    @property
    def busy(self) -> bool:
        return self._jobs.busy

    def stop(self) -> None:
        self._jobs.stop()

    def block_at(self, sheet: int, place: Place) -> Block | None:
        return next((block for block in self.read.reading.sheets[sheet].blocks if place in block.area), None)

    def column_at(self, sheet: int, place: Place) -> Column | None:
        columns = (column for block in self.read.reading.sheets[sheet].blocks for column in block.columns)
        return next((column for column in columns if place in column.area), None)

    def field_of(self, column: Column) -> str:
        return self.choices.columns.get(column.key, column.field) if self.busy else column.field

    def row_is_out(self, sheet: int, row: int) -> bool:
        if (sheet, row) in self.choices.rows:
            return not self.choices.rows[sheet, row]
        marks = self.read.reading.sheets[sheet].marks
        kinds = {mark.kind for column in range(MOST_COLUMNS) if (mark := marks.get((row, column)))}
        return kinds == {"left out"}

    def say_column(self, column: Column, field: str) -> None:
        self._change(columns=self.choices.columns | {column.key: field})

    def say_word(self, word: Word, meaning: str) -> None:
        self._change(words=self.choices.words | {word.key: meaning})

    def toggle_row(self, sheet: int, row: int) -> None:
        """A second time leaves the row as the reader found it."""
        rows = dict(self.choices.rows)
        if rows.pop((sheet, row), None) is None:
            rows[sheet, row] = self.row_is_out(sheet, row)
        self._change(rows=rows)

    def toggle_block(self, block: Block) -> None:
        self._change(blocks_left_out=self.choices.blocks_left_out ^ {block.key})

    def turn(self, sheet: int, turned: bool) -> None:
        self._change(turned=self.choices.turned | {sheet: turned})

    def set_encoding(self, encoding: str) -> None:
        self.encoding = encoding
        self._change()

    def _change(self, **said: object) -> None:
        self.choices = choices = structs.replace(self.choices, **said)
        last, encoding, decode, rules = self.read, self.encoding, self.decode, self.client.rules

        def read_again(_: Service, progress: Progress) -> Read:
            book = decode(encoding, progress) if decode and encoding != last.encoding else last.book
            return Read(book, choices, read_rosters(book, rules, choices, progress), encoding)

        self._jobs.cancel()
        self._jobs.start("Reading", self._jobs.aside(read_again), self._take)

    def _tell_if_slow(self, doing: str, _share: float) -> None:
        if doing:
            self.slow.emit()

    def _take(self, read: Read) -> None:
        self.read, self.trouble = read, ""
        self.changed.emit()

    def _take_back(self, why: str) -> None:
        self.choices, self.encoding, self.trouble = self.read.choices, self.read.encoding, why
        self.changed.emit()
