"""The menu for a vehicle."""

from PySide6.QtWidgets import QWidget

from zcampaign.reports.gangs.gang import VehicleView
from zcampaign.reports.gangs.vehicles import vehicle_offers
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.offers import fill_menu
from zcampaign_ui.desktop.widgets.menu import Menu


def fill_vehicle_menu(parent: QWidget, client: Client, vehicle: VehicleView, menu: Menu) -> None:
    fill_menu(parent, client, menu, client.read(vehicle_offers, vehicle.id))
