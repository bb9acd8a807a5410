"""The Gangs screen: one gang's people, stores and vehicles."""

from collections.abc import Callable, Hashable, Iterable
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtGui import QHideEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from zcampaign.reports.convoy.supplies import Tile
from zcampaign.reports.gangs.gang import CourseView, GangView, gang_trends, gang_view
from zcampaign.reports.gangs.gang_offers import edit_gang_offer, founding_offers, gang_offers
from zcampaign.reports.overview import Overview
from zcampaign.reports.rules.profiles import has_profiles
from zcampaign.reports.to_settle import Owed
from zcampaign.reports.views import Remark
from zcampaign.service import Changes, Offer
from zcampaign_ui.desktop.careers.extras import CareerButton, Subject
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.frame.page import empty_page, page
from zcampaign_ui.desktop.gangs.belongings import Ammo, AmmoCard, Spares, SparesCard
from zcampaign_ui.desktop.gangs.cards import MemberCard, PlacedMember, TileButton
from zcampaign_ui.desktop.gangs.editors import fill_from, gang_editors
from zcampaign_ui.desktop.gangs.extra_buttons import ForGang, extra_card
from zcampaign_ui.desktop.gangs.gang_form import edit_gang
from zcampaign_ui.desktop.gangs.heading import GangHeading
from zcampaign_ui.desktop.gangs.member_menu import fill_recruits
from zcampaign_ui.desktop.gangs.photos import add_paste_key
from zcampaign_ui.desktop.gangs.side_cards import loans_card, sentence
from zcampaign_ui.desktop.gangs.stock_form import edit_stock
from zcampaign_ui.desktop.gangs.story import FallenCard, RoadCard, TheFallen
from zcampaign_ui.desktop.gangs.tabs import IMPORT, GangTabs
from zcampaign_ui.desktop.gangs.trade import fill_partners
from zcampaign_ui.desktop.gangs.vehicle_card import PlacedVehicle, VehicleCard
from zcampaign_ui.desktop.next_step import next_step_button, profiles_pointer
from zcampaign_ui.desktop.offers import offer_button
from zcampaign_ui.desktop.screen import Screen
from zcampaign_ui.desktop.spreadsheets.files import import_roster
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.to_settle import settle_buttons
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.chart import Chart
from zcampaign_ui.desktop.widgets.holders import Grid, Pager, Slot
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, add, box, column, lay_out, row, scrolling, set_visible
from zcampaign_ui.desktop.widgets.listing import Entry, ListCard
from zcampaign_ui.desktop.widgets.menu import Menu
from zcampaign_ui.desktop.widgets.text import Line, Text, caption

if TYPE_CHECKING:
    from zcampaign_ui.desktop.careers.page import CareerView

# By the kind of thing that each shows.
_CARDS: dict[type, Callable[[Client, Any], QWidget]] = {
    PlacedMember: MemberCard,
    PlacedVehicle: VehicleCard,
    Ammo: AmmoCard,
    Spares: SparesCard,
    TheFallen: FallenCard,
}

_NO_GANGS = (
    "A gang is D4+3 survivors and the vehicle that they live in. Names are suggested; all can be changed.\n\n"
    "Have your gangs in a spreadsheet? Drop the file on this window, or paste them from the File menu."
)
_MOST_TO_SETTLE = 4
_NARROWEST_FOR_SIX_TILES = 1200
_NOBODY = "Nobody is in this gang. Use Recruit to roll someone, or to type them in."
_YET_TO_ROLL = "Nobody has joined yet. Whoever is still to be rolled waits under To settle."


