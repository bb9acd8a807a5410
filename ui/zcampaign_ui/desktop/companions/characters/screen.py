"""The Characters screen: a gang's people on the left, and one live sheet or the whole party on the right."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from zcampaign import words
from zcampaign.campaign.state import State
from zcampaign.companions.characters.reports import Ganger, gang_of, gangers
from zcampaign.service import Changes
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.companions.characters.hosting import Panel, System, systems
from zcampaign_ui.desktop.companions.characters.widgets import Tile
from zcampaign_ui.desktop.screen import Heading, Screen, empty_page, page
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.holders import Grid, Pager, Slot
from zcampaign_ui.desktop.widgets.inputs import Chooser
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, box, column, row, scrolling
from zcampaign_ui.desktop.widgets.menu import Menu
from zcampaign_ui.desktop.widgets.text import Text

_PARTY = 0  # in place of a ganger's id
_SHOWN = {"companion_record", "member", "gang", "campaign"}


class _Entry(NamedTuple):
    id: int
    name: str
    detail: str
    chosen: bool


class _EntryTile(Tile):
    def __init__(self, pick: Callable[[int], object], entry: _Entry) -> None:
        super().__init__("", "", partial(pick, entry.id))
        self.present(entry)

    def present(self, entry: _Entry) -> None:
        self.write(entry.name, entry.detail)
        self.lit(entry.chosen)


class CharactersScreen(Screen):
    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._systems: dict[str, System] = {}
        self._system = ""
        self._gang_id = 0
        self._wanted: int | None = None  # the party or a ganger; None for the gang's first
        self._ganger: Ganger | None = None
        self._panels: dict[Callable[[Client], Panel], Panel] = {}
        self._gangs = Chooser("Gang", changed=self._pick_gang)
        self._gangs.setFixedSize(px(200), px(36))
        self._tabs: Slot[tuple[tuple[str, ...], str]] = Slot(self._make_tabs)
        self._heading = Heading("Characters", self._tabs, Button("Sheets").opening(self._fill_menu), self._gangs)
        self._pager = Pager("gangers", 8, self.reread)
        self._list: Grid[_Entry] = Grid(partial(_EntryTile, self.show_ganger), lambda entry: entry.id, gap=5)
        self._offer: Slot[tuple[str, Ganger | None] | None] = Slot(self._make_offer)
        self._right = column(self._offer, STRETCH, gap=0)
        left = scrolling(column(self._list, self._pager, STRETCH))
        left.setFixedWidth(px(205))
        self._body = box(column(self._heading, (row(left, (scrolling(self._right), 1), gap=10), 1), gap=10))
        to_gangs = Button("Go to Gangs", partial(client.screen_wanted.emit, "Gangs"), "primary")
        self._empty = empty_page("A character is one of your gangers", "Start a gang, and then come back.", to_gangs)
        self.setLayout(page(self._body, self._empty))

    def show_ganger(self, id: int) -> None:
        self._wanted = id
        self.reread()

    def refresh(self, changes: Changes) -> None:
        state = self.client.old_state
        if changes.tables.isdisjoint(_SHOWN):
            return
        gangs = {gang.id: gang.name for gang in self.client.overview.gangs}
        self._body.setVisible(bool(gangs))
        self._empty.setVisible(not gangs)
        if not gangs:
            return
        self._systems = systems(state.rules)
        self._system = self._system if self._system in self._systems else next(iter(self._systems))
        self._tabs.present((tuple(self._systems), self._system))
        # The screen follows a ganger who has been traded.
        gang_id = (self._wanted and gang_of(state, self._wanted)) or self._gang_id
        self._gang_id = gang_id if gang_id in gangs else next(iter(gangs))
        self._gangs.offer(gangs.items(), self._gang_id)
        system = self._systems[self._system]
        everyone = gangers(state, self._gang_id, system.sheets, system.summary)
        first = None if self._wanted == _PARTY else next(iter(everyone), None)
        self._ganger = next((each for each in everyone if each.id == self._wanted), first)
        if self._ganger:  # they stay in view if the list's order changes
            self._wanted = self._ganger.id
        party = sum(each.summary is not None and not each.fallen for each in everyone)
        self._present_list(everyone, party)
        if self._ganger:
            self._heading.say(self._ganger.name, words.dotted(self._name(self._system), _detail(self._ganger)))
            self._present(state, system.live_sheet if self._ganger.summary is not None else None, self._ganger.id)
        else:
            self._heading.say(gangs[self._gang_id], words.dotted(self._name(self._system), "the party"))
            self._present(state, system.party if party else None, self._gang_id)

    def _present_list(self, everyone: list[Ganger], party: int) -> None:
        entries = [
            _Entry(each.id, each.name, _detail(each), each is self._ganger) for each in self._pager.page_of(everyone)
        ]
        self._list.present([_Entry(_PARTY, "The party", words.counted(party, "character"), not self._ganger), *entries])

    def _present(self, state: State, make: Callable[[Client], Panel] | None, id: int) -> None:
        if make and make not in self._panels:
            self._panels[make] = make(self.client)
            self._right.insertWidget(0, self._panels[make])
        for each, panel in self._panels.items():
            if each is not make:
                panel.hide()
        self._offer.present(None if make else (self._system, self._ganger))
        if make:
            self._panels[make].present(state, id)
            self._panels[make].show()

    def _name(self, system: str) -> str:
        return self.client.rules.pack.companions[system].about.name

    def _pick_gang(self) -> None:
        self._gang_id, self._pager.first = self._gangs.value(), 0
        self._wanted = _PARTY if self._wanted == _PARTY else None
        self.reread()

    def _pick_system(self, system: str) -> None:
        self._system = system
        self.reread()

    def _make_tabs(self, shown: tuple[tuple[str, ...], str]) -> QWidget | None:
        ids, current = shown
        tabs = [Button(self._name(id), partial(self._pick_system, id)).squeezable().lit(id == current) for id in ids]
        return box(row(*tabs, gap=6)) if len(tabs) > 1 else None

    def _make_offer(self, shown: tuple[str, Ganger | None] | None) -> QWidget | None:
        if shown is None:
            return None
        id, ganger = shown
        if ganger is None:
            text = f"Nobody here has a {self._name(id)} sheet yet. Pick a ganger on the left to give them one."
            return Card(column(Text(text), pad=18))
        system = self._systems[id]
        ways = row(
            Button("Make a character…", partial(system.guide, self, self.client, ganger.id), "primary"),
            Button("Roll a random one", self.client.doing(system.roll, ganger.id)),
            STRETCH,
        )
        title = Text(f"{ganger.name} has no sheet for {self._name(id)}", "name")
        text = "A sheet is for role-play nights. It is kept beside the roster, and stays with them in any gang."
        return Card(column(title, Text(text, tone="muted"), ways, gap=12, pad=18))

    def _fill_menu(self, menu: Menu) -> None:
        want, ganger = self.client.print_wanted.emit, self._ganger
        menu.item("Print this gang’s", partial(want, [f"{self._system}-character"], [self._gang_id]))
        menu.item("Print a blank one", partial(want, [f"{self._system}-blank"], None))
        if ganger and ganger.summary is not None:
            menu.addSeparator()
            menu.item(f"Tear up {ganger.name}’s", self.client.doing(self._systems[self._system].tear_up, ganger.id))


def _detail(ganger: Ganger) -> str:
    return "No sheet" if ganger.summary is None else words.dotted("Fallen" * ganger.fallen, ganger.summary)
