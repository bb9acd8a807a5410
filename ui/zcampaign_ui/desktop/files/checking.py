"""File › Check campaign."""

from functools import partial

from zcampaign.service import Service
from zcampaign.service.checking import check_campaign
from zcampaign_ui.desktop.campaign_window import CampaignWindow
from zcampaign_ui.desktop.files.opening import offer_backups
from zcampaign_ui.desktop.widgets.form import Form
from zcampaign_ui.desktop.widgets.text import Text

_MOST_SHOWN = 20


def show_check(window: CampaignWindow, service: Service) -> None:
    if faults := check_campaign(service):
        form = Form(window, "The campaign has faults", 520)
        restore = form.button("Restore a backup…", partial(offer_backups, window, service.path))
        form.ask(*(Text(fault, tone="bad") for fault in faults[:_MOST_SHOWN]), buttons=[restore], closing="Close")
    else:
        sound = "The file is whole, its history can be read, and every stock equals its ledger."
        Form(window, "The campaign is sound", 520).ask(Text(sound), buttons=[], closing="Close")