class GangsScreen(Screen):
    grows_from = 840

    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self.place = 0
        self._known = {gang.id for gang in client.overview.gangs}
        self._shown: GangView | None = None
        self._next: Slot[Overview] = Slot(partial(next_step_button, client))
        self._heading = GangHeading(
            lambda: edit_gang(self, client, client.read(edit_gang_offer, self.place)),
            Button("Trade", icon="swap-horizontal").opening(lambda menu: fill_partners(self, client, self.place, menu)),
            Button("Recruit", icon="account-plus").opening(lambda menu: fill_recruits(self, client, self.place, menu)),
            Button("Print roster", lambda: client.print_wanted.emit(["roster"], [self.place]), icon="printer"),
            Button("Gang").opening(self._fill_gang_menu),
            self._next,
        )
        self._tabs = GangTabs(client, self._show_gang)
        self._tiles: Grid[Tile] = Grid(
            lambda tile: TileButton(tile, partial(self._edit_stock, tile.item)), lambda tile: tile.item
        )
        self._pager = Pager("members", 24, self.reread)
        self._cards: Grid[object] = Grid(lambda shown: _CARDS[type(shown)](client, shown), _place_of, narrowest=330)
        self._why_nobody = Text()
        self._nobody = Card(column(self._why_nobody, pad=18))
        self._to_settle: Slot[tuple[Owed, ...]] = Slot(self._make_to_settle)
        self._extra: Slot[ForGang] = Slot(partial(extra_card, client))
        self._road = RoadCard(client)
        self._lessons: ListCard[CourseView] = ListCard("Lessons", lambda each: Entry([Remark(each.text)]), sentence)
        self._notes: ListCard[str] = ListCard("Notes", lambda notes: Entry([Remark(notes)]), sentence)
        self._loans, self._chart = loans_card(client), Chart(110, growing=True)
        chart = Card(column(caption("Food and fuel, day by day"), self._chart, gap=2, pad=12))
        people = self._to_settle, self._extra, row(self._pager, STRETCH), self._nobody, self._cards
        lists = row((self._lessons, 1), (self._loans, 1), (self._notes, 1))
        self._body = scrolling(column(self._tiles, *people, self._road, lists, (chart, 1)))
        self._gang = box(column(self._tabs, self._heading, (self._body, 1)))
        add_paste_key(self, client)
        self._ways: tuple[Offer, ...] = ()
        self._empty: Slot[tuple[Offer, ...]] = Slot(self._make_empty_page)
        self._career: CareerView | None = None  # made when first wanted
        self._career_is_open = False
        self._came_from: QWidget | None = None
        self._layout = page(self._gang, self._empty)
        self.setLayout(self._layout)
        client.career_wanted.connect(self._open_career)

    def refresh(self, changes: Changes) -> None:
        now = self.client.overview
        ids = [gang.id for gang in now.gangs]
        if newcomers := [id for id in ids if id not in self._known]:
            self.place = newcomers[-1]
        elif self.place not in ids:
            self.place = ids[0] if ids else 0
        self._known = set(ids)
        if changes.affect(founding_offers):
            self._ways = self.client.read(founding_offers)
        if self._career:
            self._career_is_open = self._career_is_open and self._career.refresh()
            set_visible(self._career, self._career_is_open)
        self._gang.setVisible(bool(ids) and not self._career_is_open)
        self._empty.present(() if ids else self._ways)
        if not ids:
            self._pointer.setVisible(not has_profiles(self.client.rules))
            return
        self._tabs.present(self.place, self._ways)
        self._next.present(now)
        if not self._shown or self._shown.id != self.place or self._shown.is_affected_by(changes):
            self._present(self.client.read(gang_view, self.place))

    def _present(self, view: GangView) -> None:
        if not self._shown or view.id != self._shown.id:
            self._body.verticalScrollBar().setValue(0)
        self._shown = view
        self._heading.present(view)
        self._to_settle.present(view.to_settle)
        self._extra.present((view.extra, view.id, view.name))
        self._present_tiles(view)
        self._cards.present(
            [
                *(PlacedMember(at, each) for at, each in enumerate(self._pager.page_of(view.members))),
                *(PlacedVehicle(at, each, view.colour) for at, each in enumerate(view.vehicles)),
                Ammo(view.id, tuple(stock for stock in view.stocks if stock.kind != "supply")),
                Spares(view.id, view.spare),
                *([TheFallen(view.fallen, view.abandoned)] if view.fallen or view.abandoned else []),
            ]
        )
        self._why_nobody.say(_YET_TO_ROLL if view.to_settle else _NOBODY)
        self._nobody.setVisible(not view.members)
        self._road.present(view.id)
        self._lessons.present(view.courses)
        self._loans.present(view.loans)
        self._notes.present([view.notes] if view.notes else [])
        self._chart.present(self.client.read(gang_trends, view.id))

    def _fill_gang_menu(self, menu: Menu) -> None:
        fill_from(self, self.client, gang_offers, self.place, menu)
        menu.addSeparator()
        menu.item("Copy the roster as a picture", self._copy_roster, icon="image-outline")

    def _copy_roster(self) -> None:
        from zcampaign_ui.desktop.printing.copying import copy_roster  # the sheets are slow to load

        copy_roster(self, self.client, self.place)

    def _show_gang(self, id: int) -> None:
        self.place = id
        with self.client.reading():
            self.refresh(Changes())
        lay_out()

    def _open_career(self, subject: Subject) -> None:
        from zcampaign_ui.desktop.careers.page import CareerView

        if not self._career:
            self._career = CareerView(self.client, self._close_career)
            add(self._layout, self._career, 1)
        self._career.open(subject, _subjects(self._shown) if self._shown else ())
        self._career_is_open = True
        self._came_from = self.focusWidget()
        self._show_gang(self.place)
        self._career.setFocus()

    def _close_career(self) -> None:
        self._career_is_open = False
        self._show_gang(self.place)
        buttons: Iterable[QWidget] = self.findChildren(CareerButton)
        next((button for button in buttons if button is self._came_from), self).setFocus()

    def hideEvent(self, event: QHideEvent) -> None:
        """Whoever comes back to Gangs finds the gang."""
        if self._career and self._career_is_open and not event.spontaneous():
            self._career_is_open = False
            self._career.hide()
            self._gang.show()

    def _edit_stock(self, item: str) -> None:
        edit_stock(self, self.client, self.place, item)

    def _present_tiles(self, view: GangView) -> None:
        narrow = self.window().width() < px(_NARROWEST_FOR_SIX_TILES)
        self._tiles.present(view.tiles, len(view.tiles) // 2 if narrow else len(view.tiles))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._shown:
            self._present_tiles(self._shown)

    def _make_to_settle(self, things: tuple[Owed, ...]) -> QWidget | None:
        if not things:
            return None
        buttons = settle_buttons(self.client.take, things, _MOST_TO_SETTLE)
        return Card(row(Line("To settle", "caption", "muted").whole(), *buttons, STRETCH, pad=8)).dress(border="accent")

    def _make_empty_page(self, ways: tuple[Offer, ...]) -> QWidget | None:
        if not ways:
            return None
        buttons = [offer_button(self.client, offer, gang_editors(self, self.client)) for offer in ways]
        self._pointer = profiles_pointer(self.client)
        importing = Button(IMPORT, partial(import_roster, self, self.client))
        return empty_page("Every convoy starts with one gang", _NO_GANGS, *buttons, importing, below=self._pointer)


def _subjects(gang: GangView) -> list[Subject]:
    """In the order of their cards."""
    vehicles, abandoned = ([Subject(each.id, True) for each in part] for part in (gang.vehicles, gang.abandoned))
    living, fallen = ([Subject(each.id) for each in part] for part in (gang.members, gang.fallen))
    return living + vehicles + fallen + abandoned


def _place_of(shown: object) -> Hashable:
    """A card is kept for whatever is next shown in its place."""
    return type(shown).__name__, shown.place if isinstance(shown, PlacedMember | PlacedVehicle) else 0
