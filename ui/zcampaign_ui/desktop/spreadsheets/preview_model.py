"""An import that is being previewed: what the player has said of the file, and its latest reading."""

from typing import Literal, TypeVar

from msgspec import structs
from PySide6.QtCore import QObject, Signal

from zcampaign.progress import Progress
from zcampaign.service import Service, spreadsheets
from zcampaign.service.spreadsheets import NAME, Area, Block, Column, Place, Preview, Word
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.jobs import JobRunner

K = TypeVar("K")


class PreviewModel(QObject):
    """Each change is read on the second thread, and takes the place of one that is still being read."""

    changed = Signal()
    slow = Signal()  # a change is taking long enough to say so

    def __init__(self, parent: QObject, client: Client, first: Preview) -> None:
        super().__init__(parent)
        self.client, self.preview = client, first
        self.choices, self.encoding = first.choices, first.file.encoding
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
        return next((block for block in self.preview.reading.sheets[sheet].blocks if place in block.area), None)

    def column_at(self, sheet: int, place: Place) -> Column | None:
        columns = (column for block in self.preview.reading.sheets[sheet].blocks for column in block.columns)
        return next((column for column in columns if place in column.area), None)

    def field_of(self, column: Column) -> str:
        return self.choices.columns.get(column.key, column.field) if self.busy else column.field

    def is_turned_at(self, sheet: int, place: Place) -> bool:
        """Whether the cell's person takes a column, and not a row."""
        reading = self.preview.reading.sheets[sheet]
        rosters = (block.area for block in reading.blocks if any(column.field == NAME for column in block.columns))
        return reading.turned and any(area.top <= place[0] <= area.bottom for area in rosters)

    def row_state(self, sheet: int, place: Place) -> Literal["in", "out", "fixed"]:
        """Of the cell's row, or of its column where the people run across. Nothing can be said of a fixed one."""
        reading, turned = self.preview.reading.sheets[sheet], self.is_turned_at(sheet, place)
        line = place[1] if turned else place[0]
        if reading.left_out:
            return "fixed"
        chosen = (self.choices.turned_rows if turned else self.choices.rows).get((sheet, line))
        if chosen is not None:
            return "in" if chosen else "out"
        kinds = {mark.kind for (row, column), mark in reading.marks.items() if (column if turned else row) == line}
        if kinds - {"heading", "left out", "unread"}:
            return "in"
        is_below_names = turned or any(area.top < line and area.left == place[1] for area in self._name_columns(sheet))
        return "out" if "left out" in kinds or (kinds == {"unread"} and is_below_names) else "fixed"

    def _name_columns(self, sheet: int) -> list[Area]:
        blocks = self.preview.reading.sheets[sheet].blocks
        return [column.area for block in blocks for column in block.columns if column.field == NAME]

    def say_column(self, column: Column, field: str) -> None:
        self._change(columns=self.choices.columns | {column.key: field})

    def say_word(self, word: Word, meaning: str) -> None:
        self._change(words=self.choices.words | {word.key: meaning})

    def toggle_row(self, sheet: int, place: Place) -> None:
        is_out = self.row_state(sheet, place) == "out"
        if self.is_turned_at(sheet, place):
            self._change(turned_rows=_toggled(self.choices.turned_rows, (sheet, place[1]), is_out))
        else:
            self._change(rows=_toggled(self.choices.rows, (sheet, place[0]), is_out))

    def toggle_block(self, block: Block) -> None:
        self._change(blocks_left_out=self.choices.blocks_left_out ^ {block.key})

    def read_sheet(self, sheet: int, is_read: bool) -> None:
        self._change(sheets=self.choices.sheets | {sheet: is_read})

    def turn(self, sheet: int, turned: bool) -> None:
        self._change(turned=self.choices.turned | {sheet: turned})

    def set_encoding(self, encoding: str) -> None:
        self.encoding = encoding
        self._change()

    def _change(self, **said: object) -> None:
        self.choices = choices = structs.replace(self.choices, **said)
        last, encoding = self.preview.file, self.encoding

        def read_again(service: Service, progress: Progress) -> Preview:
            file = (
                last
                if encoding == last.encoding
                else spreadsheets.open_roster(service, last.source, encoding, progress)
            )
            return spreadsheets.preview(service, file, choices, progress)

        self._jobs.cancel()
        self._jobs.start("Reading", self._jobs.aside(read_again), self._take)

    def _tell_if_slow(self, doing: str, _share: float) -> None:
        if doing:
            self.slow.emit()

    def _take(self, preview: Preview) -> None:
        self.preview, self.trouble = preview, ""
        self.changed.emit()

    def _take_back(self, why: str) -> None:
        self.choices, self.encoding, self.trouble = self.preview.choices, self.preview.file.encoding, why
        self.changed.emit()


def _toggled(chosen: dict[K, bool], key: K, is_read: bool) -> dict[K, bool]:
    """A second time takes the choice back, which leaves the row as the reader found it."""
    return {each: value for each, value in chosen.items() if each != key} if key in chosen else chosen | {key: is_read}
