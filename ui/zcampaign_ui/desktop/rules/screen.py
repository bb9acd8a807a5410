"""The Rules screen."""

from collections.abc import Callable
from functools import partial

from zcampaign.rulebook import parts
from zcampaign.rulebook.companions import about_of
from zcampaign.service import Changes
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.frame.page import Heading, page
from zcampaign_ui.desktop.rules.catalogue import CataloguePage
from zcampaign_ui.desktop.rules.companions import CompanionsPage
from zcampaign_ui.desktop.rules.house_rules import HouseRulesPage
from zcampaign_ui.desktop.rules.plug_in_page import PlugInPage
from zcampaign_ui.desktop.rules.profiles import ProfilesPage
from zcampaign_ui.desktop.rules.reference import ReferencePage
from zcampaign_ui.desktop.rules.rulings import RulingsPage
from zcampaign_ui.desktop.rules.tables import TablesPage
from zcampaign_ui.desktop.scenarios.page import ScenariosPage
from zcampaign_ui.desktop.screen import Pages, Screen
from zcampaign_ui.desktop.widgets.holders import Tabs
from zcampaign_ui.desktop.widgets.scaling import scale_to_fill, set_scale
from zcampaign_ui.desktop.widgets.text import Line


def _trial_page(client: Client) -> Screen:
    from zcampaign_ui.desktop.rules.trial.page import TrialPage  # it imports every rule

    return TrialPage(client)


_PAGES: dict[str, Callable[[Client], Screen]] = {
    "Tables": TablesPage,
    "Catalogue": CataloguePage,
    "Profiles": ProfilesPage,
    "House rules": HouseRulesPage,
    "Scenarios": ScenariosPage,
    "Companions": CompanionsPage,
    "Reference": ReferencePage,
    "Rulings": RulingsPage,
    "Try these rules": _trial_page,
}
_ICONS = ("dice-multiple", "pistol", "account-details", "home-edit", "map", "puzzle", "book-search", "gavel", "flask")


class RulesScreen(Screen):
    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self.place = "Tables"
        self._plug_ins = {about_of(id).name: id for id in parts.plug_ins()}
        own: list[tuple[str, Callable[[Client], Screen], str]] = [
            (name, partial(PlugInPage, id), about_of(id).icon) for name, id in self._plug_ins.items()
        ]
        core = list(zip(_PAGES, _PAGES.values(), _ICONS, strict=True))
        tabs = [*core[:2], *own, *core[2:]]  # theirs follow the catalogue
        pages: dict[str, Callable[[Client], Screen]] = {name: make for name, make, _ in tabs}
        self._pages = Pages(lambda name: pages[name](client))
        self._tabs = Tabs(pages, self.turn_to, [icon for _, _, icon in tabs])
        self._heading = Heading("Rules", self._tabs)
        self._heading.keep_title_whole()
        self._heading.keep_no_room_aside()
        self._heading.keep_title_whole()
        self._heading.keep_no_room_aside()
        credit = Line(client.rules.pack.about.credit, "small", "muted")
        self.setLayout(page(self._heading, (self._pages, 1), credit))

    def refresh(self, changes: Changes) -> None:
        hidden = [] if self.client.rules.pack.companions else ["Reference"]
        if self.place in hidden:
            self.place = "Companions"
        hidden += [name for name, id in self._plug_ins.items() if id not in self.client.rules.pack.companions]
        if self.place in hidden:
            self.place = "Catalogue"
        self._tabs.present(self.place, hidden)
        self._pages.refresh(self.place, changes)

    def fill_window(self) -> None:
        """Each page grows for itself."""
        set_scale(self._heading, scale_to_fill(self.window(), 760))

    def turn_to(self, name: str) -> None:
        self.place = name
        with self.client.reading():
            self.refresh(Changes())
