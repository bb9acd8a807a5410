"""What a reading wants looked at: its questions first, then its unknown words, then its remarks."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QLayout, QWidget

from zcampaign import words
from zcampaign.service.spreadsheets import Place, Question, Reading, Word, address
from zcampaign_ui.desktop.spreadsheets.preview_model import PreviewModel
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.holders import Pager, Slot
from zcampaign_ui.desktop.widgets.inputs import Chooser
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, box, column, row
from zcampaign_ui.desktop.widgets.text import Text, caption

_A_PAGE = 8


class _Check(NamedTuple):
    question: Question | None = None
    word: Word | None = None
    remark: str = ""


class Checks(Card):
    def __init__(
        self, model: PreviewModel, show_cell: Callable[[int, Place], object], paged: Callable[[], object]
    ) -> None:
        super().__init__()
        self._model, self._show_cell = model, show_cell
        self._title = caption("")
        self._pager = Pager("remarks", _A_PAGE, paged)
        self._page: Slot[tuple[_Check, ...]] = Slot(lambda page: box(column(*map(self._entry, page), gap=8)))
        self.setLayout(column(row(self._title, STRETCH, self._pager), self._page, gap=6, pad=12))

    def present(self) -> None:
        reading = self._model.preview.reading
        checks, asked = _checks(reading), len(reading.open_questions)
        self._title.say(f"{words.counted(asked, 'question')} to settle" if asked else "Check these")
        self.dress(border="bad" if asked else "accent")
        self._page.present(tuple(self._pager.page_of(checks)))
        self.setVisible(bool(checks))

    def _entry(self, check: _Check) -> QLayout:
        parts: list[QLayout | QWidget] = []
        if question := check.question:
            show = partial(self._show_cell, question.sheet, question.place)
            parts.append(
                row(
                    (Text(words.capital(question.text)), 1), Button(f"Show {address(question.place)}", show, small=True)
                )
            )
        if check.word:
            parts.append(self._word(check.word))
        if check.remark:
            parts.append(Text(check.remark, "small"))
        return column(*parts, gap=4)

    def _word(self, word: Word) -> QLayout:
        def say() -> None:
            if meaning.value():
                self._model.say_word(word, meaning.value())

        options = word.options if word.meaning else (("", "Choose…"), *word.options)
        meaning = Chooser(f"Meaning of {word.text}", options, word.meaning, say)
        about = Text(words.dotted(word.what, words.counted(word.uses, "use")), "small", "muted")
        return row((column(Text(f"“{word.text}” means", "strong"), about, gap=0), 1), (meaning, 1))


def _checks(reading: Reading) -> list[_Check]:
    """A word is offered once, under the question about it if there is one."""
    unasked = {word.key: word for word in reading.words}
    questions = [_Check(question, unasked.pop(question.word, None)) for question in reading.open_questions]
    remarks = [_Check(remark=remark) for remark in reading.remarks]
    doubt = [_Check(remark=reading.encoding_doubt)] if reading.encoding_doubt else []
    return [*questions, *doubt, *(_Check(word=word) for word in unasked.values()), *remarks]
