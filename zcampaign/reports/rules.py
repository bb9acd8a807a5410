"""The rules in force, as they are read: tables with their odds, and house rules."""

from fractions import Fraction

from zcampaign import words
from zcampaign.dice.notation import parse
from zcampaign.play import searching
from zcampaign.reports.parts import View
from zcampaign.rulebook.odds import chance_of_anything, expected, row_chances
from zcampaign.rulebook.pack import Row, Table
from zcampaign.rulebook.rules import Rules, span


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


def table_view(rules: Rules, id: str, modifier: int = 0) -> TableView:
    table = rules.tables[id]
    shipped = rules.base.tables[id].rows if id in rules.base.tables else ()
    rows = tuple(
        RowView(row_label(row), words.capital(rules.describe_row(row)), _detail(rules, row), chance, row not in shipped)
        for row, chance in zip(table.rows, row_chances(table, modifier), strict=True)
    )
    return TableView(id, rules.title(id), table.section, str(parse(table.die)), table.note, rows)


def means(rules: Rules, id: str, modifier: int = 0) -> str:
    """“0.9 food · 0.3 survivors”: the mean loot or zombies of one roll."""
    found = sorted(expected(rules, id, modifier).items(), key=lambda pair: -pair[1])
    return words.dotted(*(rules.amount(id, f"{float(mean):.2f}") for id, mean in found if id in rules.items))


def row_label(row: Row) -> str:
    low, high = span(row.on)
    return (f"{low}–{high}" if low < high else str(low)).replace("-", "−")


def in_one_line(rules: Rules, table: Table) -> str:
    """“D6: 1–3 pistol · 4 shotgun”."""
    return f"{parse(table.die)}: " + words.dotted(
        *(f"{row_label(row)} {rules.describe_row(row)}" for row in table.rows)
    )


def search_modifiers(rules: Rules) -> list[int]:
    """Of each search in turn, for as long as any building could still yield something; eight at most."""
    tables = [searching.find_table(rules, id) for id in rules.pack.buildings]
    modifiers = [searching.search_modifier(rules, earlier) for earlier in range(8)]
    return [modifier for modifier in modifiers if any(chance_of_anything(table, modifier) for table in tables)]


def house_rules_in_force(rules: Rules) -> list[tuple[str, str]]:
    """The name and text of each."""
    return [(switch.name, switch.text) for id, switch in rules.pack.switches.items() if rules.switched_on(id)]


def _detail(rules: Rules, row: Row) -> str:
    details = []
    for gain in row.gives:
        if gain.id in rules.tables:
            details.append(in_one_line(rules, rules.tables[gain.id]))
        else:
            details.append(getattr(rules.entries[gain.id], "text", ""))
    return "; ".join(filter(None, details))
