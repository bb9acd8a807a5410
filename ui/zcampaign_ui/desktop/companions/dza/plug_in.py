"""What The Darkest Zombie Apocalypse adds to the window."""

from zcampaign_ui.desktop.companions.characters import OPEN_SHEET, SCREEN
from zcampaign_ui.desktop.companions.road import ENCOUNTERS
from zcampaign_ui.desktop.sockets import PlugIn

PLUG_IN = PlugIn(
    screens=(SCREEN,),
    road_parts=(ENCOUNTERS,),
    member_items=(OPEN_SHEET,),
)
