"""The encounters that each companion with a road puts on the Road screen."""

from zcampaign_ui.desktop.sockets import RoadPart

ENCOUNTERS = RoadPart("side", "companions.road.encounters.Encounters", 60, needs_journey=False)
