"""What the season adds to the window."""

from zcampaign_ui.desktop.sockets import PlugIn

PLUG_IN = PlugIn()
