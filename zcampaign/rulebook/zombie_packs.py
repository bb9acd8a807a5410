"""The size of a zombie pack: the dice for it, what a Stealthy ganger takes away, and the odds."""

from fractions import Fraction
from typing import NamedTuple

from zcampaign import words
from zcampaign.dice.notation import Dice, parse
from zcampaign.dice.odds import chance_of_at_least, mean_amount
from zcampaign.rulebook.odds import row_ways
from zcampaign.rulebook.pack import Row
from zcampaign.rulebook.rules import Rules


class ZombiePackSize(NamedTuple):
    mean: Fraction
    most: int
    none: Fraction  # the chance of no zombies at all

    def __str__(self) -> str:
        none = f", {words.percent(self.none)} none" if self.none else ""
        return f"{words.mean(self.mean)} on average, {self.most} at most{none}"


def zombie_pack_dice(row: Row) -> Dice:
    """The dice that a row of the spawn table gives."""
    return parse(row.gives[0].count) if row.gives else Dice()


def stealthy_options(rules: Rules, dice: Dice) -> dict[int, Dice]:
    """The dice that a Stealthy ganger may remove, by their sides from the largest, and what each leaves."""
    if len(dice.sides) <= (1 if rules.switched_on("one-die-stays") else 0):
        return {}
    if len(dice.sides) == 1:
        return {dice.sides[0]: Dice()}  # with the only die gone there is no spawn, whatever was added to it
    return {sides: dice.without(sides) for sides in sorted(set(dice.sides), reverse=True)}


def zombie_pack_size(rules: Rules, *, stealthy: bool = False) -> ZombiePackSize:
    """With `stealthy`, it assumes that the largest die is removed."""
    table = rules.tables["spawn"]
    counts = row_ways(table)
    mean, most, none = Fraction(), 0, Fraction()
    for row, count in zip(table.rows, counts, strict=True):
        dice = zombie_pack_dice(row)
        left = next(iter(stealthy_options(rules, dice).values()), dice) if stealthy else dice
        mean += mean_amount(left) * count
        most = max(most, left.highest if count else 0)
        if left.lowest < 1:
            none += (1 - chance_of_at_least(left, 1)) * count
    return ZombiePackSize(mean / sum(counts), most, none / sum(counts))
