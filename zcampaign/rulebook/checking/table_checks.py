"""What can be wrong with a table, or with anything else that gives things."""

from collections.abc import Iterable, Iterator, Sequence

from zcampaign import limits
from zcampaign.dice.notation import parse
from zcampaign.errors import Refusal
from zcampaign.rulebook.checking.problem import Cause, Mention, Problem, bad_dice, unknown
from zcampaign.rulebook.pack import Gain, Named, Row, Table, Thing
from zcampaign.rulebook.rules import DICE_IN_WORDS, ZOMBIE, Rules, span

_MOST_RESULTS = 10_000


def tables(rules: Rules) -> Iterator[Problem]:
    for id, table in rules.tables.items():
        yield from _coverage(id, table)
        if table.then:
            causes = (
                list(loot_faults(rules, table, table.then)) if rules.is_free_form(id) else ["nothing can follow it."]
            )
            yield from (Problem("tables", id, cause, "then") for cause in causes)
        for at, row in enumerate(table.rows):
            causes = [*row_faults(rules, id, row), *retired_references(rules, table, _ids_in(row.gives))]
            yield from (Problem("tables", id, cause, "rows", at, row.on) for cause in causes)


def row_faults(rules: Rules, table: str, row: Row) -> Iterator[Cause]:
    """What is wrong with a row, including that it gives the wrong sort of thing for its table."""
    yield from _gains(rules, row.gives)
    for dice in DICE_IN_WORDS.findall(row.text):
        yield from bad_dice(dice)
    for thing in row.things:
        yield from _thing(rules, thing)
    if (row.things or row.again or row.mark) and not rules.is_free_form(table):
        yield "this table cannot count things, roll again or mark a row."
    role = rules.role(table)
    if role == "loot":
        yield from _only_loot(rules, row.gives)
    elif role == "zombies":
        if [gain.id for gain in row.gives] not in ([], [ZOMBIE]):
            yield "it must give one number of zombies, or nothing."
    elif len(row.gives) != 1 or not rules.can_give(table, row.gives[0].id):
        yield f"it must name one of the {role}."


def loot_faults(rules: Rules, giver: Named, gains: Sequence[Gain]) -> Iterator[Cause]:
    yield from (*_gains(rules, gains), *_only_loot(rules, gains), *retired_references(rules, giver, _ids_in(gains)))


def retired_references(rules: Rules, giver: Named, ids: Iterable[str]) -> Iterator[Cause]:
    """An entry that is not retired may not lead to one that is."""
    if not getattr(giver, "retired", False):
        yield from (Mention("it needs {}, which would be out of play.", id) for id in ids if rules.is_retired(id))


def nesting(rules: Rules) -> Iterator[Problem]:
    """Tables and choices lead to others, but never in a ring, too deep, or to more than can be rolled at once."""
    sizes: dict[str, tuple[int, int]] = {}  # the depth of each, and how many results it can lead to
    faults: dict[str, str] = {}  # so that what many tables lead to is walked once

    def measure(id: str, path: tuple[str, ...]) -> tuple[int, int]:
        if id in path:
            raise Refusal(f"it leads back to itself: {' → '.join(map(rules.name, (*path[path.index(id) :], id)))}.")
        if id in faults:
            raise Refusal(faults[id])
        if id not in sizes and len(path) <= limits.TABLE_DEPTH:
            if id in rules.tables:
                branches = [*(row.gives for row in rules.tables[id].rows), rules.tables[id].then]
            elif id in rules.pack.choices:
                branches = [(option,) for option in rules.options(id)]
            else:
                return 0, 1
            below = [[(gain, *measure(gain.id, (*path, id))) for gain in gains] for gains in branches]
            depth = 1 + max((depth for branch in below for _, depth, _ in branch), default=0)
            # Every branch counts, since exact odds walk them all.
            size = sum(
                results * max(1, parse(gain.count).highest if levels else 1)
                for branch in below
                for gain, levels, results in branch
            )
            twice = id in rules.tables and any(row.again for row in rules.tables[id].rows)
            sizes[id] = depth, max(1, size) * (2 if twice else 1)
        if id not in sizes or sizes[id][0] > limits.TABLE_DEPTH:
            raise Refusal(f"tables can be nested {limits.TABLE_DEPTH} deep at most.")
        if sizes[id][1] > _MOST_RESULTS:
            raise Refusal(f"one roll can lead to {_MOST_RESULTS:,} results at most.")
        return sizes[id]

    for section, field in (("tables", "rows"), ("choices", "options")):
        for id in getattr(rules.pack, section):
            try:
                measure(id, ())
            except Refusal as refusal:
                faults[id] = str(refusal)
                yield Problem(section, id, str(refusal), field, _row_to_blame(rules, id, set(sizes)))


