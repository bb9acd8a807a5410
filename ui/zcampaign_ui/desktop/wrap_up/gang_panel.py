"""One gang's wrap-up: its haul, and what became of its members."""

from functools import partial

from PySide6.QtWidgets import QWidget

from zcampaign.reports.table.objectives import objectives_view
from zcampaign.reports.to_settle import Owed
from zcampaign.reports.wrap_up.hauls import HaulLine, WrapUpView, ammo_used_offers, find_offers
from zcampaign.reports.wrap_up.kills import GangKills
from zcampaign.reports.wrap_up.outcomes import MemberResult
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.frame.scene import Scene
from zcampaign_ui.desktop.gangs.member_menu import fill_recruits
from zcampaign_ui.desktop.offers import fill_menu
from zcampaign_ui.desktop.scenarios.secrets import secret_button
from zcampaign_ui.desktop.table.objectives.cards import ObjectiveCards
from zcampaign_ui.desktop.to_settle import settle_buttons
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.holders import Grid, Slot
from zcampaign_ui.desktop.widgets.icons import BadgeView
from zcampaign_ui.desktop.widgets.layout import STRETCH, box, column, row, scrolling, set_visible
from zcampaign_ui.desktop.widgets.menu import Menu, take_typing
from zcampaign_ui.desktop.widgets.text import Line
from zcampaign_ui.desktop.wrap_up.haul_tile import HaulTile
from zcampaign_ui.desktop.wrap_up.kills import KillsTile
from zcampaign_ui.desktop.wrap_up.member_card import MemberCard


class GangPanel(QWidget):
    """Its cards are kept for the next gang, which is quicker than making them anew."""

    def __init__(self, client: Client, view: WrapUpView) -> None:
        super().__init__()
        self._client, self._gang_id = client, view.id
        self._member_ids: list[int] = []
        self._emblem, self._name = BadgeView(view.emblem, 38), Line(style="title").filling()
        self._haul: Grid[HaulLine | GangKills] = Grid(
            self._tile, lambda line: line.item if isinstance(line, HaulLine) else None, narrowest=268, gap=5
        )
        self._members: Grid[MemberResult] = Grid(
            partial(MemberCard, client),
            lambda each: self._member_ids.index(each.person.id),
            narrowest=390,
            tallest=100,
            gap=5,
        )
        self._waiting: Slot[tuple[Owed, ...]] = Slot(self._waiting_list)
        self._other = Button("Another find", icon="treasure-chest", small=True).opening(self._fill_finds)
        self._ammo = Button("Ammo used", icon="ammunition", small=True).opening(self._fill_ammo)
        self._recruit = Button("Survivor found", icon="account-plus", small=True)
        self._recruit.opening(lambda menu: fill_recruits(self, client, self._gang_id, menu))
        self._objectives, self._secret = ObjectiveCards(client), secret_button(client, lambda: self._gang_id)
        head = row(self._emblem, (self._name, 1), self._secret, self._other, self._ammo, self._recruit)
        cards = scrolling(column(self._haul, self._objectives, (self._members, 1000), (Scene(), 1), gap=8))
        self.setLayout(column(head, self._waiting, (cards, 1), gap=6))
        self.present(view)

    def present(self, view: WrapUpView) -> None:
        member_ids = [each.person.id for each in view.members]
        if (view.id, member_ids) != (self._gang_id, self._member_ids):
            take_typing()  # before its field becomes someone else's
            self._gang_id, self._member_ids = view.id, member_ids
        self._emblem.present(view.emblem)
        self._name.say(view.name)
        self._other.named(f"Another find for {view.name}")
        self._ammo.named(f"Ammo used by {view.name}")
        self._recruit.named(f"Survivor found by {view.name}")
        self._haul.present([*view.haul, view.kills])
        self._members.present(view.members)
        self._waiting.present(view.to_settle)

    def _tile(self, line: HaulLine | GangKills) -> QWidget:
        return HaulTile(self._client, line) if isinstance(line, HaulLine) else KillsTile(self._client, line)

    def show_objectives(self) -> None:
        """They are no part of the gang's view, since another gang's tick can change them."""
        self._objectives.show_for(self._gang_id)
        set_visible(self._secret, self._gang_id in self._client.read(objectives_view).holders)

    def _waiting_list(self, things: tuple[Owed, ...]) -> QWidget | None:
        return box(row(*settle_buttons(self._client.take, things, 3), STRETCH)) if things else None

    def _fill_ammo(self, menu: Menu) -> None:
        fill_menu(self, self._client, menu, self._client.read(ammo_used_offers, self._gang_id))
        if menu.isEmpty():
            menu.item("No ammo or explosives", lambda: None, "the gang has none left")

    def _fill_finds(self, menu: Menu) -> None:
        fill_menu(self, self._client, menu, self._client.read(find_offers, self._gang_id))
