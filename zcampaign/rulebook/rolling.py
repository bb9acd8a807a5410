"""Rolling on tables: from a row to the things that it gives, as far as dice alone decide."""

from collections import Counter
from collections.abc import Iterable

from msgspec import Struct

from zcampaign import limits
from zcampaign.dice.ask import Ask
from zcampaign.dice.notation import parse
from zcampaign.rulebook.pack import Gain, Row
from zcampaign.rulebook.rules import Rules, row_at

ANY_AMMO = "ammo"


class Found(Struct, frozen=True, omit_defaults=True):
    """A gain with its dice rolled. A choice or a survivor is counted and left open."""

    id: str
    count: int = 1
    fitted: tuple[str, ...] = ()
    ammo: int | None = None  # a stated amount for a weapon that is still to be chosen


def roll_row(rules: Rules, ask: Ask, table: str, why: str, modifier: int = 0) -> Row:
    return row_at(rules.tables[table], ask.roll(rules.tables[table].die, why, modifier))


def roll_one(rules: Rules, ask: Ask, table: str, why: str) -> str:
    """The id from a table whose rows each name one thing, such as an age."""
    return roll_row(rules, ask, table, why).gives[0].id


def roll_gains(rules: Rules, ask: Ask, gains: Iterable[Gain], who: str = "") -> list[Found]:
    return [found for gain in gains for found in _roll_gain(rules, ask, gain, who)]


def ammo_with(rules: Rules, ask: Ask, weapon: Found, who: str, stated: str = "") -> list[Found]:
    """The ammo that comes with each ranged weapon; anything else brings none."""
    item = rules.items.get(weapon.id)
    if not item or not item.ammo:
        return []
    dice = stated or rules.numbers.weapon_ammo
    rolls = range(limits.check_number(weapon.count, "The number of weapons", limits.PIECES))
    count = sum(max(0, ask.roll(dice, _why(who, f"ammo with the {item.name}"))) for _ in rolls)
    return [Found(item.ammo, count)] if count else []


def totals(found: Iterable[Found]) -> dict[str, int]:
    counts: Counter[str] = Counter()
    for thing in found:
        counts[thing.id] += thing.count
        counts.update(thing.fitted * thing.count)
        if thing.ammo:
            counts[ANY_AMMO] += thing.ammo
    return dict(counts)


def describe_found(rules: Rules, found: Iterable[Found]) -> str:
    gains = [Gain(f.id, str(f.count), "" if f.ammo is None else str(f.ammo), f.fitted) for f in found]
    return ", ".join(map(rules.describe, gains)) or "nothing"


def _roll_gain(rules: Rules, ask: Ask, gain: Gain, who: str) -> list[Found]:
    name = rules.name(gain.id)
    plural = rules.items[gain.id].plural if gain.id in rules.items else ""
    count = max(0, ask.roll(parse(gain.count), _why(who, f"how many {plural}" if plural else f"how much {name}")))
    if gain.id in rules.tables:
        found = []
        for _ in range(count):
            row = roll_row(rules, ask, gain.id, _why(who, name))
            handed_down = [Gain(g.id, g.count, g.ammo or gain.ammo, g.fitted + gain.fitted) for g in row.gives]
            found += roll_gains(rules, ask, handed_down, who)
        return found
    if not count:
        return []
    if gain.id in rules.pack.choices:
        stated = max(0, ask.roll(gain.ammo, _why(who, f"ammo with the {name}"))) if gain.ammo else None
        return [Found(gain.id, count, gain.fitted, stated)]
    thing = Found(gain.id, count, gain.fitted)
    return [thing, *ammo_with(rules, ask, thing, who, gain.ammo)]


def _why(who: str, what: str) -> str:
    return f"{who}: {what}" if who else what
