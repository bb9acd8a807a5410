"""What Night of the Dead adds to the window."""

from PySide6.QtWidgets import QWidget

from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.companions.road import ENCOUNTERS
from zcampaign_ui.desktop.screen import Screen
from zcampaign_ui.desktop.sockets import MenuItem, Panel, PlugIn
from zcampaign_ui.desktop.widgets.menu import Callback


def _kinds_strip(client: Client, controls: bool) -> Screen:
    from zcampaign_ui.desktop.companions.night_of_the_dead.kinds import KindsStrip

    return KindsStrip(client, controls)


def _exposure_panel(client: Client, gang_id: int, close: Callback) -> Screen:
    """The whole table has one clock, whichever gang is picked."""
    from zcampaign_ui.desktop.companions.night_of_the_dead.exposure import ExposurePanel

    return ExposurePanel(client, close)


def _show_profiles(parent: QWidget, client: Client, zombie_pack_id: int) -> None:
    from zcampaign_ui.desktop.companions.night_of_the_dead.profiles import show_profiles

    show_profiles(parent, client, zombie_pack_id)


PLUG_IN = PlugIn(
    road_parts=(ENCOUNTERS,),
    strips=(_kinds_strip,),
    zombie_pack_items=(MenuItem("Profiles", _show_profiles),),
    panels=(Panel("Exposure", "H", "The exposure clock", _exposure_panel, "timer-sand"),),
)
