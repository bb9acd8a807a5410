"""The forms of the party's panel."""

from collections.abc import Iterable, Mapping
from typing import Any

from PySide6.QtWidgets import QWidget

from zcampaign import limits, words
from zcampaign.companions.characters import hit_points
from zcampaign.companions.dza.party import base, camp, planning
from zcampaign.companions.dza.party.lists import Difficulty, party_lists, vehicles
from zcampaign.companions.dza.party.record import AT_BASE, ON_FOOT, Plan
from zcampaign.companions.dza.party.reports import OpeningView, PartyView, party_view, stores_to_take
from zcampaign.companions.dza.survivor.checks import HIGHEST_DC
from zcampaign.companions.dza.survivor.lists import DZA, lists_of
from zcampaign.companions.road.reports import check_label
from zcampaign.companions.road.routes import route_of
from zcampaign.merging import OpenEdit
from zcampaign.rulebook.pack import Named
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.companions.dza.fields import chooser_of, decimal_in, labelled
from zcampaign_ui.desktop.widgets.form import Form, edit_number
from zcampaign_ui.desktop.widgets.inputs import Chooser, Number, line_edit, tick_box
from zcampaign_ui.desktop.widgets.layout import box, row
from zcampaign_ui.desktop.widgets.text import Text

_USUAL_DC = 10
_PLAN_LABELS = {"check": "Encounters", "guide_dc": "Finding the way", "forage_dc": "Foraging", "camp_dc": "Making camp"}


def plan_day(parent: QWidget, client: Client, gang_id: int, view: PartyView) -> None:
    lists, route, plan = party_lists(client.rules), route_of(client.rules, DZA), view.plan
    rides = [(id, f"{each.name}, {each.mph:g} mph") for id, each in vehicles(client.rules).items()]

    def show_what_applies() -> None:
        pace_field.setVisible(way.value() == ON_FOOT)
        hours_field.setVisible(way.value() not in (ON_FOOT, AT_BASE))
        check_field.setVisible(way.value() != AT_BASE)

    def save() -> None:
        road = way.value(), pace.value(), hours.value(), terrain.value(), check.value()
        dcs = guiding.value(), foraging.value(), camping.value()
        night = alarms.isChecked(), armoured.isChecked(), sanctuary.isChecked()
        typed = {"plan": Plan(*road, *dcs, *night), "destination": where.text(), "days_to_go": decimal_in(days) or 0}
        merged = edit.merged(typed, _planned(client.read(party_view, gang_id)))
        client.submit(planning.plan_party_day, gang_id, merged["plan"], merged["destination"], merged["days_to_go"])

    edit = OpenEdit(_planned(view), labels=_PLAN_LABELS)
    form = Form(parent, "The party’s plan", 640)
    where = line_edit("Destination", view.destination, "None")
    days = line_edit(
        "Days to go", f"{view.tenths_left / 10:g}" * bool(view.tenths_left), f"Of {lists.miles_a_day} miles each"
    )
    way = Chooser("Way", [(ON_FOOT, "On foot"), (AT_BASE, "Staying at base"), *rides], plan.way, show_what_applies)
    pace = Chooser("Pace", [(id, f"{each.name}, {each.miles} miles") for id, each in lists.paces.items()], plan.pace)
    hours = Number("Hours", plan.hours, planning.MOST_HOURS, 1)
    terrain = Chooser("Terrain", _names(route.terrains), plan.terrain)
    check = Chooser("Encounters", [(id, check_label(c)) for id, c in route.checks.items() if id != AT_BASE], plan.check)
    guiding = _difficulty("Finding the way", lists.guidance, plan.guide_dc)
    foraging = _difficulty("Foraging", lists.foraging, plan.forage_dc)
    camping = _difficulty("Making camp", lists.camping, plan.camp_dc)
    alarms = tick_box("The lookout has traps or alarms", plan.alarms)
    sanctuary = tick_box("The night is spent in a sanctuary, which heals all stress", plan.sanctuary)
    armoured = tick_box("They sleep in their armour, with disadvantage", plan.armoured)
    pace_field, hours_field, check_field = (box(labelled(each)) for each in (pace, hours, check))
    form.ask(
        labelled(where, days),
        row((labelled(way), 1), (pace_field, 1), (hours_field, 1), gap=12),
        row((labelled(terrain), 1), (check_field, 1), gap=12),
        *map(labelled, (guiding, foraging, camping)),
        alarms,
        armoured,
        sanctuary,
        buttons=[form.button("Save", save, primary=True)],
    )
    show_what_applies()


