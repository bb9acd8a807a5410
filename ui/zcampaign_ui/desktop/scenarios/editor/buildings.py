"""The editor's page of fixed buildings, with their doors, caches and loot."""

from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from zcampaign import limits
from zcampaign.art.badges import Badge, counter
from zcampaign.reports.rules.in_force import entry_badge
from zcampaign.reports.rules.scenario_words import DOORS
from zcampaign.reports.rules.scenarios import loot_note
from zcampaign.rulebook.editing.open_scenario import OpenScenario
from zcampaign.rulebook.pack import Gain
from zcampaign.rulebook.rules import Rules
from zcampaign.rulebook.scenario import FixedBuilding
from zcampaign.rulebook.scenario_gains import check_gains
from zcampaign_ui.desktop.scenarios.editor.rows import (
    GAP,
    NUMBER_WIDTH,
    REMOVE_WIDTH,
    GainsButton,
    GainsKind,
    Rows,
    row_number,
    sized,
)
from zcampaign_ui.desktop.widgets.icons import BadgeView
from zcampaign_ui.desktop.widgets.inputs import Chooser, Number, line_edit
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, Part, column, row
from zcampaign_ui.desktop.widgets.text import Line, Text, caption

_PAGE = 8
_PICTURE, _TYPE, _DOOR, _GAINS = 26, 145, 105, 215  # widths
_ON_TOP = "on top of what is rolled. An amount can be dice, like 2D4."
_CACHE = GainsKind("Cache", f"Each gang’s own first search finds it, {_ON_TOP}", partial(check_gains, where="a cache"))
_LOOT = GainsKind("Loot", f"Only the very first search finds it, {_ON_TOP}", partial(check_gains, where="a building"))


class BuildingsPage(Card):
    def __init__(self, rules: Rules, scenario: OpenScenario) -> None:
        super().__init__()
        self._rules, self._scenario = rules, scenario
        self._rows = Rows(
            "building", lambda: len(scenario.buildings), self._make_row, self._remove, limits.BUILDINGS, _PAGE
        )
        self._rows.add.clicked.connect(self._add)
        self._note = Text(style="small", tone="muted")
        self._others = Number("Other buildings", scenario.other_buildings, limits.BUILDINGS)
        self._others.valueChanged.connect(lambda number: setattr(scenario, "other_buildings", number))
        titles = row(
            sized(QWidget(), NUMBER_WIDTH),
            (caption("Fixed building"), 1),
            sized(caption("Type"), _PICTURE + GAP + _TYPE),
            sized(caption("Door"), _DOOR),
            sized(caption("Cache, for every gang"), _GAINS),
            sized(caption("Loot, for the first to search"), _GAINS + GAP + REMOVE_WIDTH),
            gap=GAP,
        )
        others = Line("Other buildings, rolled as usual", tone="muted").whole()
        foot = row(self._rows.add, self._rows.pager, STRETCH, others, self._others)
        self.setLayout(column(titles, self._rows, foot, STRETCH, self._note, pad=14))
        self._rows.refresh()
        self._count()

    def _count(self) -> None:
        self._others.setMaximum(limits.BUILDINGS - len(self._scenario.buildings))
        self._note.say_or_hide(loot_note(self._scenario.buildings))

    def _add(self) -> None:
        self._scenario.buildings.append(FixedBuilding())
        self._rows.added()
        self._count()

    def _remove(self, at: int) -> None:
        self._scenario.remove_building(at + 1)
        self._count()

    def _make_row(self, at: int) -> list[Part]:
        rules, buildings, which = self._rules, self._scenario.buildings, f"building {at + 1}"

        def change(**parts: Any) -> None:
            buildings[at] = replace(buildings[at], **parts)

        def change_type() -> None:
            change(type=type.value())
            picture.present(_badge(rules, type.value()))

        def change_gains(field: str, gains: tuple[Gain, ...]) -> None:
            change(**{field: gains}, suggested=False)
            self._count()

        building = buildings[at]
        name = line_edit(f"Name of {which}", building.name, "A name of its own")
        name.textChanged.connect(lambda text: change(name=text))
        types = [("", "Rolled as usual"), *((id, rules.title(id)) for id in rules.building_types(building.type))]
        type = Chooser(f"Type of {which}", types, building.type, change_type)
        picture = BadgeView(_badge(rules, building.type), _PICTURE)
        door = Chooser(f"Door of {which}", [(id, chip.text) for id, chip in DOORS.items()], building.door)
        door.currentIndexChanged.connect(lambda: change(door=door.value()))
        cache = GainsButton(rules, _CACHE, f"Cache in {which}", building.cache, partial(change_gains, "cache"))
        loot = GainsButton(rules, _LOOT, f"Loot in {which}", building.loot, partial(change_gains, "loot"))
        fixed = sized(type, _TYPE), sized(door, _DOOR), sized(cache, _GAINS), sized(loot, _GAINS)
        return [row_number(at), (name, 1), picture, *fixed]


def _badge(rules: Rules, type: str) -> Badge:
    return entry_badge(rules, "buildings", type) if type else counter("dice-multiple", "grey")
