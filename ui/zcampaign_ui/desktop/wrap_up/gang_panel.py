"""One gang's wrap-up: one pass down the page, from the haul to the last step."""

from functools import partial

from PySide6.QtWidgets import QWidget

from zcampaign.reports.careers.extras import GAZETTE, HAUL, KILLS, OBJECTIVES
from zcampaign.reports.table.objectives import objectives_view
from zcampaign.reports.to_settle import Owed
from zcampaign.reports.wrap_up.hauls import HaulLine, WrapUpView, ammo_used_offers, find_offers
from zcampaign.reports.wrap_up.kills import GangKills
from zcampaign.reports.wrap_up.one_pass import pass_view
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
from zcampaign_ui.desktop.widgets.menu import Callback, Menu, take_typing
from zcampaign_ui.desktop.widgets.scaling import inherit_scale
from zcampaign_ui.desktop.widgets.text import Line
from zcampaign_ui.desktop.wrap_up.gazette import GazetteField
from zcampaign_ui.desktop.wrap_up.haul_tile import HaulTile
from zcampaign_ui.desktop.wrap_up.kills import KillsTile
from zcampaign_ui.desktop.wrap_up.member_card import MemberCard, MemberNight
from zcampaign_ui.desktop.wrap_up.steps import StepSection, StepStrip

_STEPS_IN_SIGHT = 3  # with more, the page scrolls, and the strip is the way round it


class GangPanel(QWidget):
    """Its cards are kept for the next gang, which is quicker than making them anew."""

    def __init__(self, client: Client, go_on: Callback, view: WrapUpView) -> None:
        super().__init__()
        self._client, self._view, self._gang_id = client, view, view.id
        self._member_ids: list[int] = []
        self._emblem, self._name = BadgeView(view.emblem, 28), Line(style="title").filling()
        self._haul: Grid[HaulLine] = Grid(partial(HaulTile, client), lambda line: line.item, narrowest=268, gap=5)
        self._members: Grid[MemberNight | GangKills] = Grid(
            self._card,
            lambda each: self._member_ids.index(each.result.person.id) if isinstance(each, MemberNight) else None,
            narrowest=390,
            tallest=110,
            gap=5,
        )
        self._waiting: Slot[tuple[Owed, ...]] = Slot(self._waiting_list)
        self._other = Button("Another find", icon="treasure-chest", small=True).opening(self._fill_finds)
        self._ammo = Button("Ammo used", icon="ammunition", small=True).opening(self._fill_ammo)
        self._recruit = Button("Survivor found", icon="account-plus", small=True)
        self._recruit.opening(lambda menu: fill_recruits(self, client, self._gang_id, menu))
        self._objectives, self._secret = ObjectiveCards(client), secret_button(client, lambda: self._gang_id)
        self._next = Button("Next gang", go_on, icon="arrow-right", small=True)
        head = row(self._emblem, (self._name, 1), self._secret, self._other, self._ammo, self._recruit, self._next)
        self._gazette, self._strip = GazetteField(client), StepStrip(self._go_to)
        bodies: dict[int, QWidget] = {HAUL: self._haul, OBJECTIVES: self._objectives, KILLS: self._members}
        self._sections = {place: StepSection(client, body) for place, body in bodies.items()}
        self._sections[GAZETTE] = StepSection(client, self._gazette, beside=True)
        self._steps = column(*self._sections.values(), gap=5)
        self._steps.setStretchFactor(self._sections[KILLS], 1)
        self._cards = scrolling(column((self._steps, 1000), (Scene(), 1), gap=4))
        self.setLayout(column(head, self._strip, self._waiting, (self._cards, 1), gap=6))
        self.present(view)

    def present(self, view: WrapUpView) -> None:
        member_ids = [each.person.id for each in view.members]
        if (view.id, member_ids) != (self._gang_id, self._member_ids):
            take_typing()  # before its field becomes someone else's
            if view.id != self._gang_id:
                self._cards.verticalScrollBar().setValue(0)
            self._gang_id, self._member_ids = view.id, member_ids
        self._view = view
        self._emblem.present(view.emblem)
        self._name.say(view.name)
        self._other.named(f"Another find for {view.name}")
        self._ammo.named(f"Ammo used by {view.name}")
        self._recruit.named(f"Survivor found by {view.name}")
        self._haul.present(view.haul)
        self._waiting.present(view.to_settle)

    def _card(self, shown: MemberNight | GangKills) -> QWidget:
        return MemberCard(self._client, shown) if isinstance(shown, MemberNight) else KillsTile(self._client, shown)

    def show_steps(self, next_gang: str) -> None:
        """They are no part of the gang's view, since another gang's tick or vote can change them."""
        view = self._client.read(pass_view, self._gang_id)
        nights = (MemberNight(each, view.parts[each.person.id]) for each in self._view.members)
        self._members.present([*nights, self._view.kills])
        self._gazette.present(view, self._view.name)
        self._strip.present(view.steps)
        set_visible(self._strip, len(view.steps) > _STEPS_IN_SIGHT)
        for number, step in enumerate(view.steps, 1):
            self._section(step.place).present(number, step)
        for place, section in self._sections.items():
            set_visible(section, any(step.place == place for step in view.steps))
        self._next.named(f"Next gang: {next_gang}").tip(next_gang)
        set_visible(self._next, bool(next_gang))
        self._objectives.show_for(self._gang_id)
        set_visible(self._secret, self._gang_id in self._client.read(objectives_view).holders)

    def _section(self, place: int) -> StepSection:
        if place not in self._sections:
            self._sections[place] = section = StepSection(self._client)
            self._steps.insertWidget(sorted(self._sections).index(place), section)
            inherit_scale(section)
        return self._sections[place]

    def _go_to(self, place: int) -> None:
        self._cards.verticalScrollBar().setValue(self._sections[place].y())
        if place == GAZETTE:
            self._gazette.field.setFocus()

    def _waiting_list(self, things: tuple[Owed, ...]) -> QWidget | None:
        return box(row(*settle_buttons(self._client.take, things, 3), STRETCH)) if things else None

    def _fill_ammo(self, menu: Menu) -> None:
        fill_menu(self, self._client, menu, self._client.read(ammo_used_offers, self._gang_id))
        if menu.isEmpty():
            menu.item("No ammo or explosives", lambda: None, "the gang has none left")

    def _fill_finds(self, menu: Menu) -> None:
        fill_menu(self, self._client, menu, self._client.read(find_offers, self._gang_id))
