"""A gang in the list beside the wrap-up."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QColor, QMouseEvent

from zcampaign.reports.views import Pictured
from zcampaign.reports.wrap_up.hauls import WrapUpView
from zcampaign.reports.wrap_up.outcomes import casualty_offers
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.offers import fill_menu
from zcampaign_ui.desktop.pictured import Faces
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.icons import Chips
from zcampaign_ui.desktop.widgets.layout import Card, column, row
from zcampaign_ui.desktop.widgets.menu import Menu, after_typing


class GangTab(Card):
    """A click anywhere picks the gang. Its casualties can be recorded without picking it, which saves a click."""

    def __init__(self, client: Client, pick: Callable[[int], object], view: WrapUpView) -> None:
        super().__init__()
        self._client, self._pick, self.gang_id = client, partial(pick, view.id), view.id
        self._name = Button("", self._pick, "filled", small=True).squeezable(left=True, pictured=True)
        self._casualty = Button("", small=True).opening(self._fill_casualties)
        self._haul, self._faces = Chips(style="small", side=18, empty="No loot").filling(), Faces(client)
        layout = column(self._name, row((self._haul, 1), self._casualty, gap=4), (self._faces, 1), gap=1)
        layout.setContentsMargins(*map(px, (10, 3, 4, 3)))
        self.setLayout(layout)
        self.present(view)

    def present(self, view: WrapUpView) -> None:
        self.stripe(QColor(view.emblem.colour))
        self._name.say(view.name)
        self._name.named(f"Wrap-up of {view.name}").tip(view.name).show_icon(view.emblem)
        self._casualty.say(f"{len(view.down)} down" if view.down else "Casualty")
        self._casualty.named(f"Casualty of {view.name}").tip(", ".join(view.down))
        self._casualty.dress("primary" if view.down else "quiet")
        self._casualty.setVisible(bool(view.members))
        self._haul.present(view.loot)
        self._faces.present([Pictured(each.person.name, picture=each.person.portrait) for each in view.members])

    def set_picked(self, picked: bool) -> None:
        self.dress(*(("card", "plain", 2) if picked else ("card", "line", 1)))
        self._name.lit(picked)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        after_typing(self._pick)

    def _fill_casualties(self, menu: Menu) -> None:
        fill_menu(self, self._client, menu, self._client.read(casualty_offers, self.gang_id))