def _row_to_blame(rules: Rules, id: str, measured: set[str]) -> int | None:
    """The first row that leads to a table or a choice which could not be measured."""
    for at, row in enumerate(rules.tables[id].rows if id in rules.tables else ()):
        if any(gain.id not in measured and gain.id not in rules.items for gain in row.gives):
            return at
    return None


def _coverage(id: str, table: Table) -> Iterator[Problem]:
    unread = [Problem("tables", id, cause, "die") for cause in bad_dice(table.die, counted=True)]
    spans = []
    for at, row in enumerate(table.rows):
        try:
            spans.append(span(row.on))
        except Refusal as refusal:
            unread.append(Problem("tables", id, str(refusal), "rows", at))
    yield from unread or (Problem("tables", id, cause, "rows", at) for at, cause in _gaps(table.die, spans))


def _gaps(dice: str, spans: list[tuple[int, int]]) -> Iterator[tuple[int | None, str]]:
    die = parse(dice)
    if late := [at for at in range(1, len(spans)) if spans[at][0] < spans[at - 1][0]]:
        yield late[0], "the rows must run from low to high."
        return
    covered = min(die.lowest, spans[0][0] if spans else die.lowest) - 1
    for at, (low, high) in enumerate(spans):
        if low <= covered:
            yield at, f"more than one row takes {_range(low, min(high, covered))}."
        elif low > covered + 1:
            yield at, f"no row takes {_range(covered + 1, low - 1)}."
        covered = max(covered, high)
    if covered < die.highest:
        yield None, f"no row takes {_range(covered + 1, die.highest)}."


def _gains(rules: Rules, gains: Iterable[Gain]) -> Iterator[Cause]:
    for gain in gains:
        yield from unknown([gain.id or " "], rules.entries, "entry")
        parts = [id for id in gain.fitted if id in rules.items and rules.items[id].kind == "enhancement"]
        yield from unknown([id or " " for id in gain.fitted], parts, "enhancement")
        yield from bad_dice(gain.count, _most(rules, gain.id))
        yield from bad_dice(gain.ammo or "0")
        if gain.fitted and gain.id in rules.items and rules.items[gain.id].kind != "weapon":
            yield Mention("nothing can be fitted to {}.", gain.id)
        if (gain.modifier or gain.same_modifier) and gain.id in rules.entries and gain.id not in rules.tables:
            yield Mention("{} is not a table, so it takes no modifier.", gain.id)


def _thing(rules: Rules, thing: Thing) -> Iterator[Cause]:
    faults = [*bad_dice(thing.count), *bad_dice(thing.times), *_gains(rules, thing.worth)]
    yield from (*faults, *_only_loot(rules, thing.worth))
    most = 0 if faults else max(0, parse(thing.count).highest) * max(0, parse(thing.times).highest)
    if most > limits.STOCK:
        yield f"this can come to {limits.STOCK:,} at most."
    for gain in thing.worth if most else ():
        if gain.id in rules.tables:
            yield Mention("a find cannot be worth a roll on {}.", gain.id)
        elif most * parse(gain.count).highest > _most(rules, gain.id):
            yield Mention(f"together they can be worth {_most(rules, gain.id):,} of {{}} at most.", gain.id)


def _most(rules: Rules, id: str) -> int:
    """The most of it that a gang can be given at once."""
    item = rules.items.get(id)
    if item and item.kind == "survivor":
        return limits.MEMBERS
    return limits.PIECES if item and (item.is_kit or item.kind == "vehicle") else limits.STOCK


def _only_loot(rules: Rules, gains: Iterable[Gain]) -> Iterator[Cause]:
    for gain in gains:
        if gain.id in rules.entries and not rules.is_loot(gain.id):
            yield Mention("{} is not something that can be found or owned.", gain.id)


def _ids_in(gains: Iterable[Gain]) -> list[str]:
    return [id for gain in gains for id in (gain.id, *gain.fitted)]


def _range(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}–{high}"
