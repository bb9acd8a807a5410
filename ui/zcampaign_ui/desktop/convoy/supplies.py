"""Days of supply: the whole convoy's, and each gang's."""

from collections.abc import Callable

from PySide6.QtGui import QColor

from zcampaign import words
from zcampaign.art.badges import Badge
from zcampaign.reports.convoy import trends
from zcampaign.reports.convoy.status import ConvoyStatus
from zcampaign.reports.convoy.summary import ConvoyGang, ConvoyView, Supply, by_item
from zcampaign.reports.views import Pictured
from zcampaign.rulebook.rules import FOOD, FUEL
from zcampaign.service import Changes
from zcampaign_ui.desktop import theme
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.convoy.page import CONVOY_BADGE, Page
from zcampaign_ui.desktop.widgets.chart import Chart
from zcampaign_ui.desktop.widgets.holders import Pager
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, CardLook, column, row
from zcampaign_ui.desktop.widgets.tables import Bar, Cell, Row, Table, Words
from zcampaign_ui.desktop.widgets.text import caption

_TITLES, _SHARES = ("Gang", "Food", "Fuel", "Ammo", "Vehicles"), (22, 16, 16, 27, 19)
_VEHICLES = 3
_DAYS_DRAWN = 7


class SuppliesPage(Page):
    def __init__(self, client: Client, status: Callable[[], ConvoyStatus]) -> None:
        super().__init__(client, status)
        self._pager = Pager("gangs", 5, self.reread)
        self._table, self._chart = Table("Supplies", pad=5), Chart(84, growing=True)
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
    who = Words("Whole convoy", "name", wraps=True), Words("If all is shared", "small", "muted", wraps=True)
    return Row([who, *_supply_cells(convoy.pooled)], theme.gang_colour(None), CardLook(border="muted"), CONVOY_BADGE)


def _gang_row(gang: ConvoyGang) -> Row:
    who = [Words(gang.name, "name", wraps=True), Words(words.counted(gang.people, "survivor"), "small", "muted")]
    if ailing := [f"{n} {word}" for word, n in (("hungry", gang.hungry), ("injured", gang.injured)) if n]:
        who.append(Words(", ".join(ailing), "small", "bad"))
    fleet = [_vehicle(name, status) for name, status in gang.vehicles]
    if len(fleet) > _VEHICLES:
        fleet[_VEHICLES - 1 :] = [Words(f"and {len(fleet) - _VEHICLES + 1} more", "small", "muted")]
    cells = [
        who,
        *_supply_cells(gang.supplies),
        fleet or [Words("On foot", "small", "bad", badge=Badge("walk", "bad"))],
    ]
    return Row(cells, theme.gang_colour(gang.colour), badge=gang.emblem)


def _vehicle(name: str, status: Pictured) -> Words:
    badge = status.picture if isinstance(status.picture, Badge) else None
    return Words(f"{name}: {status.text.lower()}", "small", status.tone, wraps=True, badge=badge)


def _supply_cells(supplies: tuple[Supply, ...]) -> list[Cell]:
    stocks = by_item(supplies)
    return [_days_left(stocks[FOOD]), _days_left(stocks[FUEL]), _ammo(supplies)]


def _days_left(supply: Supply) -> Cell:
    days = Words(
        words.capital(str(supply)), "name", _tone(supply), 1.1 if supply.daily else 0.85, wraps=True, badge=supply.badge
    )
    share = 1 if supply.days is None else supply.days / _DAYS_DRAWN
    pips = Bar(share, QColor(supply.badge.colour), theme.colour("hover"), _DAYS_DRAWN)
    return days, Words(supply.rate, "small", "muted", wraps=True), pips


def _ammo(supplies: tuple[Supply, ...]) -> Cell:
    """The pool that runs out first, and under it the others."""
    pools = sorted((s for s in supplies if s.item not in (FOOD, FUEL) and s.runs_out), key=lambda s: s.runs_out or 0)
    if not pools:
        return [Words("None needed", "small", "muted")]
    first, *others = pools
    lines = (_listed(others, short=True), "bad"), (_listed(others, short=False), "muted")
    headline = Words(f"{first.short_title} {first}", "strong", _tone(first), wraps=True, badge=first.badge)
    return [headline, *(Words(text, "small", tone, wraps=True) for text, tone in lines if text)]


def _listed(pools: list[Supply], *, short: bool) -> str:
    # No-break spaces keep each pool on one line.
    entries = (f"{pool.short_title} {pool}" for pool in pools if (pool.days == 0) == short)
    return ", ".join(entry.replace(" ", "\N{NO-BREAK SPACE}") for entry in entries)


def _tone(supply: Supply) -> str:
    return "bad" if supply.days == 0 else "plain"
