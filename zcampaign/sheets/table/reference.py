"""The reference sheet: the campaign's own tables, costs and house rules."""

from functools import partial

from zcampaign.reports.rules import reference
from zcampaign.reports.rules.in_force import house_rules_in_force, table_view
from zcampaign.rulebook.rules import Rules
from zcampaign.sheets.order import Source
from zcampaign.sheets.parts import dice_tables
from zcampaign.sheets.parts.marks import Block
from zcampaign.sheets.parts.pages import Room, Section
from zcampaign.sheets.parts.tables import Column, Table, in_columns
from zcampaign.sheets.parts.text import SMALL, Content, Span, bold, heading, lines, quiet

_MOST_BUILDINGS_ACROSS = 7
_WORDY = 24  # a find with more letters than this gets a wider column


def read(source: Source) -> list[Section]:
    return [Section("Reference", partial(_flow, source.rules))]


def _flow(rules: Rules, room: Room) -> list[Block]:
    width = room.width
    blocks = dice_tables.across(table_view(rules, "building"), width, "The first ganger in rolls it, and then a spawn.")
    types = rules.building_types()
    for first in range(0, len(types), _MOST_BUILDINGS_ACROSS):
        blocks += _finds(rules, types[first : first + _MOST_BUILDINGS_ACROSS], width)
    blocks += dice_tables.across(table_view(rules, "spawn"), width, reference.sound_spawn(rules))
    passages = {
        "At the table": reference.table_rules(rules),
        "Before the game": reference.upkeep_rules(rules),
        "House rules in force": house_rules_in_force(rules) or [("", "None.")],
    }
    for title, terms in passages.items():
        blocks += heading(title, width) + in_columns([(bold(name), Span(text, SMALL)) for name, text in terms], width)
    return blocks + lines(quiet(rules.pack.about.credit), width)


def _finds(rules: Rules, types: list[str], width: float) -> list[Block]:
    grid = reference.find_grid(rules, types)
    columns = [Column(grid.die, 0.45, "centre")]
    for at, id in enumerate(types):
        wordy = any(len(thing) > _WORDY for _, cells in grid.rows for thing in cells[at].things)
        columns.append(Column(rules.title(id), 1.75 if wordy else 1))
    table = Table(width, columns, "Finds", reference.search_odds(rules), padding=2)
    rows: list[list[Content]] = [[bold(on), *map(_find, cells)] for on, cells in grid.rows]
    changed = any(cell.house_ruled for _, cells in grid.rows for cell in cells)
    notes = " ".join([*grid.notes, f"{dice_tables.HOUSE_RULED} A house rule."] if changed else grid.notes)
    return [*table.filled(rows, middle=True), Block(2), *lines(quiet(notes), width)]


def _find(cell: reference.FindCell) -> Content:
    """A line for each thing, so that no figure is parted from its word."""
    if cell.house_ruled:
        return [bold(thing + dice_tables.HOUSE_RULED) for thing in cell.things or ["nothing"]]
    return [Span(thing, SMALL) for thing in cell.things] or quiet("nothing")
