"""The Gangs screen: one gang's people, stores and vehicles."""

from functools import partial

from zcampaign import words
from zcampaign.play.gangs import founding
from zcampaign.reports.convoy.supplies import Tile
from zcampaign.reports.gangs.gang import GangView, gang_trends, gang_view
from zcampaign.reports.overview import Overview
from zcampaign.service import Changes
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.gangs import gang_form
from zcampaign_ui.desktop.gangs.cards import MemberCard, Seat, TileButton
from zcampaign_ui.desktop.gangs.member_menu import fill_recruits
from zcampaign_ui.desktop.gangs.side_cards import SideCards
from zcampaign_ui.desktop.gangs.stock_form import edit_stock
from zcampaign_ui.desktop.gangs.tabs import GangTabs
from zcampaign_ui.desktop.gangs.trade import fill_partners
from zcampaign_ui.desktop.screen import Heading, Screen, empty_page, next_step_button, page
from zcampaign_ui.desktop.spreadsheets.files import other_ways
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.chart import Chart
from zcampaign_ui.desktop.widgets.holders import Grid, Pager, Slot
from zcampaign_ui.desktop.widgets.layout import Card, box, column, row, scrolling, side_column
from zcampaign_ui.desktop.widgets.menu import Menu
from zcampaign_ui.desktop.widgets.text import Text, caption

_NOBODY = "Nobody is in this gang. Use Recruit to roll someone, or to type them in."
_YET_TO_ROLL = "Nobody has joined yet. Whoever is still to be rolled waits under To settle."


class _Tabs(GangTabs):
    def _fill_ways(self, menu: Menu) -> None:
        super()._fill_ways(menu)
        for label, callback in other_ways(self, self._client):
            menu.item(label, callback)


class GangsScreen(Screen):
    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self.place = 0
        self._known = {gang.id for gang in client.overview.gangs}
        self._view: GangView | None = None
        self._next: Slot[Overview] = Slot(partial(next_step_button, client))
        self._heading = Heading(
            "",
            Button("Trade").opening(lambda menu: fill_partners(self, client, self.place, menu)),
            Button("Recruit").opening(lambda menu: fill_recruits(self, client, self.place, menu)),
            Button("Print roster", lambda: client.print_wanted.emit(["roster"], [self.place])),
            Button("Gang").opening(self._fill_gang_menu),
            self._next,
        )
        self._tabs = _Tabs(client, self._show_gang)
        self._tiles: Grid[Tile] = Grid(
            lambda tile: TileButton(tile, partial(self._edit_stock, tile.item)), lambda tile: tile.item
        )
        self._pager = Pager("members", 24, self.reread)
        self._members: Grid[Seat] = Grid(partial(MemberCard, client), lambda seat: seat.place, narrowest=250)
        self._why_nobody = Text()
        self._nobody = Card(column(self._why_nobody, pad=18))
        self._chart = Chart(84, growing=True)
        self._side = SideCards(client)
        chart = Card(column(caption("Food and fuel, day by day"), self._chart, gap=2, pad=12))
        people = scrolling(column(self._pager, self._members, self._nobody, (chart, 1), gap=10))
        body = row((people, 1), side_column(286, self._side), gap=8)
        self._gang = box(column(self._heading, self._tabs, self._tiles, (body, 1), gap=10))
        text = "A gang is D4+3 survivors and the vehicle that they live in. Names are suggested; all can be changed."
        text += "\n\nHave your gangs in a spreadsheet? Drop the file on this window, or paste them from the File menu."
        ways = [
            Button(label, callback, "plain" if at else "primary")
            for at, (label, callback) in enumerate(gang_form.ways(self, client))
        ]
        self._empty = empty_page("Every convoy starts with one gang", text, *ways)
        self.setLayout(page(self._gang, self._empty))

    def refresh(self, changes: Changes) -> None:
        state = self.client.old_state
        now = self.client.overview
        ids = [gang.id for gang in now.gangs]
        newcomers = [id for id in ids if id not in self._known]
        self._known = set(ids)
        self.place = newcomers[-1] if newcomers else self.place if self.place in ids else ids[0] if ids else 0
        self._gang.setVisible(bool(ids))
        self._empty.setVisible(not ids)
        if not ids:
            return
        self._tabs.present(self.place)
        self._next.present(now)
        if not self._view or self._view.id != self.place or changes.affect_gang(self.place):
            self._view = view = gang_view(state, self.place)
            fallen = f"{len(view.fallen)} fallen" if view.fallen else ""
            player = f"played by {view.player}" if view.player else ""
            self._heading.say(
                view.name,
                words.dotted("retired" * view.retired, player, words.counted(len(view.members), "survivor"), fallen),
            )
            self._tiles.present(view.tiles, len(view.tiles))
            self._members.present(
                [Seat(at, view.id, each) for at, each in enumerate(self._pager.page_of(view.members))]
            )
            self._why_nobody.say(_YET_TO_ROLL if view.to_settle else _NOBODY)
            self._nobody.setVisible(not view.members)
            self._side.present(view)
            self._chart.present(gang_trends(state, self.place))

    def _show_gang(self, id: int) -> None:
        self.place = id
        self.reread()

    def _edit_stock(self, item: str) -> None:
        edit_stock(self, self.client, self.place, item)

    def _fill_gang_menu(self, menu: Menu) -> None:
        client, view = self.client, self._view
        assert view
        menu.item("Name, player and notes…", partial(gang_form.edit_gang, self, client, view))
        menu.item("Real dice", client.doing(founding.set_dice, not view.real_dice, view.id), ticked=view.real_dice)
        menu.addSeparator()
        if view.retired:
            menu.item("Bring back", client.doing(founding.bring_back_gang, view.id))
        else:
            menu.item("Retire", client.doing(founding.retire_gang, view.id))
