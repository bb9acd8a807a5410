"""Rolling on tables: from a row to the things that it gives, as far as dice alone decide."""

from collections import Counter
from collections.abc import Iterable

from msgspec import Struct, structs

from zcampaign import limits, words
from zcampaign.dice.ask import Ask
from zcampaign.dice.notation import parse
from zcampaign.rulebook.pack import Gain, Row, Thing
from zcampaign.rulebook.rules import DICE_IN_WORDS, Rules, row_at

ANY_AMMO = "ammo"
SUGGESTED = "The app’s own suggestion"


class Found(Struct, frozen=True, omit_defaults=True):
    """A gain with its dice rolled. A choice or a survivor is counted and left open."""

    id: str
    count: int = 1
    fitted: tuple[str, ...] = ()
    ammo: int | None = None  # a stated amount for a weapon that is still to be chosen


class Outcome(Struct):
    """All that came of one roll, through every table that it led to."""

    said: list[str] = []  # the rows' own text, with its dice rolled
    things: dict[str, int] = {}  # by name
    found: list[Found] = []
    worth: list[Gain] = []  # the app's suggestion for the things, still to be rolled
    threat: bool = False
    people: int = 0  # who can be recruited

    def add(self, more: "Outcome") -> None:
        self.said += more.said
        self.things = dict(Counter(self.things) + Counter(more.things))
        self.found += more.found
        self.worth += more.worth
        self.threat |= more.threat
        self.people += more.people

    def describe(self, rules: Rules) -> str:
        return words.dotted(*self.said, describe_found(rules, self.found) if self.found else "") or "nothing"


def roll_table(rules: Rules, ask: Ask, table: str, why: str, modifier: int = 0) -> Outcome:
    return follow_row(rules, ask, table, roll_row(rules, ask, table, why, modifier), modifier)


def describe_worth(rules: Rules, worth: Iterable[Gain]) -> str:
    stores = ", ".join(map(rules.describe, worth))
    return stores and f"{SUGGESTED}: {stores}"


def follow_row(
    rules: Rules, ask: Ask, table: str, row: Row, modifier: int = 0, who: str = "", also: Iterable[Gain] = ()
) -> Outcome:
    """Rolls all that a row leads to, once it has come up. `also` is found with it."""
    roller = _Roller(rules, ask, who)
    roller.follow(Gain(table), row, modifier)
    roller.gains(also)
    return roller.outcome


def as_stores(rules: Rules, ask: Ask, outcome: Outcome, who: str = "") -> list[Found]:
    """What was found, and what the things are worth."""
    return [*outcome.found, *(roll_gains(rules, ask, outcome.worth, who) if outcome.worth else ())]


def roll_row(rules: Rules, ask: Ask, table: str, why: str, modifier: int = 0) -> Row:
    return row_at(rules.tables[table], ask.roll(f"table:{table}", rules.tables[table].die, why, modifier))


def roll_one(rules: Rules, ask: Ask, table: str, why: str) -> str:
    """The id from a table whose rows each name one thing, such as an age."""
    return roll_row(rules, ask, table, why).gives[0].id


def roll_gains(rules: Rules, ask: Ask, gains: Iterable[Gain], who: str = "") -> list[Found]:
    roller = _Roller(rules, ask, who)
    roller.gains(gains)
    return as_stores(rules, ask, roller.outcome, who)


def ammo_with(rules: Rules, ask: Ask, weapon: Found, who: str, stated: str = "") -> list[Found]:
    """The ammo that comes with each ranged weapon; anything else brings none."""
    item = rules.items.get(weapon.id)
    if not item or not item.ammo:
        return []
    dice = stated or rules.numbers.weapon_ammo
    rolls = range(limits.check_number(weapon.count, "The number of weapons", limits.PIECES))
    count = sum(max(0, ask.roll(f"ammo:{weapon.id}", dice, _why(who, f"ammo with the {item.name}"))) for _ in rolls)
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


class _Roller:
    def __init__(self, rules: Rules, ask: Ask, who: str) -> None:
        self.rules, self.ask, self.who = rules, ask, who
        self.outcome = Outcome()

    def follow(self, table: Gain, row: Row, modifier: int) -> None:
        self._row(table, row, modifier, may_repeat=True)
        self._hand_down(table, self.rules.tables[table.id].then, modifier)

    def gains(self, gains: Iterable[Gain], modifier: int = 0) -> None:
        for gain in gains:
            self._gain(gain, gain.modifier_after(modifier))

    def _row(self, table: Gain, row: Row, modifier: int, *, may_repeat: bool) -> None:
        name, outcome = self.rules.name(table.id), self.outcome
        text = DICE_IN_WORDS.sub(
            lambda dice: str(self._amount(f"in-text:{table.id}", dice[1], f"{name}, how many")), row.text
        )
        counts = [(thing, self._count(thing)) for thing in row.things]
        outcome.said += filter(None, (text, ", ".join(thing.amount(count) for thing, count in counts)))
        outcome.threat |= row.mark == "threat"
        if row.mark == "people":
            outcome.people += sum(count for _, count in counts) if counts else 1
        if row.again and may_repeat:
            second = roll_row(self.rules, self.ask, table.id, _why(self.who, f"{name}, again"), modifier)
            self._row(table, second, modifier, may_repeat=False)
        self._hand_down(table, row.gives, modifier)

    def _hand_down(self, table: Gain, gains: Iterable[Gain], modifier: int) -> None:
        """Rolls the gains, with any ammo and enhancements that were stated for the roll on their table."""
        given = [structs.replace(g, ammo=g.ammo or table.ammo, fitted=g.fitted + table.fitted) for g in gains]
        self.gains(given, modifier)

    def _count(self, thing: Thing) -> int:
        why = thing.amount("how many")
        count = self._amount("count", thing.count, why) * self._amount("times", thing.times, f"{why}, multiplied by")
        self.outcome.things[thing.name] = self.outcome.things.get(thing.name, 0) + count
        for gain in self.rules.worth(thing) if count else ():
            each = parse(gain.count)
            total = structs.replace(each, times=each.times * count) if each.sides else each.highest * count
            self.outcome.worth.append(structs.replace(gain, count=str(total)))
        return count

    def _gain(self, gain: Gain, modifier: int) -> None:
        rules, name = self.rules, self.rules.name(gain.id)
        plural = rules.items[gain.id].plural if gain.id in rules.items else ""
        count = self._amount(f"amount:{gain.id}", gain.count, f"how many {plural}" if plural else f"how much {name}")
        if gain.id in rules.tables:
            for _ in range(count):
                self.follow(gain, roll_row(rules, self.ask, gain.id, _why(self.who, name), modifier), modifier)
        elif count and gain.id in rules.pack.choices:
            stated = self._amount(f"ammo:{gain.id}", gain.ammo, f"ammo with the {name}") if gain.ammo else None
            self.outcome.found.append(Found(gain.id, count, gain.fitted, stated))
        elif count:
            thing = Found(gain.id, count, gain.fitted)
            self.outcome.found += [thing, *ammo_with(rules, self.ask, thing, self.who, gain.ammo)]

    def _amount(self, id: str, dice: str, what: str) -> int:
        return max(0, self.ask.roll(id, dice, _why(self.who, what)))


def _why(who: str, what: str) -> str:
    return f"{who}: {what}" if who else what
