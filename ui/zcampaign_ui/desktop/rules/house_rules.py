"""The house rules in force, the switches, and the base game's profiles as the club types them."""

from functools import partial
from operator import itemgetter

from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLineEdit, QWidget

from zcampaign.reports.rules.house_rule_offers import profile_offer, switch_offer
from zcampaign.rulebook.pack import STAT_NAMES, Stat, Switch
from zcampaign.service import Changes
from zcampaign_ui.desktop import theme
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.rules.changes_card import ChangesCard
from zcampaign_ui.desktop.screen import Screen
from zcampaign_ui.desktop.widgets.holders import Grid, Slot
from zcampaign_ui.desktop.widgets.inputs import line_edit, tick_box
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, column, scrolling
from zcampaign_ui.desktop.widgets.text import Line, Text, caption


class HouseRulesPage(Screen):
    grows_from = 760

    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._ticks: dict[str, QCheckBox] = {}
        self._figures: dict[str, dict[Stat, QLineEdit]] = {}
        self._switches: Grid[tuple[str, Switch]] = Grid(self._make_switch, itemgetter(0), narrowest=300, gap=8)
        self._profiles: Slot[dict[str, str]] = Slot(self._make_profiles)
        self._changes = ChangesCard(client)
        self.setLayout(column(scrolling(column(self._changes, self._switches, self._profiles, STRETCH))))

    def refresh(self, changes: Changes) -> None:
        rules = self.client.rules
        self._changes.present()
        self._switches.present(list(rules.pack.switches.items()))
        self._profiles.present({id: rules.name(id) for id in rules.pack.qualities})
        for id, tick in self._ticks.items():
            tick.setChecked(rules.switched_on(id))
        for quality, edits in self._figures.items():
            for stat, edit in edits.items():
                if not edit.isModified():  # leave alone one that is being typed in
                    edit.setText(str(rules.house.profiles.get(quality, {}).get(stat, "")))

    def _make_switch(self, entry: tuple[str, Switch]) -> QWidget:
        id, switch = entry
        self._ticks[id] = tick = tick_box(switch.name, changed=partial(self._switch, id), style="strong")
        texts = Text(switch.text, size=0.95), Text(f"When off: {switch.otherwise}", "small", "muted")
        return Card(column(tick, *texts, STRETCH, gap=3, pad=10))

    def _switch(self, id: str, on: bool) -> None:
        if not self.client.take(self.client.read(switch_offer, id, on)):
            self.reread()  # puts the tick back

    def _make_profiles(self, qualities: dict[str, str]) -> QWidget:
        grid = QGridLayout()
        self._figures = {quality: {} for quality in qualities}
        for at, name in enumerate(STAT_NAMES.values(), 1):
            grid.addWidget(caption(name), 0, at)
        for line, quality in enumerate(qualities, 1):
            grid.addWidget(Line(self.client.rules.name(quality), "strong").whole(), line, 0)
            for at, (stat, name) in enumerate(STAT_NAMES.items(), 1):
                self._figures[quality][stat] = edit = line_edit(f"{self.client.rules.name(quality)} {name}")
                edit.setValidator(QRegularExpressionValidator("(-?[0-9]{1,3})?", edit))
                edit.setMaximumWidth(theme.px(110))
                edit.editingFinished.connect(partial(self._save_profile, quality, stat))
                grid.addWidget(edit, line, at)
        grid.setColumnStretch(len(STAT_NAMES) + 1, 1)
        text = "Type these from your own Combat Zone rules. Cards and sheets then show totals instead of modifiers."
        return Card(column(Line("Base profiles", "name"), Text(text, tone="muted"), grid, pad=12))

    def _save_profile(self, quality: str, stat: Stat) -> None:
        edit = self._figures[quality][stat]
        if not edit.isModified():
            return
        typed = {stat: int(edit.text())} if edit.text().strip("-") else {}
        edit.setModified(False)
        self.client.service.catch_up()  # the other figures must be as another window has left them
        saved = self.client.rules.house.profiles.get(quality, {})
        figures = {each: figure for each, figure in (saved | typed).items() if typed or each != stat}
        if figures != saved:
            self.client.take(self.client.read(profile_offer, quality), figures=figures)
