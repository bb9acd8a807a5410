"""The gangs side by side: searches, finds, noise made, zombies drawn and losses."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from zcampaign.art.badges import Badge
from zcampaign.reports.convoy.standings import COLUMNS, Standing, standings
from zcampaign.reports.convoy.status import ConvoyStatus
from zcampaign.service import Changes
from zcampaign_ui.desktop import theme
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.convoy.page import Page
from zcampaign_ui.desktop.frame.scene import Scene
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.holders import Pager
from zcampaign_ui.desktop.widgets.layout import CardLook, column, columns, row, set_visible
from zcampaign_ui.desktop.widgets.tables import Bar, Cell, Row, Table, Words
from zcampaign_ui.desktop.widgets.text import Text, caption

_SHARES = (30, 10, 12, 9, 14, 17, 10)
_ICONS = ("flag-checkered", "magnify", "treasure-chest", "volume-high", "emoticon-dead", "grave-stone")
_ROWS_TO_FILL = 3
_BUTTON_PAD = 7  # the headings are buttons, whose text must line up with the columns
_NOTE = "Zombies are drawn by a gang’s noise, or by its going into buildings. Of games on paper, only losses count."


class StandingsPage(Page):
    def __init__(self, client: Client, status: Callable[[], ConvoyStatus]) -> None:
        super().__init__(client, status)
        self._by = "Finds"
        self._pager = Pager("gangs", 8, self.reread)
        self._heads = {
            title: Button(title, partial(self._sort, title), "quiet", icon=icon, small=True)
            for title, icon in zip(COLUMNS, _ICONS, strict=True)
        }
        self._table = Table("Standings", tallest=170)
        self._scene = Scene()
        heads: list[QWidget] = [caption("Gang")]
        heads[0].setContentsMargins(theme.px(_BUTTON_PAD), 0, 0, 0)
        for title, button in self._heads.items():
            heads.append(button.squeezable(left=True).named(f"Rank by {title.lower()}").tip(title))
        head = columns(heads, _SHARES)
        head.setSpacing(0)
        head.setContentsMargins(theme.px(16 - _BUTTON_PAD), 0, theme.px(_BUTTON_PAD), theme.px(5))
        foot = row((Text(_NOTE, "small", "muted"), 1), self._pager)
        self.setLayout(column(head, (self._table, 99), foot, (self._scene, 1), gap=0))

    def refresh(self, changes: Changes) -> None:
        gangs = self.client.read(standings, self._by)
        for title, button in self._heads.items():
            button.lit(title == self._by)
        set_visible(self._scene, len(gangs) < _ROWS_TO_FILL)
        highest = tuple(map(max, zip(*(each.figures for each in gangs), strict=True)))
        self._table.present([self._row(each, highest) for each in self._pager.page_of(gangs)], _SHARES)

    def _sort(self, title: str) -> None:
        self._by, self._pager.first = title, 0
        self.reread()

    def _row(self, gang: Standing, highest: tuple[int, ...]) -> Row:
        tint = theme.gang_colour(gang.colour)
        leads = gang.place == 1 and gang.figures[COLUMNS.index(self._by)] > 0
        who = [Words(f"{gang.place}. {gang.name}{' (retired)' if gang.retired else ''}", "name", wraps=True)]
        if gang.motto:
            who.append(Words(f"“{gang.motto}”", "small", "muted"))
        if leads:
            who.append(Words(f"Most {self._by.lower()}", "small", "amber", badge=Badge("trophy", "amber")))
        cells: list[Cell] = [who]
        for title, figure, most in zip(COLUMNS, gang.figures, highest, strict=True):
            tone = "plain" if title == self._by else "muted"
            cells.append(
                [Words(f"{figure:,}", "name", tone, 1.6), Bar(figure / (most or 1), tint, theme.colour("hover"))]
            )
        return Row(cells, tint, CardLook(border="accent" if leads else "line"), gang.emblem)
