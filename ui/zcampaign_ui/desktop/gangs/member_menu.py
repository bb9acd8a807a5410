"""The menus for recruiting and for a member."""

from functools import partial

from PySide6.QtWidgets import QWidget

from zcampaign.reports.gangs.member_offers import member_offers, recruit_offers
from zcampaign.reports.gangs.photo_offers import photo_offers
from zcampaign_ui.desktop import sockets
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.gangs.editors import fill_from
from zcampaign_ui.desktop.gangs.photos import fill_photo_menu
from zcampaign_ui.desktop.widgets.menu import Menu


def fill_recruits(parent: QWidget, client: Client, gang_id: int, menu: Menu) -> None:
    fill_from(parent, client, recruit_offers, gang_id, menu)


def fill_member_menu(parent: QWidget, client: Client, member_id: int, menu: Menu) -> None:
    with client.reading():
        fill_from(parent, client, member_offers, member_id, menu)
        for item in sockets.member_items(client.rules):
            menu.item(item.text, partial(item.open, parent.window(), client, member_id))
        fill_photo_menu(parent, client, client.read(photo_offers, member_id), menu)
