"""What a road map shows: its stops, and the roads between them."""

from typing import Literal, NamedTuple

StopState = Literal["visited", "passed", "here", "next", "scouted", "unknown", "finale"]
RoadState = Literal["faint", "open", "chosen", "travelled"]


class MapStop(NamedTuple):
    day: int
    y: float  # from 0 at the top to 1
    state: StopState
    label: str = ""
    icon: str = ""
    note: str = ""  # under the label
    graves: tuple[str, ...] = ()  # the names of those who died here
    convoy: bool = False  # it is parked here
    is_finale: bool = False

    @property
    def look(self) -> StopState:
        """The finale stands out even once it has been reached."""
        return "finale" if self.is_finale else self.state


class MapRoad(NamedTuple):
    start: int  # an index of the stops
    end: int
    state: RoadState


class Route(NamedTuple):
    seed: int  # of the terrain
    stops: tuple[MapStop, ...]
    roads: tuple[MapRoad, ...]
    goes_back: bool = False  # the season is longer than the map, and the road runs off its left edge
    goes_on: bool = False  # or its right
