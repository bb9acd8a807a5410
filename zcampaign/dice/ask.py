"""The one way in which a rule gets dice and choices."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from zcampaign import words
from zcampaign.dice.notation import Dice, parse
from zcampaign.dice.questions import HOURS, SCATTER_FACES, Answer, Choice, Option, Pick, Question, Roll, Subject

T = TypeVar("T")
K = TypeVar("K", bound=str)
Source = Callable[[Question], Answer]


class Unanswered(Exception):
    """Raised by a source at a question that nobody can answer yet."""

    def __init__(self, question: Question) -> None:
        super().__init__(question.why)
        self.question = question


class Ask:
    """Puts a rule's questions to a source of answers, and notes the dice for the journal.

    Each question starts with a permanent id, under which its answer is saved. Add the subject, as in “breakdown:7”,
    when an answer must not pass to another. A question that is asked again under one id takes the next saved answer.
    """

    def __init__(
        self, source: Source, *, by_hand: bool = False, noted: list[str] | None = None, subject: Subject | None = None
    ) -> None:
        self._source = source
        self.by_hand = by_hand
        self._noted = [] if noted is None else noted
        self._subject = subject

    def with_dice(self, *, by_hand: bool) -> "Ask":
        return Ask(self._source, by_hand=by_hand, noted=self._noted)

    def about(self, subject: Subject) -> "Ask":
        """Each die that it asks for shows this person."""
        return Ask(self._source, by_hand=self.by_hand, noted=self._noted, subject=subject)

    def take_notes(self) -> str:
        """The dice rolled since the notes were last taken."""
        notes = ", ".join(self._noted)
        self._noted.clear()
        return notes

    def roll(self, id: str, dice: Dice | str, why: str, modifier: int = 0) -> int:
        dice = parse(dice) if isinstance(dice, str) else dice
        count = len(dice.sides)
        faces = [
            self._face(
                Roll(
                    id,
                    why if count == 1 else f"{why}, die {at} of {count}",
                    sides,
                    by_hand=self.by_hand,
                    subject=self._subject,
                )
            )
            for at, sides in enumerate(dice.sides, 1)
        ]
        if faces:
            shown = f"{dice}: {'+'.join(map(str, faces))}"
            self._noted.append(f"{shown} {words.signed(modifier)}" if modifier else shown)
        return dice.total(faces) + modifier

    def direction(self, id: str, why: str) -> int:
        """A clock hour: a scatter die of which only the arrow counts."""
        return self._arrow(Roll(id, why, HOURS, "clock", self.by_hand))

    def scatter(self, id: str, why: str) -> int | None:
        """A clock hour, or None for a Hit."""
        face = self._arrow(Roll(id, why, SCATTER_FACES, "scatter", self.by_hand))
        return face if face <= HOURS else None

    def draw(self, id: str, among: Sequence[K]) -> K:
        """One of these ids or names, drawn blind by the app whoever holds the dice."""
        return among[self._face(Roll(id, "", len(among), unseen=True, among=tuple(among))) - 1]

    def choose(
        self, id: str, why: str, options: Sequence[tuple[T, Option]], detail: str = "", *, always: bool = False
    ) -> T:
        """The thing whose option is chosen. A lone option is taken without asking, unless `always`."""
        if len(options) == 1 and not always:
            return options[0][0]
        answer = self._put(Choice(id, why, tuple(option for _, option in options), detail))
        return next(thing for thing, option in options if option.id == answer)

    def pick(
        self, id: str, why: str, options: Sequence[tuple[T, Option]], proposed: Sequence[T], detail: str = ""
    ) -> list[T]:
        ticked = tuple(option.id for thing, option in options if thing in proposed)
        answer = self._put(Pick(id, why, tuple(option for _, option in options), ticked, detail))
        assert isinstance(answer, tuple)
        return [thing for thing, option in options if option.id in answer]

    def _arrow(self, roll: Roll) -> int:
        face = self._face(roll)
        self._noted.append(f"{roll.die}: {roll.face(face)}")
        return face

    def _face(self, roll: Roll) -> int:
        face = self._put(roll)
        assert isinstance(face, int)
        return face

    def _put(self, question: Question) -> Answer:
        answer = self._source(question)
        question.check(answer)
        return answer
