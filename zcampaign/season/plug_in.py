"""What the season adds to the library."""

from zcampaign.engine.sockets import PlugIn

PLUG_IN = PlugIn()
