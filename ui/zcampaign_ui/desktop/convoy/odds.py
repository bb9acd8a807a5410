"""Which type of building is best for what is short, and how big a pack waits inside."""

from PySide6.QtWidgets import QWidget

from zcampaign import words
from zcampaign.reports.convoy.shortages import OddsView, Site, odds_view
from zcampaign.rulebook.prospects import Prospect
from zcampaign.service import Changes
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.convoy.parts import Page, Reading, captions, card_row
from zcampaign_ui.desktop.widgets.holders import Slot
from zcampaign_ui.desktop.widgets.inputs import Chooser
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, box, column, row
from zcampaign_ui.desktop.widgets.text import Line, Text, caption

_NOTE = "The mean amount from one search, and the chance of any. What survivors bring with them is extra."


class OddsPage(Page):
    grows_from = 760

    def __init__(self, client: Client, reading: Reading) -> None:
        super().__init__(client, reading)
        self._wanted = Chooser("Looking for", changed=self._choose)
        self._wanted.setMinimumContentsLength(18)
        self._chosen: str | None = None  # until the player picks, it follows the worst shortage
        self._table: Slot[OddsView] = Slot(_table)
        self.setLayout(column(row(self._wanted, (Text(_NOTE, "small", "muted"), 1), gap=12), (self._table, 1)))

    def refresh(self, changes: Changes) -> None:
        state = self.client.old_state
        shortages = {each.id: each for each in self.reading.shortages}
        self._wanted.offer([(id, f"Looking for {each.name}") for id, each in shortages.items()], self._chosen)
        self._table.present(odds_view(state.rules, shortages[self._wanted.value()]))

    def _choose(self) -> None:
        self._chosen = self._wanted.value()
        self.reread()


def _table(view: OddsView) -> QWidget:
    shares = (7, *[5] * len(view.ways))
    rows = [_row(site, view.ways, shares) for site in view.sites]
    if somewhere := any(site.prospects for site in view.sites):
        rows[0].dress(border="accent")
    plain, stealthy = view.packs
    packs = Card(column(caption("The size of a pack"), Text(f"{plain}. With Stealthy: {stealthy}."), gap=2, pad=12))
    head = (
        captions(("Best first", *view.ways), shares) if somewhere else Text("No building’s table has any. Try a raid.")
    )
    return box(column(head, *((each, 1) for each in rows), packs, gap=5))


def _row(site: Site, ways: tuple[str, ...], shares: tuple[int, ...]) -> Card:
    name = _pair(site.title, f"{site.common} of buildings", bool(site.prospects))
    if not site.prospects:
        text = f"None. A first search averages {site.instead or 'nothing'}"
        card = card_row(
            [name, Line(text, "small", "muted")], (shares[0], sum(shares[1:]) + 3), words.dotted(site.title, text)
        )
        return card.dress("page", dashed=True)
    read_out = words.dotted(site.title, *(f"{way}: {each}" for way, each in zip(ways, site.prospects, strict=True)))
    return card_row([name, *map(_cell, site.prospects)], shares, read_out)


def _cell(prospect: Prospect) -> QWidget:
    return _pair(words.mean(prospect.mean), words.percent(prospect.chance), bool(prospect.mean))


def _pair(above: str, below: str, matters: bool) -> QWidget:
    lines = Line(above, "name", "plain" if matters else "muted"), Line(below, "small", "muted")
    return box(column(STRETCH, *lines, STRETCH, gap=0))
