"""The form that sets a building by hand."""

from typing import Any

from PySide6.QtWidgets import QWidget

from zcampaign.errors import Refusal
from zcampaign.merging import OpenEdit
from zcampaign.play.table import buildings
from zcampaign.reports.table.game import BuildingView, building_views, sides
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.widgets.form import Form, field
from zcampaign_ui.desktop.widgets.inputs import Chooser, Number, tick_box
from zcampaign_ui.desktop.widgets.layout import STRETCH, row


def edit_building(parent: QWidget, client: Client, building: BuildingView, picked_gang: int | None) -> None:
    form, edit = Form(parent, f"Building {building.number}", 360), OpenEdit(_fields(building))
    kinds = [
        (None, "Not entered"),
        *((id, client.rules.title(id)) for id in client.rules.building_types(building.type)),
    ]
    kind = Chooser("Type", kinds, building.type)
    searches, secured = Number("Searches", building.all_searches, 99), tick_box("Secured", building.secured)
    gangs = [(side.gang_id, side.name) for side in client.read(sides) if side.gang_id]
    whose = Chooser("Gang", gangs if picked_gang else [(None, "Choose a gang"), *gangs], picked_gang)

    def save() -> None:
        found = client.read(building_views, None, building.number - 1, 1)
        if not (found and gangs):
            raise Refusal(f"Building {building.number} is no longer on the table.")
        saved = _fields(found[0])
        new = edit.merged({"type": kind.value(), "searches": searches.value(), "secured": secured.isChecked()}, saved)
        if new["type"] and not whose.value() and (not saved["type"] or new["searches"] > saved["searches"]):
            raise Refusal("Choose the gang that went in or searched.")
        gang_id = whose.value() or gangs[0][0]  # with no entry or search added, nothing is put down to it
        client.submit(buildings.set_building, gang_id, building.number, new["type"], new["searches"], new["secured"])

    form.ask(
        field("Type", kind),
        field("Searches so far", row(searches, STRETCH)),
        field("Any new entry or search is by", whose),
        secured,
        buttons=[form.button("Set", save, primary=True)],
    )


def _fields(building: BuildingView) -> dict[str, Any]:
    return {"type": building.type, "searches": building.all_searches, "secured": building.secured}
