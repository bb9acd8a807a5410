"""Days of supply: the whole convoy's, and each gang's."""

from collections.abc import Callable

from zcampaign import words
from zcampaign.reports.convoy import trends
from zcampaign.reports.convoy.status import ConvoyStatus
from zcampaign.reports.convoy.summary import ConvoyGang, ConvoyView, Supply, by_item
from zcampaign.rulebook.rules import FOOD, FUEL
from zcampaign.service import Changes
from zcampaign_ui.desktop import theme
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.convoy.page import Page
from zcampaign_ui.desktop.widgets.chart import Chart
from zcampaign_ui.desktop.widgets.holders import Pager
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, CardLook, column, row
from zcampaign_ui.desktop.widgets.tables import Cell, Row, Table, Words
from zcampaign_ui.desktop.widgets.text import caption

_TITLES, _SHARES = ("Gang", "Food", "Fuel", "Ammo", "Vehicles"), (21, 13, 13, 31, 22)
_VEHICLES = 3


class SuppliesPage(Page):
    def __init__(self, client: Client, status: Callable[[], ConvoyStatus]) -> None:
        super().__init__(client, status)
        self._pager = Pager("gangs", 5, self.reread)
        self._table, self._chart = Table("Supplies"), Chart(84, growing=True)
        chart = Card(column(caption("The convoy’s food and fuel, day by day"), self._chart, gap=0, pad=10))
        pager = row(STRETCH, self._pager)
        self.setLayout(column(self._table, (column(pager, (chart, 1), gap=5), 1), gap=0))

    def refresh(self, changes: Changes) -> None:
        convoy = self.status().convoy
        self._table.present([_pooled_row(convoy), *map(_gang_row, self._pager.page_of(convoy.gangs))], _SHARES, _TITLES)
        stocks = convoy.stocks()
        charted = {id: stocks[id] for id in (FOOD, FUEL)}
        self._chart.present(self.client.read(trends.stock_trends, charted, None, trends.FORTNIGHT))


def _pooled_row(convoy: ConvoyView) -> Row:
    people = words.counted(sum(gang.people for gang in convoy.gangs), "survivor")
    who = Words("Whole convoy", "name"), Words(f"{people}, if all is shared", "small", "muted")
    fleet = [Words(words.counted(sum(len(gang.vehicles) for gang in convoy.gangs), "vehicle"), "small", "muted")]
    return Row([who, *_supply_cells(convoy.pooled), fleet], theme.gang_colour(None), CardLook(border="muted"))


def _gang_row(gang: ConvoyGang) -> Row:
    ailing = (f"{n} {word}" for word, n in (("hungry", gang.hungry), ("injured", gang.injured)) if n)
    people = words.dotted(words.counted(gang.people, "survivor"), *ailing)
    who = Words(gang.name, "name"), Words(people, "small", "bad" if gang.hungry else "muted")
    fleet = [Words(f"{name}: {status.text.lower()}", "small", status.tone) for name, status in gang.vehicles]
    if len(fleet) > _VEHICLES:
        fleet[_VEHICLES - 1 :] = [Words(f"and {len(fleet) - _VEHICLES + 1} more", "small", "muted")]
    cells = [who, *_supply_cells(gang.supplies), fleet or [Words("On foot", "small", "bad")]]
    return Row(cells, theme.gang_colour(gang.colour))


def _supply_cells(supplies: tuple[Supply, ...]) -> list[Cell]:
    stocks = by_item(supplies)
    return [_days_left(stocks[FOOD]), _days_left(stocks[FUEL]), _ammo(supplies)]


def _days_left(supply: Supply) -> Cell:
    days = Words(words.capital(str(supply)), "name", "bad" if supply.days == 0 else "plain", 1.15)
    return days, Words(supply.rate, "small", "muted")


def _ammo(supplies: tuple[Supply, ...]) -> Cell:
    """The pools that cannot pay their next bill, and then the others, the first to run out first."""
    pools = sorted((s for s in supplies if s.item not in (FOOD, FUEL) and s.runs_out), key=lambda s: s.runs_out or 0)
    lines = (_listed(pools, short=True), "bad"), (_listed(pools, short=False), "plain")
    cell = [Words(text, "small", tone, wraps=True) for text, tone in lines if text]
    return cell or [Words("None needed", "small", "muted")]


def _listed(pools: list[Supply], *, short: bool) -> str:
    # No-break spaces keep each pool on one line.
    entries = (f"{pool.short_title} {pool}" for pool in pools if (pool.days == 0) == short)
    return words.dotted(*(entry.replace(" ", "\N{NO-BREAK SPACE}") for entry in entries))
