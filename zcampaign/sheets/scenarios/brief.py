"""The players' brief for a scenario. Its report holds no secret fact, so it cannot give one away."""

from functools import partial

from zcampaign import words
from zcampaign.reports.rules import reference
from zcampaign.reports.rules.scenarios import ScenarioView, table_size
from zcampaign.rulebook.rules import Rules
from zcampaign.sheets.order import Source
from zcampaign.sheets.parts.marks import BLACK, Block, Box, Lines, Mark, Style, height_of
from zcampaign.sheets.parts.pages import Room, Section
from zcampaign.sheets.parts.tables import Column, Table
from zcampaign.sheets.parts.text import BOLD, NAME, PROSE, Span, bold, centred, heading, lines, quiet, ruled

_BRIEF = Style(12)
_BUILDINGS = (
    Column("No.", 6, "centre"),
    Column("Name", 28),
    Column("Type", 20),
    Column("Loot on the first search", 46),
)
_SQUARE, _EDGE, _LEAST_MAP = 24.0, 18.0, 6


def read(source: Source) -> list[Section]:
    """With no scenario written, it is a form to write one on."""
    scenario = source.scenario
    return [
        Section(scenario.name if scenario else "Scenario", partial(_flow, source.rules, scenario), "players’ brief")
    ]


def _flow(rules: Rules, scenario: ScenarioView | None, room: Room) -> list[Block]:
    width = room.width
    brief = lines(Span(scenario.brief, _BRIEF), width) if scenario else []
    blocks = heading("The brief", width) + (brief or ruled(width, 8))
    if scenario and scenario.locals:
        blocks += heading("Hostile locals", width) + lines(Span(scenario.locals, NAME), width)
        blocks += lines(Span(scenario.orders, PROSE), width) if scenario.orders else []
    if scenario and scenario.buildings:
        blocks += _buildings(scenario, width)
    if scenario and scenario.undrawn:
        text = f"{words.counted(scenario.undrawn, 'fact')} still to learn; a gang draws one by a success in IT. "
        blocks += heading("Secret facts", width) + lines(Span(text + reference.it_roll(rules), PROSE), width)
    if scenario and scenario.next_chapter:
        blocks += heading("Next chapter", width) + lines(Span(scenario.next_chapter.name, PROSE), width)
    title = heading(
        "The table", width, "Sketch the buildings, and number them. The figures are the scatter die’s hours."
    )
    down = int((room.height - height_of(blocks + title) - 2 * _EDGE) / _SQUARE)
    return blocks + ([*title, _map(width, down)] if down >= _LEAST_MAP else [])


def _buildings(scenario: ScenarioView, width: float) -> list[Block]:
    table = Table(width, _BUILDINGS, "Buildings", f"The table has {table_size(scenario)}.")
    rows = table.filled([bold(str(each.number)), each.name, each.type, each.loot] for each in scenario.buildings)
    return rows + ([Block(3), *lines(quiet(scenario.loot_note), width)] if scenario.loot_note else [])


def _map(width: float, down: int) -> Block:
    across = int((width - 2 * _EDGE) / _SQUARE)
    left = (width - across * _SQUARE) / 2
    right, bottom = width - left, _EDGE + down * _SQUARE
    grid = [(left + at * _SQUARE, _EDGE, left + at * _SQUARE, bottom) for at in range(1, across)]
    grid += [(left, _EDGE + at * _SQUARE, right, _EDGE + at * _SQUARE) for at in range(1, down)]
    middle = (_EDGE + bottom) / 2
    hours = {
        "12": (width / 2, _EDGE - 9),
        "3": (right + 9, middle),
        "6": (width / 2, bottom + 9),
        "9": (left - 9, middle),
    }
    marks: list[Mark] = [Lines(grid, 0.3, 0.75), Box(left, _EDGE, right - left, bottom - _EDGE, 1.2, BLACK)]
    return Block(bottom + _EDGE, marks + [centred(hour, BOLD, x, y) for hour, (x, y) in hours.items()])
