"""The rules in force, as they are read: tables with their odds, and house rules."""

from collections.abc import Iterable
from fractions import Fraction

from zcampaign import words
from zcampaign.campaign.state import State
from zcampaign.dice.notation import parse
from zcampaign.play.rules import house_rules
from zcampaign.play.table import searching
from zcampaign.reports.parts import View
from zcampaign.rulebook import companions
from zcampaign.rulebook.editing import changes, edits
from zcampaign.rulebook.house import HouseRules
from zcampaign.rulebook.odds import chance_of_anything, mean_outcome, row_chances
from zcampaign.rulebook.pack import Row, Table
from zcampaign.rulebook.rolling import SUGGESTED, describe_worth
from zcampaign.rulebook.rules import Rules, row_label

_MOST_THINGS = 8
_MOST_ROWS = 10  # of a table that is spelt out under the row that leads to it


class RowView(View, frozen=True):
    on: str
    text: str
    detail: str  # what a trait does, or the rows of a table that this one leads to
    chance: Fraction
    house_ruled: bool


class TableView(View, frozen=True):
    id: str
    title: str
    section: str
    die: str
    note: str
    rows: tuple[RowView, ...]


class EntryView(View, frozen=True):
    section: str
    id: str
    title: str
    summary: str
    mark: str  # empty while it is as it shipped


def table_view(rules: Rules, id: str, modifier: int = 0) -> TableView:
    table = rules.tables[id]
    shipped = rules.shipped.tables[id].rows if id in rules.shipped.tables else ()
    rows = tuple(
        RowView(row_label(row), words.capital(rules.describe_row(row)), _detail(rules, row), chance, row not in shipped)
        for row, chance in zip(table.rows, row_chances(table, modifier), strict=True)
    )
    then = f"After any row: {', '.join(map(rules.describe, table.then))}." if table.then else ""
    return TableView(id, rules.title(id), table.section, str(parse(table.die)), f"{table.note} {then}".strip(), rows)


def means(rules: Rules, id: str, modifier: int = 0) -> str:
    """“0.9 food · 0.3 survivors”: the mean loot or zombies of one roll."""
    found, things, worth = (
        [(id, f"{float(mean):.2f}") for id, mean in sorted(part.items(), key=lambda pair: -pair[1])]
        for part in mean_outcome(rules, id, modifier)
    )
    loot = rules.items.keys() | rules.pack.choices.keys()
    stores, suggested = ([rules.amount(*each) for each in part if each[0] in loot] for part in (found, worth))
    counted = [rules.things[name].amount(mean) for name, mean in things[:_MOST_THINGS]]
    more = "and more" * (len(things) > _MOST_THINGS)
    return words.dotted(*stores, *counted, more, f"{SUGGESTED}: {', '.join(suggested)}" if suggested else "")


def in_one_line(rules: Rules, table: Table) -> str:
    """“D6: 1–3 pistol · 4 shotgun”."""
    if len(table.rows) == 1 and not parse(table.die).sides:
        return rules.describe_row(table.rows[0])
    return f"{parse(table.die)}: " + words.dotted(
        *(f"{row_label(row)} {rules.describe_row(row)}" for row in table.rows)
    )


def search_modifiers(rules: Rules) -> list[int]:
    """Of each search in turn, for as long as any building could still yield something; eight at most."""
    tables = [searching.find_table(rules, id) for id in rules.building_types()]
    modifiers = [searching.search_modifier(rules, earlier) for earlier in range(8)]
    return [modifier for modifier in modifiers if any(chance_of_anything(table, modifier) for table in tables)]


def house_rules_in_force(rules: Rules) -> list[tuple[str, str]]:
    """The name and text of each, leaving out the club's own entries that are kept only for the past."""
    return [
        (change.title, words.capital(change.text))
        for change in changes.in_force(rules)
        if change.how != "retired" or not rules.is_added(change.section, change.id)
    ]


def entry_views(rules: Rules, section: str, ids: Iterable[str]) -> list[EntryView]:
    return [
        EntryView(
            section,
            id,
            changes.title(rules, section, id),
            changes.summary(rules, section, id),
            mark(rules, section, id),
        )
        for id in ids
    ]


def mark(rules: Rules, section: str, id: str) -> str:
    if not rules.is_changed(section, id):
        return ""
    return "retired" if getattr(rules.entry(section, id), "retired", False) else "house rule"


def pack_preview(state: State, pack: HouseRules, replacing: bool) -> list[changes.Change]:
    """By the same code that loads it."""
    pack, aside = companions.set_aside(state.rules.shipped, pack)
    house = edits.merged(state.rules, pack, replacing=replacing)
    return [*changes.between(state.rules, house_rules.rules_with(state, house)), *changes.waiting(aside)]


def _detail(rules: Rules, row: Row) -> str:
    details = [describe_worth(rules, [gain for thing in row.things for gain in rules.worth(thing)])]
    for gain in row.gives:
        if gain.id in rules.tables:
            table = rules.tables[gain.id]
            long = f"{parse(table.die)}, with {len(table.rows)} rows: see {rules.title(gain.id)}"
            details.append(long if len(table.rows) > _MOST_ROWS else in_one_line(rules, table))
        else:
            details.append(getattr(rules.entries[gain.id], "text", ""))
    return "; ".join(filter(None, details))
