"""Exact odds of tables, from the same rows that are rolled on."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from zcampaign import words
from zcampaign.dice.notation import Dice, parse
from zcampaign.dice.odds import chance_of_at_least, mean_amount, ways
from zcampaign.rulebook.pack import Gain, Row, Table
from zcampaign.rulebook.rolling import ANY_AMMO
from zcampaign.rulebook.rules import Rules, span

_PIECES = ""  # among the means: how many things a roll ends in, since each takes the enhancements handed down to it


def row_ways(table: Table, modifier: int = 0) -> list[int]:
    """In how many ways each row comes up."""
    counts = [0] * len(table.rows)
    for at, count in zip(_rows_hit(table, modifier), ways(parse(table.die)).values(), strict=True):
        counts[at] += count
    return counts


def row_chances(table: Table, modifier: int = 0) -> list[Fraction]:
    counts = row_ways(table, modifier)
    return [Fraction(count, sum(counts)) for count in counts]


def ways_to_keep(table: Table, worth: Sequence[Any], modifier: int, bonus: int, dice: int) -> list[int]:
    """In how many ways each row is kept, by a player who takes the one of most worth.

    They roll the table's die `dice` times, and may then add any part of `bonus`.
    """
    order = sorted(range(len(worth)), key=worth.__getitem__)
    rank = {at: place for place, at in enumerate(order)}
    once = [0] * len(order)
    reach = zip(_rows_hit(table, modifier), _rows_hit(table, modifier + bonus), strict=True)
    for (low, high), count in zip(reach, ways(parse(table.die)).values(), strict=True):
        once[max(rank[at] for at in range(low, high + 1))] += count
    counts, worse = [0] * len(order), 0
    for at, count in zip(order, once, strict=True):
        counts[at] = (worse + count) ** dice - worse**dice
        worse += count
    return counts


def chance_of_anything(table: Table, modifier: int = 0, bonus: int = 0, dice: int = 1) -> Fraction:
    gives = [bool(row.gives) for row in table.rows]
    counts = ways_to_keep(table, gives, modifier, bonus, dice)
    return Fraction(sum(count for any, count in zip(gives, counts, strict=True) if any), sum(counts))


def expected(rules: Rules, table: str, modifier: int = 0) -> dict[str, Fraction]:
    """The mean amount of each thing from one roll. Choices and survivors are counted, as when rolling."""
    # A table that many rows lead to is worked out once, or deep nesting would take for ever.
    nested: dict[tuple[str, str], dict[str, Fraction]] = {}

    def of_table(id: str, ammo: str, modifier: int = 0) -> dict[str, Fraction]:
        counts = row_ways(rules.tables[id], modifier)
        gain_ways: dict[Gain, int] = defaultdict(int)
        for row, count in zip(rules.tables[id].rows, counts, strict=True):
            for gain in row.gives if count else ():
                gain_ways[gain] += count
        sums: dict[str, Fraction] = {}
        for gain, count in gain_ways.items():
            for thing, mean in of_gain(gain, gain.ammo or ammo):
                sums[thing] = sums[thing] + mean * count if thing in sums else mean * count
        return {thing: total / sum(counts) for thing, total in sums.items()}

    def of_gain(gain: Gain, ammo: str) -> list[tuple[str, Fraction]]:
        count = pieces = mean_amount(parse(gain.count))
        if gain.id in rules.tables:
            if (gain.id, ammo) not in nested:
                nested[gain.id, ammo] = of_table(gain.id, ammo)
            means = [(thing, mean * count) for thing, mean in nested[gain.id, ammo].items()]
            pieces = count * nested[gain.id, ammo].get(_PIECES, 0)
        else:
            means = [(gain.id, count), (_PIECES, count)]
        if gain.id in rules.items and (pool := rules.items[gain.id].ammo):
            means.append((pool, count * mean_amount(parse(ammo or rules.numbers.weapon_ammo))))
        elif gain.id in rules.pack.choices and ammo:
            means.append((ANY_AMMO, chance_of_at_least(parse(gain.count), 1) * mean_amount(parse(ammo))))
        return means + [(part, pieces) for part in gain.fitted]

    return {id: mean for id, mean in of_table(table, "", modifier).items() if mean and id != _PIECES}


class PackSize(NamedTuple):
    mean: Fraction
    most: int
    none: Fraction  # the chance of no zombies at all

    def __str__(self) -> str:
        none = f", {words.percent(self.none)} none" if self.none else ""
        return f"{words.mean(self.mean)} on average, {self.most} at most{none}"


def pack_dice(row: Row) -> Dice:
    """Of a row of the spawn table."""
    return parse(row.gives[0].count) if row.gives else Dice()


def sneaking_past(rules: Rules, dice: Dice) -> dict[int, Dice]:
    """The dice that a Stealthy ganger may remove, by their sides from the largest, and what each leaves."""
    if len(dice.sides) <= (1 if rules.switched_on("one-die-stays") else 0):
        return {}
    if len(dice.sides) == 1:
        return {dice.sides[0]: Dice()}  # with the only die gone there is no spawn, whatever was added to it
    return {sides: dice.without(sides) for sides in sorted(set(dice.sides), reverse=True)}


def pack_size(rules: Rules, *, stealthy: bool = False) -> PackSize:
    """A Stealthy ganger is taken to remove the largest die."""
    table = rules.tables["spawn"]
    counts = row_ways(table)
    mean, most, none = Fraction(), 0, Fraction()
    for row, count in zip(table.rows, counts, strict=True):
        dice = pack_dice(row)
        left = next(iter(sneaking_past(rules, dice).values()), dice) if stealthy else dice
        mean += mean_amount(left) * count
        most = max(most, left.highest if count else 0)
        if left.lowest < 1:
            none += (1 - chance_of_at_least(left, 1)) * count
    return PackSize(mean / sum(counts), most, none / sum(counts))


def _rows_hit(table: Table, modifier: int) -> list[int]:
    """The place of the row for each total of the table's die, from the lowest."""
    tops = [span(row.on)[1] - modifier for row in table.rows[:-1]]
    hit, at = [], 0
    for total in ways(parse(table.die)):
        while at < len(tops) and total > tops[at]:
            at += 1
        hit.append(at)
    return hit
