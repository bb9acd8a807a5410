"""The objectives in the TV's heading, each with the emblems of the gangs that have met it."""

from PySide6.QtWidgets import QGridLayout, QWidget

from zcampaign.art.badges import Badge
from zcampaign.reports.table.objectives import ObjectiveView
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.icons import BadgeView
from zcampaign_ui.desktop.widgets.layout import STRETCH, box, row
from zcampaign_ui.desktop.widgets.text import Line

_ROWS, _SIDE, _MOST_EMBLEMS = 2, 22, 8


def objectives_strip(objectives: tuple[ObjectiveView, ...]) -> QWidget | None:
    grid = QGridLayout()
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setSpacing(px(2))
    for at, each in enumerate(objectives):
        mark = Badge("bullseye-arrow", "accent") if each.open else Badge("check-circle", "good")
        text = Line(each.text, "strong", "plain" if each.open else "muted", 1.25 if len(objectives) <= _ROWS else 1)
        emblems = [BadgeView(gang.badge, _SIDE) for gang in each.met_by[:_MOST_EMBLEMS] if gang.badge]
        grid.addLayout(row(BadgeView(mark, _SIDE), text, *emblems, STRETCH, gap=5), at % _ROWS, at // _ROWS)
        grid.setColumnStretch(at // _ROWS, 1)
    return box(grid) if objectives else None
