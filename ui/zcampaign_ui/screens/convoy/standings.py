"""The gangs side by side: searches, finds, noise made, zombies drawn and losses."""

from functools import partial

from PySide6.QtWidgets import QWidget

from zcampaign import words
from zcampaign.campaign.recording import Touched
from zcampaign.campaign.state import State
from zcampaign.reports.standings import COLUMNS, Standing, standings
from zcampaign_ui import theme
from zcampaign_ui.desk import Desk
from zcampaign_ui.screens.convoy.parts import Page, Reading, card_row
from zcampaign_ui.widgets.button import Button
from zcampaign_ui.widgets.layout import STRETCH, column, columns, row
from zcampaign_ui.widgets.showing import Grid, Pager
from zcampaign_ui.widgets.text import Line, Text, caption

_SHARES = (24, 10, 11, 10, 14, 17, 10)
_NOTE = "Zombies are drawn by a gang’s noise, or by its going into buildings. Of games on paper, only losses count."


class StandingsPage(Page):
    def __init__(self, desk: Desk, reading: Reading) -> None:
        super().__init__(desk, reading)
        self._by = "Finds"
        self._pager = Pager("gangs", 8, self.reread)
        self._heads = {title: Button(title, partial(self._sort, title), "quiet", small=True) for title in COLUMNS}
        self._rows: Grid[tuple[int, Standing, str]] = Grid(lambda shown: _row(*shown), lambda shown: shown[1].id, gap=5)
        heads = [
            button.squeezable(left=True).named(f"Rank by {title.lower()}") for title, button in self._heads.items()
        ]
        foot = row((Text(_NOTE, "small", "muted"), 1), self._pager)
        self.setLayout(column(columns([caption("Gang"), *heads], _SHARES), self._rows, foot, STRETCH, gap=5))

    def refresh(self, state: State, touched: Touched) -> None:
        rows, at = standings(state, self._by), COLUMNS.index(self._by)
        figures = [each.figures[at] for each in rows]
        for title, button in self._heads.items():
            button.lit(title == self._by)
        self._rows.present(
            [(figures.index(each.figures[at]) + 1, each, self._by) for each in self._pager.page_of(rows)]
        )

    def _sort(self, title: str) -> None:
        self._by, self._pager.first = title, 0
        self.reread()


def _row(place: int, standing: Standing, by: str) -> QWidget:
    name = f"{place}. {standing.name}{' (retired)' * standing.retired}"
    figures = dict(zip(COLUMNS, standing.figures, strict=True))
    cells = [Line(f"{n:,}", "name", "plain" if title == by else "muted", 1.25) for title, n in figures.items()]
    for cell in cells:
        cell.setContentsMargins(theme.px(7), 0, 0, 0)
    read_out = words.dotted(name, *(f"{title.lower()} {figure}" for title, figure in figures.items()))
    return card_row([Line(name, "name"), *cells], _SHARES, read_out, theme.gang_colour(standing.colour))
