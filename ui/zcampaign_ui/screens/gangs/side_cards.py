"""The column beside the members: what is waiting, vehicles, ammo, spare kit, lessons, loans and the fallen."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QLayout, QWidget

from zcampaign import words
from zcampaign.play import trade, vehicles
from zcampaign.reports.gang import CourseView, GangView, LoanView, VehicleView
from zcampaign.reports.members import KitView, MemberView
from zcampaign.reports.parts import Thing
from zcampaign.reports.supplies import AMMO, StockView
from zcampaign_ui.desk import Desk
from zcampaign_ui.screens.base import settle_buttons
from zcampaign_ui.screens.gangs.member_menu import fill_add_kit, fill_kit_menu, fill_member_menu
from zcampaign_ui.screens.gangs.stock_form import edit_stock, fill_catalogue
from zcampaign_ui.screens.gangs.vehicle_menu import fill_vehicle_menu
from zcampaign_ui.theme import px
from zcampaign_ui.widgets.button import Button, more_button
from zcampaign_ui.widgets.layout import STRETCH, Card, Part, column, row
from zcampaign_ui.widgets.menu import Menu
from zcampaign_ui.widgets.showing import Slot
from zcampaign_ui.widgets.text import Line, Text, caption

_FALLEN_SHOWN = 4


def _card(title: str, *parts: Part, button: Button | None = None) -> Card:
    if button:
        button.setFixedHeight(px(22))
    layout = column(row((caption(title), 1), button), *parts or [Text("None.", tone="muted")], gap=4)
    layout.setContentsMargins(px(12), px(8), px(6), px(10))
    return Card(layout)


def _entry(name: str, fill: Callable[[Menu], object], *lines: QWidget) -> QLayout:
    return row((column(*lines, gap=0), 1), column(more_button(f"More for {name}", fill), STRETCH), gap=2)


def to_settle_card(desk: Desk, things: tuple[Thing, ...], most: int = 5) -> QWidget | None:
    return _card("To settle", *settle_buttons(desk, things, most)).dress(border="accent") if things else None


def loans_card(desk: Desk, loans: tuple[LoanView, ...]) -> QWidget | None:
    def fill(loan: LoanView, menu: Menu) -> None:
        menu.item("Repay", desk.doing(trade.close_loan, loan.id))
        menu.item("Write off", desk.doing(trade.close_loan, loan.id, False))

    entries = [_entry(f"the loan: {loan.text}", partial(fill, loan), Text(loan.text, zoom=0.95)) for loan in loans]
    return _card("Loans", *entries) if loans else None


class SideCards(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._id = desk, 0
        makers: dict[str, Callable[[Any], QWidget | None]] = {
            "to_settle": partial(to_settle_card, desk),
            "vehicles": self._vehicles,
            "stocks": self._ammo,
            "spare": self._spare,
            "courses": self._lessons,
            "loans": partial(loans_card, desk),
            "fallen": self._fallen,
            "notes": lambda notes: _card("Notes", Text(notes)) if notes else None,
        }
        self._slots = {part: Slot(make) for part, make in makers.items()}
        self.setLayout(column(*self._slots.values(), STRETCH, gap=10))
        self.setFixedWidth(px(292))

    def present(self, gang: GangView) -> None:
        self._id = gang.id
        for part, slot in self._slots.items():
            slot.present(getattr(gang, part))

    def _vehicles(self, fleet: tuple[VehicleView, ...]) -> QWidget:
        desk = self._desk

        def fill_kinds(menu: Menu) -> None:
            fill_catalogue(desk.rules, menu, ("vehicle",), lambda item: desk.run(vehicles.add_vehicle, self._id, item))

        entries = [
            _entry(
                each.name,
                partial(fill_vehicle_menu, self, desk, each),
                Line(each.name, "strong"),
                Text(each.summary, "small", "muted", 1.06),
                Text(each.status.text, "small", each.status.tone, 1.06),
            )
            for each in fleet
        ]
        add = Button("Add", kind="quiet", small=True).named("Add a vehicle").opening(fill_kinds)
        return _card("Vehicles", *entries, button=add)

    def _ammo(self, stocks: tuple[StockView, ...]) -> QWidget:
        lines = [
            row((Line(each.title), 1), Line(f"{each.amount:,}  ", "strong", "plain" if each.amount else "bad").whole())
            for each in stocks
            if each.kind != "supply"
        ]
        change = Button("Set", lambda: edit_stock(self, self._desk, self._id, AMMO), "quiet", small=True).named(
            "Set ammo"
        )
        return _card("Ammo and explosives", *lines, button=change)

    def _spare(self, spare: tuple[KitView, ...]) -> QWidget:
        def fill(piece: KitView, menu: Menu) -> None:
            fill_kit_menu(self._desk, self._id, piece, None, menu)

        alike: dict[str, list[KitView]] = {}
        for piece in spare:
            alike.setdefault(words.capital(piece.name), []).append(piece)
        entries = [
            _entry(
                f"the spare {pieces[0].name}",
                partial(fill, pieces[0]),
                Text(f"{name} × {len(pieces)}".removesuffix(" × 1")),
            )
            for name, pieces in alike.items()
        ]
        add = Button("Add", kind="quiet", small=True).named("Add spare kit")
        add.opening(lambda menu: fill_add_kit(self._desk, self._id, None, menu))
        return _card("Spare kit", *entries, button=add)

    def _lessons(self, courses: tuple[CourseView, ...]) -> QWidget | None:
        return _card("Lessons", *(Text(each.text, zoom=0.95) for each in courses)) if courses else None

    def _fallen(self, fallen: tuple[MemberView, ...]) -> QWidget | None:
        def fill(member: MemberView, menu: Menu) -> None:
            fill_member_menu(self, self._desk, self._id, member, menu)

        def fill_earlier(menu: Menu) -> None:
            for each in earlier:
                fill(each, menu.sub(words.dotted(each.name, each.status[0].text)))

        latest, earlier = fallen[::-1][:_FALLEN_SHOWN], fallen[::-1][_FALLEN_SHOWN:]
        entries = [
            _entry(
                each.name,
                partial(fill, each),
                Line(each.name, "strong"),
                Text(words.dotted(each.status[0].text, each.background.name), "small", "muted", 1.06),
            )
            for each in latest
        ]
        more = Button(f"{len(earlier)} more", kind="quiet", small=True).opening(fill_earlier) if earlier else None
        return _card("The fallen", *entries, button=more) if fallen else None
