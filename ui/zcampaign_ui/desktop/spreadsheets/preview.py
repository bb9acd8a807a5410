"""A roster as it was read, beside the gangs that it would add, shown before anything is."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from zcampaign import words
from zcampaign.exchange.rosters import adding
from zcampaign.play.gangs.importing import NewGang
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.spreadsheets.checks import Checks
from zcampaign_ui.desktop.spreadsheets.draft import Decode, Draft, Read
from zcampaign_ui.desktop.spreadsheets.gang_list import gang_cards, listed
from zcampaign_ui.desktop.spreadsheets.sheet_panel import SheetPanel
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.form import Form
from zcampaign_ui.desktop.widgets.holders import Pager, Slot
from zcampaign_ui.desktop.widgets.inputs import Chooser
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, column, row, scrolling
from zcampaign_ui.desktop.widgets.text import Line, Text

_A_PAGE = 12
_MARGIN = QSize(32, 30)  # of the window, left showing round the form
_CHECKS_SHARE = 0.42  # of the form's height at most, so that the gangs stay in sight
_HINT = "Pick a cell to see what it was taken for, and to correct it."
_SAFE = "A backup is made first, and Undo takes the whole import back."
_BUSY = "Reading it again…"


class Preview(Form):
    def __init__(
        self,
        window: QWidget,
        client: Client,
        first: Read,
        decode: Decode | None,
        add: Callable[[Read, tuple[NewGang, ...]], object],
    ) -> None:
        super().__init__(window, title := f"Import {first.book.name}")
        self._client, self._add = client, add
        self.draft = draft = Draft(self, client, first, decode)
        self._sheets = SheetPanel(draft)
        self._checks = Checks(draft, self._sheets.show_cell, self._present_checks)
        self._checks_area = scrolling(column(self._checks, STRETCH, gap=0))
        options = [("skip", "Leave out"), ("copy", "Add under a numbered name")]
        self._existing = Chooser("Gangs that are already there", options, changed=self._present_gangs)
        self._there = Text(style="small")
        self._clash = Card(column(self._there, self._existing, gap=6, pad=12)).dress(border="accent")
        self._count = Line(style="strong")
        self._pager = Pager("members", _A_PAGE, self._present_gangs)
        self._cards: Slot[QWidget] = Slot(lambda cards: cards)
        self._status = Text()
        self._import = Button("Import", self._accept_reading, "primary")
        self._import.setDefault(True)

        gangs = scrolling(column(self._clash, self._cards, STRETCH))
        for area, name in ((self._checks_area, "Things to check"), (gangs, "Gangs to add")):
            area.setAccessibleName(name)
            area.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # so that the arrow keys can scroll it
        side = column(self._checks_area, row(self._count, STRETCH, self._pager), (gangs, 1))
        head = row(Line(title, "title"), STRETCH, Line(_HINT, tone="muted"), gap=12)
        foot = row((self._status, 1), Button("Cancel", self.reject), self._import)
        self.setLayout(column(head, (row((self._sheets, 13), (side, 7), gap=12), 1), foot, gap=10, pad=16))
        self.setWindowFlag(Qt.WindowType.WindowMaximizeButtonHint)
        self.resize(window.size() - _MARGIN)

        draft.changed.connect(self._present)
        draft.slow.connect(lambda: self._hold_back(_BUSY, "muted"))
        self.finished.connect(draft.stop)
        client.closing.connect(self.accept)
        self.protect(lambda: (draft.choices, draft.encoding))
        self._present()
        self.open()
        self._fit_checks()
        self._sheets.view.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_checks()

    def _gangs(self) -> tuple[NewGang, ...]:
        return adding.arrivals(self.draft.read.reading, self._client.overview, self._existing.value())

    def _accept_reading(self) -> None:
        if not self.draft.busy:  # or it would add what the player has just corrected
            self.accept()
            self._add(self.draft.read, self._gangs())

    def _present(self) -> None:
        self._sheets.present()
        self._present_checks()
        self._present_gangs()

    def _present_checks(self) -> None:
        self._checks.present()
        self._checks_area.setVisible(not self._checks.isHidden())
        self._fit_checks()

    def _fit_checks(self) -> None:
        wanted = self._checks.heightForWidth(self._checks_area.width() - px(12))
        self._checks_area.setFixedHeight(max(0, min(wanted, round(self.height() * _CHECKS_SHARE))))

    def _present_gangs(self) -> None:
        reading, campaign, gangs = self.draft.read.reading, self._client.overview, self._gangs()
        there = adding.already_there(reading, campaign)
        self._there.say(f"The campaign already has {words.listed(there)}. A gang is never merged or replaced.")
        self._clash.setVisible(bool(there))
        self._count.say(f"To add: {adding.headcount(gangs)}")
        page = self._pager.page_of(listed(gangs))
        self._cards.present(gang_cards(self._client.rules, reading, gangs, page, len(campaign.gangs)))
        self._hold_back(adding.why_not(reading, gangs, campaign), "bad")
        if self.draft.trouble:
            self._status.say(self.draft.trouble, "bad")

    def _hold_back(self, why_not: str, tone: str) -> None:
        self._import.unless(why_not)
        self._status.say(why_not or _SAFE, tone if why_not else "muted")
