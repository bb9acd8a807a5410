"""The base of the Convoy screen's pages."""

from collections.abc import Callable

from zcampaign.art.badges import emblem
from zcampaign.reports.convoy.status import ConvoyStatus
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.screen import Screen

CONVOY_BADGE = emblem("truck", None)  # for all the gangs together


class Page(Screen):
    def __init__(self, client: Client, status: Callable[[], ConvoyStatus]) -> None:
        """`status` gives the convoy as the screen last read it."""
        super().__init__(client)
        self.status = status
