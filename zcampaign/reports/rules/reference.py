"""The rules in force in a few words each, for players who have no laptop at the table."""

from collections.abc import Sequence
from itertools import pairwise

from msgspec import structs

from zcampaign import words
from zcampaign.art.badges import Chip
from zcampaign.dice.notation import parse
from zcampaign.play.table import searching
from zcampaign.reports.rules.in_force import search_modifiers
from zcampaign.reports.views import View
from zcampaign.rulebook.pack import Row
from zcampaign.rulebook.rules import Rules, row_at, row_label, span

Term = tuple[str, str]  # a heading and its text


class FindCell(View, frozen=True):
    things: tuple[str, ...]
    house_ruled: bool
    gives: tuple[str, ...]  # the ids of its last things


class FindGrid(View, frozen=True):
    """Several buildings' find tables, with one column of totals between them."""

    die: str
    rows: tuple[tuple[str, tuple[FindCell, ...]], ...]
    notes: tuple[str, ...]


def find_grid(rules: Rules, types: Sequence[str]) -> FindGrid:
    ids = [rules.pack.buildings[id].finds for id in types]
    tables = [rules.tables[id] for id in ids]
    # A row of the grid starts wherever a row of any table does.
    starts = sorted({span(row.on)[0] for table in tables for row in table.rows})
    labels = [row_label(Row(f"{low}-{after - 1}")) for low, after in pairwise(starts)] + [f"≥{starts[-1]}"]
    labels[0] = f"≤{starts[1] - 1}" if len(starts) > 1 else "Any"
    rows = [
        (label, tuple(_find_cell(rules, id, total) for id in ids)) for label, total in zip(labels, starts, strict=True)
    ]
    dice = [str(parse(table.die)) for table in tables]
    others = [f"{rules.title(id)}: roll {die}." for id, die in zip(types, dice, strict=True) if die != dice[0]]
    return FindGrid(dice[0], tuple(rows), (*dict.fromkeys(table.note for table in tables if table.note), *others))


def sound_scores(rules: Rules) -> str:
    scores = [f"{noise.name} {noise.points}" for noise in rules.pack.noises.values()]
    return words.capital(words.dotted(*scores, f"silent turn {words.modifier(-rules.numbers.silence)}"))


def sound_spawn(rules: Rules) -> str:
    numbers = rules.numbers
    after = (
        "return the track to 0"
        if rules.switched_on("track-returns-to-zero")
        else f"take {numbers.spawn_at} off the track"
    )
    return f"At {numbers.spawn_at} sound a pack appears {parse(numbers.spawn_distance)} cm from the noise; {after}."


def building_costs(rules: Rules) -> str:
    return f"Search {rules.numbers.search_ap} AP · secure {rules.numbers.secure_ap} AP"


def whose_searches(rules: Rules) -> str:
    return (
        "each gang counts its own searches" if rules.switched_on("searches-per-gang") else "every gang’s searches count"
    )


def search_odds(rules: Rules) -> str:
    modifiers = search_modifiers(rules) or [searching.search_modifier(rules, 0)]
    return f"Searches of one building roll at {', '.join(map(words.modifier, modifiers))}; {whose_searches(rules)}."


def table_rules(rules: Rules) -> list[Term]:
    numbers = rules.numbers
    stripping = f"a mechanic strips a vehicle in {numbers.strip_ap} AP, for {parse(numbers.strip_mech)} MECH"
    securing = "Gangers may pool their AP to secure a building in one turn, and it then spawns no more."
    return [
        ("AP costs", f"{building_costs(rules)} · {stripping}. {securing}"),
        ("Sound", f"{sound_scores(rules)}."),
        *((reminder.name, reminder.text) for reminder in rules.pack.reminders.values()),
    ]


def it_roll(rules: Rules) -> str:
    numbers = rules.numbers
    spent = f"+{numbers.it_worth} for each IT spent (+{numbers.it_worth_with_expert} with an IT person)"
    return f"{parse(numbers.it_die)}, +1 for each IT person, {spent}; {numbers.it_needs} or more succeeds."


def upkeep_rules(rules: Rules) -> list[Term]:
    numbers = rules.numbers
    fuel = words.dotted(*(f"{rules.name(id)} {rules.items[id].cost}" for id in rules.catalogue("vehicle")))
    lesson = f"{parse(numbers.lesson_die)}, +1 for each earlier lesson, +1 if Clever"
    test = f"{parse(numbers.breakdown_die)} a vehicle, +1 for each mechanic on it"
    mech = f"+{numbers.mech_worth} for each MECH spent (+{numbers.mech_worth_with_mechanic} with a mechanic)"
    benefit = f"The gang may name one building’s type and add up to +{numbers.it_search_bonus} to its first search."
    return [
        ("Lessons", f"{lesson}; {numbers.lesson_needs} or more learns."),
        ("Food", f"1 a member. With a cook a ration feeds {numbers.fed_by_cook}; round up."),
        ("Fuel", f"{words.capital(fuel)}."),
        ("Breakdowns", f"{test}, {mech}; {numbers.breakdown_needs} or more runs."),
        ("IT", f"{it_roll(rules)} {benefit}"),
    ]


def counters(rules: Rules) -> list[Chip]:
    """Each kind of loot counter, with its colour in words: “Green: food”."""
    kinds = {"ammo": "ammo", "explosive": "explosives", "weapon": "kit", "enhancement": "kit", "armour": "kit"}
    chips: dict[str, Chip] = {}
    for id in rules.catalogue("supply", *kinds):
        text = f"{words.capital(rules.colour(id))}: {kinds.get(rules.items[id].kind) or rules.name(id)}"
        chips.setdefault(text, Chip(rules.badge(id), text))
    return list(chips.values())


def _find_cell(rules: Rules, table: str, total: int) -> FindCell:
    row = row_at(rules.tables[table], total)
    shipped = rules.shipped.tables.get(table)
    things = (*rules.row_words(row), *map(rules.describe, row.gives))
    was = row_at(shipped, total) if shipped else None
    return FindCell(things, not was or structs.replace(row, on=was.on) != was, tuple(gain.id for gain in row.gives))
