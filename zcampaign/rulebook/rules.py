"""The rules in force: a rules pack with a club's house rules, and the look-ups into them."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache
from typing import Any

from msgspec import structs

from zcampaign import words
from zcampaign.art.badges import Badge, Chip, counter
from zcampaign.dice.notation import parse
from zcampaign.errors import Refusal
from zcampaign.rulebook.blanks import with_blanks_filled
from zcampaign.rulebook.files.companion_packs import stand_ins
from zcampaign.rulebook.files.shapes import strings
from zcampaign.rulebook.house import GIVABLE, HouseRules, section_of, with_changes, with_switches
from zcampaign.rulebook.pack import Gain, Item, Named, Row, RulesPack, Table, Thing
from zcampaign.rulebook.parts import entries_of_part, is_part

FOOD, FUEL, MECH, IT, MED_PACK = "food", "fuel", "mech", "it", "med-pack"
SURVIVOR, ZOMBIE = "survivor", "zombie"

# The tables that the rules roll on by name, and what each gives: loot, zombies, or one entry of a section.
ROLLED_BY_NAME = {
    "age": "ages",
    "gender": "genders",
    "quality": "qualities",
    "background": "backgrounds",
    "skill": "skills",
    "building": "buildings",
    "equipment": "loot",
    "spawn": "zombies",
}

# For an entry that has no icon of its own: by an item's kind, and otherwise by the section.
USUAL_ICONS = {
    "supply": "package-variant-closed",
    "ammo": "ammunition",
    "explosive": "bomb",
    "weapon": "pistol",
    "enhancement": "crosshairs",
    "armour": "shield",
    "vehicle": "car-side",
    "survivor": "account-plus",
    "zombie": "zombie",
    "choices": "gift",
    "ages": "account-clock",
    "genders": "account",
    "qualities": "chevron-up",
    "backgrounds": "briefcase",
    "skills": "star-four-points",
    "wounds": "bandage",
    "advances": "star-plus",
    "buildings": "home-city",
    "noises": "volume-high",
    "tables": "dice-multiple",
    "numbers": "numeric",
    "reminders": "note-text",
    "rulings": "gavel",
    "switches": "home-edit",
}

_SPAN = re.compile(r"\s*(-?\d{1,9})\s*(?:[-–]\s*(-?\d{1,9})\s*)?", re.ASCII)
DICE_IN_WORDS = re.compile(r"\{(\d*[dD]\d[^{}]*)\}")


@lru_cache(maxsize=1024)
def span(on: str) -> tuple[int, int]:
    """The lowest and highest total of a row."""
    found = _SPAN.fullmatch(on.replace("−", "-"))
    if not found or int(found[1]) > int(found[2] or found[1]):
        raise Refusal(f"“{on}” is not a number or a range such as 1-3.")
    return int(found[1]), int(found[2] or found[1])


def row_at(table: Table, total: int) -> Row:
    return next((row for row in table.rows if total <= span(row.on)[1]), table.rows[-1])


def row_label(row: Row) -> str:
    low, high = span(row.on)
    return (f"{low}–{high}" if low < high else str(low)).replace("-", "−")


def describe_thing(thing: Thing) -> str:
    count, times = parse(thing.count), parse(thing.times)
    return thing.amount(str(count) if str(times) == "1" else f"{count} × {times}")


class Rules:
    """In three layers: what is `shipped`, the rows that switches bring, and the club's own changes."""

    def __init__(self, shipped: RulesPack, house: HouseRules) -> None:
        self.shipped, self.house = shipped, house
        written = with_changes(with_switches(shipped, house.switched_on), house.changes)
        # House rules may lead to a table of a companion that is off. An empty table stands in for it.
        self.stand_ins = stand_ins(id for id in strings(house.changes) if "." in id and id not in written.tables)
        self._written = structs.replace(written, tables=written.tables | self.stand_ins)
        self.pack = with_blanks_filled(self._written, house.changes.get("tables", ()))
        self.numbers = self.pack.numbers
        self.items = self.pack.items
        self.tables = self.pack.tables
        self.companion_data: dict[tuple[str, str], Any] = {}  # the cache of `companions.data_of`
        self._parts = {
            name: entries_of_part(shipped, name, own) for name, own in house.changes.items() if is_part(name)
        }

    def with_house(self, house: HouseRules) -> "Rules":
        return Rules(self.shipped, house)

    @cached_property
    def as_shipped(self) -> "Rules":
        """With no house rule of any sort."""
        return self.with_house(HouseRules())

    @cached_property
    def unchanged(self) -> "Rules":
        """With the switches as they are, and every entry reverted."""
        return self.with_house(structs.replace(self.house, changes={}))

    @cached_property
    def changed(self) -> list[tuple[str, str]]:
        """The section and id of each entry that the club has changed or added."""
        return [(section, id) for section, entries in self.house.changes.items() for id in entries]

    def is_changed(self, section: str, id: str) -> bool:
        return id in self.house.changes.get(section, ())

    def is_added(self, section: str, id: str) -> bool:
        return id not in (self.as_shipped.section(section) if is_part(section) else section_of(self.shipped, section))

    def section(self, section: str) -> dict[str, Any]:
        """Its entries by id, whether it is a section of the pack or a part of a plug-in's data."""
        if not is_part(section):
            return section_of(self.pack, section)
        if section not in self._parts:
            self._parts[section] = entries_of_part(self.shipped, section, {})
        return self._parts[section]

    def entry(self, section: str, id: str) -> Any:
        """As it is edited, with the blanks in its text unfilled. None if there is no such entry."""
        return (self.section(section) if is_part(section) else section_of(self._written, section)).get(id)

    def is_retired(self, id: str) -> bool:
        return getattr(self.entries.get(id), "retired", False)

    @cached_property
    def rolled_by_name(self) -> dict[str, str]:
        """With the tables that a plug-in's rules roll on."""
        return ROLLED_BY_NAME | {id: role for each in self.pack.companions.values() for id, role in each.roles.items()}

    def role(self, table: str) -> str:
        """What a table's rows give: "loot", "zombies", or one entry of the section named."""
        return self.rolled_by_name.get(table) or ("skills" if table in self._families else "loot")

    def is_free_form(self, table: str) -> bool:
        """Whether its rows may count things, roll again or be marked. Those that the rules name can only give."""
        return self.role(table) == "loot" and table not in ROLLED_BY_NAME

    def is_loot(self, id: str) -> bool:
        if id in self.tables:
            return self.role(id) == "loot"
        return id in self.pack.choices or (id in self.items and self.items[id].kind != "zombie")

    def can_give(self, table: str, id: str) -> bool:
        role = self.role(table)
        if role in ("loot", "zombies"):
            return self.is_loot(id) if role == "loot" else id == ZOMBIE
        if role == "advances" and (id in self.pack.skills or (id in self.tables and self.role(id) == "skills")):
            return True
        return id in getattr(self.pack, role) or (table == "skill" and id in self._families)

    @cached_property
    def _families(self) -> set[str]:
        return {skill.family for skill in self.pack.skills.values()} - {""}

    def skill_family(self, skill: str) -> str:
        """A person has one skill of a family at most. A skill without grades is a family of its own."""
        return (self.pack.skills[skill].family if skill in self.pack.skills else "") or skill

    def building_types(self, also: str | None = None) -> list[str]:
        """Those that are not retired. `also` is included even if it is."""
        return [id for id, building in self.pack.buildings.items() if id == also or not building.retired]

    def real_tables(self) -> dict[str, Table]:
        """Without the stand-ins."""
        return {id: table for id, table in self.tables.items() if id not in self.stand_ins}

    def switched_on(self, switch: str) -> bool:
        return switch in self.house.switched_on

    @cached_property
    def sections(self) -> dict[str, dict[str, Named]]:
        return {section: getattr(self.pack, section) for section in GIVABLE}

    @cached_property
    def entries(self) -> dict[str, Named]:
        return {id: entry for entries in self.sections.values() for id, entry in entries.items()}

    @cached_property
    def things(self) -> dict[str, Thing]:
        """All that the tables count, by name."""
        return {thing.name: thing for table in self.tables.values() for row in table.rows for thing in row.things}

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
        """What a choice offers. A retired one keeps its retired items, for whoever has yet to choose."""
        own = self.pack.choices[choice]
        among = [id for id, item in self.items.items() if choice in item.among and (own.retired or not item.retired)]
        return list(dict.fromkeys([*own.options, *map(Gain, among)]))

    def worth(self, thing: Thing) -> list[Gain]:
        """The stores that the app suggests for each of these, leaving out any that the club has retired."""
        return [gain for gain in thing.worth if not any(map(self.is_retired, (gain.id, *gain.fitted)))]

    def colour(self, id: str) -> str:
        return getattr(self.entries.get(id), "colour", "") or "white"

    def icon(self, id: str, section: str = "") -> str:
        """Every id has one. Name the section for a noise, whose id may also be an item's."""
        section = section or next((name for name, entries in self.sections.items() if id in entries), "noises")
        entry = section_of(self.pack, section).get(id)
        kind = "supply" if entry is None else getattr(entry, "kind", "")
        return getattr(entry, "icon", "") or self.usual_icon(id, section, kind)

    def usual_icon(self, id: str, section: str, kind: str = "") -> str:
        """For an entry that names none: the one that it shipped with, or else that of its kind."""
        return getattr(section_of(self.shipped, section).get(id), "icon", "") or USUAL_ICONS[kind or section]

    def badge(self, id: str) -> Badge:
        """Its loot counter."""
        return counter(self.icon(id), self.colour(id))

    def chip(self, id: str, count: int | str) -> Chip:
        return Chip(self.badge(id), self.amount(id, count))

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
        if gain.modifier:
            text += f" at {words.signed(gain.modifier)}"
        if gain.fitted:
            text += f" with {words.listed(map(self.name, gain.fitted))}"
        if not gain.ammo:
            return text
        return f"{text}, {parse(gain.ammo)} ammo for it" if parse(gain.ammo).highest else f"{text} (unloaded)"

    def describe_row(self, row: Row) -> str:
        return words.dotted(*self.row_words(row), ", ".join(map(self.describe, row.gives))) or "nothing"

    def row_words(self, row: Row) -> list[str]:
        """All that a row says besides what it gives, with its dice unrolled."""
        text = DICE_IN_WORDS.sub(lambda dice: str(parse(dice[1])), row.text)
        parts = text, ", ".join(map(describe_thing, row.things)), "roll again" if row.again else ""
        return [part for part in parts if part]
