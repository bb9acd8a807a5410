"""Picking whose road it is, the terrain and the check, and rolling."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from zcampaign.companions.road.reports import Options, RouteView, starter_drafts
from zcampaign.service import Offer
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.companions.road.buttons import small_button
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.form import field
from zcampaign_ui.desktop.widgets.holders import Slot
from zcampaign_ui.desktop.widgets.inputs import Chooser
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, box, column
from zcampaign_ui.desktop.widgets.menu import Callback, Menu


class RouteCard(Card):
    def __init__(self, client: Client, reread: Callback) -> None:
        super().__init__()
        self._client = client
        self._route: RouteView
        self._companion = Chooser("Road rules", changed=reread)
        self._terrains: Slot[Options] = Slot(self._terrain_buttons)
        self._check = Chooser("Encounter check")
        self._roll = Button("", self._roll_encounter, "primary", icon="dice-multiple")
        self._extras: Slot[Sequence[Offer]] = Slot(self._extra_buttons)
        self._starters: Slot[Sequence[str]] = Slot(self._starter_buttons)
        parts = self._companion, self._terrains, self._check, self._roll, self._extras, self._starters
        self.setLayout(column(*parts, STRETCH, gap=10, pad=14))

    def present(self, routes: Sequence[RouteView]) -> None:
        self._companion.offer([(each.companion, each.name) for each in routes], self._companion.value())
        self._companion.setHidden(len(routes) == 1)
        self._route = route = next(each for each in routes if each.companion == self._companion.value())
        self._terrains.present(route.terrains)
        self._check.offer(route.checks, self._check.value())
        self._check.setHidden(not route.checks)
        self._roll.say(route.roll.label)
        self._roll.unless(route.roll.why_not)
        self._extras.present(route.extras)
        self._starters.present(route.starter_headings)

    def _roll_encounter(self) -> None:
        check = self._check.value() if self._route.checks else ""
        self._client.take(self._route.roll, terrain=self._terrain, check=check)

    def _terrain_buttons(self, terrains: Options) -> QWidget | None:
        def pick(terrain: str) -> None:
            self._terrain = terrain
            for id, button in buttons.items():
                button.lit(id == terrain)

        buttons = {id: Button(label, partial(pick, id)) for id, label in terrains}
        pick(next(iter(buttons)))
        return _group("Terrain", 3, list(buttons.values()))

    def _extra_buttons(self, extras: Sequence[Offer]) -> QWidget | None:
        return _group("Or roll", 2, [small_button(self._client, offer, icon="dice-multiple") for offer in extras])

    def _starter_buttons(self, headings: Sequence[str]) -> QWidget | None:
        buttons = [
            Button(each, icon="map", small=True).opening(partial(self._fill_starters, each)) for each in headings
        ]
        return _group("Start a scenario from", 2, buttons)

    def _fill_starters(self, heading: str, menu: Menu) -> None:
        # The editor is loaded on first use, so that the Road screen opens without it.
        from zcampaign_ui.desktop.scenarios.form import open_draft

        for draft in self._client.read(starter_drafts, self._route.companion, heading):
            menu.item(draft.name, partial(open_draft, self, self._client, draft))


def _group(label: str, columns: int, buttons: list[Button]) -> QWidget | None:
    if not buttons:
        return None
    grid = QGridLayout()
    grid.setSpacing(px(6))
    for at, button in enumerate(buttons):
        grid.addWidget(button.squeezable(), *divmod(at, columns))
        grid.setColumnStretch(at % columns, 1)
    return box(field(label, grid))
