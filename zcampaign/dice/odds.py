"""Exact odds of dice, counted in whole numbers."""

from fractions import Fraction
from functools import lru_cache
from itertools import accumulate

from zcampaign.dice.notation import Dice
from zcampaign.errors import Refusal

_MOST_STEPS = 2_000_000


@lru_cache(maxsize=256)
def ways(dice: Dice) -> dict[int, int]:
    """In how many ways each total can come up."""
    if len(dice.sides) * sum(dice.sides) > _MOST_STEPS:
        raise Refusal(f"{dice} has too many outcomes to count.")
    counts = [1]
    for sides in dice.sides:
        running = [0, *accumulate(counts)]
        counts = [
            running[min(at + 1, len(counts))] - running[max(at + 1 - sides, 0)] for at in range(len(counts) + sides - 1)
        ]
    return {dice.lowest + at * dice.times: count for at, count in enumerate(counts)}


def chance_of_at_least(dice: Dice, needed: int) -> Fraction:
    if not dice.lowest < needed <= dice.highest:
        return Fraction(needed <= dice.lowest)
    counts = ways(dice)
    return Fraction(sum(count for total, count in counts.items() if total >= needed), sum(counts.values()))


def mean_amount(dice: Dice) -> Fraction:
    """The mean when a total below 0 counts as none."""
    if dice.lowest >= 0:
        return Fraction(dice.lowest + dice.highest, 2)
    counts = ways(dice)
    return Fraction(sum(total * count for total, count in counts.items() if total > 0), sum(counts.values()))
