"""What Shooting at Zombies adds to the window."""

from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.screen import Screen
from zcampaign_ui.desktop.sockets import Panel, PlugIn
from zcampaign_ui.desktop.widgets.menu import Callback


def _shot_panel(client: Client, gang_id: int, close: Callback) -> Screen:
    from zcampaign_ui.desktop.companions.shooting_at_zombies.panel import ShotPanel

    return ShotPanel(client, gang_id, close)


PLUG_IN = PlugIn(panels=(Panel("Shoot", "R", "Resolve a shot, or reload", _shot_panel, "crosshairs", for_ganger=True),))
