"""The Rules screen."""

from functools import partial

from PySide6.QtWidgets import QWidget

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
from zcampaign_ui.widgets.button import Button
from zcampaign_ui.widgets.layout import box, row
from zcampaign_ui.widgets.showing import Slot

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
        self._showing = "Tables"
        self._pages = Pages(lambda name: _PAGES[name](desk))
        self._tabs: Slot[tuple[tuple[str, ...], str]] = Slot(self._make_tabs)
        heading = Heading("Rules", self._tabs)
        heading.say("Rules", desk.rules.pack.about.credit)
        self.setLayout(page(heading, (self._pages, 1)))

    def refresh(self, state: State, touched: Touched) -> None:
        names = tuple(name for name in _PAGES if name != "Reference" or state.rules.pack.companions)
        if self._showing not in names:
            self._showing = "Companions"
        self._tabs.present((names, self._showing))
        self._pages.refresh(self._showing, state, touched)

    def _turn_to(self, name: str) -> None:
        self._showing = name
        self.desk.read(self.refresh, Touched())

    def _make_tabs(self, tabs: tuple[tuple[str, ...], str]) -> QWidget:
        names, showing = tabs
        return box(row(*(Button(name, partial(self._turn_to, name)).lit(name == showing) for name in names), gap=6))
