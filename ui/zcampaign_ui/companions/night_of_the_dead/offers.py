"""What Night of the Dead adds to the window."""

from zcampaign_ui.companions import Offers, Panel
from zcampaign_ui.companions.road import ROAD
from zcampaign_ui.desk import Desk
from zcampaign_ui.screens.base import Screen
from zcampaign_ui.widgets.menu import Deed


def _kinds_strip(desk: Desk, zoom: float, controls: bool) -> Screen:
    from zcampaign_ui.companions.night_of_the_dead.kinds import KindsStrip

    return KindsStrip(desk, zoom, controls)


def _exposure_panel(desk: Desk, gang_id: int, zoom: float, close: Deed) -> Screen:
    """The whole table has one clock, whichever gang is picked."""
    from zcampaign_ui.companions.night_of_the_dead.exposure import ExposurePanel

    return ExposurePanel(desk, zoom, close)


OFFERS = Offers(
    screens=(ROAD,),
    under_spawn=(_kinds_strip,),
    panels=(Panel("Exposure", "H", "The exposure clock", _exposure_panel),),
)
