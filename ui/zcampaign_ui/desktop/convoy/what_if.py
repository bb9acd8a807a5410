"""What-ifs: a gang's supplies as they are, beside what they would be."""

from functools import partial

from PySide6.QtWidgets import QWidget

from zcampaign import words
from zcampaign.errors import Refusal
from zcampaign.reports.convoy.what_if import Difference, Kind, Supposition, suppositions, what_if
from zcampaign.service import Changes
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.convoy.parts import Page, Reading
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.holders import Grid
from zcampaign_ui.desktop.widgets.inputs import Chooser
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, column, columns, row
from zcampaign_ui.desktop.widgets.menu import Menu
from zcampaign_ui.desktop.widgets.text import Line, Text, caption

Shown = tuple[str, Difference, bool]  # whose it is, the row, and whether anything is supposed
_SHARES = (3, 4, 4)
_OPENERS: dict[Kind, tuple[str, str]] = {
    "take in": ("Take in a survivor", "The rules have no background."),
    "lose": ("Lose someone", "Nobody is left to lose."),
    "leave": ("Leave a vehicle", "No vehicle is left."),
}
_HINT = "Suppose one change or several. Nothing here changes the campaign."


class WhatIfPage(Page):
    grows_from = 760

    def __init__(self, client: Client, reading: Reading) -> None:
        super().__init__(client, reading)
        self._supposed: list[Supposition] = []
        self._offered: list[Supposition] = []
        self._gang = Chooser("Whose what-if", changed=self._start_again)
        self._openers = {kind: Button(text).opening(partial(self._fill, kind)) for kind, (text, _) in _OPENERS.items()}
        self._clear = Button("Start again", self._start_again)
        self._chips: Grid[tuple[int, Supposition]] = Grid(lambda pair: self._chip(*pair), hash, narrowest=250, gap=5)
        self._hint = Text()
        self._tables = Comparison(), Comparison()
        controls = row((self._gang, 1), *self._openers.values(), self._clear)
        self.setLayout(column(controls, self._chips, self._hint, *self._tables, STRETCH))

    def refresh(self, changes: Changes) -> None:
        state = self.client.old_state
        view = self.reading.view
        self._gang.offer([(gang.id, gang.name) for gang in view.gangs], self._gang.value())
        gang, possible = self._gang.value(), suppositions(state, self._gang.value())
        # What was supposed may have really happened since.
        self._supposed = [each for each in self._supposed if each in possible]
        self._offered = [each for each in possible if each.kind == "take in" or each not in self._supposed]
        for kind, button in self._openers.items():
            button.unless("" if any(each.kind == kind for each in self._offered) else _OPENERS[kind][1])
        self._clear.unless("" if self._supposed else "Nothing is supposed yet.")
        self._chips.present(list(enumerate(self._supposed)))
        self._chips.setVisible(bool(self._supposed))
        try:
            result = what_if(state, view, gang, self._supposed)
        except Refusal as refusal:
            self._hint.say(f"That could not happen. {refusal}", "bad")
            result = what_if(state, view, gang, ())
        else:
            self._hint.say(_HINT, "muted")
        titles = self._gang.currentText(), "Whole convoy"
        for table, title, rows in zip(self._tables, titles, (result.gang, result.convoy), strict=True):
            table.present(title, rows, bool(self._supposed))

    def _fill(self, kind: Kind, menu: Menu) -> None:
        for each in self._offered:
            if each.kind == kind:
                menu.item(words.capital(each.label), partial(self._suppose, [*self._supposed, each]))

    def _chip(self, at: int, supposition: Supposition) -> QWidget:
        text = f"{words.capital(supposition.kind)} {supposition.label}"
        chip = Button(text, lambda: self._suppose(self._supposed[:at] + self._supposed[at + 1 :]), "waiting", key="×")
        return chip.squeezable(left=True).named(f"Stop supposing: {text}").tip(f"Stop supposing: {text}")

    def _start_again(self) -> None:
        self._suppose([])

    def _suppose(self, supposed: list[Supposition]) -> None:
        self._supposed = supposed
        self.reread()


class Comparison(Card):
    def __init__(self) -> None:
        super().__init__()
        self._title, self._then = caption(""), caption("")
        self._rows: Grid[Shown] = Grid(DifferenceRow, lambda shown: shown[1].title, gap=3)
        layout = column(columns([self._title, caption("Now"), self._then], _SHARES), self._rows, gap=3)
        layout.setContentsMargins(0, px(10), 0, px(10))
        self.setLayout(layout)

    def present(self, title: str, rows: tuple[Difference, ...], supposing: bool) -> None:
        self._title.say(title)
        self._then.say("Then" * supposing)
        self._rows.present([(title, each, supposing) for each in rows])


class DifferenceRow(QWidget):
    def __init__(self, shown: Shown) -> None:
        super().__init__()
        self._now, self._then = Line(), Line()
        self.setLayout(columns([Line(shown[1].title), self._now, self._then], _SHARES))
        self.present(shown)

    def present(self, shown: Shown) -> None:
        whose, each, supposing = shown
        self._now.say(each.now)
        self._then.say(each.then.text * supposing, each.then.tone)
        self._then.restyle("body" if each.then.tone == "muted" else "strong")
        self.setAccessibleName(f"{whose}, {each.title}: {each.now}" + f" → {each.then.text}" * supposing)
