"""A roster as it was read, beside the gangs that it would add, shown before anything is."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from zcampaign import words
from zcampaign.service.spreadsheets import ImportPlan, Preview, headcount, import_plan
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.spreadsheets.checks import Checks
from zcampaign_ui.desktop.spreadsheets.gang_list import gang_cards, listed
from zcampaign_ui.desktop.spreadsheets.preview_model import PreviewModel
from zcampaign_ui.desktop.spreadsheets.sheet_panel import SheetPanel
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.form import Form
from zcampaign_ui.desktop.widgets.holders import Pager, Slot
from zcampaign_ui.desktop.widgets.inputs import Chooser
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, column, row, scrolling
from zcampaign_ui.desktop.widgets.scaling import scale_to_fill, set_scale
from zcampaign_ui.desktop.widgets.text import Line, Text

_A_PAGE = 12
_MARGIN = QSize(32, 30)  # of the window, left showing round the form
_CHECKS_SHARE = 0.42  # of the form's height at most, so that the gangs stay in sight
_HINT = "Pick a cell to see what it was taken for, and to correct it."
_SAFE = "A backup is made first, and Undo takes the whole import back."
_BUSY = "Reading it again…"
_MOST_GROWTH = 1.25  # the rest of a large window goes to showing more of the sheet


class PreviewForm(Form):
    def __init__(self, window: QWidget, client: Client, first: Preview, add: Callable[[ImportPlan], object]) -> None:
        super().__init__(window, title := f"Import {first.reading.source}")
        self._client, self._add = client, add
        self.model = model = PreviewModel(self, client, first)
        self._sheets = SheetPanel(model)
        self._checks = Checks(model, self._sheets.show_cell, self._present_checks)
        self._checks_area = scrolling(column(self._checks, STRETCH, gap=0))
        options = [("skip", "Leave out"), ("copy", "Add under a numbered name")]
        self._existing = Chooser("Gangs that are already there", options, changed=self._present_gangs)
        self._there = Text(style="small")
        self._clash = Card(column(self._there, self._existing, gap=6, pad=12)).dress(border="accent")
        self._count = Line(style="strong")
        self._pager = Pager("members", _A_PAGE, self._present_gangs)
        self._cards: Slot[QWidget] = Slot(lambda cards: cards)
        self._status = Text()
        self._import = Button("Import", self._accept_reading, "primary", icon="file-import")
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

        model.changed.connect(self._present)
        model.slow.connect(lambda: self._hold_back(_BUSY, "muted"))
        self.finished.connect(model.stop)
        client.closing.connect(self.accept)
        self.protect(lambda: (model.choices, model.encoding))
        self._present()
        for part in (self._sheets.view, self._checks, self._count, gangs):
            set_scale(part, min(scale_to_fill(window), _MOST_GROWTH))
        self.open()
        self._fit_checks()
        self._sheets.view.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_checks()

    def _plan(self) -> ImportPlan:
        preview = self.model.preview
        return self._client.read(import_plan, preview.reading, preview.choices, self._existing.value())

    def _accept_reading(self) -> None:
        if not self.model.busy:  # or it would add the gangs as they were before the player's last correction
            self.accept()
            self._add(self._plan())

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
        client, plan = self._client, self._plan()
        there = words.listed(plan.already_there)
        self._there.say(f"The campaign already has {there}. A gang is never merged or replaced.")
        self._clash.setVisible(bool(plan.already_there))
        self._count.say(f"To add: {headcount(plan.gangs)}")
        page, first_colour = self._pager.page_of(listed(plan.gangs)), len(client.overview.gangs)
        self._cards.present(gang_cards(client.rules, self.model.preview.reading, plan.gangs, page, first_colour))
        self._hold_back(plan.offer.why_not, "bad")
        if self.model.trouble:
            self._status.say(self.model.trouble, "bad")

    def _hold_back(self, why_not: str, tone: str) -> None:
        self._import.unless(why_not)
        self._status.say(why_not or _SAFE, tone if why_not else "muted")
