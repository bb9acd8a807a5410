"""A switch for each companion."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QWidget

from zcampaign.art.badges import Badge
from zcampaign.reports.rules.house_rule_offers import companion_offer
from zcampaign.rulebook.companions import available
from zcampaign.rulebook.pack import About
from zcampaign.service import Changes
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.screen import Screen
from zcampaign_ui.desktop.widgets.holders import Grid
from zcampaign_ui.desktop.widgets.icons import BadgeView
from zcampaign_ui.desktop.widgets.inputs import tick_box
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, column, row, scrolling
from zcampaign_ui.desktop.widgets.text import Text


class CompanionsPage(Screen):
    grows_from = 760

    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._ticks: dict[str, QCheckBox] = {}
        cards: Grid[About] = Grid(self._make_card, lambda about: about.id, narrowest=420, gap=8)
        cards.present(list(available().values()))
        intro = Text("Other zombie games to draw on. Switching one off hides it and loses nothing.", tone="muted")
        self.setLayout(column(scrolling(column(intro, (cards, 1)))))

    def refresh(self, changes: Changes) -> None:
        for id, tick in self._ticks.items():
            tick.setChecked(id in self.client.rules.pack.companions)

    def _make_card(self, about: About) -> QWidget:
        self._ticks[about.id] = tick = tick_box(about.name, changed=partial(self._switch, about.id), style="name")
        picture = BadgeView(Badge(about.icon or "puzzle", "accent", "tile"), 110)
        words = column(STRETCH, tick, Text(about.text, size=1.1), Text(about.credit, "small", "muted"), STRETCH)
        return Card(row(picture, (words, 1), gap=20, pad=20))

    def _switch(self, id: str, on: bool) -> None:
        if not self.client.take(self.client.read(companion_offer, id, on)):
            self.reread()  # puts the tick back
