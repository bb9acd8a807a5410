"""What Night of the Dead adds to the window."""

from zcampaign_ui.companions import Offers, Panel
from zcampaign_ui.companions.road import ROAD
from zcampaign_ui.desk import Desk
from zcampaign_ui.screens.base import Screen
from zcampaign_ui.widgets.menu import Deed


def _kinds_strip(desk: Desk) -> Screen:
    from zcampaign_ui.companions.night_of_the_dead.kinds import KindsStrip

    return KindsStrip(desk)


def _exposure_panel(desk: Desk, gang_id: int, close: Deed) -> Screen:
    """The whole table has one clock, whichever gang is picked."""
    from zcampaign_ui.companions.night_of_the_dead.exposure import ExposurePanel

    return ExposurePanel(desk, close)


OFFERS = Offers(
    screens=(ROAD,),
    beside_table=(_kinds_strip,),
    panels=(Panel("Exposure", "H", "The exposure clock", _exposure_panel),),
)
