"""The Gangs screen: one gang's people, stores and vehicles."""

from functools import partial

from PySide6.QtWidgets import QWidget

from zcampaign import words
from zcampaign.reports.convoy.supplies import Tile
from zcampaign.reports.gangs.gang import GangView, gang_trends, gang_view
from zcampaign.reports.gangs.gang_offers import founding_offers, gang_offers
from zcampaign.reports.overview import Overview
from zcampaign.reports.rules.profiles import has_profiles
from zcampaign.service import Changes, Offer
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.frame.page import Heading, empty_page, page
from zcampaign_ui.desktop.gangs.cards import MemberCard, PlacedMember, TileButton
from zcampaign_ui.desktop.gangs.editors import fill_from, gang_editors
from zcampaign_ui.desktop.gangs.member_menu import fill_recruits
from zcampaign_ui.desktop.gangs.side_cards import SideCards
from zcampaign_ui.desktop.gangs.stock_form import edit_stock
from zcampaign_ui.desktop.gangs.tabs import IMPORT, GangTabs
from zcampaign_ui.desktop.gangs.trade import fill_partners
from zcampaign_ui.desktop.next_step import next_step_button, profiles_pointer
from zcampaign_ui.desktop.offers import offer_button
from zcampaign_ui.desktop.screen import Screen
from zcampaign_ui.desktop.spreadsheets.files import import_roster
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.chart import Chart
from zcampaign_ui.desktop.widgets.holders import Grid, Pager, Slot
from zcampaign_ui.desktop.widgets.layout import Card, box, column, lay_out, row, scrolling, side_column
from zcampaign_ui.desktop.widgets.text import Text, caption

_NO_GANGS = (
    "A gang is D4+3 survivors and the vehicle that they live in. Names are suggested; all can be changed.\n\n"
    "Have your gangs in a spreadsheet? Drop the file on this window, or paste them from the File menu."
)
_NOBODY = "Nobody is in this gang. Use Recruit to roll someone, or to type them in."
_YET_TO_ROLL = "Nobody has joined yet. Whoever is still to be rolled waits under To settle."


class GangsScreen(Screen):
    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self.place = 0
        self._known = {gang.id for gang in client.overview.gangs}
        self._shown: GangView | None = None
        self._next: Slot[Overview] = Slot(partial(next_step_button, client))
        self._heading = Heading(
            "",
            Button("Trade").opening(lambda menu: fill_partners(self, client, self.place, menu)),
            Button("Recruit").opening(lambda menu: fill_recruits(self, client, self.place, menu)),
            Button("Print roster", lambda: client.print_wanted.emit(["roster"], [self.place])),
            Button("Gang").opening(lambda menu: fill_from(self, client, gang_offers, self.place, menu)),
            self._next,
        )
        self._tabs = GangTabs(client, self._show_gang)
        self._tiles: Grid[Tile] = Grid(
            lambda tile: TileButton(tile, partial(self._edit_stock, tile.item)), lambda tile: tile.item
        )
        self._pager = Pager("members", 24, self.reread)
        self._members: Grid[PlacedMember] = Grid(partial(MemberCard, client), lambda each: each.place, narrowest=250)
        self._why_nobody = Text()
        self._nobody = Card(column(self._why_nobody, pad=18))
        self._chart = Chart(84, growing=True)
        self._side = SideCards(client)
        chart = Card(column(caption("Food and fuel, day by day"), self._chart, gap=2, pad=12))
        people = scrolling(column(self._pager, self._members, self._nobody, (chart, 1), gap=10))
        body = row((people, 1), side_column(286, self._side), gap=8)
        self._gang = box(column(self._heading, self._tabs, self._tiles, (body, 1), gap=10))
        self._ways: tuple[Offer, ...] = ()
        self._empty: Slot[tuple[Offer, ...]] = Slot(self._make_empty_page)
        self.setLayout(page(self._gang, self._empty))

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
        self._gang.setVisible(bool(ids))
        self._empty.present(() if ids else self._ways)
        if not ids:
            self._pointer.setVisible(not has_profiles(self.client.rules))
            return
        self._tabs.present(self.place, self._ways)
        self._next.present(now)
        if not self._shown or self._shown.id != self.place or self._shown.is_affected_by(changes):
            self._present(self.client.read(gang_view, self.place))

    def _present(self, view: GangView) -> None:
        self._shown = view
        about = words.dotted(
            "retired" if view.retired else "",
            f"played by {view.player}" if view.player else "",
            words.counted(len(view.members), "survivor"),
            f"{len(view.fallen)} fallen" if view.fallen else "",
        )
        self._heading.say(view.name, about)
        self._tiles.present(view.tiles, len(view.tiles))
        self._members.present([PlacedMember(at, each) for at, each in enumerate(self._pager.page_of(view.members))])
        self._why_nobody.say(_YET_TO_ROLL if view.to_settle else _NOBODY)
        self._nobody.setVisible(not view.members)
        self._side.present(view)
        self._chart.present(self.client.read(gang_trends, view.id))

    def _show_gang(self, id: int) -> None:
        self.place = id
        with self.client.reading():
            self.refresh(Changes())
        lay_out()

    def _edit_stock(self, item: str) -> None:
        edit_stock(self, self.client, self.place, item)

    def _make_empty_page(self, ways: tuple[Offer, ...]) -> QWidget | None:
        if not ways:
            return None
        buttons = [offer_button(self.client, offer, gang_editors(self, self.client)) for offer in ways]
        self._pointer = profiles_pointer(self.client)
        importing = Button(IMPORT, partial(import_roster, self, self.client))
        return empty_page("Every convoy starts with one gang", _NO_GANGS, *buttons, importing, below=self._pointer)
