"""The Road screen's small buttons."""

from functools import partial

from zcampaign.service import Offer
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.widgets.button import Button, Kind
from zcampaign_ui.desktop.widgets.menu import Menu


def small_button(client: Client, offer: Offer, kind: Kind = "plain", icon: str = "") -> Button:
    """An offer whose form has one choice opens a menu of the options, which takes fewer clicks than the form."""

    def fill(menu: Menu) -> None:
        (choice,) = client.service.open_form(offer).form.fields
        for value, label in choice.options:
            menu.item(label, partial(client.take, offer, **{choice.name: value}))

    if offer.form:
        return Button(offer.label, kind=kind, icon=icon, small=True).opening(fill).unless(offer.why_not)
    return Button(offer.label, partial(client.take, offer), kind, icon=icon, small=True).unless(offer.why_not)
