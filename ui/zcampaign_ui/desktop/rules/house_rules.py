"""The house rules in force, and the switches."""

from functools import partial
from operator import itemgetter

from PySide6.QtWidgets import QCheckBox, QWidget

from zcampaign.reports.rules.house_rule_offers import switch_offer
from zcampaign.reports.rules.in_force import entry_badge
from zcampaign.rulebook.pack import Switch
from zcampaign.service import Changes
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.rules.changes_card import ChangesCard
from zcampaign_ui.desktop.screen import Screen
from zcampaign_ui.desktop.widgets.holders import Grid
from zcampaign_ui.desktop.widgets.icons import BadgeView
from zcampaign_ui.desktop.widgets.inputs import tick_box
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, column, row, scrolling
from zcampaign_ui.desktop.widgets.text import Text


class HouseRulesPage(Screen):
    grows_from = 680

    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._ticks: dict[str, QCheckBox] = {}
        self._switches: Grid[tuple[str, Switch]] = Grid(self._make_switch, itemgetter(0), narrowest=300, gap=8)
        self._changes = ChangesCard(client)
        self.setLayout(column(scrolling(column(self._changes, self._switches, STRETCH))))

    def refresh(self, changes: Changes) -> None:
        rules = self.client.rules
        self._changes.present()
        self._switches.present(list(rules.pack.switches.items()))
        for id, tick in self._ticks.items():
            tick.setChecked(rules.switched_on(id))

    def _make_switch(self, entry: tuple[str, Switch]) -> QWidget:
        id, switch = entry
        self._ticks[id] = tick = tick_box(switch.name, changed=partial(self._switch, id), style="strong")
        texts = Text(switch.text, size=0.95), Text(f"When off: {switch.otherwise}", "small", "muted")
        picture = BadgeView(entry_badge(self.client.rules, "switches", id), 28)
        return Card(column(row((tick, 1), picture), *texts, STRETCH, gap=3, pad=10))

    def _switch(self, id: str, on: bool) -> None:
        if not self.client.take(self.client.read(switch_offer, id, on)):
            self.reread()  # puts the tick back
