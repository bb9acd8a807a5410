"""The choice between scavenging and a scenario, which both Upkeep and the set-up offer."""

from functools import partial

from zcampaign.campaign.state import State
from zcampaign.play import scenarios
from zcampaign.reports.scenarios import scenario_views
from zcampaign_ui.desk import Desk
from zcampaign_ui.widgets.button import Button
from zcampaign_ui.widgets.menu import Menu


class TodaysGame(Button):
    def __init__(self, desk: Desk) -> None:
        super().__init__("Scavenging")
        self._desk = desk
        self.squeezable(left=True).opening(self._fill_games)

    def refresh(self, state: State) -> None:
        self.say(next((each.name for each in scenario_views(state) if each.today), "Scavenging"))
        self.named("Today’s game").unless("Today’s game has already been set up." if state.game else "")

    def _fill_games(self, menu: Menu) -> None:
        from zcampaign_ui.screens.rules.scenario_form import edit_scenario

        desk = self._desk
        known = desk.read(scenario_views)
        menu.item(
            "Scavenging", desk.doing(scenarios.choose_scenario, None), ticked=not any(each.today for each in known)
        )
        for each in known:
            menu.item(each.name, desk.doing(scenarios.choose_scenario, each.id), ticked=each.today)
        menu.addSeparator()
        menu.item("Write a scenario…", partial(edit_scenario, self, desk, None))
