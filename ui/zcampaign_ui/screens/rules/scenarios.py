"""The club's scenarios."""

from functools import partial

from PySide6.QtWidgets import QWidget

from zcampaign import words
from zcampaign.campaign.recording import Touched
from zcampaign.campaign.state import State
from zcampaign.play import scenarios
from zcampaign.reports.scenarios import ScenarioView, scenario_views
from zcampaign_ui.desk import Desk
from zcampaign_ui.screens.base import Screen
from zcampaign_ui.screens.rules.scenario_form import edit_scenario
from zcampaign_ui.widgets.button import Button
from zcampaign_ui.widgets.layout import STRETCH, Card, column, row, scrolling
from zcampaign_ui.widgets.showing import Grid
from zcampaign_ui.widgets.text import Line, Text


class ScenariosPage(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._cards: Grid[ScenarioView] = Grid(self._make_card, lambda scenario: scenario.id, narrowest=330, gap=8)
        intro = Text("In a scenario a successful IT roll draws one of the author’s secret facts.", tone="muted")
        write = Button("Write a scenario", partial(edit_scenario, self, desk, None), "primary")
        self.setLayout(column(row((intro, 1), write), scrolling(column(self._cards, STRETCH))))

    def refresh(self, state: State, touched: Touched) -> None:
        self._cards.present(scenario_views(state))

    def _make_card(self, scenario: ScenarioView) -> QWidget:
        facts = f"{words.counted(scenario.undrawn, 'secret fact')} undrawn"
        play = Button("Play it today", self.desk.doing(scenarios.choose_scenario, scenario.id), small=True)
        edit = Button("Edit…", partial(edit_scenario, self, self.desk, scenario), small=True).named(
            f"Edit {scenario.name}"
        )
        today = Line("Today’s game", "strong", "good") if scenario.today else play.named(f"Play {scenario.name} today")
        parts = (
            Line(scenario.name, "name"),
            Text(scenario.brief) if scenario.brief else None,
            Text(words.dotted(scenario.locals and f"Hostile: {scenario.locals}", facts), "small", "muted"),
        )
        return Card(column(*parts, STRETCH, row(today, edit, STRETCH), gap=5, pad=12))
