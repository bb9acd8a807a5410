"""Going on to play a scenario."""

from functools import partial

from zcampaign.service import Offer
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.widgets.button import Button, Kind


def play(client: Client, offer: Offer) -> None:
    """Takes a `play_offer`, and turns to Upkeep, with which the day begins."""
    if client.take(offer):
        client.screen_wanted.emit("Upkeep")


def play_button(client: Client, offer: Offer, kind: Kind = "plain", *, small: bool = False) -> Button:
    return Button(offer.label, partial(play, client, offer), kind, small=small).unless(offer.why_not)
