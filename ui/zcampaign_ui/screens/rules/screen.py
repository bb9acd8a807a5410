"""The Rules screen."""

from zcampaign.campaign.recording import Touched
from zcampaign.campaign.state import State
from zcampaign_ui.desk import Desk
from zcampaign_ui.screens.base import Heading, Pages, Screen, page
from zcampaign_ui.screens.rules.catalogue import CataloguePage
from zcampaign_ui.screens.rules.companions import CompanionsPage
from zcampaign_ui.screens.rules.house_rules import HouseRulesPage
from zcampaign_ui.screens.rules.reference import ReferencePage
from zcampaign_ui.screens.rules.rulings import RulingsPage
from zcampaign_ui.screens.rules.scenarios import ScenariosPage
from zcampaign_ui.screens.rules.tables import TablesPage
from zcampaign_ui.widgets.showing import Tabs

_PAGES: dict[str, type[Screen]] = {
    "Tables": TablesPage,
    "Catalogue": CataloguePage,
    "House rules": HouseRulesPage,
    "Scenarios": ScenariosPage,
    "Companions": CompanionsPage,
    "Reference": ReferencePage,
    "Rulings": RulingsPage,
}


class RulesScreen(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.place = "Tables"
        self._pages = Pages(lambda name: _PAGES[name](desk))
        self._tabs = Tabs(_PAGES, self._turn_to)
        heading = Heading("Rules", self._tabs)
        heading.say("Rules", desk.rules.pack.about.credit)
        self.setLayout(page(heading, (self._pages, 1)))

    def refresh(self, state: State, touched: Touched) -> None:
        hidden = [] if state.rules.pack.companions else ["Reference"]
        if self.place in hidden:
            self.place = "Companions"
        self._tabs.present(self.place, hidden)
        self._pages.refresh(self.place, state, touched)

    def _turn_to(self, name: str) -> None:
        self.place = name
        self.desk.read(self.refresh, Touched())
