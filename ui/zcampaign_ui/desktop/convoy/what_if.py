"""What-ifs: a gang's supplies as they are, beside what they would be."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from zcampaign import words
from zcampaign.errors import Refusal
from zcampaign.reports.convoy.status import ConvoyStatus
from zcampaign.reports.convoy.what_if import Difference, Kind, Supposition, suppositions, what_if
from zcampaign.service import Changes
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.convoy.page import CONVOY_BADGE, Page
from zcampaign_ui.desktop.pictured import Faces
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.holders import Grid
from zcampaign_ui.desktop.widgets.icons import BadgeView
from zcampaign_ui.desktop.widgets.inputs import Chooser
from zcampaign_ui.desktop.widgets.layout import Card, column, row
from zcampaign_ui.desktop.widgets.menu import Menu
from zcampaign_ui.desktop.widgets.tables import Row, Table, Words
from zcampaign_ui.desktop.widgets.text import Text, caption

_SHARES = (8, 9, 9)
# The label of each menu, why it is disabled when it is empty, and its icon.
_MENUS: dict[Kind, tuple[str, str, str]] = {
    "take in": ("Take in a survivor", "The rules have no background.", "account-plus"),
    "lose": ("Lose someone", "Nobody is left to lose.", "account-remove"),
    "leave": ("Leave a vehicle", "No vehicle is left.", "car-off"),
}
_HINT = "Suppose one change or several. Nothing here changes the campaign."


class WhatIfPage(Page):
    def __init__(self, client: Client, status: Callable[[], ConvoyStatus]) -> None:
        super().__init__(client, status)
        self._supposed: list[Supposition] = []
        self._possible: list[Supposition] = []
        self._gang = Chooser("Whose what-if", changed=self._start_again)
        self._menus = {
            kind: Button(text, icon=icon).opening(partial(self._fill, kind)) for kind, (text, _, icon) in _MENUS.items()
        }
        self._clear = Button("Start again", self._start_again)
        self._chips: Grid[tuple[int, Supposition]] = Grid(lambda pair: self._chip(*pair), hash, narrowest=250, gap=5)
        self._hint = Text()
        self._tables = Comparison("What if, for the gang"), Comparison("What if, for the convoy")
        self._emblem, self._faces = BadgeView(CONVOY_BADGE, 34), Faces(client)
        people = Card(column(caption("The gang"), (self._faces, 1), gap=6, pad=10))
        tables = column((self._tables[0], 2), (self._tables[1], 1))
        controls = row(self._emblem, (self._gang, 1), *self._menus.values(), self._clear)
        self.setLayout(column(controls, self._chips, self._hint, (row((tables, 3), (people, 1)), 1)))

    def refresh(self, changes: Changes) -> None:
        view = self.status().convoy
        self._gang.offer([(gang.id, gang.name) for gang in view.gangs], self._gang.value())
        gang, possible = self._gang.value(), self.client.read(suppositions, self._gang.value())
        # What was supposed may have really happened since.
        self._supposed = [each for each in self._supposed if each in possible]
        self._possible = [each for each in possible if each.kind == "take in" or each not in self._supposed]
        for kind, button in self._menus.items():
            button.unless("" if any(each.kind == kind for each in self._possible) else _MENUS[kind][1])
        self._clear.unless("" if self._supposed else "Nothing is supposed yet.")
        self._chips.present(list(enumerate(self._supposed)))
        self._chips.setVisible(bool(self._supposed))
        try:
            result = self.client.read(what_if, view, gang, self._supposed)
        except Refusal as refusal:
            self._hint.say_or_hide(f"That could not happen. {refusal}", "bad")
            result = self.client.read(what_if, view, gang, ())
        else:
            self._hint.say_or_hide("" if self._supposed else _HINT, "muted")
        self._emblem.present(next(each.emblem for each in view.gangs if each.id == gang))
        self._faces.present(result.people)
        titles = self._gang.currentText(), "Whole convoy"
        for table, title, rows in zip(self._tables, titles, (result.gang, result.convoy), strict=True):
            table.present(title, rows, bool(self._supposed))

    def _fill(self, kind: Kind, menu: Menu) -> None:
        for each in self._possible:
            if each.kind == kind:
                menu.item(words.capital(each.label), partial(self._suppose, [*self._supposed, each]), icon=each.icon)

    def _chip(self, at: int, supposition: Supposition) -> QWidget:
        text = f"{words.capital(supposition.kind)} {supposition.label}"
        chip = Button(
            text,
            lambda: self._suppose(self._supposed[:at] + self._supposed[at + 1 :]),
            "waiting",
            icon=supposition.icon,
            key="×",
        )
        return chip.squeezable(left=True).named(f"Stop supposing: {text}").tip(f"Stop supposing: {text}")

    def _start_again(self) -> None:
        self._suppose([])

    def _suppose(self, supposed: list[Supposition]) -> None:
        self._supposed = supposed
        self.reread()


class Comparison(Card):
    def __init__(self, name: str) -> None:
        super().__init__()
        self._table = Table(name, gap=3, pad=0, tallest=60)
        layout = column(self._table)
        layout.setContentsMargins(0, px(10), px(2), px(7))  # or the headings would hide the border
        self.setLayout(layout)

    def present(self, title: str, differences: tuple[Difference, ...], supposing: bool) -> None:
        def line(each: Difference) -> Row:
            then = Words(each.then.text, "body" if each.then.tone == "muted" else "strong", each.then.tone, wraps=True)
            return Row(
                [
                    [Words(each.title, wraps=True, badge=each.badge)],
                    [Words(each.now, wraps=True)],
                    [then] if supposing else [],
                ],
                look=None,
            )

        self._table.present([line(each) for each in differences], _SHARES, (title, "Now", "Then" if supposing else ""))
