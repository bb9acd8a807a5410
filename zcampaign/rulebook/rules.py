"""The rules in force: a pack with a club's house rules, and the look-ups into them."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache

from zcampaign import words
from zcampaign.dice.notation import parse
from zcampaign.errors import Refusal
from zcampaign.rulebook.house import HouseRules, overlay
from zcampaign.rulebook.pack import Gain, Item, Named, Pack, Row, Table

FOOD, FUEL, MECH, IT, MED_PACK = "food", "fuel", "mech", "it", "med-pack"
SURVIVOR, ZOMBIE = "survivor", "zombie"

# The sections whose entries a table can give. They share one set of ids.
GIVABLE = ("items", "choices", "ages", "genders", "qualities", "backgrounds", "skills", "buildings", "tables")

_SPAN = re.compile(r"\s*(-?\d{1,9})\s*(?:[-–]\s*(-?\d{1,9})\s*)?", re.ASCII)


@lru_cache(maxsize=1024)
def span(on: str) -> tuple[int, int]:
    """The lowest and highest total of a row."""
    found = _SPAN.fullmatch(on)
    if not found or int(found[1]) > int(found[2] or found[1]):
        raise Refusal(f"“{on}” is not a number or a range such as 1-3.")
    return int(found[1]), int(found[2] or found[1])


def row_at(table: Table, total: int) -> Row:
    return next((row for row in table.rows if total <= span(row.on)[1]), table.rows[-1])


class Rules:
    def __init__(self, base: Pack, house: HouseRules) -> None:
        self.base = base
        self.house = house
        self.pack = overlay(base, house)
        self.numbers = self.pack.numbers
        self.items = self.pack.items
        self.tables = self.pack.tables

    def switched_on(self, switch: str) -> bool:
        return switch in self.house.switched_on

    @cached_property
    def entries(self) -> dict[str, Named]:
        return {id: entry for section in GIVABLE for id, entry in getattr(self.pack, section).items()}

    def name(self, id: str) -> str:
        return self.entries[id].name

    def title(self, id: str) -> str:
        """The name for the head of a line or column; counted stock is plural."""
        item = self.items.get(id)
        return words.capital(item.plural if item and item.is_stock and item.plural else self.name(id))

    def item(self, id: str) -> Item:
        if id not in self.items:
            raise Refusal(f"The catalogue has nothing called “{id}”.")
        return self.items[id]

    def catalogue(self, *kinds: str) -> list[str]:
        """The items of these kinds that can still be had."""
        return [id for id, item in self.items.items() if item.kind in kinds and not item.retired]

    def options(self, choice: str) -> list[Gain]:
        among = [Gain(id) for id, item in self.items.items() if choice in item.among and not item.retired]
        return [*self.pack.choices[choice].options, *among]

    def colour(self, id: str) -> str:
        return getattr(self.entries[id], "colour", "") or "white"

    def amount(self, id: str, count: int | str) -> str:
        """“3 food”, “D4 grenades”, “pistol”."""
        item = self.items.get(id)
        name = self.name(id)
        if str(count) != "1":
            return f"{count} {item.plural or name if item else name}"
        return f"1 {name}" if (item and item.is_stock) or self.is_ammo_choice(id) else name

    def is_ammo_choice(self, id: str) -> bool:
        return id in self.pack.choices and all(
            option.id in self.items and self.items[option.id].is_stock for option in self.options(id)
        )

    def amounts(self, things: Mapping[str, int] | Iterable[tuple[str, int]], joint: str = ", ") -> str:
        totals: Counter[str] = Counter()
        for id, count in things.items() if isinstance(things, Mapping) else things:
            totals[id] += count
        return joint.join(self.amount(id, count) for id, count in totals.items() if count)

    def describe(self, gain: Gain) -> str:
        text = self.amount(gain.id, str(parse(gain.count)))
        if gain.fitted:
            text += f" with {words.listed(map(self.name, gain.fitted))}"
        return f"{text}, {parse(gain.ammo)} ammo for it" if gain.ammo else text

    def describe_row(self, row: Row) -> str:
        return ", ".join(map(self.describe, row.gives)) or "nothing"
