"""Days of supply: the whole convoy's, and each gang's."""

from functools import partial

from PySide6.QtWidgets import QWidget

from zcampaign import words
from zcampaign.campaign.recording import Touched
from zcampaign.campaign.state import State
from zcampaign.reports import trends
from zcampaign.reports.convoy import ConvoyGang, Supply, by_item
from zcampaign.reports.parts import Remark
from zcampaign.rulebook.rules import FOOD, FUEL
from zcampaign_ui import theme
from zcampaign_ui.desk import Desk
from zcampaign_ui.screens.convoy.parts import Page, Reading, captions, card_row
from zcampaign_ui.widgets.chart import Chart
from zcampaign_ui.widgets.layout import STRETCH, Card, box, column, row
from zcampaign_ui.widgets.showing import Grid, Pager, Slot
from zcampaign_ui.widgets.text import Line, Text, caption

_TITLES, _SHARES = ("Gang", "Food", "Fuel", "Ammo", "Vehicles"), (21, 13, 13, 31, 22)
_VEHICLES = 3


class SuppliesPage(Page):
    def __init__(self, desk: Desk, reading: Reading) -> None:
        super().__init__(desk, reading)
        self._pager = Pager("gangs", 5, self.reread)
        self._pooled: Slot[tuple[tuple[Supply, ...], int, int]] = Slot(lambda shown: _convoy_row(*shown))
        self._rows: Grid[ConvoyGang] = Grid(_gang_row, lambda gang: gang.id, gap=5)
        self._chart = Chart(84, growing=True)
        chart = Card(column(caption("The convoy’s food and fuel, day by day"), self._chart, gap=0, pad=10))
        heads = captions(_TITLES, _SHARES)
        self.setLayout(column(heads, self._pooled, self._rows, row(STRETCH, self._pager), (chart, 1), gap=5))

    def refresh(self, state: State, touched: Touched) -> None:
        view = self.reading.view
        stocks = view.stocks()
        self._pooled.present(
            (view.pooled, sum(gang.people for gang in view.gangs), sum(len(gang.vehicles) for gang in view.gangs))
        )
        self._rows.present(self._pager.page_of(view.gangs))
        self._chart.present(trends.stock_trends(state, {id: stocks[id] for id in (FOOD, FUEL)}, None, trends.FORTNIGHT))


def _convoy_row(pooled: tuple[Supply, ...], people: int, vehicles: int) -> QWidget:
    who = Remark(f"{words.counted(people, 'survivor')}, if all is shared", "muted")
    fleet = [Remark(words.counted(vehicles, "vehicle"), "muted")]
    return _row("Whole convoy", who, pooled, fleet, None).dress(border="muted")


def _gang_row(gang: ConvoyGang) -> QWidget:
    counts = {"hungry": gang.hungry, "injured": gang.injured}
    people = words.dotted(words.counted(gang.people, "survivor"), *(f"{n} {word}" for word, n in counts.items() if n))
    fleet = [Remark(f"{name}: {status.text.lower()}", status.tone) for name, status in gang.vehicles]
    if len(fleet) > _VEHICLES:
        fleet[_VEHICLES - 1 :] = [Remark(f"and {len(fleet) - _VEHICLES + 1} more", "muted")]
    who = Remark(people, "bad" if gang.hungry else "muted")
    return _row(gang.name, who, gang.supplies, fleet or [Remark("On foot", "bad")], gang.colour)


def _row(name: str, who: Remark, supplies: tuple[Supply, ...], fleet: list[Remark], colour: int | None) -> Card:
    stocks, ammo = by_item(supplies), _ammo(supplies)
    cells = [
        _stacked(Line(name, "name"), Line(who.text, "small", who.tone)),
        *(_staple(stocks[item]) for item in (FOOD, FUEL)),
        _stacked(*(Text(each.text, "small", each.tone) for each in ammo)),
        _stacked(*(Line(each.text, "small", each.tone) for each in fleet)),
    ]
    read_out = words.dotted(name, f"food {stocks[FOOD]}", f"fuel {stocks[FUEL]}", *(each.text for each in ammo))
    return card_row(cells, _SHARES, read_out, theme.gang_colour(colour))


def _stacked(*lines: QWidget) -> QWidget:
    return box(column(STRETCH, *lines, STRETCH, gap=0))


def _staple(supply: Supply) -> QWidget:
    days = Line(words.capital(str(supply)), "name", "bad" if supply.days == 0 else "plain", 1.15)
    return _stacked(days, Line(f"{supply.amount:,}, at {supply.daily} a day", "small", "muted"))


def _ammo(supplies: tuple[Supply, ...]) -> list[Remark]:
    """The pools that cannot pay their next bill, and then the others, the first to run out first."""
    pools = sorted((s for s in supplies if s.item not in (FOOD, FUEL) and s.runs_out), key=lambda s: s.runs_out or 0)
    listed = partial(_listed, pools)
    remarks = [Remark(listed(short=True), "bad"), Remark(listed(short=False))]
    return [each for each in remarks if each.text] or [Remark("None needed", "muted")]


def _listed(pools: list[Supply], *, short: bool) -> str:
    # No-break spaces keep each pool on one line.
    entries = (f"{pool.title.removesuffix(' ammo')} {pool}" for pool in pools if (pool.days == 0) == short)
    return words.dotted(*(entry.replace(" ", "\N{NO-BREAK SPACE}") for entry in entries))
