"""What The Darkest Zombie Apocalypse adds to the window."""

from zcampaign_ui.companions import Offers
from zcampaign_ui.companions.road import ROAD

OFFERS = Offers(
    screens=(ROAD,),
)
