"""Exact odds of tables, from the same rows that are rolled on."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from typing import Any, NamedTuple

from zcampaign.dice.notation import parse
from zcampaign.dice.odds import chance_of_at_least, mean_amount, ways
from zcampaign.rulebook.pack import Gain, Table, Thing
from zcampaign.rulebook.rolling import ANY_AMMO
from zcampaign.rulebook.rules import Rules, span

_Key = tuple[str, str]  # the name of a field of Means, and a key in that field
_PIECES = ("", "")  # how many finds a roll ends in, since each takes the enhancements handed down to it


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
    gives = [bool(row.gives or row.things or row.again or table.then) for row in table.rows]
    counts = ways_to_keep(table, gives, modifier, bonus, dice)
    return Fraction(sum(count for any, count in zip(gives, counts, strict=True) if any), sum(counts))


class Means(NamedTuple):
    """The mean amounts from one roll, in the parts of an Outcome. Choices and survivors are counted."""

    found: dict[str, Fraction]
    things: dict[str, Fraction]
    worth: dict[str, Fraction]


def expected(rules: Rules, table: str, modifier: int = 0) -> dict[str, Fraction]:
    """The mean amount of each item from one roll, including what any counted things are worth."""
    found, _, worth = mean_outcome(rules, table, modifier)
    return found | {id: found.get(id, 0) + mean for id, mean in worth.items()}


def mean_outcome(rules: Rules, table: str, modifier: int = 0) -> Means:
    # A table that many rows lead to is worked out once, or deep nesting would take for ever.
    @cache
    def of_table(id: str, ammo: str, modifier: int) -> dict[_Key, Fraction]:
        table = rules.tables[id]
        counts = row_ways(table, modifier)
        rolls, again = sum(counts), sum(count for row, count in zip(table.rows, counts, strict=True) if row.again)
        part_ways: dict[Gain | Thing, int] = defaultdict(int)
        for row, count in zip(table.rows, counts, strict=True):
            parts: tuple[Gain | Thing, ...] = (*row.things, *row.gives)
            for part in parts if count else ():
                part_ways[part] += count * (rolls + again)  # it can come up on the second roll too
        for part in table.then:
            part_ways[part] += rolls * rolls
        sums: dict[_Key, Fraction] = {}
        for part, count in part_ways.items():
            for key, mean in of_thing(part) if isinstance(part, Thing) else of_gain(part, part.ammo or ammo, modifier):
                sums[key] = sums[key] + mean * count if key in sums else mean * count
        return {key: total / (rolls * rolls) for key, total in sums.items()}

    def of_thing(thing: Thing) -> list[tuple[_Key, Fraction]]:
        count = mean_amount(parse(thing.count)) * mean_amount(parse(thing.times))
        each = [pair for gain in rules.worth(thing) for pair in of_gain(gain, gain.ammo, 0) if pair[0] != _PIECES]
        return [(("things", thing.name), count), *((("worth", id), mean * count) for (_, id), mean in each)]

    def of_gain(gain: Gain, ammo: str, modifier: int) -> list[tuple[_Key, Fraction]]:
        count = pieces = mean_amount(parse(gain.count))
        if gain.id in rules.tables:
            nested = of_table(gain.id, ammo, gain.modifier_after(modifier))
            means = [(key, mean * count) for key, mean in nested.items()]
            pieces = count * nested.get(_PIECES, 0)
        else:
            means = [(("found", gain.id), count), (_PIECES, count)]
        if gain.id in rules.items and (pool := rules.items[gain.id].ammo):
            means.append((("found", pool), count * mean_amount(parse(ammo or rules.numbers.weapon_ammo))))
        elif gain.id in rules.pack.choices and ammo:
            means.append((("found", ANY_AMMO), chance_of_at_least(parse(gain.count), 1) * mean_amount(parse(ammo))))
        return means + [(("found", part), pieces) for part in gain.fitted]

    means = of_table(table, "", modifier).items()
    return Means(*({id: mean for (part, id), mean in means if mean and part == each} for each in Means._fields))


def _rows_hit(table: Table, modifier: int) -> list[int]:
    """The index of the row for each total of the table's die, from the lowest."""
    tops = [span(row.on)[1] - modifier for row in table.rows[:-1]]
    hit, at = [], 0
    for total in ways(parse(table.die)):
        while at < len(tops) and total > tops[at]:
            at += 1
        hit.append(at)
    return hit
