"""The menu items that bring a new scenario into the campaign."""

from functools import partial

from PySide6.QtWidgets import QWidget

from zcampaign.reports.convoy.raids import raid_views
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.scenarios.files import load_from_file
from zcampaign_ui.desktop.scenarios.form import open_draft, open_raid
from zcampaign_ui.desktop.widgets.menu import Menu


def add_new_scenario_items(parent: QWidget, client: Client, menu: Menu) -> None:
    raids = menu.sub("Plan a raid")
    for raid in raid_views(client.rules):
        raids.item(f"{raid.name}: {raid.good_for}", partial(open_raid, parent, client, raid.id))
    menu.item("Write a scenario…", partial(open_draft, parent, client))
    menu.item("Load a scenario file…", partial(load_from_file, parent, client))
