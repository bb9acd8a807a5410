"""What the season adds to the window."""

from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.screen import Screen
from zcampaign_ui.desktop.sockets import PlugIn, RoadPart, SidebarScreen


def _tv_board(client: Client) -> Screen:
    from zcampaign_ui.desktop.season.road.tv import RoadBoard

    return RoadBoard(client)


PLUG_IN = PlugIn(
    convoy_pages=(SidebarScreen("Renown", "season.renown.page.RenownPage", "trophy"),),
    road_parts=(
        RoadPart("map", "season.road.map_part.MapPart"),
        RoadPart("side", "season.road.stop_cards.StopCards", 20),
        RoadPart("side", "season.event_card.EventCard", 15),
        RoadPart("strip", "season.story.so_far.ChapterCard", 10),
        RoadPart("strip", "season.story.so_far.ClueStrip", 20),
        RoadPart("side", "season.story.finale.FinaleCard", 10),
        RoadPart("page", "season.story.finale.FinalePage", 10),
        RoadPart("page", "season.story.ending.EndingPage", 20),
        RoadPart("heading", "season.story.ending.EndingButton", 30),
    ),
    tv_board=_tv_board,
)
