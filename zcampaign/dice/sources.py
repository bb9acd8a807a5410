"""Sources of answers: the app's dice, and answers written down beforehand."""

from collections import deque
from collections.abc import Iterable
from random import Random

from zcampaign.dice.ask import Unanswered
from zcampaign.dice.questions import Answer, Question, Roll, is_draw
from zcampaign.errors import Refusal


class AppDice:
    """Rolls every die that no player wants to roll, and leaves the rest unanswered."""

    def __init__(self, seed: int | None = None) -> None:
        self._random = Random(seed)

    def roll(self, die: Roll) -> int:
        return self._random.randint(1, die.sides)

    def __call__(self, question: Question) -> Answer:
        if isinstance(question, Roll) and not question.by_hand:
            return self.roll(question)
        raise Unanswered(question)


class Script:
    """Gives its answers in order. Blind draws are not in the script: they take the first thing."""

    def __init__(self, answers: Iterable[Answer]) -> None:
        self._answers = deque(answers)

    def __call__(self, question: Question) -> Answer:
        if is_draw(question):
            return 1
        if not self._answers:
            wanted = f"a {question.die}" if isinstance(question, Roll) else "a choice"
            raise Refusal(f"Too few dice: the rule still needs {wanted} ({question.why}).")
        return self._answers.popleft()

    def check_all_used(self) -> None:
        if self._answers:
            raise Refusal(f"Too many dice: the rule had no use for {', '.join(map(str, self._answers))}.")
