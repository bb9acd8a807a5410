"""Exact odds of tables, from the same rows that are rolled on."""

from collections import defaultdict
from fractions import Fraction

from zcampaign.dice.notation import parse
from zcampaign.dice.odds import mean_amount, ways
from zcampaign.rulebook.pack import Gain, Table
from zcampaign.rulebook.rolling import ANY_AMMO
from zcampaign.rulebook.rules import Rules, span


def row_ways(table: Table, modifier: int = 0) -> list[int]:
    """In how many ways each row comes up."""
    counts = [0] * len(table.rows)
    at = 0
    for total, count in ways(parse(table.die)).items():
        while at < len(counts) - 1 and total + modifier > span(table.rows[at].on)[1]:
            at += 1
        counts[at] += count
    return counts


def row_chances(table: Table, modifier: int = 0) -> list[Fraction]:
    counts = row_ways(table, modifier)
    return [Fraction(count, sum(counts)) for count in counts]


def chance_of_anything(table: Table, modifier: int = 0) -> Fraction:
    counts = row_ways(table, modifier)
    return Fraction(sum(count for row, count in zip(table.rows, counts, strict=True) if row.gives), sum(counts))


def expected(rules: Rules, table: str, modifier: int = 0) -> dict[str, Fraction]:
    """The mean amount of each thing from one roll. Choices and survivors are counted, as when rolling."""
    means: dict[str, Fraction] = defaultdict(Fraction)

    def add_table(id: str, weight: Fraction, above: Gain, modifier: int = 0) -> None:
        counts = row_ways(rules.tables[id], modifier)
        for row, count in zip(rules.tables[id].rows, counts, strict=True):
            for gain in row.gives if count else ():
                handed_down = Gain(gain.id, gain.count, gain.ammo or above.ammo, gain.fitted + above.fitted)
                add_gain(handed_down, weight * Fraction(count, sum(counts)))

    def add_gain(gain: Gain, weight: Fraction) -> None:
        count = weight * mean_amount(parse(gain.count))
        if gain.id in rules.tables:
            add_table(gain.id, count, gain)
            return
        for id in (gain.id, *gain.fitted):
            means[id] += count
        if gain.id in rules.items and (pool := rules.items[gain.id].ammo):
            means[pool] += count * mean_amount(parse(gain.ammo or rules.numbers.weapon_ammo))
        elif gain.id in rules.pack.choices and gain.ammo:
            means[ANY_AMMO] += weight * mean_amount(parse(gain.ammo))

    add_table(table, Fraction(1), Gain(table), modifier)
    return {id: mean for id, mean in means.items() if mean}
