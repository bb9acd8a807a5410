"""The row of gangs to pick from, and the ways to make another."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from zcampaign.play import gangs
from zcampaign.reports.overview import GangTab
from zcampaign_ui import theme
from zcampaign_ui.desk import Desk
from zcampaign_ui.screens.gangs import gang_form
from zcampaign_ui.widgets.button import Button
from zcampaign_ui.widgets.layout import STRETCH, row, set_visible
from zcampaign_ui.widgets.menu import Menu

_TABS = 6


class GangTabs(QWidget):
    def __init__(self, desk: Desk, show_gang: Callable[[int], object]) -> None:
        super().__init__()
        self._desk, self._show_gang = desk, show_gang
        self._near: list[GangTab] = []
        self._tabs = [Button("", partial(self._press, at)).squeezable() for at in range(_TABS)]
        self._others = Button("").opening(self._fill_others)
        roll, ways = Button("+ Roll a gang", desk.doing(gangs.roll_gang)), Button("Other ways").opening(self._fill_ways)
        self.setLayout(row(*self._tabs, self._others, STRETCH, roll, ways, gap=6))

    def present(self, current: int) -> None:
        everyone = self._desk.overview.gangs
        self._near = near = self._desk.overview.active[:_TABS]
        if current not in [gang.id for gang in near]:
            near[_TABS - 1 :] = [gang for gang in everyone if gang.id == current]
        for tab, gang in zip(self._tabs, near, strict=False):
            tab.say(gang.name)
            tab.lit(gang.id == current, theme.gang_colour(gang.colour))
        for at, tab in enumerate(self._tabs):
            set_visible(tab, at < len(near))
        self._others.say(f"{len(everyone) - len(near)} more")
        set_visible(self._others, len(everyone) > len(near))

    def _press(self, at: int) -> None:
        self._show_gang(self._near[at].id)

    def _fill_others(self, menu: Menu) -> None:
        for gang in self._desk.overview.gangs:
            if gang not in self._near:
                menu.item(f"{gang.name} (retired)" if gang.retired else gang.name, partial(self._show_gang, gang.id))

    def _fill_ways(self, menu: Menu) -> None:
        for label, deed in gang_form.ways(self, self._desk)[1:]:
            menu.item(label, deed)
