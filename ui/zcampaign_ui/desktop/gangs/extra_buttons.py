"""The buttons that a plug-in adds for a gang, on Gangs and on Upkeep."""

from PySide6.QtWidgets import QWidget

from zcampaign.reports.gangs.extras import GangExtra
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.offers import fill_menu, offer_button
from zcampaign_ui.desktop.pictured import PicturedList
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, box, row
from zcampaign_ui.desktop.widgets.menu import Menu

ForGang = tuple[GangExtra | None, int, str]  # with the gang's id and name


def extra_buttons(client: Client, shown: ForGang) -> QWidget | None:
    extra, gang_id, name = shown
    if not extra or not (extra.offers or extra.menu):
        return None
    buttons: list[Button] = [offer_button(client, each, small=True) for each in extra.offers]
    if late := extra.menu:

        def fill(menu: Menu) -> None:
            fill_menu(button.window(), client, menu, client.read(late.offers, gang_id))

        buttons.append(button := Button(late.label, icon=late.icon, small=True).opening(fill))
    return box(row(*(each.named(f"{each.accessibleName()}, {name}") for each in buttons), STRETCH, gap=3))


def extra_card(client: Client, shown: ForGang) -> QWidget | None:
    extra = shown[0]
    if not extra or not extra.remarks:
        return None
    remarks = PicturedList(client, size=1)
    card = Card(row((remarks, 1), extra_buttons(client, shown), pad=8)).dress(border="accent")
    remarks.present(extra.remarks)
    return card
