"""The scenario editor's window, with a tab for each page. A page is made when it is turned to."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from zcampaign.reports.rules.scenarios import outline
from zcampaign.rulebook.editing.open_scenario import OpenScenario
from zcampaign.rulebook.rules import Rules
from zcampaign.rulebook.scenario import Draft
from zcampaign_ui.desktop.scenarios.editor.buildings import BuildingsPage
from zcampaign_ui.desktop.scenarios.editor.facts import FactsPage, facts_cover
from zcampaign_ui.desktop.scenarios.editor.locals import locals_page
from zcampaign_ui.desktop.scenarios.editor.objectives import ObjectivesPage
from zcampaign_ui.desktop.scenarios.outline import contents_parts
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.form import Form, field
from zcampaign_ui.desktop.widgets.holders import Slot, Tabs
from zcampaign_ui.desktop.widgets.inputs import line_edit, note_edit
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, Part, box, column, row, scrolling, set_visible
from zcampaign_ui.desktop.widgets.tabbing import tab_stops

_WIDTH, _HEIGHT = 1120, 620
_FILL = 1000  # the page's share of the height, against the 1 of the space that a form keeps below its parts
_STORY = "Story"
_ICONS = {
    _STORY: "book-open-variant",
    "Buildings": "home-city",
    "Objectives": "flag",
    "Locals": "account-group",
    "Secret facts": "eye-off",
}


class Editor(Form):
    def __init__(self, parent: QWidget, title: str, rules: Rules, draft: Draft) -> None:
        super().__init__(parent, title, _WIDTH)
        self._rules, self._scenario = rules, OpenScenario(draft)
        self._facts_hidden = bool(draft.facts)
        self._name = line_edit("Name", draft.name)
        self._name.textChanged.connect(lambda text: setattr(self._scenario, "name", text))
        self._brief = note_edit("Brief", draft.brief, "What the players are told", 170)
        self._brief.textChanged.connect(lambda: setattr(self._scenario, "brief", self._brief.toPlainText()))
        self._tabs = Tabs(_ICONS, self._turn_to, list(_ICONS.values()))
        self._story = QWidget()
        self._visits = 0  # so that a page is made afresh, with what the other pages have changed
        self._page: Slot[tuple[str, int]] = Slot(lambda visit: self._make_page(visit[0]))

    def begin(self, *more: Part, buttons: list[Button]) -> None:
        """`more` goes under the brief."""
        story = column(field("Name", self._name), field("Brief", self._brief), *more, STRETCH, gap=9)
        self._story = box(story, 380)
        self.protect(self.draft)
        body = row(self._story, (self._page, 1), gap=18)
        self.ask(row(self._tabs, STRETCH), (body, _FILL), buttons=buttons, height=_HEIGHT)
        self._turn_to(_STORY)

    def draft(self) -> Draft:
        return self._scenario.draft()

    def _turn_to(self, tab: str) -> None:
        on_a_tab = self._visits and self.focusWidget() in tab_stops(self._tabs)
        self._visits += 1
        self._tabs.present(tab)
        set_visible(self._story, tab == _STORY)
        self._page.present((tab, self._visits))
        if not on_a_tab:  # or Qt would hand the focus on to Cancel
            for first in tab_stops(self._story if tab == _STORY else self._page)[:1]:
                first.setFocus()

    def _make_page(self, tab: str) -> QWidget:
        rules, scenario = self._rules, self._scenario
        makers: dict[str, Callable[[], QWidget]] = {
            _STORY: self._summary,
            "Buildings": partial(BuildingsPage, rules, scenario),
            "Objectives": partial(ObjectivesPage, rules, scenario),
            "Locals": partial(locals_page, rules, scenario, partial(self._turn_to, tab)),
            "Secret facts": self._facts_page,
        }
        return makers[tab]()

    def _summary(self) -> QWidget:
        """What the players will be shown, so that a raid can be taken without turning a page."""
        parts = contents_parts(outline(self._rules, self.draft()))
        return Card(column(scrolling(column(*parts, STRETCH, gap=12)), pad=14))

    def _facts_page(self) -> QWidget:
        if self._facts_hidden:
            return facts_cover(len(self._scenario.facts), self._reveal)
        return FactsPage(self._rules, self._scenario)

    def _reveal(self) -> None:
        self._facts_hidden = False
        self._turn_to("Secret facts")
