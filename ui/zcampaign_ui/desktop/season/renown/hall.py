"""The hall of fame: a card for each season that has ended."""

from functools import partial

from PySide6.QtWidgets import QWidget

from zcampaign.season.reports.hall_of_fame import SeasonView
from zcampaign_ui.desktop import theme
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.pictured import PicturedList
from zcampaign_ui.desktop.widgets.holders import Grid, Pager
from zcampaign_ui.desktop.widgets.icons import BadgeView, Chips
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, column, row, set_visible
from zcampaign_ui.desktop.widgets.text import Text, caption


class HallOfFame(QWidget):
    def __init__(self, client: Client) -> None:
        super().__init__()
        self._seasons: tuple[SeasonView, ...] = ()
        self._pager = Pager("seasons", 3, lambda: self.present(self._seasons))
        self._cards: Grid[SeasonView] = Grid(partial(_card, client), lambda season: season.number, gap=6)
        self.setLayout(column(row(caption("Hall of fame"), STRETCH, self._pager), self._cards, gap=4))

    def present(self, seasons: tuple[SeasonView, ...]) -> None:
        self._seasons = seasons
        self._cards.present(self._pager.page_of(seasons))
        set_visible(self, bool(seasons))


def _card(client: Client, season: SeasonView) -> Card:
    ending = Text(season.ending, tone="good" if season.won else "bad")
    names = column(Text(season.title, "small", "muted"), Text(season.winners, "name", size=1.2), ending, gap=0)
    honours = PicturedList(client)
    head = row(BadgeView(season.emblem, 52), (names, 1), gap=12)
    body = column(head, Chips(season.gangs, lines=3), honours, gap=6, pad=12)
    card = Card(body, None if season.colour is None else theme.gang_colour(season.colour))
    honours.present(season.honours)
    return card
