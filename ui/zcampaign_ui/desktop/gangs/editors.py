"""The gangs' forms that need more than the generic one."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from zcampaign.reports.gangs.member_offers import typing_in_offer
from zcampaign.service import Offer, Offers, Report
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.gangs.gang_form import edit_gang
from zcampaign_ui.desktop.gangs.member_form import add_member, edit_member
from zcampaign_ui.desktop.gangs.trade import open_trade
from zcampaign_ui.desktop.offers import Editors, fill_menu
from zcampaign_ui.desktop.widgets.menu import Menu


def gang_editors(parent: QWidget, client: Client) -> Editors:
    editors: dict[str, Callable[[QWidget, Client, Offer], None]] = {
        "add_gang": _type_in_gang,
        "add_member": add_member,
        "edit_member": edit_member,
        "edit_gang": edit_gang,
        "roll_gang": edit_gang,
        "trade": open_trade,
    }
    return {id: partial(editor, parent, client) for id, editor in editors.items()}


def fill_from(parent: QWidget, client: Client, report: Report[[int], Offers], id: int, menu: Menu) -> None:
    """Fills a menu with the offers for one gang, member, vehicle, loan or piece of kit."""
    fill_menu(parent, client, menu, client.read(report, id), gang_editors(parent, client))


def _type_in_gang(parent: QWidget, client: Client, offer: Offer) -> None:
    """The gang's form, and then the form for its first member."""
    window = parent.window()  # it outlasts a change of theme, which replaces the screen

    def type_first_member() -> None:
        newest = max(gang.id for gang in client.overview.gangs)
        add_member(window, client, client.read(typing_in_offer, newest))

    edit_gang(window, client, offer, saved=lambda: QTimer.singleShot(0, window, type_first_member))
