"""The Road screen, which each companion that has a road offers."""

ROAD = ("Road", "companions.road.screen.RoadScreen")
