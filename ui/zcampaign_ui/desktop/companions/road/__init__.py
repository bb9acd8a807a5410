"""The Road screen, which each companion that has a road plugs in."""

from zcampaign_ui.desktop.sockets import SidebarScreen

ROAD = SidebarScreen("Road", "companions.road.screen.RoadScreen", "road-variant", "companions.md#the-road")
