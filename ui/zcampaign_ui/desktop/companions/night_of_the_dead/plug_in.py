"""What Night of the Dead adds to the window."""

from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.companions.road import ROAD
from zcampaign_ui.desktop.screen import Screen
from zcampaign_ui.desktop.sockets import Panel, PlugIn
from zcampaign_ui.desktop.widgets.menu import Callback
from zcampaign_ui.desktop.widgets.scaling import set_scale


def _kinds_strip(client: Client, zoom: float, controls: bool) -> Screen:
    from zcampaign_ui.desktop.companions.night_of_the_dead.kinds import KindsStrip

    set_scale(strip := KindsStrip(client, controls), zoom)
    return strip


def _exposure_panel(client: Client, gang_id: int, zoom: float, close: Callback) -> Screen:
    """The whole table has one clock, whichever gang is picked."""
    from zcampaign_ui.desktop.companions.night_of_the_dead.exposure import ExposurePanel

    set_scale(panel := ExposurePanel(client, close), zoom)
    return panel


PLUG_IN = PlugIn(
    screens=(ROAD,),
    strips=(_kinds_strip,),
    panels=(Panel("Exposure", "H", "The exposure clock", _exposure_panel),),
)
