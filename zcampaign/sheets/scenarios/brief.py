"""The players' brief for a scenario. Its report holds no secret fact, so it cannot give one away."""

from functools import partial

from msgspec.structs import replace

from zcampaign import words
from zcampaign.art.badges import Chip
from zcampaign.reports.rules import reference
from zcampaign.reports.rules.scenarios import Outline, ScenarioView, table_size
from zcampaign.rulebook.rules import Rules
from zcampaign.sheets.order import Source
from zcampaign.sheets.parts.marks import BLACK, Block, Box, Lines, Mark, Style, height_of
from zcampaign.sheets.parts.pages import Room, Section
from zcampaign.sheets.parts.tables import Column, Table
from zcampaign.sheets.parts.text import (
    BOLD,
    NAME,
    PROSE,
    Span,
    bold,
    centred,
    heading,
    lines,
    quiet,
    ruled,
    run_together,
    term,
    tick,
)

_BRIEF = Style(12)
_BUILDINGS = (
    Column("No.", 5, "centre"),
    Column("Name", 19),
    Column("Type", 14),
    Column("Door", 11),
    Column("Cache, for every gang", 27),
    Column("Loot, for the first search", 24),
)
_OBJECTIVES = (Column("Objective", 42), Column("Reward", 20), Column("Met by", 38))
_BLANK_GANGS = ("…" * 7,) * 4
_SQUARE, _EDGE, _LEAST_MAP = 24.0, 18.0, 4


def read(source: Source) -> list[Section]:
    """With no scenario written, it is a form to write one on."""
    scenario = source.scenario
    gangs = tuple(gang.name for gang in source.gangs) if scenario and scenario.objectives else ()
    body = partial(flow, source.rules, scenario, gangs)
    return [Section(scenario.name if scenario else "Scenario", body, "players’ brief")]


def flow(rules: Rules, scenario: Outline | None, gangs: tuple[str, ...], room: Room) -> list[Block]:
    width = room.width
    brief = lines(Span(scenario.brief, _BRIEF), width) if scenario else []
    blocks = heading("The brief", width) + (brief or ruled(width, 8))
    if scenario and scenario.objectives:
        blocks += _objectives(scenario, gangs or _BLANK_GANGS, width)
    if scenario and scenario.buildings:
        blocks += _buildings(rules, scenario, width)
    if scenario and scenario.locals:
        blocks += _locals(scenario, width)
    if scenario and scenario.undrawn:
        text = f"{words.counted(scenario.undrawn, 'fact')} still to learn; a gang draws one by a success in IT. "
        blocks += heading("Secret facts", width) + lines(Span(text + reference.it_roll(rules), PROSE), width)
    if isinstance(scenario, ScenarioView) and scenario.next_chapter:
        blocks += heading("Next chapter", width) + lines(Span(scenario.next_chapter.name, PROSE), width)
    title = heading(
        "The table", width, "Sketch the buildings, and number them. The figures are the scatter die’s hours."
    )
    down = int((room.height - height_of(blocks + title) - 2 * _EDGE) / _SQUARE)
    return blocks + ([*title, _map(width, down)] if down >= _LEAST_MAP else [])


def _objectives(scenario: Outline, gangs: tuple[str, ...], width: float) -> list[Block]:
    boxes = tuple(replace(tick(f"{run_together(gang)}\N{EN SPACE}"), whole=True) for gang in gangs)
    return Table(width, _OBJECTIVES, "Objectives").filled(
        [[bold(each.text), quiet(each.who.text)], list(map(_chip, each.reward)), boxes] for each in scenario.objectives
    )


def _buildings(rules: Rules, scenario: Outline, width: float) -> list[Block]:
    table = Table(width, _BUILDINGS, "Buildings", f"The table has {table_size(scenario)}.")
    rows = table.filled(
        [bold(str(each.number)), each.name, each.type, _chip(each.door) if each.door else "", each.cache, each.loot]
        for each in scenario.buildings
    )
    doors = rules.pack.reminders.get("doors")
    if doors and any(each.door for each in scenario.buildings):
        rows += [Block(3), *lines(term(doors.name, doors.text), width)]
    return rows + ([Block(3), *lines(quiet(scenario.loot_note), width)] if scenario.loot_note else [])


def _locals(scenario: Outline, width: float) -> list[Block]:
    group = scenario.local_group
    blocks = heading("Locals", width) + lines((Span(scenario.locals, NAME), Span(group.people)), width)
    blocks += lines(Span(scenario.orders, PROSE), width) if scenario.orders else []
    lists = {title: texts for title, texts in (("Orders", group.orders), ("Dealings", group.dealings)) if texts}
    if not lists:
        return blocks
    table = Table(width, [Column(title, 1) for title in lists])
    return [*blocks, Block(4), *table.filled([[[f"• {text}" for text in texts] for texts in lists.values()]])]


def _chip(chip: Chip) -> Span:
    return Span(chip.text, badge=chip.badge)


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
