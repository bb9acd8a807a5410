"""Picking whose road it is, the terrain and the check, and rolling."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from zcampaign.campaign.state import State
from zcampaign.companions.road import encounters
from zcampaign.companions.road.reports import check_label, with_modifier
from zcampaign.companions.road.routes import Extra, Route, routes, starters
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.form import field
from zcampaign_ui.desktop.widgets.holders import Slot
from zcampaign_ui.desktop.widgets.inputs import Chooser
from zcampaign_ui.desktop.widgets.layout import Card, box, column
from zcampaign_ui.desktop.widgets.menu import Menu


def extra_button(extra: Extra, roll: Callable[[str], object]) -> Button:
    """It asks for the situation, where the table has any."""

    def fill(menu: Menu) -> None:
        for situation, modifier in extra.modifiers.items():
            menu.item(with_modifier(situation, modifier), partial(roll, situation))

    if extra.modifiers:
        return Button(extra.name, small=True).opening(fill)
    return Button(extra.name, partial(roll, ""), small=True)


class RouteCard(Card):
    def __init__(self, client: Client, by_hand: Callable[[], bool]) -> None:
        super().__init__()
        self._client, self._by_hand = client, by_hand
        self._companion = Chooser("Road rules", changed=lambda: client.read(self.refresh))
        self._route: Slot[tuple[str, Route]] = Slot(lambda shown: self._make(*shown))
        self.setLayout(column(self._companion, self._route, gap=10, pad=14))
        self.setFixedWidth(px(330))

    def refresh(self, state: State) -> None:
        offered = routes(state.rules)
        names = [(id, state.rules.pack.companions[id].about.name) for id in offered]
        self._companion.offer(names, self._companion.value())
        self._companion.setHidden(len(names) == 1)
        self._route.present((self._companion.value(), offered[self._companion.value()]))
        self._roll.unless(encounters.why_not_travelling(state))

    def _make(self, companion: str, route: Route) -> QWidget:
        def roll() -> None:
            picks = self._terrain, check.value() if check else ""
            self._client.run(encounters.roll_road_encounter, companion, *picks, self._by_hand())

        def roll_extra(extra: str, situation: str) -> None:
            self._client.run(encounters.roll_road_extra, companion, extra, situation, self._by_hand())

        self._terrains = {
            id: Button(with_modifier(terrain.name, terrain.modifier), partial(self._pick, id))
            for id, terrain in route.terrains.items()
        }
        self._pick(next(iter(route.terrains)))
        checks = [(id, check_label(each)) for id, each in route.checks.items()]
        check = Chooser("Encounter check", [*checks, ("", "No check: always an encounter")]) if checks else None
        self._roll = Button("Roll an encounter", roll, "primary")
        extras = [extra_button(each, partial(roll_extra, id)) for id, each in route.lone_extras.items()]
        seeds = [
            Button(heading, small=True).opening(partial(self._fill_starters, companion, heading))
            for heading in starters(self._client.rules, companion)
        ]
        terrains = _group("Terrain", 3, list(self._terrains.values()))
        more = _group("Or roll", 2, extras), _group("Start a scenario from", 2, seeds)
        return box(column(terrains, check, self._roll, *more, gap=10))

    def _pick(self, terrain: str) -> None:
        self._terrain = terrain
        for id, button in self._terrains.items():
            button.lit(id == terrain)

    def _fill_starters(self, companion: str, heading: str, menu: Menu) -> None:
        from zcampaign_ui.desktop.scenarios.form import open_draft

        for draft in starters(self._client.rules, companion)[heading]:
            menu.item(draft.name, partial(open_draft, self, self._client, draft))


def _group(label: str, columns: int, buttons: list[Button]) -> QLayout | None:
    grid = QGridLayout()
    grid.setSpacing(px(6))
    for at, button in enumerate(buttons):
        grid.addWidget(button.squeezable(), *divmod(at, columns))
        grid.setColumnStretch(at % columns, 1)
    return field(label, grid) if buttons else None
