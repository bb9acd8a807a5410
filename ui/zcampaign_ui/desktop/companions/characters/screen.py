"""The Characters screen: a gang's people on the left, and one sheet, the whole party or the fight on the right."""

from collections.abc import Callable
from functools import partial

from msgspec import structs
from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QWidget

from zcampaign.companions.characters.reports.screen import FIGHT, PARTY, CharactersView, Ganger, Place, characters_view
from zcampaign.service import Changes
from zcampaign_ui.desktop import offers
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.companions.characters.controller import Controller
from zcampaign_ui.desktop.companions.characters.controls import TileButton
from zcampaign_ui.desktop.companions.characters.sheet import SheetBox
from zcampaign_ui.desktop.frame.page import Heading, empty_page, page
from zcampaign_ui.desktop.frame.scene import Scene
from zcampaign_ui.desktop.portraits import paint_portrait
from zcampaign_ui.desktop.screen import Screen
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.holders import Grid, Pager, Slot
from zcampaign_ui.desktop.widgets.inputs import Chooser
from zcampaign_ui.desktop.widgets.layout import STRETCH, box, column, lay_out, row, scrolling, set_visible
from zcampaign_ui.desktop.widgets.menu import Menu
from zcampaign_ui.desktop.widgets.scaling import scale_to_fill, set_scale

_ROOM_FOR_ALL_PAGES = 1745
_LIST_GROWTH = 1.25


class _GangerButton(TileButton):
    def __init__(self, client: Client, pick: Callable[[int], object], shown: tuple[Ganger, bool]) -> None:
        super().__init__("", "", partial(pick, shown[0].id), icon=shown[0].icon)
        self._client = client
        self.squeezable(pictured=True)
        self.present(shown)

    def present(self, shown: tuple[Ganger, bool]) -> None:
        ganger, chosen = shown
        self.write(ganger.name, ganger.detail)
        self._portrait = ganger.portrait
        self.lit(chosen).update()

    def paint_picture(self, painter: QPainter, left: float, side: int) -> None:
        if self._portrait:
            area = QRect(round(left) - 3, (self.height() - side * 7 // 5) // 2, side * 7 // 6, side * 7 // 5)
            paint_portrait(painter, area, self._client, self._portrait)
        else:
            super().paint_picture(painter, left, side)


class CharactersScreen(Screen):
    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self.place: Place = Place()
        self._view: CharactersView | None = None
        self._page, self._all_pages = "", False
        self._read_since_change: dict[str | None, CharactersView] = {}  # by page
        self._controller = Controller(self, self._turn_to)
        self._sheets: dict[tuple[str, int], SheetBox] = {}  # by system, and by PARTY, FIGHT or 1 for any ganger
        self._gangs = Chooser("Gang", changed=self._pick_gang)
        self._gangs.setFixedSize(px(200), px(36))
        self._systems: Slot[tuple[tuple[tuple[str, str], ...], str]] = Slot(self._make_systems)
        self._heading = Heading(
            "Characters", self._systems, Button("Sheets", icon="printer").opening(self._fill_menu), self._gangs
        )
        self._pager = Pager("gangers", 7, self.reread)
        self._list: Grid[tuple[Ganger, bool]] = Grid(
            partial(_GangerButton, client, self.show_ganger), lambda shown: shown[0].id, gap=5
        )
        self._right = column((Scene(), 1), gap=8)
        self._left = left = scrolling(column(self._list, self._pager, STRETCH))
        left.setFixedWidth(px(205))
        self._body = box(column(self._heading, (row(left, (scrolling(self._right), 1), gap=10), 1), gap=10))
        to_gangs = Button("Go to Gangs", partial(client.screen_wanted.emit, "Gangs"), "primary", icon="account-group")
        self._empty = empty_page("A character is one of your gangers", "Start a gang, and then come back.", to_gangs)
        self.setLayout(page(self._body, self._empty))

    def show_ganger(self, id: int) -> None:
        self._go(member_id=id)

    def refresh(self, changes: Changes) -> None:
        """Any change can matter, since a sheet can show the journal's newest lines."""
        gangs = {gang.id: gang.name for gang in self.client.overview.gangs}
        set_visible(self._body, bool(gangs))
        set_visible(self._empty, not gangs)
        if not gangs:
            return
        if self.place.gang_id not in gangs:
            self.place = structs.replace(self.place, gang_id=next(iter(gangs)))
        self._read_since_change.clear()
        view = self._read()
        self.place, showing = view.place, view.place.member_id or PARTY
        self._systems.present((view.systems, view.place.system))
        self._gangs.offer(gangs.items(), view.place.gang_id)
        self._heading.say(view.title, view.subtitle)
        self._list.present(
            [(each, each.id == showing) for each in (view.party, view.fight, *self._pager.page_of(view.gangers))]
        )
        self._present_sheet(view)

    def fill_window(self) -> None:
        """A sheet that shows all its pages at once uses the room for them, and does not grow."""
        scale = scale_to_fill(self.window())
        set_scale(self._heading, scale)
        set_scale(self._left, min(scale, _LIST_GROWTH))
        for sheet in self._sheets.values():
            set_scale(sheet, 1 if self._all_pages and sheet.has_pages else scale)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._all_pages != (self.width() >= px(_ROOM_FOR_ALL_PAGES)):
            self._all_pages = not self._all_pages
            if self._view:
                self.reread()

    def _read(self) -> CharactersView:
        wanted = None if self._all_pages else self._page
        if wanted not in self._read_since_change:
            entered = self._controller.remembered | self._controller.entered
            self._read_since_change[wanted] = self.client.read(characters_view, self.place, wanted, entered)
        self._view = self._read_since_change[wanted]
        return self._view

    def _turn_to(self, page: str) -> None:
        self._page = page
        self._present_sheet(self._read())
        lay_out()

    def _present_sheet(self, view: CharactersView) -> None:
        kind = view.place.system, min(1, view.place.member_id or PARTY)
        if kind not in self._sheets:
            self._sheets[kind] = SheetBox(self._controller)
            self._right.insertWidget(0, self._sheets[kind])
        self._sheets[kind].present(view.sheet)
        for each, widget in self._sheets.items():
            set_visible(widget, each == kind)

    def _go(self, **place: object) -> None:
        self.place = structs.replace(self.place, **place)
        self._controller.entered.clear()  # one survivor's aim is not the next one's
        self.reread()

    def _pick_gang(self) -> None:
        self._pager.first = 0
        self._go(
            gang_id=self._gangs.value(),
            member_id=self.place.member_id if self.place.member_id in (PARTY, FIGHT) else None,
        )

    def _make_systems(self, shown: tuple[tuple[tuple[str, str], ...], str]) -> QWidget | None:
        systems, current = shown
        tabs = [Button(name, partial(self._go, system=id)).squeezable().lit(id == current) for id, name in systems]
        return box(row(*tabs, gap=6)) if len(tabs) > 1 else None

    def _fill_menu(self, menu: Menu) -> None:
        want, place = self.client.print_wanted.emit, self.place
        menu.item("Print this gang’s", partial(want, [f"{place.system}-character"], [place.gang_id]))
        menu.item("Print a blank one", partial(want, [f"{place.system}-blank"], None))
        if self._view and self._view.tear_up:
            menu.addSeparator()
            offers.fill_menu(self, self.client, menu, (self._view.tear_up,))
