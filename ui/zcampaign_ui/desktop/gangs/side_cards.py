"""The column beside the members: what is waiting, vehicles, ammo, spare kit, lessons, loans and the fallen."""

from functools import partial

from PySide6.QtWidgets import QWidget

from zcampaign import words
from zcampaign.reports.convoy.supplies import AMMO, StockView
from zcampaign.reports.gangs.gang import CourseView, GangView, LoanView, VehicleView
from zcampaign.reports.gangs.kit_offers import kit_offers, new_kit_offers
from zcampaign.reports.gangs.members import KitView, MemberView, alike
from zcampaign.reports.gangs.trade_offers import loan_offers
from zcampaign.reports.gangs.vehicle_offers import new_vehicle_offers, vehicle_offers
from zcampaign.reports.to_settle import Owed
from zcampaign.reports.views import Remark
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.gangs.editors import fill_from
from zcampaign_ui.desktop.gangs.member_menu import fill_member_menu
from zcampaign_ui.desktop.gangs.stock_form import edit_stock
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.to_settle import settle_buttons
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.holders import Slot
from zcampaign_ui.desktop.widgets.layout import Card, column, set_visible
from zcampaign_ui.desktop.widgets.listing import Entry, ListCard, titled_card
from zcampaign_ui.desktop.widgets.menu import Callback, Menu
from zcampaign_ui.desktop.widgets.text import Line, Text

_FALLEN_SHOWN = 4


def to_settle_card(client: Client, things: tuple[Owed, ...], most: int = 5) -> QWidget | None:
    if not things:
        return None
    buttons = column(*settle_buttons(client.take, things, most), gap=4)
    buttons.setContentsMargins(0, 0, px(6), 0)
    return titled_card(Card(), "To settle", buttons).dress(border="accent")


def loans_card(client: Client) -> ListCard[LoanView]:
    def fill(loan: LoanView, menu: Menu) -> None:
        fill_from(card, client, loan_offers, loan.id, menu)

    card = ListCard("Loans", _loan, _sentence, fill)
    return card


class SideCards(QWidget):
    def __init__(self, client: Client) -> None:
        super().__init__()
        self._client = client
        self._gang: GangView
        self._to_settle: Slot[tuple[Owed, ...]] = Slot(partial(to_settle_card, client))
        add_vehicle = _quiet("Add").named("Add a vehicle")
        add_vehicle.opening(lambda menu: fill_from(self, client, new_vehicle_offers, self._gang.id, menu))
        self._vehicles = ListCard(
            "Vehicles",
            _vehicle,
            partial(_name_over, 2),
            lambda vehicle, menu: fill_from(self, client, vehicle_offers, vehicle.id, menu),
            button=add_vehicle,
            always=True,
        )
        self._ammo = ListCard(
            "Ammo and explosives",
            _stock,
            _name_and_figure,
            button=_quiet("Set", lambda: edit_stock(self, client, self._gang.id, AMMO)).named("Set ammo"),
            side_by_side=True,
            always=True,
        )
        add_kit = _quiet("Add").named("Add spare kit")
        self._spare = ListCard(
            "Spare kit",
            _spare,
            lambda: [Text()],
            lambda kind, menu: fill_from(self, client, kit_offers, kind[1][0].id, menu),
            button=add_kit.opening(lambda menu: fill_from(self, client, new_kit_offers, self._gang.id, menu)),
            always=True,
        )
        self._lessons: ListCard[CourseView] = ListCard("Lessons", lambda each: Entry([Remark(each.text)]), _sentence)
        self._loans = loans_card(client)
        self._earlier = _quiet("").opening(self._fill_earlier)
        self._fallen = ListCard("The fallen", _fallen, partial(_name_over, 1), self._fill_fallen, button=self._earlier)
        self._notes: ListCard[str] = ListCard("Notes", lambda notes: Entry([Remark(notes)]), lambda: [Text()])
        cards = self._vehicles, self._ammo, self._spare, self._lessons, self._loans, self._fallen, self._notes
        self.setLayout(column(self._to_settle, *cards, gap=10))

    def present(self, gang: GangView) -> None:
        self._gang = gang
        self._to_settle.present(gang.to_settle)
        self._vehicles.present(gang.vehicles)
        self._ammo.present([each for each in gang.stocks if each.kind != "supply"])
        self._spare.present(list(alike(gang.spare).items()))
        self._lessons.present(gang.courses)
        self._loans.present(gang.loans)
        self._fallen.present(gang.fallen[::-1][:_FALLEN_SHOWN])
        self._earlier.say(f"{len(gang.fallen[_FALLEN_SHOWN:])} more")
        set_visible(self._earlier, len(gang.fallen) > _FALLEN_SHOWN)
        self._notes.present([gang.notes] if gang.notes else [])

    def _fill_fallen(self, member: MemberView, menu: Menu) -> None:
        fill_member_menu(self, self._client, member.id, menu)

    def _fill_earlier(self, menu: Menu) -> None:
        for each in self._gang.fallen[::-1][_FALLEN_SHOWN:]:
            name = words.dotted(each.name, each.status[0].text)
            menu.sub(name).filled_on_opening(partial(self._fill_fallen, each))


def _quiet(text: str, callback: Callback | None = None) -> Button:
    return Button(text, callback, "quiet", small=True)


def _sentence() -> list[Text]:
    return [Text(size=0.95)]


def _name_over(lines: int) -> list[Text]:
    return [Line(style="strong"), *(Text(style="small", size=1.06) for _ in range(lines))]


def _name_and_figure() -> list[Text]:
    figure = Line(style="strong").whole()
    figure.setContentsMargins(0, 0, px(8), 0)
    return [Line(), figure]


def _vehicle(vehicle: VehicleView) -> Entry:
    return Entry([Remark(vehicle.name), Remark(vehicle.summary, "muted"), vehicle.status], vehicle.name)


def _stock(stock: StockView) -> Entry:
    return Entry([Remark(stock.title), Remark(f"{stock.amount:,}", "plain" if stock.amount else "bad")])


def _spare(kind: tuple[str, list[KitView]]) -> Entry:
    name, pieces = kind
    return Entry([Remark(words.capital(name))], f"the spare {pieces[0].name}")


def _loan(loan: LoanView) -> Entry:
    return Entry([Remark(loan.text)], f"the loan: {loan.text}")


def _fallen(member: MemberView) -> Entry:
    end = words.dotted(member.status[0].text, member.background.name)
    return Entry([Remark(member.name), Remark(end, "muted")], member.name)
