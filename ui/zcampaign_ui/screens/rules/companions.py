"""A switch for each companion."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QWidget

from zcampaign.campaign.recording import Touched
from zcampaign.campaign.state import State
from zcampaign.play.companions import switch_companion
from zcampaign.rulebook.companions import available
from zcampaign.rulebook.pack import About
from zcampaign_ui.desk import Desk
from zcampaign_ui.screens.base import Screen
from zcampaign_ui.widgets.inputs import tick_box
from zcampaign_ui.widgets.layout import STRETCH, Card, column, scrolling
from zcampaign_ui.widgets.showing import Grid
from zcampaign_ui.widgets.text import Text


class CompanionsPage(Screen):
    grows_from = 760

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._ticks: dict[str, QCheckBox] = {}
        cards: Grid[About] = Grid(self._make_card, lambda about: about.id, narrowest=420, gap=8)
        cards.present(list(available().values()))
        intro = Text("Other zombie games to draw on. Switching one off hides it and loses nothing.", tone="muted")
        self.setLayout(column(scrolling(column(intro, cards, STRETCH))))

    def refresh(self, state: State, touched: Touched) -> None:
        for id, tick in self._ticks.items():
            tick.setChecked(id in state.rules.pack.companions)

    def _make_card(self, about: About) -> QWidget:
        self._ticks[about.id] = tick = tick_box(about.name, changed=partial(self._switch, about.id), style="name")
        return Card(column(tick, Text(about.text), STRETCH, Text(about.credit, "small", "muted"), gap=6, pad=14))

    def _switch(self, id: str, on: bool) -> None:
        if not self.desk.run(switch_companion, id, on):
            self.reread()
