"""Running a rule again from the top with the answers that it has already had."""

from collections.abc import Iterable
from typing import Self

import msgspec

from zcampaign.campaign.history import OpenQuestion
from zcampaign.dice.ask import Source
from zcampaign.dice.questions import Answer, Question, Roll, carried_over, is_draw
from zcampaign.errors import FileTrouble


class Given(msgspec.Struct, frozen=True):
    question: Question
    answer: Answer
    typed: bool = False  # a player gave it, and can take it back


class Waiting(msgspec.Struct, frozen=True):
    """An open question."""

    id: int
    call: str
    answers: tuple[Given, ...]
    question: Question

    @property
    def can_go_back(self) -> bool:
        return any(given.typed for given in self.answers)

    @classmethod
    def of(cls, row: OpenQuestion) -> Self:
        try:
            answers = msgspec.json.decode(row.answers, type=tuple[Given, ...])
            return cls(row.id, row.call, answers, msgspec.json.decode(row.question, type=Question))
        except msgspec.DecodeError:
            raise FileTrouble("The campaign is damaged: its open question cannot be read.") from None


class Replay:
    """A source that gives each question the answer saved under its id, and turns to a live source for the rest."""

    def __init__(self, saved: Iterable[Given], live: Source) -> None:
        self._live = live
        self.given: list[Given] = []
        self.not_reached = list(saved)
        self.dropped: list[Given] = []  # they no longer fit their questions

    @property
    def unused(self) -> list[Given]:
        """Once the rule has finished: the answers that it had no use for."""
        return self.dropped + self.not_reached

    def __call__(self, question: Question) -> Answer:
        self.given.append(self._take_saved(question) or Given(question, self._live(question)))
        return self.given[-1].answer

    def _take_saved(self, question: Question) -> Given | None:
        at = self._find(question)
        if at is None:
            return None
        saved = self.not_reached[at]
        answer = carried_over(saved.answer, saved.question, question)
        if answer is not None:
            del self.not_reached[at]
            return Given(question, answer, saved.typed)
        if is_draw(question) and saved.question.id:
            del self.not_reached[at]
        elif saved.question.id:
            # The later answers were given in the light of this one.
            self.dropped += self.not_reached[at:]
            del self.not_reached[at:]
        return None

    def _find(self, question: Question) -> int | None:
        """Format 1 saved no ids. Its draws are taken in order, and so are its other answers."""
        places = [at for at, saved in enumerate(self.not_reached) if saved.question.id == question.id] or [
            at
            for at, saved in enumerate(self.not_reached)
            if not saved.question.id and is_draw(saved.question) == is_draw(question)
        ]
        return places[0] if places else None


def dice_of(answers: Iterable[Given]) -> list[str]:
    return [
        f"{given.question.die}: {given.question.face(given.answer)}"
        for given in answers
        if isinstance(given.question, Roll) and not given.question.unseen and isinstance(given.answer, int)
    ]
