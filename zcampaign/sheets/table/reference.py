"""The reference sheet: the campaign's own tables, costs and house rules."""

from functools import partial

from zcampaign.art.badges import Badge
from zcampaign.reports.rules import reference
from zcampaign.reports.rules.in_force import house_rules_in_force, table_view
from zcampaign.rulebook.rules import ZOMBIE, Rules
from zcampaign.sheets import extras
from zcampaign.sheets.order import Source
from zcampaign.sheets.parts import dice_tables
from zcampaign.sheets.parts.marks import Block
from zcampaign.sheets.parts.pages import Room, Section
from zcampaign.sheets.parts.tables import Column, Table, in_columns
from zcampaign.sheets.parts.text import BOLD, SMALL, Content, Span, bold, heading, lines, quiet
from zcampaign.sheets.parts.typefaces import width_of

_MOST_BUILDINGS_ACROSS = 7
_WORDY = 14  # a find with more letters than this may wrap, and its column gets the spare width
_TOTAL, _ICON_AND_PADDING = 26.0, 22.5  # widths


def read(source: Source) -> list[Section]:
    return [Section("Reference", partial(_flow, source.rules)), *extras.reference_pages(source)]


def _flow(rules: Rules, room: Room) -> list[Block]:
    width = room.width
    blocks = dice_tables.across(
        table_view(rules, "building"), width, "The first ganger in rolls it, and then a spawn.", "home-city"
    )
    types = rules.building_types()
    for first in range(0, len(types), _MOST_BUILDINGS_ACROSS):
        blocks += _finds(rules, types[first : first + _MOST_BUILDINGS_ACROSS], width)
    blocks += dice_tables.across(table_view(rules, "spawn"), width, reference.sound_spawn(rules), rules.icon(ZOMBIE))
    passages = {
        "At the table": reference.table_rules(rules),
        "Before the game": reference.upkeep_rules(rules),
        "House rules in force": house_rules_in_force(rules) or [("", "None.")],
    }
    counters = (Span(text, SMALL, whole=True, badge=badge) for badge, text, _ in reference.counters(rules))
    blocks += [Block(6), *lines((bold("Counters"), *counters), width)]
    for title, terms in passages.items():
        paragraphs: list[Content] = [(bold(name), Span(text, SMALL)) for name, text in terms]
        blocks += heading(title, width) + in_columns(paragraphs, width, gap=2.5)
    return blocks + lines(quiet(rules.pack.about.credit), width)


def _finds(rules: Rules, types: list[str], width: float) -> list[Block]:
    grid = reference.find_grid(rules, types)
    things = [[thing for _, cells in grid.rows for thing in cells[at].things] for at in range(len(types))]
    needs = [_room_for(rules.title(id), each) for id, each in zip(types, things, strict=True)]
    wordy = [any(len(thing) > _WORDY for thing in each) for each in things]
    spare = max(0, width - _TOTAL - sum(needs)) / sum(wordy) if any(wordy) else 0
    columns = [Column(grid.die, _TOTAL, "centre")]
    for id, room, is_wordy in zip(types, needs, wordy, strict=True):
        columns.append(Column(rules.title(id), room + (spare if is_wordy else 0), badge=Badge(rules.icon(id))))
    table = Table(width, columns, "Finds", reference.search_odds(rules), padding=2, icon="magnify")
    rows: list[list[Content]] = [[bold(on), *(_find(rules, cell) for cell in cells)] for on, cells in grid.rows]
    changed = any(cell.house_ruled for _, cells in grid.rows for cell in cells)
    notes = " ".join([*grid.notes, f"{dice_tables.HOUSE_RULED} A house rule."] if changed else grid.notes)
    return [*table.filled(rows, middle=True), Block(2), *lines(quiet(notes), width)]


def _room_for(title: str, things: list[str]) -> float:
    short = (width_of(thing, SMALL) for thing in things if len(thing) <= _WORDY)
    return max([width_of(title[:_WORDY], BOLD), *short]) + _ICON_AND_PADDING


def _find(rules: Rules, cell: reference.FindCell) -> Content:
    """A line for each thing, so that no figure is parted from its word."""
    if cell.house_ruled:
        return [bold(thing + dice_tables.HOUSE_RULED) for thing in cell.things or ["nothing"]]
    badges = [None] * (len(cell.things) - len(cell.gives)) + [rules.badge(id) for id in cell.gives]
    return [Span(thing, SMALL, badge=badge) for thing, badge in zip(cell.things, badges, strict=True)] or quiet(
        "nothing"
    )
