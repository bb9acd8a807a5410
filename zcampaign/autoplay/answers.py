"""How the automatic player answers a rule's questions."""

from collections.abc import Callable
from random import Random

from zcampaign.dice.questions import Answer, Choice, Pick, Question, Roll

_FAVOURITE_BUILDING = "supermarket"


class Answers:
    """Give it to a service as its `player`."""

    def __init__(self, random: Random) -> None:
        self.random = random
        self.wants_survivor = True
        # By the id of a question. Other choices are made at random, and other picks as proposed.
        self.choosers: dict[str, Callable[[Choice], str]] = {}
        self.pickers: dict[str, Callable[[Pick], tuple[str, ...]]] = {}

    def __call__(self, question: Question) -> Answer:
        if isinstance(question, Roll):
            return self.random.randint(1, question.sides)
        if isinstance(question, Choice):
            return self.choosers.get(question.id, self._choose)(question)
        picker = self.pickers.get(question.id)
        return picker(question) if picker else question.proposed

    def _choose(self, choice: Choice) -> str:
        if choice.id == "survivor-joins":
            return "join" if self.wants_survivor else "decline"
        if choice.id == "name-building" and any(option.id == _FAVOURITE_BUILDING for option in choice.options):
            return _FAVOURITE_BUILDING
        useful = [option for option in choice.options if not option.gives_nothing] or list(choice.options)
        # An option with a detail usually has an advantage, as a Lucky searcher does.
        return self.random.choice([option for option in useful if option.detail] or useful).id
