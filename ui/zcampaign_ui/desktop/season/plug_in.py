"""What the season adds to the window."""

from zcampaign_ui.desktop.sockets import PlugIn, RoadPart, SidebarScreen

PLUG_IN = PlugIn(
    convoy_pages=(SidebarScreen("Renown", "season.renown.page.RenownPage", "trophy"),),
    road_parts=(RoadPart("side", "season.event_card.EventCard", 30),),
)
