"""What The Darkest Zombie Apocalypse adds to the window."""

from zcampaign_ui.desktop.companions import Offers
from zcampaign_ui.desktop.companions.characters import OPEN_SHEET, SCREEN
from zcampaign_ui.desktop.companions.road import ROAD

OFFERS = Offers(
    screens=(ROAD, SCREEN),
    for_member=(OPEN_SHEET,),
)
