"""The editor's page for the locals: who they are, their orders, and what they will deal in."""

from collections.abc import Callable
from functools import partial
from typing import Any, Literal

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from zcampaign import limits, words
from zcampaign.art.badges import Badge
from zcampaign.rulebook.editing.open_scenario import OpenScenario
from zcampaign.rulebook.locals import (
    MOODS,
    ORDER_KINDS,
    Locals,
    Order,
    OrderKind,
    Person,
    Trade,
    describe_building,
    describe_order,
)
from zcampaign.rulebook.rules import Rules
from zcampaign.rulebook.scenario_gains import check_gains, check_price
from zcampaign_ui.desktop.scenarios.editor.rows import GainsButton, GainsKind, Rows, notice, sized
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.form import field
from zcampaign_ui.desktop.widgets.icons import BadgeView
from zcampaign_ui.desktop.widgets.inputs import Chooser, Number, line_edit, note_edit, tick_box
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, Part, column, row
from zcampaign_ui.desktop.widgets.menu import Menu
from zcampaign_ui.desktop.widgets.text import Line, Text, caption

_List = Literal["named", "orders", "trades"]
_USUAL = Locals("", people=4, orders=(Order("fight-zombies"), Order("leave-at-half")))
_GIVE = GainsKind("Price", "What the gang hands over: fixed amounts from its stores.", check_price)
_GET = GainsKind("Goods", "What the gang gets. An amount can be dice, like 2D4.", partial(check_gains, where="a trade"))


def locals_page(rules: Rules, scenario: OpenScenario, reopen: Callable[[], object]) -> QWidget:
    """`reopen` makes the page again, once the locals have been added or removed."""

    def become(side: Locals | None) -> None:
        scenario.locals = side
        reopen()

    if scenario.locals:
        return _LocalsPage(rules, scenario, partial(become, None))
    about = "Locals are a side that the app runs from a few orders. They can guard, trade, talk or join a gang."
    add = Button("Add locals", partial(become, _USUAL), "waiting", icon="plus")
    return notice(Badge("account-group", "muted"), "Nobody lives here", about, add)


