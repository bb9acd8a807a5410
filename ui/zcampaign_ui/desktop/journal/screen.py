"""The Journal screen: all that happened with its dice, and the ledger of each resource."""

from PySide6.QtWidgets import QListView

from zcampaign.reports.journal.lines import EntryView, JournalFilter, LineView, reversal_offer
from zcampaign.service import Changes, Offer
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.frame.page import Heading, page
from zcampaign_ui.desktop.frame.scene import Scene
from zcampaign_ui.desktop.gazette.buttons import report_button
from zcampaign_ui.desktop.journal.line_list import LineDelegate, LineModel
from zcampaign_ui.desktop.screen import Screen
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.holders import Tabs
from zcampaign_ui.desktop.widgets.inputs import Chooser, line_edit
from zcampaign_ui.desktop.widgets.layout import row
from zcampaign_ui.desktop.widgets.menu import key_action
from zcampaign_ui.desktop.widgets.style_sheets import styled
from zcampaign_ui.desktop.widgets.text import Line

_LEDGER = "all resources"
_TABS = {"What happened": "notebook", "Ledger": "scale-balance"}


class JournalScreen(Screen):
    grows_from = 760

    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._search = line_edit("Search", hint="Search for a name, a find, a die…")
        self._search.textChanged.connect(lambda: self.reread())
        self._gang, self._day, self._item = (Chooser(name, changed=self.reread) for name in ("Gang", "Day", "Resource"))
        self._lines, self._list = LineModel(client), styled(QListView())
        self._lines.setParent(self)
        self._list.setAccessibleName("Journal")
        self._list.setModel(self._lines)
        self._list.setItemDelegate(LineDelegate(client, self._lines, self._list))
        self._list.setResizeMode(QListView.ResizeMode.Adjust)
        self._list.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self._list.selectionModel().currentChanged.connect(lambda: self._offer_reversal())
        self._reverse = Button("Reverse this entry", self._reverse_entry, icon="undo")
        self._to_ledger = Button("Reverse an entry…", self._open_ledger, icon="undo")
        self._to_ledger.tip("Opens the ledger, at the gang and day of the line that is picked")
        self._tabs = Tabs(_TABS, lambda name: self._item.setCurrentIndex(list(_TABS).index(name)), list(_TABS.values()))
        self._scene = Scene()
        self._nothing = Line("Nothing matches. Try fewer words, or all gangs and days.", tone="muted")
        self._heading = Heading(
            "Journal", self._tabs, self._to_ledger, self._reverse, report_button(client, self._day.value)
        )
        key_action(self, "Search", self._search.setFocus, "Ctrl+F")
        filters = row((self._search, 3), (self._gang, 2), (self._day, 1), (self._item, 2))
        self.setLayout(page(self._heading, filters, self._nothing, (self._list, 1), (self._scene, 1)))

    def refresh(self, changes: Changes) -> None:
        rules, now = self.client.rules, self.client.overview
        stock = [(id, f"Ledger: {rules.name(id)}") for id, item in rules.items.items() if item.is_stock]
        self._gang.offer([(None, "All gangs"), *((gang.id, gang.name) for gang in now.gangs)], self._gang.value())
        self._day.offer(
            [(None, "All days"), *((day, f"Day {day}") for day in range(now.day, 0, -1))], self._day.value()
        )
        self._item.offer([(None, "All that happened"), (_LEDGER, f"Ledger: {_LEDGER}"), *stock], self._item.value())
        item = self._item.value()
        items = () if item in (None, _LEDGER) else (item,)
        wanted = JournalFilter(self._search.text(), self._gang.value(), self._day.value(), items)
        self._lines.load(wanted, ledger=item is not None)
        self._nothing.setVisible(not self._lines.rows)
        self._scene.setVisible(not now.gangs)
        self._reverse.setVisible(item is not None)
        self._to_ledger.setVisible(item is None)
        self._tabs.present("Ledger" if item else "What happened")
        self._offer_reversal()
        aside = (
            "Click a gain or loss that was a mistake, to reverse it." if item else "What was undone is struck through."
        )
        self._heading.say("Journal", aside)

    def _picked(self) -> LineView | EntryView | None:
        index = self._list.currentIndex()
        return self._lines.rows[index.row()] if index.isValid() else None

    def _open_ledger(self) -> None:
        if line := self._picked():
            self._gang.pick(line.gang_id)
            self._day.pick(line.day)
        self._item.pick(_LEDGER)
        self.reread()
        self._list.setFocus()

    def _reversal(self) -> Offer | None:
        picked = self._picked()
        return self.client.read(reversal_offer, picked.id) if isinstance(picked, EntryView) else None

    def _offer_reversal(self) -> None:
        offer = self._reversal()
        self._reverse.unless(offer.why_not if offer else "Click the entry that was a mistake first.").dress("primary")

    def _reverse_entry(self) -> None:
        if offer := self._reversal():
            self.client.take(offer)
