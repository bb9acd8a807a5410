"""The live sheet's page for talents and features."""

from PySide6.QtWidgets import QWidget

from zcampaign import words
from zcampaign.companions.dza.survivor import talents, view
from zcampaign.companions.dza.survivor.figures import Figures
from zcampaign_ui.desktop.companions.dza.survivor.parts import Page, Showing
from zcampaign_ui.desktop.widgets.button import Button, more_button
from zcampaign_ui.desktop.widgets.holders import Grid, Pager
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, column, row
from zcampaign_ui.desktop.widgets.text import Line, Text

_BY_HAND = ("talent_slots", "talent_dc", "talent_modifier", "inspiration")


class TalentPage(Page):
    def __init__(self, showing: Showing) -> None:
        super().__init__(showing)
        self._slots = Line(style="strong").filling()
        self._known: Grid[view.AbilityView] = Grid(self._make_known, lambda each: each.id, gap=5)
        self._pager = Pager("talents and features", 6, lambda: self.present(showing.figures))
        more = more_button("Talent figures", lambda menu: showing.offer(menu, *_BY_HAND))
        self.setLayout(column(row((self._slots, 1), self._pager, more), self._known, STRETCH, pad=11))

    def present(self, figures: Figures) -> None:
        self._slots.say(view.talent_figures(figures))
        self._known.present(self._pager.page_of(view.abilities(figures)), 2)

    def _make_known(self, known: view.AbilityView) -> QWidget:
        name = row(Line(known.name, "strong").whole(), (Line(known.cost, "small", "muted").filling(), 1))
        if known.usable:
            use = Button("Use", self.showing.doing(talents.use_survivor_talent, known.id), small=True)
            name.addWidget(use.named(f"Use {known.name}").unless(words.capital(known.why_not)))
        return Card(column(name, Text(known.text, "small"), STRETCH, gap=1, pad=7))
