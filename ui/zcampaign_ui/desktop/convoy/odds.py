"""Which type of building is best for what is short, and how big a zombie pack waits inside."""

from collections.abc import Callable

from zcampaign import words
from zcampaign.reports.convoy.shortages import Site, odds_view
from zcampaign.reports.convoy.status import ConvoyStatus
from zcampaign.service import Changes
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.convoy.page import Page
from zcampaign_ui.desktop.widgets.inputs import Chooser
from zcampaign_ui.desktop.widgets.layout import Card, CardLook, column, row
from zcampaign_ui.desktop.widgets.tables import Cell, Row, Table, Words
from zcampaign_ui.desktop.widgets.text import Text, caption

_NOTE = "The mean amount from one search, and the chance of any. What survivors bring with them is extra."
_TALLEST = 400


class OddsPage(Page):
    grows_from = 760

    def __init__(self, client: Client, status: Callable[[], ConvoyStatus]) -> None:
        super().__init__(client, status)
        self._wanted = Chooser("Looking for", changed=self._choose)
        self._wanted.setMinimumContentsLength(18)
        self._chosen: str | None = None  # until the player picks, it follows the worst shortage
        self._nowhere = Text("No building’s table has any. Try a raid.")
        self._table, self._pack_size = Table("Where to look", tallest=_TALLEST), Text()
        packs = Card(column(caption("The size of a pack"), self._pack_size, gap=2, pad=12))
        odds = column(self._nowhere, (self._table, 1), packs, gap=0)
        self.setLayout(column(row(self._wanted, (Text(_NOTE, "small", "muted"), 1), gap=12), (odds, 1)))

    def refresh(self, changes: Changes) -> None:
        shortages = {each.id: each for each in self.status().shortages}
        self._wanted.offer([(id, f"Looking for {each.name}") for id, each in shortages.items()], self._chosen)
        view = odds_view(self.client.rules, shortages[self._wanted.value()])
        somewhere = any(site.prospects for site in view.sites)
        rows = [_row(site, is_best=site is view.sites[0]) for site in view.sites]
        self._table.present(rows, (7, *[5] * len(view.ways)), ("Best first", *view.ways) if somewhere else ())
        self._nowhere.setVisible(not somewhere)
        self._pack_size.say("{}. With Stealthy: {}.".format(*view.zombie_packs))

    def _choose(self) -> None:
        self._chosen = self._wanted.value()
        self.reread()


def _row(site: Site, *, is_best: bool) -> Row:
    name = _pair(site.title, f"{site.common} of buildings", bool(site.prospects))
    if not site.prospects:
        instead = Words(f"None. A first search averages {site.instead or 'nothing'}", "small", "muted")
        return Row([name, [instead]], look=CardLook("page", dashed=True))
    odds = [_pair(words.mean(each.mean), words.percent(each.chance), bool(each.mean)) for each in site.prospects]
    return Row([name, *odds], look=CardLook(border="accent" if is_best else "line"))


def _pair(above: str, below: str, matters: bool) -> Cell:
    return Words(above, "name", "plain" if matters else "muted"), Words(below, "small", "muted")
