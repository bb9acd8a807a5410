"""The menu and the form for a vehicle."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from zcampaign.merging import OpenEdit
from zcampaign.play.gangs import vehicles
from zcampaign.play.table import mechanics
from zcampaign.reports.gangs.as_saved import vehicle_view
from zcampaign.reports.gangs.gang import VehicleView
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.widgets.form import Form, field
from zcampaign_ui.desktop.widgets.inputs import Chooser, line_edit, tick_box
from zcampaign_ui.desktop.widgets.menu import Menu


def fill_vehicle_menu(parent: QWidget, client: Client, vehicle: VehicleView, menu: Menu) -> None:
    id = vehicle.id
    menu.item("Edit…", partial(_edit, parent, client, vehicle))
    if not vehicle.wreck:
        park = client.doing(vehicles.park_vehicle, id, not vehicle.parked)
        menu.item("Parked", park, "" if vehicle.parked else vehicle.why_no_parking, ticked=vehicle.parked)
        menu.item("Mark as running", client.doing(vehicles.mark_vehicle, id, True))
        menu.item("Mark as broken down", client.doing(vehicles.mark_vehicle, id, False))
    if vehicle.could_be_base:
        menu.item("Make it the base", client.doing(vehicles.make_base, id))
    menu.addSeparator()
    menu.item("Build a flamethrower", client.doing(mechanics.build_flamethrower, id), vehicle.why_no_flamethrower)
    menu.item("Strip for MECH", client.doing(mechanics.strip_own_vehicle, id), vehicle.why_no_strip)
    menu.item("Abandon", client.doing(vehicles.abandon_vehicle, id))


def _fields(vehicle: VehicleView) -> dict[str, Any]:
    return {"name": vehicle.name, "kind": vehicle.item, "flamethrower": vehicle.flamethrower}


def _edit(parent: QWidget, client: Client, vehicle: VehicleView) -> None:
    form, rules = Form(parent, vehicle.name), client.rules
    kinds = dict.fromkeys([*rules.catalogue("vehicle"), vehicle.item])
    name, kind = line_edit("Name", vehicle.name), Chooser("Kind", [(id, rules.title(id)) for id in kinds], vehicle.item)
    flamethrower = tick_box("Has a flamethrower", vehicle.flamethrower)

    edit = OpenEdit(_fields(vehicle))

    def save() -> None:
        typed = {"name": name.text(), "kind": kind.value(), "flamethrower": flamethrower.isChecked()}
        new = edit.merged(typed, _fields(client.read(vehicle_view, vehicle.id)))
        client.submit(vehicles.edit_vehicle, vehicle.id, new["name"], new["kind"], new["flamethrower"])

    form.ask(field("Name", name), field("Kind", kind), flamethrower, buttons=[form.button("Save", save, primary=True)])
    name.setFocus()
