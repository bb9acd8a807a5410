"""Days of supply: the whole convoy's, and each gang's."""

from collections.abc import Sequence
from functools import partial
from itertools import chain, repeat

from zcampaign import words
from zcampaign.reports.convoy import trends
from zcampaign.reports.convoy.summary import ConvoyGang, Supply, by_item
from zcampaign.reports.parts import Remark
from zcampaign.rulebook.rules import FOOD, FUEL
from zcampaign.service import Changes
from zcampaign_ui.desktop import theme
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.convoy.parts import Page, Reading, captions
from zcampaign_ui.desktop.widgets.chart import Chart
from zcampaign_ui.desktop.widgets.holders import Grid, Pager
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, box, column, columns, row
from zcampaign_ui.desktop.widgets.text import Line, Text, caption

_TITLES, _SHARES = ("Gang", "Food", "Fuel", "Ammo", "Vehicles"), (21, 13, 13, 31, 22)
_VEHICLES = 3


class SuppliesPage(Page):
    def __init__(self, client: Client, reading: Reading) -> None:
        super().__init__(client, reading)
        self._pager = Pager("gangs", 5, self.reread)
        self._pooled = SupplyRow(None)
        self._pooled.dress(border="muted")
        self._rows: Grid[ConvoyGang] = Grid(GangRow, lambda gang: (gang.id, gang.colour), gap=5)
        self._chart = Chart(84, growing=True)
        chart = Card(column(caption("The convoy’s food and fuel, day by day"), self._chart, gap=0, pad=10))
        heads = captions(_TITLES, _SHARES)
        self.setLayout(column(heads, self._pooled, self._rows, row(STRETCH, self._pager), (chart, 1), gap=5))

    def refresh(self, changes: Changes) -> None:
        state = self.client.old_state
        view = self.reading.view
        stocks = view.stocks()
        people = words.counted(sum(gang.people for gang in view.gangs), "survivor")
        fleet = Remark(words.counted(sum(len(gang.vehicles) for gang in view.gangs), "vehicle"), "muted")
        self._pooled.say("Whole convoy", Remark(f"{people}, if all is shared", "muted"), view.pooled, [fleet])
        self._rows.present(self._pager.page_of(view.gangs))
        self._chart.present(trends.stock_trends(state, {id: stocks[id] for id in (FOOD, FUEL)}, None, trends.FORTNIGHT))


class SupplyRow(Card):
    """Keeps its labels and changes their text, which is much quicker than making them anew."""

    def __init__(self, colour: int | None) -> None:
        super().__init__(stripe=theme.gang_colour(colour))
        self._cells: list[Sequence[Text]] = [
            [Line(style="name"), Line(style="small")],
            *([Line(style="name", zoom=1.15), Line(style="small")] for _ in (FOOD, FUEL)),
            [Text(style="small"), Text(style="small")],
            [Line(style="small") for _ in range(_VEHICLES)],
        ]
        self.setLayout(columns([box(column(STRETCH, *cell, STRETCH, gap=0)) for cell in self._cells], _SHARES, 6))

    def say(self, name: str, who: Remark, supplies: tuple[Supply, ...], fleet: list[Remark]) -> None:
        stocks, ammo = by_item(supplies), _ammo(supplies)
        said = [[Remark(name), who], _staple(stocks[FOOD]), _staple(stocks[FUEL]), ammo, fleet]
        for cell, remarks in zip(self._cells, said, strict=True):
            for label, each in zip(cell, chain(remarks, repeat(Remark(""))), strict=False):
                label.say_or_hide(each.text, each.tone)
        lasting = f"food {stocks[FOOD]}", f"fuel {stocks[FUEL]}", *(each.text for each in ammo)
        self.setAccessibleName(words.dotted(name, *lasting))


class GangRow(SupplyRow):
    def __init__(self, gang: ConvoyGang) -> None:
        super().__init__(gang.colour)
        self.present(gang)

    def present(self, gang: ConvoyGang) -> None:
        ailing = (f"{n} {word}" for word, n in (("hungry", gang.hungry), ("injured", gang.injured)) if n)
        who = Remark(words.dotted(words.counted(gang.people, "survivor"), *ailing), "bad" if gang.hungry else "muted")
        fleet = [Remark(f"{name}: {status.text.lower()}", status.tone) for name, status in gang.vehicles]
        if len(fleet) > _VEHICLES:
            fleet[_VEHICLES - 1 :] = [Remark(f"and {len(fleet) - _VEHICLES + 1} more", "muted")]
        self.say(gang.name, who, gang.supplies, fleet or [Remark("On foot", "bad")])


def _staple(supply: Supply) -> list[Remark]:
    days = Remark(words.capital(str(supply)), "bad" if supply.days == 0 else "plain")
    return [days, Remark(f"{supply.amount:,}, at {supply.daily} a day", "muted")]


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