class _LocalsPage(QWidget):
    def __init__(self, rules: Rules, scenario: OpenScenario, remove: Callable[[], object]) -> None:
        super().__init__()
        self._rules, self._scenario, self._change = rules, scenario, scenario.change_locals
        self.setLayout(row((self._people(remove), 1), (self._orders(), 1), (self._dealings(), 1), gap=10))

    @property
    def _side(self) -> Locals:
        assert self._scenario.locals
        return self._scenario.locals

    def _people(self, remove: Callable[[], object]) -> Card:
        side = self._side
        name = line_edit("Name of the locals", side.name, "The Tanker Crew")
        name.textChanged.connect(lambda text: self._change(name=text))
        people = Number("Number of locals", side.people, limits.LOCALS)
        people.valueChanged.connect(lambda number: self._change(people=number))
        mood = Chooser("Their mood", [(each, words.capital(each)) for each in MOODS], side.mood)
        mood.currentIndexChanged.connect(lambda: self._change(mood=mood.value()))
        rows = self._rows("named", "named local", self._person, limits.LOCALS, 4)
        rows.add.clicked.connect(lambda: self._append("named", rows, Person("")))
        figures = row(column(caption("People"), people, gap=4), (field("Mood at the start", mood), 1))
        gone = Button("Remove the locals", remove, "quiet", icon="delete-outline", small=True)
        body = name, figures, rows, row(rows.add, STRETCH), rows.pager, STRETCH, row(gone, STRETCH)
        return _card("account-group", "Who they are", *body)

    def _orders(self) -> Card:
        def fill(menu: Menu) -> None:
            for kind, terms in ORDER_KINDS.items():
                if kind == "guard" or not self._side.has(kind):
                    menu.item(terms.label, partial(self._append, "orders", rows, self._new_order(kind)))

        rows = self._rows("orders", "order", self._order, limits.ORDERS, 6)
        rows.add.opening(fill)
        notes = note_edit("Notes on their orders", self._side.notes, "Where they start, and anything else", 66)
        notes.textChanged.connect(lambda: self._change(notes=notes.toPlainText()))
        foot = row(rows.add, STRETCH, rows.pager)
        return _card(
            "clipboard-text", "Orders", rows, foot, STRETCH, field("Notes, which every player can read", notes)
        )

    def _dealings(self) -> Card:
        side = self._side
        parley = tick_box("They will parley", side.parley, lambda ticked: self._change(parley=ticked))
        recruits = Number("Locals who would join a gang", side.recruits, limits.LOCALS)
        recruits.valueChanged.connect(lambda number: self._change(recruits=number))
        rows = self._rows("trades", "trade", self._trade, limits.TRADES, 3)
        rows.add.clicked.connect(lambda: self._append("trades", rows, Trade((), ())))
        joining = row((Line("Would join a gang"), 1), recruits)
        return _card("handshake", "Dealings", parley, joining, rows, row(rows.add, STRETCH, rows.pager), STRETCH)

    def _person(self, at: int) -> list[Part]:
        person, change = self._side.named[at], partial(self._replace, "named", at)
        name = line_edit(f"Name of local {at + 1}", person.name, "A name")
        name.setCursorPosition(0)
        name.textChanged.connect(lambda text: change(name=text))
        weapons = [("", "Unarmed"), *((id, self._rules.title(id)) for id in self._rules.catalogue("weapon"))]
        weapon = Chooser(f"Weapon of local {at + 1}", weapons, person.weapon)
        weapon.currentIndexChanged.connect(lambda: change(weapon=weapon.value()))
        return [(name, 1), sized(weapon, 130)]

    def _new_order(self, kind: OrderKind) -> Order:
        number = ORDER_KINDS[kind].usual
        while kind == "guard" and number in self._side.guarded:
            number += 1
        return Order(kind, number)

    def _order(self, at: int) -> list[Part]:
        order, change = self._side.orders[at], partial(self._replace, "orders", at)
        terms, name = ORDER_KINDS[order.kind], f"Order {at + 1}"
        if not terms.unit:
            return [(Text(describe_order(order)), 1)]
        if order.kind == "guard":
            names = self._scenario.building_names
            numbers = range(1, max(order.number, len(names) + self._scenario.other_buildings) + 1)
            options = [(number, words.capital(describe_building(number, names))) for number in numbers]
            building = Chooser(f"{name}: building to guard", options, order.number)
            building.currentIndexChanged.connect(lambda: change(number=building.value()))
            return [Line("Guard").whole(), (building, 1)]
        figure = Number(f"{name}: {terms.unit}", order.number, terms.most, 1)
        figure.valueChanged.connect(lambda number: change(number=number))
        before, _, after = terms.wording.partition("{}")
        return [(Text(before.strip() + (f" ({after.strip()})" if after else "")), 1), figure]

    def _trade(self, at: int) -> list[Part]:
        trade, change, which = self._side.trades[at], partial(self._replace, "trades", at), f"trade {at + 1}"
        give = GainsButton(self._rules, _GIVE, f"Price in {which}", trade.give, lambda gains: change(give=gains))
        get = GainsButton(self._rules, _GET, f"Goods in {which}", trade.get, lambda gains: change(get=gains))
        times = Number(f"Times that a gang can make {which}", trade.times, limits.LOOT_PIECES, 1)
        times.valueChanged.connect(lambda number: change(times=number))
        swap = row(Line("Give", tone="muted").whole(), (give, 1), Line("get", tone="muted").whole(), (get, 1), gap=4)
        often = row((Line("Times for each gang", "small", "muted"), 1), times)
        return [(Card(column(swap, often, gap=4, pad=6)).dress("hover"), 1)]

    def _rows(self, key: _List, what: str, make_row: Callable[[int], list[Part]], most: int, page: int) -> Rows:
        def remove(at: int) -> None:
            now = getattr(self._side, key)
            self._change(**{key: now[:at] + now[at + 1 :]})

        rows = Rows(what, lambda: len(getattr(self._side, key)), make_row, remove, most, page)
        rows.refresh()
        return rows

    def _append(self, key: _List, rows: Rows, new: Person | Order | Trade) -> None:
        self._change(**{key: (*getattr(self._side, key), new)})
        rows.added()

    def _replace(self, key: _List, at: int, **parts: Any) -> None:
        now = list(getattr(self._side, key))
        now[at] = replace(now[at], **parts)
        self._change(**{key: tuple(now)})


def _card(icon: str, title: str, *parts: Part) -> Card:
    head = row(BadgeView(Badge(icon, "amber"), 22), (Line(title, "strong").filling(), 1))
    return Card(column(head, *parts, gap=7, pad=12))
