"""Picking whose road it is, the terrain and the check, and rolling."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from zcampaign.campaign.state import State
from zcampaign.companions.road import encounters
from zcampaign.companions.road.reports import check_label, with_modifier
from zcampaign.companions.road.routes import Extra, Route, routes, starters
from zcampaign_ui.desk import Desk
from zcampaign_ui.theme import px
from zcampaign_ui.widgets.button import Button
from zcampaign_ui.widgets.form import field
from zcampaign_ui.widgets.inputs import Chooser
from zcampaign_ui.widgets.layout import Card, box, column
from zcampaign_ui.widgets.menu import Menu
from zcampaign_ui.widgets.showing import Slot


class _Shown(NamedTuple):
    companion: str
    route: Route


def extra_button(extra: Extra, roll: Callable[[str], object], *, small: bool = False) -> Button:
    """It asks for the situation, where the table has any."""

    def fill(menu: Menu) -> None:
        for situation, modifier in extra.modifiers.items():
            menu.item(with_modifier(situation, modifier), partial(roll, situation))

    if extra.modifiers:
        return Button(extra.name, small=small).opening(fill)
    return Button(extra.name, partial(roll, ""), small=small)


class RouteCard(Card):
    def __init__(self, desk: Desk, by_hand: Callable[[], bool]) -> None:
        super().__init__()
        self._desk, self._by_hand = desk, by_hand
        self._terrain = ""
        self._checked = False  # whether the road that is showing has checks
        self._terrains: dict[str, Button] = {}
        self._companion = Chooser("Road rules", changed=lambda: desk.read(self.refresh))
        self._check = Chooser("Encounter check")
        self._roll = Button("Roll an encounter", self._roll_it, "primary")
        self._lands: Slot[_Shown] = Slot(self._make_terrains)
        self._more: Slot[_Shown] = Slot(self._make_more)
        self.setFixedWidth(px(330))
        self.setLayout(column(self._companion, self._lands, self._check, self._roll, self._more, gap=10, pad=14))

    def refresh(self, state: State) -> None:
        offered = routes(state.rules)
        names = [(id, state.rules.pack.companions[id].about.name) for id in offered]
        self._companion.offer(names, self._companion.value())
        self._companion.setHidden(len(names) == 1)
        shown = _Shown(self._companion.value(), offered[self._companion.value()])
        checks = [(id, check_label(check)) for id, check in shown.route.checks.items()]
        self._check.offer(
            [*checks, ("", "No check: always an encounter")], self._check.value() if self._checked else None
        )
        self._checked = bool(checks)
        self._check.setVisible(self._checked)
        self._lands.present(shown)
        self._more.present(shown)
        self._roll.unless(encounters.why_not_travelling(state))

    def _roll_it(self) -> None:
        where = self._companion.value(), self._terrain, self._check.value()
        self._desk.run(encounters.roll_road_encounter, *where, self._by_hand())

    def _roll_extra(self, extra: str, situation: str) -> None:
        self._desk.run(encounters.roll_road_extra, self._companion.value(), extra, situation, self._by_hand())

    def _pick(self, terrain: str) -> None:
        self._terrain = terrain
        for id, button in self._terrains.items():
            button.lit(id == terrain)

    def _make_terrains(self, shown: _Shown) -> QWidget:
        self._terrains = {
            id: Button(with_modifier(terrain.name, terrain.modifier), partial(self._pick, id))
            for id, terrain in shown.route.terrains.items()
        }
        self._pick(self._terrain if self._terrain in self._terrains else next(iter(self._terrains)))
        return box(field("Terrain", _across(3, list(self._terrains.values()))))

    def _make_more(self, shown: _Shown) -> QWidget | None:
        extras = [
            extra_button(extra, partial(self._roll_extra, id), small=True)
            for id, extra in shown.route.extras.items()
            if not extra.for_people
        ]
        seeds = [
            Button(heading, small=True).opening(partial(self._fill_starters, heading))
            for heading in starters(self._desk.rules, shown.companion)
        ]
        groups = (("Or roll", extras), ("Start a scenario from", seeds))
        parts = [field(label, _across(2, buttons)) for label, buttons in groups if buttons]
        return box(column(*parts, gap=10)) if parts else None

    def _fill_starters(self, heading: str, menu: Menu) -> None:
        from zcampaign_ui.screens.rules.scenario_form import open_draft

        for draft in starters(self._desk.rules, self._companion.value())[heading]:
            menu.item(draft.name, partial(open_draft, self, self._desk, draft))


def _across(columns: int, buttons: list[Button]) -> QLayout:
    grid = QGridLayout()
    grid.setSpacing(px(6))
    for at, button in enumerate(buttons):
        grid.addWidget(button.squeezable(), *divmod(at, columns))
        grid.setColumnStretch(at % columns, 1)
    return grid
