"""What Shooting at Zombies adds to the window."""

from zcampaign_ui.companions import Offers

OFFERS = Offers()
