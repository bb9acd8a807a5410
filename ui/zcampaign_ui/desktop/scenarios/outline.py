"""What the players may know of a scenario, as the set-up, the table and the preview of a file show it."""

from PySide6.QtWidgets import QLayout, QWidget

from zcampaign import words
from zcampaign.reports.rules.scenarios import FixedView, ObjectiveLine, Outline, table_size, todays_scenario
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.form import Form
from zcampaign_ui.desktop.widgets.icons import BadgeView
from zcampaign_ui.desktop.widgets.layout import Part, column, row
from zcampaign_ui.desktop.widgets.text import Line, Text, caption

_MOST_ROWS = 12


def outline_parts(scenario: Outline) -> list[Part]:
    return [Text(scenario.brief) if scenario.brief else None, *contents_parts(scenario)]


def contents_parts(scenario: Outline) -> list[Part]:
    """All but the brief."""
    return [
        column(caption("Objectives"), *map(_objective, scenario.objectives), gap=5) if scenario.objectives else None,
        _buildings(scenario),
        _locals(scenario) if scenario.locals else None,
        Text(f"{words.counted(scenario.undrawn, 'secret fact')} to be drawn by IT rolls.", "small", "muted")
        if scenario.undrawn
        else None,
    ]


def show_brief(parent: QWidget, client: Client) -> None:
    if scenario := client.read(todays_scenario):
        Form(parent, scenario.name, 720).ask(*outline_parts(scenario), buttons=[], closing="Close")


def _objective(objective: ObjectiveLine) -> QLayout:
    who, reward = objective.who, ", ".join(chip.text for chip in objective.reward)
    terms = Line(words.dotted(who.text, reward), "small", "muted").filling()
    return row(BadgeView(who.badge, 22) if who.badge else None, (column(Text(objective.text), terms, gap=0), 1))


def _buildings(scenario: Outline) -> QLayout:
    rows = [_building(each) for each in scenario.buildings[:_MOST_ROWS]]
    more = len(scenario.buildings) - len(rows)
    return column(
        caption(table_size(scenario)),
        *rows,
        Text(f"…and {more} more, all on the printed brief.", "small", "muted") if more else None,
        Text(scenario.loot_note, "small", "muted") if scenario.loot_note else None,
        gap=3,
    )


def _building(building: FixedView) -> QLayout:
    number = Line(str(building.number), "strong", "muted")
    number.setFixedWidth(px(18))
    name = Line(building.name or "No name", "strong").filling()
    door = f"{building.door.text.lower()} door" if building.door else ""
    type = Line(words.dotted(building.type, door), "small", "amber" if door else "muted").filling()
    gains = {"Each gang": building.cache, "First search": building.loot}
    finds = "\n".join(f"{who}: {what}" for who, what in gains.items() if what)
    return row(number, (name, 4), (type, 5), (Text(finds, "small"), 8), gap=6)


def _locals(scenario: Outline) -> QLayout:
    group = scenario.local_group
    return column(
        caption("Locals"),
        Line(scenario.locals, "strong"),
        Text(group.people, "small", "muted") if group.people else None,
        Text(words.dotted(*group.orders), "small") if group.orders else None,
        Text(scenario.orders, "small") if scenario.orders else None,
        Text(words.dotted(*group.dealings), "small", "good") if group.dealings else None,
        gap=3,
    )
