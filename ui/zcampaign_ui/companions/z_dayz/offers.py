"""What Z-Dayz adds to the window."""

from zcampaign_ui.companions import Offers
from zcampaign_ui.companions.characters import OPEN_SHEET, SCREEN

OFFERS = Offers(screens=(SCREEN,), for_member=(OPEN_SHEET,))
