"""The rules in force, as they are read: tables with their odds, and house rules."""

from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache

import msgspec
from sqlalchemy import bindparam, func, select

from zcampaign import words
from zcampaign.art.badges import Badge, counter
from zcampaign.campaign.history import STRUCK, Action, Line, SavedEvent
from zcampaign.campaign.state import State
from zcampaign.dice.notation import parse
from zcampaign.engine.events import tag_of
from zcampaign.play.rules import house_rules
from zcampaign.play.rules.events import TableRolled
from zcampaign.play.table import searching
from zcampaign.reports.views import View
from zcampaign.rulebook import companions
from zcampaign.rulebook.editing import changes, edits
from zcampaign.rulebook.editing.fields import kind_of
from zcampaign.rulebook.house import CHANGEABLE, HouseRules
from zcampaign.rulebook.milestones import what_it_does
from zcampaign.rulebook.odds import chance_of_anything, mean_outcome, row_chances
from zcampaign.rulebook.pack import Milestone, Row, Table
from zcampaign.rulebook.parts import is_part
from zcampaign.rulebook.rolling import SUGGESTED, describe_worth
from zcampaign.rulebook.rules import Rules, row_label

_MOST_THINGS = 8
_MOST_ROWS = 10  # of a table that is spelt out under the row that leads to it
_LAST_LINE = select(func.max(Line.id)).where(Line.day == bindparam("day")).correlate(None).scalar_subquery()
_FRESH_ROLL = (
    select(Line.text, Line.dice, SavedEvent.facts)
    .join_from(Line, Action)
    .join(SavedEvent)
    .where(Line.id == _LAST_LINE, Action.standing.not_in(STRUCK))
    .where(SavedEvent.kind == tag_of(TableRolled), SavedEvent.day == bindparam("day"))
)
# By the first word of a figure's id.
_FIGURE_ICONS = {
    **dict.fromkeys(("search", "second", "later"), "magnify"),
    **dict.fromkeys(("mech", "strip", "breakdown"), "wrench"),
    **dict.fromkeys(("fed", "hungry"), "food-drumstick"),
    **dict.fromkeys(("skill", "lesson"), "school"),
    **dict.fromkeys(("it", "facts"), "chip"),
    "gang": "account-group",
    "weapon": "ammunition",
    "flamethrower": "fire",
    "secure": "lock",
    "spawn": "zombie",
    "silence": "volume-off",
    "late": "timer-sand",
}
_COLOURS = {
    "numbers": "blue",
    "ages": "brown",
    "genders": "brown",
    "qualities": "yellow",
    "backgrounds": "blue",
    "skills": "purple",
    "wounds": "red",
    "advances": "green",
    "buildings": "orange",
    "noises": "red",
    "reminders": "green",
    "tables": "purple",
    "rulings": "yellow",
    "switches": "blue",
}


class RowView(View, frozen=True):
    on: str
    text: str
    detail: str  # what a trait does, or the rows of a table that this one leads to
    chance: Fraction
    house_ruled: bool
    badge: Badge | None  # of the first thing that it gives


class TableView(View, frozen=True):
    id: str
    title: str
    section: str
    die: str
    note: str
    rows: tuple[RowView, ...]


class RollView(View, frozen=True):
    result: str
    dice: str


class EntryView(View, frozen=True):
    section: str
    id: str
    title: str
    summary: str
    mark: str  # empty while it is as it shipped
    badge: Badge


def table_view(rules: Rules, id: str, modifier: int = 0) -> TableView:
    table = rules.tables[id]
    shipped = rules.shipped.tables[id].rows if id in rules.shipped.tables else ()
    rows = tuple(
        RowView(
            row_label(row),
            words.capital(rules.describe_row(row)),
            _detail(rules, row),
            chance,
            row not in shipped,
            _row_badge(rules, row),
        )
        for row, chance in zip(table.rows, row_chances(table, modifier), strict=True)
    )
    then = f"After any row: {', '.join(map(rules.describe, table.then))}." if table.then else ""
    return TableView(id, rules.title(id), table.section, str(parse(table.die)), f"{table.note} {then}".strip(), rows)


@lru_cache(maxsize=64)
def means(rules: Rules, id: str, modifier: int = 0) -> str:
    """“0.9 food · 0.3 survivors”: the mean loot or zombies of one roll."""
    found, things, worth = (
        [(id, f"{float(mean):.2f}") for id, mean in sorted(part.items(), key=lambda pair: -pair[1])]
        for part in mean_outcome(rules, id, modifier)
    )
    loot = rules.items.keys() | rules.pack.choices.keys()
    stores, suggested = ([rules.amount(*each) for each in part if each[0] in loot] for part in (found, worth))
    counted = [rules.things[name].amount(mean) for name, mean in things[:_MOST_THINGS]]
    more = "and more" if len(things) > _MOST_THINGS else ""
    return words.dotted(*stores, *counted, more, f"{SUGGESTED}: {', '.join(suggested)}" if suggested else "")


