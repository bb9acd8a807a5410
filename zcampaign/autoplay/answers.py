"""How the automatic player answers a rule's questions."""

from collections.abc import Callable
from random import Random

from zcampaign.dice.questions import Answer, Choice, Pick, Question, Roll


class Answers:
    """Give it to a service as its `player`."""

    def __init__(self, random: Random) -> None:
        self.random = random
        # By a question's id, up to any colon. Other choices are made at random, and other picks as proposed.
        self.choosers: dict[str, Callable[[Choice], str]] = {}
        self.pickers: dict[str, Callable[[Pick], tuple[str, ...]]] = {}

    def __call__(self, question: Question) -> Answer:
        if isinstance(question, Roll):
            return self.random.randrange(question.sides) + 1
        id = question.id.partition(":")[0]
        if isinstance(question, Choice):
            return self.choosers.get(id, self.anything_useful)(question)
        picker = self.pickers.get(id)
        return picker(question) if picker else question.proposed

    def anything_useful(self, choice: Choice) -> str:
        useful = [option for option in choice.options if not option.gives_nothing] or list(choice.options)
        # An option with a detail usually has an advantage, as a Lucky searcher does.
        return self.random.choice([option for option in useful if option.detail] or useful).id

    def first_of(self, choice: Choice, *wanted: str) -> str:
        """The first of these options that is on offer."""
        offered = {option.id for option in choice.options}
        return next((id for id in wanted if id in offered), None) or self.random.choice(choice.options).id
