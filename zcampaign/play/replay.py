"""Running a rule again from the top with the answers that it has already had."""

from collections.abc import Iterable
from typing import Self

import msgspec

from zcampaign.campaign.history import OpenQuestion
from zcampaign.dice.ask import Source
from zcampaign.dice.questions import Answer, Question, Roll, still_answers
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
    """A source that repeats the answers given so far, and then turns to a live one."""

    def __init__(self, given: Iterable[Given], live: Source) -> None:
        self._ahead = list(given)
        self._live = live
        self.given: list[Given] = []
        self._dropped: list[Given] = []

    @property
    def unused(self) -> list[Given]:
        """The answers to questions that the rule no longer asks."""
        return self._dropped + self._ahead

    def __call__(self, question: Question) -> Answer:
        if self._ahead and still_answers(self._ahead[0].answer, self._ahead[0].question, question):
            self.given.append(self._ahead.pop(0))
        else:
            self._dropped, self._ahead = self.unused, []
            self.given.append(Given(question, self._live(question)))
        return self.given[-1].answer


def dice_of(answers: Iterable[Given]) -> list[str]:
    return [
        f"{given.question.die}: {given.question.face(given.answer)}"
        for given in answers
        if isinstance(given.question, Roll) and not given.question.unseen and isinstance(given.answer, int)
    ]