def take_supplies(parent: QWidget, client: Client, gang_id: int) -> None:
    form, (food, fuel) = Form(parent, "Take on supplies"), client.read(stores_to_take, gang_id)
    most = planning.MOST_SUPPLIES
    taken = Number("Food", 0, min(food, most)), Number("Fuel", 0, min(fuel, most)), Number("Drinks", 0, most)

    def take() -> None:
        client.submit(planning.supply_party, gang_id, taken[0].value(), taken[1].value(), taken[2].value())

    meals = words.counted(lists_of(client.rules).making.meals_a_day, "meal")
    note = (
        f"The gang’s stores hold {food} food, each {meals}, and {fuel} fuel, each a gallon. Drinks cost them nothing."
    )
    form.ask(Text(note, tone="muted"), labelled(*taken), buttons=[form.button("Take", take, primary=True)])


def keep_watch(parent: QWidget, client: Client, gang_id: int, *, intruder: bool) -> None:
    form = Form(parent, "An intruder" if intruder else "A false alarm", 340)
    dc = Number("Their Stealth" if intruder else "DC", _USUAL_DC, HIGHEST_DC, 1)
    roll = form.button(
        "Roll", lambda: client.submit(camp.watch_party_camp, gang_id, dc.value(), intruder), primary=True
    )
    form.ask(Text("The lookout rolls Perception.", tone="muted"), labelled(dc), buttons=[roll])


def add_opening(parent: QWidget, client: Client, gang_id: int) -> None:
    form, lists = Form(parent, "A door or a window"), party_lists(client.rules).base
    kind, size = Chooser("Kind", _names(lists.openings)), chooser_of("Size", lists.sizes)
    name = line_edit("Name", hint="Such as “Back door”")

    def add() -> None:
        client.submit(base.add_base_opening, gang_id, kind.value(), size.value(), name.text())

    form.ask(labelled(kind, size), labelled(name), buttons=[form.button("Add", add, primary=True)])


def set_gallons(parent: QWidget, client: Client, gang_id: int) -> None:
    def save(gallons: int) -> None:
        client.submit(planning.set_party_fuel, gang_id, gallons)

    edit_number(parent, "Gallons", lambda: client.read(party_view, gang_id).gallons, 0, limits.STOCK, save)


def set_hit_points(parent: QWidget, client: Client, gang_id: int, opening: OpeningView) -> None:
    def save(hp: int) -> None:
        client.submit(base.set_base_opening_hp, gang_id, opening.id, hp)

    def saved() -> int:
        return next((each.hp for each in client.read(party_view, gang_id).openings if each.id == opening.id), 0)

    edit_number(parent, "Hit points", saved, 0, hit_points.MOST, save)


def _planned(view: PartyView) -> dict[str, Any]:
    return {"plan": view.plan, "destination": view.destination, "days_to_go": view.tenths_left / 10}


def _names(things: Mapping[str, Named]) -> list[tuple[str, str]]:
    return [(id, each.name) for id, each in things.items()]


def _difficulty(name: str, levels: Iterable[Difficulty], dc: int) -> Chooser:
    return Chooser(name, [(each.dc, f"DC {each.dc}: {each.name}") for each in levels], dc)
