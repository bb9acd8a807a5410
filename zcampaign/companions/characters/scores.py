"""The six ability scores."""

from collections.abc import Sequence
from typing import Literal

from zcampaign import words
from zcampaign.dice.ask import Ask
from zcampaign.errors import Refusal

Ability = Literal["str", "dex", "con", "int", "wis", "cha"]
Scores = dict[Ability, int]

ABILITIES: dict[Ability, str] = {
    "str": "Strength",
    "dex": "Dexterity",
    "con": "Constitution",
    "int": "Intelligence",
    "wis": "Wisdom",
    "cha": "Charisma",
}


def modifier(score: int) -> int:
    return (score - 10) // 2


def check_placed(scores: Scores, values: Sequence[int]) -> Scores:
    """The scores in their usual order, if they use each of the values once."""
    if scores.keys() != ABILITIES.keys() or sorted(scores.values()) != sorted(values):
        raise Refusal(f"Place {words.listed(map(str, values))} on the six abilities, each of them once.")
    return {ability: scores[ability] for ability in ABILITIES}


def placed_at_random(ask: Ask, values: Sequence[int]) -> Scores:
    left = [str(at) for at in range(len(values))]
    scores = {}
    for ability in ABILITIES:
        left.remove(drawn := ask.draw(f"score:{ability}", left))
        scores[ability] = values[int(drawn)]
    return scores
