"""The row of gangs to pick from, and the ways to make another."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from zcampaign.play.gangs import founding
from zcampaign.reports.overview import GangTab
from zcampaign_ui.desktop import theme
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.gangs import gang_form
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.layout import STRETCH, row, set_visible
from zcampaign_ui.desktop.widgets.menu import Menu

_TABS = 6


class GangTabs(QWidget):
    def __init__(self, client: Client, show_gang: Callable[[int], object]) -> None:
        super().__init__()
        self._client, self._show_gang = client, show_gang
        self._near: list[GangTab] = []
        self._tabs = [Button("", partial(self._jobs, at)).squeezable() for at in range(_TABS)]
        self._others = Button("").opening(self._fill_others)
        roll, ways = (
            Button("+ Roll a gang", client.doing(founding.roll_gang)),
            Button("Other ways").opening(self._fill_ways),
        )
        self.setLayout(row(*self._tabs, self._others, STRETCH, roll, ways, gap=6))

    def present(self, current: int) -> None:
        everyone = self._client.overview.gangs
        self._near = near = self._client.overview.active[:_TABS]
        if current not in [gang.id for gang in near]:
            near[_TABS - 1 :] = [gang for gang in everyone if gang.id == current]
        for tab, gang in zip(self._tabs, near, strict=False):
            tab.say(gang.name)
            tab.lit(gang.id == current, theme.gang_colour(gang.colour))
        for at, tab in enumerate(self._tabs):
            set_visible(tab, at < len(near))
        self._others.say(f"{len(everyone) - len(near)} more")
        set_visible(self._others, len(everyone) > len(near))

    def _jobs(self, at: int) -> None:
        self._show_gang(self._near[at].id)

    def _fill_others(self, menu: Menu) -> None:
        for gang in self._client.overview.gangs:
            if gang not in self._near:
                menu.item(f"{gang.name} (retired)" if gang.retired else gang.name, partial(self._show_gang, gang.id))

    def _fill_ways(self, menu: Menu) -> None:
        for label, callback in gang_form.ways(self, self._client)[1:]:
            menu.item(label, callback)
