"""What Shooting at Zombies adds to the window."""

from zcampaign_ui.companions import Offers, Panel
from zcampaign_ui.desk import Desk
from zcampaign_ui.screens.base import Screen
from zcampaign_ui.widgets.menu import Deed


def _shot_panel(desk: Desk, gang_id: int, zoom: float, close: Deed) -> Screen:
    from zcampaign_ui.companions.shooting_at_zombies.panel import ShotPanel

    return ShotPanel(desk, gang_id, zoom, close)


OFFERS = Offers(panels=(Panel("Shoot", "R", "Resolve a shot, or reload", _shot_panel),))
