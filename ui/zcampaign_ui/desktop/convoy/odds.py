"""Which type of building is best for what is short, and how big a zombie pack waits inside."""

from collections.abc import Callable

from PySide6.QtGui import QColor

from zcampaign import words
from zcampaign.art.badges import Badge
from zcampaign.reports.convoy.shortages import Site, odds_view
from zcampaign.reports.convoy.status import ConvoyStatus
from zcampaign.rulebook.rules import USUAL_ICONS
from zcampaign.service import Changes
from zcampaign_ui.desktop import theme
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.convoy.page import Page
from zcampaign_ui.desktop.widgets.icons import BadgeView
from zcampaign_ui.desktop.widgets.inputs import Chooser
from zcampaign_ui.desktop.widgets.layout import Card, CardLook, column, row
from zcampaign_ui.desktop.widgets.tables import Bar, Cell, Row, Table, Words
from zcampaign_ui.desktop.widgets.text import Text, caption

_NOTE = "How much one search finds on average, and the chance of finding any. What survivors bring with them is extra."
_TALLEST = 400


class OddsPage(Page):
    def __init__(self, client: Client, status: Callable[[], ConvoyStatus]) -> None:
        super().__init__(client, status)
        self._wanted = Chooser("Looking for", changed=self._choose)
        self._wanted.setMinimumContentsLength(18)
        self._chosen: str | None = None  # until the player picks, it follows the worst shortage
        self._nowhere = Text("No building’s table has any. Try a raid.")
        self._table, self._pack_size = Table("Where to look", pad=3, tallest=_TALLEST), Text()
        size = column(caption("Zombies waiting inside"), self._pack_size, gap=0)
        self._badge = BadgeView(Badge(""), 34)
        packs = Card(row(BadgeView(Badge(USUAL_ICONS["zombie"], "good"), 34), (size, 1), pad=9))
        odds = column(self._nowhere, (self._table, 1), packs, gap=0)
        self.setLayout(column(row(self._badge, self._wanted, (Text(_NOTE, "small", "muted"), 1), gap=8), (odds, 1)))

    def refresh(self, changes: Changes) -> None:
        shortages = {each.id: each for each in self.status().shortages}
        self._wanted.offer([(id, f"Looking for {each.name}") for id, each in shortages.items()], self._chosen)
        wanted = shortages[self._wanted.value()]
        self._badge.present(wanted.badge)
        view = odds_view(self.client.rules, wanted)
        somewhere = any(site.prospects for site in view.sites)
        rows = [_row(site, QColor(wanted.badge.colour), is_best=site is view.sites[0]) for site in view.sites]
        self._table.present(rows, (9, *[5] * len(view.ways)), ("Best building first", *view.ways) if somewhere else ())
        self._nowhere.setVisible(not somewhere)
        self._pack_size.say("{}. With Stealthy: {}.".format(*view.zombie_packs))

    def _choose(self) -> None:
        self._chosen = self._wanted.value()
        self.reread()


def _row(site: Site, tint: QColor, *, is_best: bool) -> Row:
    name = _pair(site.title, f"{site.common} of buildings", bool(site.prospects))
    if not site.prospects:
        instead = Words(f"None. A first search averages {site.instead or 'nothing'}", "small", "muted", wraps=True)
        return Row([name, [instead]], look=CardLook(dashed=True), badge=Badge(site.icon, "amber"))
    odds = [
        (
            *_pair(words.mean(each.mean), f"{words.percent(each.chance)} chance", bool(each.mean)),
            Bar(float(each.chance), tint, theme.colour("hover")),
        )
        for each in site.prospects
    ]
    return Row([name, *odds], look=CardLook(border="accent" if is_best else "line"), badge=Badge(site.icon, "amber"))


def _pair(above: str, below: str, matters: bool) -> Cell:
    return Words(above, "name", "plain" if matters else "muted"), Words(below, "small", "muted", wraps=True)
