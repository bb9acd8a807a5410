"""What can be wrong with a pack beyond its shape: gaps, overlaps, loops, unknown references and bad dice."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator

from msgspec import Struct, structs

from zcampaign import limits
from zcampaign.dice.notation import parse
from zcampaign.dice.odds import ways
from zcampaign.errors import Refusal
from zcampaign.rulebook.pack import Gain, Row, Table
from zcampaign.rulebook.rules import FOOD, FUEL, GIVABLE, IT, MECH, MED_PACK, SURVIVOR, ZOMBIE, Rules, span

# The tables that the rules roll on by name, and the section from which each of their rows must name one entry.
_NAMING_TABLES = {
    "age": "ages",
    "gender": "genders",
    "quality": "qualities",
    "background": "backgrounds",
    "skill": "skills",
    "building": "buildings",
}
_NEEDED_ITEMS = {**dict.fromkeys((FOOD, FUEL, MECH, IT, MED_PACK), "supply"), SURVIVOR: "survivor", ZOMBIE: "zombie"}
_MOST_RESULTS = 10_000


class Problem(Struct, frozen=True):
    section: str
    id: str
    cause: str

    def __str__(self) -> str:
        return f"{self.section}.{self.id}: {self.cause}"


def check(rules: Rules) -> None:
    if found := problems(rules):
        more = [f"…and {len(found) - 10} more."] if len(found) > 10 else []
        raise Refusal("\n".join([*map(str, found[:10]), *more]))


def problems(rules: Rules) -> list[Problem]:
    # Depth can be measured only once every reference is known to lead somewhere.
    return [*_ids(rules), *_numbers(rules), *_tables(rules), *_references(rules)] or list(_nesting(rules))


def _ids(rules: Rules) -> Iterator[Problem]:
    uses = Counter(id for section in GIVABLE for id in getattr(rules.pack, section))
    for section in GIVABLE:
        for id in getattr(rules.pack, section):
            if uses[id] > 1:
                yield Problem(section, id, "another entry has the same id.")
    for id, kind in _NEEDED_ITEMS.items():
        if id not in rules.items or rules.items[id].kind != kind:
            yield Problem("items", id, f"the rules need this item, of kind “{kind}”.")
    for id in (*_NAMING_TABLES, "equipment", "spawn"):
        if id not in rules.tables:
            yield Problem("tables", id, "the rules need this table.")
    if "shot" not in rules.pack.noises:
        yield Problem("noises", "shot", "the rules need this noise.")
    if "leader-dies" not in rules.pack.reminders:
        yield Problem("reminders", "leader-dies", "the rules need this reminder.")
    if not any(rules.items[id].base for id in rules.catalogue("vehicle")):
        yield Problem("items", "truck", "at least one vehicle must be able to be a gang’s base.")


def _numbers(rules: Rules) -> Iterator[Problem]:
    for id, value in structs.asdict(rules.numbers).items():
        if isinstance(value, str):
            yield from (Problem("numbers", id, cause) for cause in _dice(value))
    for id in ("gang_size", "skill_rolls"):
        value = getattr(rules.numbers, id)
        if not any(_dice(value)) and parse(value).highest > limits.MEMBERS:
            yield Problem("numbers", id, f"this can come to {limits.MEMBERS} at most.")


def _tables(rules: Rules) -> Iterator[Problem]:
    for id, table in rules.tables.items():
        yield from (Problem("tables", id, cause) for cause in (*_coverage(table), *_rows(rules, id, table.rows)))


def _rows(rules: Rules, table: str, rows: Iterable[Row]) -> Iterator[str]:
    for row in rows:
        yield from (f"row {row.on}: {cause}" for cause in (*_gains(rules, row.gives), *_fit(rules, table, row)))


def _coverage(table: Table) -> Iterator[str]:
    try:
        die = parse(table.die)
        ways(die)
        spans = [span(row.on) for row in table.rows]
    except Refusal as refusal:
        yield str(refusal)
        return
    if spans != sorted(spans):
        yield "the rows must run from low to high."
        return
    covered = min(die.lowest, spans[0][0] if spans else die.lowest) - 1
    for low, high in spans:
        if low <= covered:
            yield f"more than one row takes {_range(low, min(high, covered))}."
        elif low > covered + 1:
            yield f"no row takes {_range(covered + 1, low - 1)}."
        covered = max(covered, high)
    if covered < die.highest:
        yield f"no row takes {_range(covered + 1, die.highest)}."


def _fit(rules: Rules, table: str, row: Row) -> Iterator[str]:
    """Whether a row gives what the rules expect of its table."""
    families = {skill.family for skill in rules.pack.skills.values()} - {""}
    if section := "skills" if table in families else _NAMING_TABLES.get(table):
        allowed = {*getattr(rules.pack, section), *(families if table == "skill" else ())}
        if len(row.gives) != 1 or row.gives[0].id not in allowed:
            yield f"it must name one of the {section}."
    elif table == "spawn":
        if [gain.id for gain in row.gives] not in ([], [ZOMBIE]):
            yield "it must give one number of zombies, or nothing."
    else:
        yield from _only_loot(rules, row.gives)


def _only_loot(rules: Rules, gains: Iterable[Gain]) -> Iterator[str]:
    families = {skill.family for skill in rules.pack.skills.values()}
    for gain in gains:
        loot = gain.id in rules.items or gain.id in rules.pack.choices or gain.id in rules.tables
        if gain.id in rules.entries and (not loot or gain.id in (*_NAMING_TABLES, *families, "spawn", ZOMBIE)):
            yield f"“{gain.id}” is not something that can be found or owned."


def _references(rules: Rules) -> Iterator[Problem]:
    pack = rules.pack
    pools = [id for id, item in pack.items.items() if item.is_stock]
    for id, item in pack.items.items():
        causes = [
            *_known([item.ammo], pools, "ammo"),
            *_known([item.noise], pack.noises, "noise"),
            *_known(item.fired_from, pack.items, "item"),
            *_known(item.among, pack.choices, "choice"),
        ]
        yield from (Problem("items", id, cause) for cause in causes)
    for id, choice in pack.choices.items():
        causes = [*_gains(rules, choice.options), *_only_loot(rules, choice.options)]
        causes += [] if rules.options(id) else ["there is nothing to choose from."]
        yield from (Problem("choices", id, cause) for cause in causes)
    for id, background in pack.backgrounds.items():
        causes = [*_gains(rules, background.gives), *_only_loot(rules, background.gives)]
        yield from (Problem("backgrounds", id, cause) for cause in causes)
    for id, skill in pack.skills.items():
        yield from (Problem("skills", id, cause) for cause in _known([skill.family], pack.tables, "table"))
    for id, building in pack.buildings.items():
        causes = [*_known([building.finds or " "], pack.tables, "table"), *_only_loot(rules, [Gain(building.finds)])]
        causes += _known(building.fits, pack.backgrounds, "background")
        yield from (Problem("buildings", id, cause) for cause in causes)
    for id, switch in pack.switches.items():
        causes = [*_known(switch.rows, pack.tables, "table"), *_known(switch.excludes, pack.switches, "switch")]
        for table, rows in switch.rows.items():
            causes += _rows(rules, table, rows)
            # A club's own table replaces the switch's rows too, so they are matched with the pack's.
            spans = {row.on for row in rules.base.tables[table].rows} if table in rules.base.tables else None
            causes += [f"“{table}” has no row {row.on} to replace." for row in rows if spans and row.on not in spans]
        yield from (Problem("switches", id, cause) for cause in causes)
    for id in rules.house.profiles:
        yield from (Problem("profiles", id, cause) for cause in _known([id], pack.qualities, "Quality"))


def _gains(rules: Rules, gains: Iterable[Gain]) -> Iterator[str]:
    enhancements = [id for id, item in rules.items.items() if item.kind == "enhancement"]
    for gain in gains:
        yield from _known([gain.id or " "], rules.entries, "entry")
        yield from _known(gain.fitted, enhancements, "enhancement")
        yield from _dice(gain.count)
        yield from _dice(gain.ammo or "0")


def _nesting(rules: Rules) -> Iterator[Problem]:
    """Tables and choices lead to others, but never in a ring, too deep, or to more than can be rolled at once."""
    sizes: dict[str, tuple[int, int]] = {}

    def measure(id: str, path: tuple[str, ...]) -> tuple[int, int]:
        if id in path:
            raise Refusal(f"it leads back to itself: {' → '.join((*path[path.index(id) :], id))}.")
        if id not in sizes and len(path) <= limits.TABLE_DEPTH:
            if id in rules.tables:
                branches = [row.gives for row in rules.tables[id].rows]
            elif id in rules.pack.choices:
                branches = [(option,) for option in rules.options(id)]
            else:
                return 0, 1
            below = [[(gain, *measure(gain.id, (*path, id))) for gain in gains] for gains in branches]
            depth = 1 + max((depth for branch in below for _, depth, _ in branch), default=0)
            # Every branch counts, since exact odds walk them all.
            size = sum(n * max(1, parse(g.count).highest if d else 1) for branch in below for g, d, n in branch)
            sizes[id] = depth, size
        if id not in sizes or sizes[id][0] > limits.TABLE_DEPTH:
            raise Refusal(f"tables can be nested {limits.TABLE_DEPTH} deep at most.")
        if sizes[id][1] > _MOST_RESULTS:
            raise Refusal(f"one roll can lead to {_MOST_RESULTS:,} results at most.")
        return sizes[id]

    for section in ("tables", "choices"):
        for id in getattr(rules.pack, section):
            try:
                measure(id, ())
            except Refusal as refusal:
                yield Problem(section, id, str(refusal))


def _known(ids: Iterable[str], known: Collection[str], what: str) -> Iterator[str]:
    return (f"there is no {what} called “{id}”." for id in ids if id and id not in known)


def _dice(text: str) -> Iterator[str]:
    try:
        parse(text)
    except Refusal as refusal:
        yield str(refusal)


def _range(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}–{high}"
