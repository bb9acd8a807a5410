"""The gangs side by side: searches, finds, noise made, zombies drawn and losses."""

from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from zcampaign import words
from zcampaign.reports.convoy.standings import COLUMNS, Standing, standings
from zcampaign.service import Changes
from zcampaign_ui.desktop import theme
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.convoy.parts import Figure, Page, Reading, card_row
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.holders import Grid, Pager
from zcampaign_ui.desktop.widgets.layout import STRETCH, column, columns, row
from zcampaign_ui.desktop.widgets.text import Line, Text, caption

_SHARES = (24, 10, 11, 10, 14, 17, 10)
_NOTE = "Zombies are drawn by a gang’s noise, or by its going into buildings. Of games on paper, only losses count."


class Shown(NamedTuple):
    place: int
    standing: Standing
    by: str
    highest: tuple[int, ...]  # in each column


class StandingsPage(Page):
    grows_from = 760

    def __init__(self, client: Client, reading: Reading) -> None:
        super().__init__(client, reading)
        self._by = "Finds"
        self._pager = Pager("gangs", 8, self.reread)
        self._heads = {title: Button(title, partial(self._sort, title), "quiet", small=True) for title in COLUMNS}
        self._rows: Grid[Shown] = Grid(_row, lambda shown: shown.standing.id, tallest=130, gap=5)
        heads = [
            button.squeezable(left=True).named(f"Rank by {title.lower()}").tip(title)
            for title, button in self._heads.items()
        ]
        foot = row((Text(_NOTE, "small", "muted"), 1), self._pager)
        self.setLayout(column(columns([caption("Gang"), *heads], _SHARES), (self._rows, 99), foot, STRETCH, gap=5))

    def refresh(self, changes: Changes) -> None:
        state = self.client.old_state
        rows, at = standings(state, self._by), COLUMNS.index(self._by)
        figures = [each.figures[at] for each in rows]
        for title, button in self._heads.items():
            button.lit(title == self._by)
        highest = tuple(map(max, zip(*(each.figures for each in rows), strict=True)))
        self._rows.present(
            [Shown(figures.index(each.figures[at]) + 1, each, self._by, highest) for each in self._pager.page_of(rows)]
        )

    def _sort(self, title: str) -> None:
        self._by, self._pager.first = title, 0
        self.reread()


def _row(shown: Shown) -> QWidget:
    place, standing, by, highest = shown
    tint = theme.gang_colour(standing.colour)
    name = f"{place}. {standing.name}{' (retired)' * standing.retired}"
    figures = dict(zip(COLUMNS, standing.figures, strict=True))
    cells = [
        Figure(f"{n:,}", n / (most or 1), tint if title == by else None, 1.4)
        for (title, n), most in zip(figures.items(), highest, strict=True)
    ]
    for cell in cells:
        cell.setContentsMargins(theme.px(7), 0, 0, 0)
    read_out = words.dotted(name, *(f"{title.lower()} {figure}" for title, figure in figures.items()))
    return card_row([Line(name, "name"), *cells], _SHARES, read_out, tint)