def in_one_line(rules: Rules, table: Table) -> str:
    """“D6: 1–3 pistol · 4 shotgun”."""
    if len(table.rows) == 1 and not parse(table.die).sides:
        return rules.describe_row(table.rows[0])
    return f"{parse(table.die)}: " + words.dotted(
        *(f"{row_label(row)} {rules.describe_row(row)}" for row in table.rows)
    )


def search_modifiers(rules: Rules) -> list[int]:
    """The modifier of each search in turn, for as long as any building could still yield something; eight at most."""
    tables = [searching.find_table(rules, id) for id in rules.building_types()]
    modifiers = [searching.search_modifier(rules, earlier) for earlier in range(8)]
    return [modifier for modifier in modifiers if any(chance_of_anything(table, modifier) for table in tables)]


def house_rules_in_force(rules: Rules) -> list[tuple[str, str]]:
    """The name and text of each."""
    return [(change.title, words.capital(change.text)) for change in listed_house_rules(rules)]


def listed_house_rules(rules: Rules) -> list[changes.Change]:
    """Without the club's own entries that are retired."""
    return [
        change
        for change in changes.house_rules(rules)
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
            entry_badge(rules, section, id),
        )
        for id in ids
    ]


def entry_badge(rules: Rules, section: str, id: str) -> Badge:
    """Loot has its own counter, and anything else the colour of its section."""
    if is_part(section):
        return counter(getattr(rules.entry(section, id), "icon", "") or kind_of(section).icon, "orange")
    icon = _FIGURE_ICONS.get(id.partition("_")[0]) if section == "numbers" else ""
    return counter(icon or rules.icon(id, section), _COLOURS.get(section) or rules.colour(id))


def table_badge(rules: Rules, id: str) -> Badge:
    """That of the building that is searched on it, or else of the last thing that it gives."""
    searched = [each for each, building in rules.pack.buildings.items() if building.finds == id]
    given = [gain.id for row in reversed(rules.tables[id].rows) for gain in row.gives if gain.id not in rules.tables]
    return _badge(rules, next(iter(searched + given), id))


def _row_badge(rules: Rules, row: Row) -> Badge | None:
    if not row.gives:
        return None
    id = row.gives[0].id
    return table_badge(rules, id) if id in rules.tables else _badge(rules, id)


def _badge(rules: Rules, id: str) -> Badge:
    return entry_badge(rules, next(name for name, entries in rules.sections.items() if id in entries), id)


def mark(rules: Rules, section: str, id: str) -> str:
    if not rules.is_changed(section, id):
        return ""
    return "retired" if getattr(rules.entry(section, id), "retired", False) else "house rule"


def is_editable(section: str) -> bool:
    return section in CHANGEABLE or is_part(section)


def revert_verb(rules: Rules, section: str, id: str) -> str:
    return "Remove" if is_editable(section) and rules.is_added(section, id) else "Revert"


def loading_preview(state: State, house: HouseRules, replacing: bool) -> list[changes.Change]:
    """What loading these house rules would change."""
    house, for_later = companions.split_off_inactive(state.rules.shipped, house)
    after = house_rules.rules_with(state, edits.merged(state.rules, house, replacing=replacing))
    return [*changes.between(state.rules, after), *changes.kept_for_later(for_later)]


def fresh_roll(state: State, table_id: str) -> RollView | None:
    """The roll on that table, if it is the last thing in today's journal."""
    found = state.session.execute(_FRESH_ROLL, {"day": state.day}).first()
    if found and found.dice and msgspec.json.decode(found.facts, type=TableRolled).table == table_id:
        return RollView(found.text, found.dice)
    return None


def _detail(rules: Rules, row: Row) -> str:
    details = [describe_worth(rules, [gain for thing in row.things for gain in rules.worth(thing)])]
    for gain in row.gives:
        if gain.id in rules.tables:
            table = rules.tables[gain.id]
            long = f"{parse(table.die)}, with {len(table.rows)} rows: see {rules.title(gain.id)}"
            details.append(long if len(table.rows) > _MOST_ROWS else in_one_line(rules, table))
        elif isinstance(entry := rules.entries[gain.id], Milestone):
            details.append(what_it_does(entry))
        else:
            details.append(getattr(rules.entries[gain.id], "text", ""))
    return "; ".join(filter(None, details))
