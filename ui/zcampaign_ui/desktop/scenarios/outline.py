"""What the players may know of a scenario, as the set-up, the table and the preview of a file show it."""

from PySide6.QtWidgets import QLayout, QWidget

from zcampaign import words
from zcampaign.reports.rules.scenarios import FixedView, Outline, table_size, todays_scenario
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.form import Form
from zcampaign_ui.desktop.widgets.layout import Part, column, row
from zcampaign_ui.desktop.widgets.text import Line, Text, caption

_MOST_ROWS = 12


def outline_parts(scenario: Outline) -> list[Part]:
    rows = [_building(each) for each in scenario.buildings[:_MOST_ROWS]]
    more = len(scenario.buildings) - len(rows)
    buildings = column(
        caption(words.dotted(table_size(scenario), "loot on the first search" if rows else "")),
        *rows,
        Text(f"…and {more} more, all on the printed brief.", "small", "muted") if more else None,
        Text(scenario.loot_note, "small", "muted") if scenario.loot_note else None,
        gap=3,
    )
    orders = Text(scenario.orders) if scenario.orders else None
    return [
        Text(scenario.brief) if scenario.brief else None,
        buildings,
        column(caption("Hostile locals"), Line(scenario.locals, "strong"), orders, gap=3) if scenario.locals else None,
        Text(f"{words.counted(scenario.undrawn, 'secret fact')} to be drawn by IT rolls.", "small", "muted"),
    ]


def show_brief(parent: QWidget, client: Client) -> None:
    if scenario := client.read(todays_scenario):
        Form(parent, scenario.name, 620).ask(*outline_parts(scenario), buttons=[], closing="Close")


def _building(building: FixedView) -> QLayout:
    number = Line(str(building.number), "strong", "muted")
    number.setFixedWidth(px(18))
    name, type = Line(building.name or "No name", "strong").filling(), Line(building.type, tone="muted").filling()
    return row(number, (name, 3), (type, 2), (Line(building.loot).filling(), 5), gap=6)
