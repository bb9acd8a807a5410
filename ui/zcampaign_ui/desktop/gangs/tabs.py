"""The row of gangs to pick from, and the ways to make another."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from zcampaign.reports.overview import GangTab
from zcampaign.service import Offer
from zcampaign_ui.desktop import theme
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.gangs.editors import gang_editors
from zcampaign_ui.desktop.offers import choose, fill_menu
from zcampaign_ui.desktop.spreadsheets.files import import_roster, other_ways
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.layout import STRETCH, row, set_visible
from zcampaign_ui.desktop.widgets.menu import Menu

IMPORT = "Import a roster…"
_TABS = 6


class GangTabs(QWidget):
    def __init__(self, client: Client, show_gang: Callable[[int], object]) -> None:
        super().__init__()
        self._client, self._show_gang = client, show_gang
        self._shown: list[GangTab] = []
        self._tabs = [Button("", partial(self._pick, at), small=True).squeezable() for at in range(_TABS)]
        self._others = Button("", small=True).opening(self._fill_others)
        self._ways: Sequence[Offer] = ()
        self._first_way = Button(
            "", lambda: choose(self, client, self._ways[0], gang_editors(self, client)), small=True
        )
        more_ways = Button("Other ways", small=True).opening(self._fill_ways)
        self.setLayout(row(*self._tabs, self._others, STRETCH, self._first_way, more_ways, gap=6))

    def present(self, current: int, ways: Sequence[Offer]) -> None:
        """The first of the ways to make a gang has a button, and the rest are in a menu."""
        self._ways = ways
        self._first_way.say(f"+ {ways[0].label}")
        self._first_way.unless(ways[0].why_not)
        everyone = self._client.overview.gangs
        self._shown = shown = self._client.overview.active[:_TABS]
        if current not in [gang.id for gang in shown]:
            shown[_TABS - 1 :] = [gang for gang in everyone if gang.id == current]
        for tab, gang in zip(self._tabs, shown, strict=False):
            tab.say(gang.name)
            tab.show_icon(gang.emblem)
            tab.lit(gang.id == current, theme.gang_colour(gang.colour))
        for at, tab in enumerate(self._tabs):
            set_visible(tab, at < len(shown))
        self._others.say(f"{len(everyone) - len(shown)} more")
        set_visible(self._others, len(everyone) > len(shown))

    def _pick(self, at: int) -> None:
        self._show_gang(self._shown[at].id)

    def _fill_others(self, menu: Menu) -> None:
        for gang in self._client.overview.gangs:
            if gang not in self._shown:
                menu.item(f"{gang.name} (retired)" if gang.retired else gang.name, partial(self._show_gang, gang.id))

    def _fill_ways(self, menu: Menu) -> None:
        client = self._client
        fill_menu(self, client, menu, tuple(self._ways[1:]), gang_editors(self, client))
        menu.item(IMPORT, partial(import_roster, self, client))
        for label, callback in other_ways(self, client):
            menu.item(label, callback)
