"""What a search is likely to bring of the things that a gang wants, when it may keep the best of several rows."""

from collections.abc import Collection, Iterable
from fractions import Fraction
from typing import NamedTuple

from zcampaign import words
from zcampaign.dice.notation import parse
from zcampaign.dice.odds import mean_amount, ways
from zcampaign.rulebook.odds import row_ways, ways_to_keep
from zcampaign.rulebook.pack import Gain, Row, Table
from zcampaign.rulebook.rules import Rules

_NONE, _ALL = Fraction(0), Fraction(1)


class Prospect(NamedTuple):
    """How much a roll is likely to give. Prospects compare by their means."""

    mean: Fraction = _NONE
    chance: Fraction = _NONE  # of any at all

    def plus(self, other: "Prospect") -> "Prospect":
        if not (self.mean and other.mean):
            return self if self.mean else other
        return Prospect(self.mean + other.mean, 1 - (1 - self.chance) * (1 - other.chance))

    def times(self, count: str) -> "Prospect":
        """The prospect of trying as many times as these dice say."""
        if count == "1" or not self.mean:
            return self
        counts, miss = ways(parse(count)), 1 - self.chance
        if miss:
            misses = sum((miss ** max(0, tries) * number for tries, number in counts.items()), _NONE)
        else:
            misses = Fraction(sum(number for tries, number in counts.items() if tries <= 0))
        return Prospect(self.mean * mean_amount(parse(count)), 1 - misses / sum(counts.values()))

    def __str__(self) -> str:
        return f"{words.percent(self.chance)}, {words.mean(self.mean)} on average" if self.mean else "none"


class SearchOdds:
    """The odds of finding the wanted items in each type of building. A choice counts as its best option."""

    def __init__(self, rules: Rules, wanted: Collection[str]) -> None:
        self._rules, self._wanted = rules, wanted
        # A table that many rows lead to is worked out once, or deep nesting would take for ever.
        self._known: dict[tuple[str, str, int], Prospect] = {}

    def search(self, building_type: str, modifier: int = 0, bonus: int = 0, dice: int = 1) -> Prospect:
        table = self._rules.tables[self._rules.pack.buildings[building_type].finds]
        rows = self._rows(table, "", modifier)
        kept = _weighted(rows, ways_to_keep(table, rows, modifier, bonus, dice))
        return kept.plus(self._gains(table.then, "", modifier))

    def buildings(self, modifier: int = 0, bonus: int = 0, dice: int = 1) -> dict[str, Prospect]:
        """The types that can give any, the best first."""
        found = {id: self.search(id, modifier, bonus, dice) for id in self._rules.building_types()}
        return {id: found[id] for id in sorted(found, key=found.__getitem__, reverse=True) if found[id].mean}

    def _rows(self, table: Table, ammo: str, modifier: int) -> list[Prospect]:
        once = [self._row(row, ammo, modifier) for row in table.rows]
        if not any(row.again for row in table.rows):
            return once
        second = _weighted(once, row_ways(table, modifier))
        return [each.plus(second) if row.again else each for row, each in zip(table.rows, once, strict=True)]

    def _row(self, row: Row, ammo: str, modifier: int) -> Prospect:
        total = self._gains(row.gives, ammo, modifier)
        for thing in row.things:
            total = total.plus(self._gains(self._rules.worth(thing), "", 0).times(thing.count).times(thing.times))
        return total

    def _gains(self, gains: Iterable[Gain], ammo: str, modifier: int) -> Prospect:
        total = Prospect()
        for gain in gains:
            total = total.plus(self._gain(gain, gain.ammo or ammo, gain.modifier_after(modifier)))
        return total

    def _gain(self, gain: Gain, ammo: str, modifier: int = 0) -> Prospect:
        key = gain.id, ammo, modifier
        if key not in self._known:
            self._known[key] = self._one(*key)
        return self._known[key].times(gain.count)

    def _one(self, id: str, ammo: str, modifier: int) -> Prospect:
        rules = self._rules
        if table := rules.tables.get(id):
            rolled = _weighted(self._rows(table, ammo, modifier), row_ways(table, modifier))
            return rolled.plus(self._gains(table.then, ammo, modifier))
        if id in rules.pack.choices:
            return max((self._gain(each, ammo or each.ammo) for each in rules.options(id)), default=Prospect())
        sure = Prospect(_ALL, _ALL)
        itself = sure if id in self._wanted else Prospect()
        if id in rules.items and rules.items[id].ammo in self._wanted:
            return itself.plus(sure.times(ammo or rules.numbers.weapon_ammo))
        return itself


def _weighted(rows: list[Prospect], counts: list[int]) -> Prospect:
    mean = chance = _NONE
    for row, count in zip(rows, counts, strict=True):
        if count and row.mean:
            mean, chance = mean + row.mean * count, chance + row.chance * count
    return Prospect(mean / sum(counts), chance / sum(counts))
