"""What Z-Dayz adds to the window."""

from zcampaign_ui.desktop.companions import Offers
from zcampaign_ui.desktop.companions.characters import OPEN_SHEET, SCREEN

OFFERS = Offers(screens=(SCREEN,), for_member=(OPEN_SHEET,))
