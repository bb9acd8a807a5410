"""What Night of the Dead adds to the window."""

from zcampaign_ui.companions import Offers

OFFERS = Offers()
