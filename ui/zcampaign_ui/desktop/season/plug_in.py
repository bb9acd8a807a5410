"""What the season adds to the window."""

from zcampaign_ui.desktop.sockets import PlugIn, RoadPart

PLUG_IN = PlugIn(
    road_parts=(RoadPart("side", "season.event_card.EventCard", 30),),
)
